"""Whether a guard sends its texts to another machine."""

import ipaddress
import os
from pathlib import Path
from urllib.parse import urlsplit

from ...llm.endpoints import LOCAL, OPENAI, Config
from ..base import Guard
from ..spec import Spec


def outside_models(guard: Guard | str | Path) -> list[str]:
    """The served model behind a guard, unless it is on this machine. What a user's own code does cannot be known."""
    if isinstance(guard, Path):
        return []
    spec = Spec.parse(guard.name if isinstance(guard, Guard) else guard)
    if spec.scheme == "cfi":
        return outside_models(spec.name)
    if spec.scheme in ("", LOCAL) or spec.scheme not in (OPENAI, *(config := Config.load()).endpoints):
        return []
    url = config.model(spec.source).endpoint.url or os.environ.get("OPENAI_BASE_URL", "").strip()
    return [] if is_on_this_machine(url) else [spec.source]


def is_on_this_machine(url: str) -> bool:
    """Whether a URL's host is loopback. No name is looked up, as it could resolve otherwise when a text is sent."""
    try:
        host = urlsplit(url).hostname or ""
        # Servers such as vLLM print 0.0.0.0 as their address, and a client that is given it stays on the machine.
        return host in ("localhost", "0.0.0.0") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
