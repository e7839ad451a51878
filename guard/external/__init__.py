"""Other people's guards behind our interface. Importing this loads neither torch nor a client."""

from .choosing import is_adapter_spec, load_adapter

__all__ = ["is_adapter_spec", "load_adapter"]
