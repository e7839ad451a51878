"""A guard over HTTP. Start at `running.py`. A request passes through `routes.py`, `batching.py` and `worker.py`."""

from .config import Limits, ServerConfig
from .running import Server, serve

__all__ = ["Limits", "Server", "ServerConfig", "serve"]
