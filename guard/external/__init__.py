"""Other people's guards behind our interface. Start at `loaders.py`. Importing this loads no torch and no client."""

from .loaders import load_local_guard

__all__ = ["load_local_guard"]
