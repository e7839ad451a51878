"""Where the server listens, and whom it answers."""

import errno
import hashlib
import hmac
import ipaddress
import os
import socket
from collections.abc import Mapping

from ...core.errors import InputError
from .errors import HttpError

KEY_VARIABLE = "MLBENCH_API_KEY"
BACKLOG = 2048


class Access:
    def __init__(self) -> None:
        key = os.fsencode(os.environ.get(KEY_VARIABLE, "")).strip()
        self.needs_key = bool(key)
        # Digests are of one length, so comparing them does not give away the key's.
        self._digest = hashlib.sha256(key).digest()

    def admit(self, headers: Mapping[str, str]) -> None:
        if not self.needs_key:
            # Any page that the user has open can reach loopback. Browsers mark a POST with this header.
            if "origin" in headers:
                raise HttpError(
                    403, "web_page", f"Web pages are answered only by a server that has {KEY_VARIABLE} set."
                )
            return
        scheme, _, key = headers.get("authorization", "").encode("latin-1").partition(b" ")
        if scheme.lower() != b"bearer":  # LiteLLM sends its `api_key` in this header.
            key = headers.get("x-api-key", "").encode("latin-1")
        if not hmac.compare_digest(hashlib.sha256(key.strip()).digest(), self._digest):
            message = "The key is missing or wrong. Send the server's key as 'Authorization: Bearer KEY'."
            raise HttpError(401, "invalid_api_key", message, {"WWW-Authenticate": "Bearer"})

    def listen(self, host: str, port: int) -> socket.socket:
        """A listening socket. The name is resolved once, so the address that is checked is the one that is bound."""
        family, address = _resolve(host, port)
        if not self.needs_key and not ipaddress.ip_address(address[0]).is_loopback:
            raise InputError(
                f"Other machines could reach {host}, so it needs a key. "
                f"Set {KEY_VARIABLE} to a long random secret, or leave out --host."
            )
        try:
            listener = socket.create_server(address, family=family, backlog=BACKLOG)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise InputError(
                    f"Port {port} of {host} is in use. Stop what listens there, or give another --port."
                ) from error
            cause = os.strerror(error.errno) if error.errno else error
            raise InputError(f"Cannot listen on port {port} of {host} ({cause}). Check --host and --port.") from error
        # asyncio sets this only on sockets of its own making. Without it a body waits for its headers' ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener


def _resolve(host: str, port: int) -> tuple[socket.AddressFamily, tuple]:
    if not 0 <= port <= 65535:
        raise InputError(f"There is no port {port}. Give one from 1 to 65535, or 0 for any that is free.")
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise InputError(f"'{host}' is not an address. Give --host one of this machine's, like 127.0.0.1.") from error
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return family, address


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if listener.family == socket.AF_INET6 else f"http://{host}:{port}"
