"""The bytes of a law, from a path or a URL."""

import time
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from ...core.errors import InputError
from ...core.files import MEGABYTE, read_bytes

MAX_BYTES = 50 * MEGABYTE
TIMEOUT_SECONDS = 60.0

_ADVICE = "Check the address, or save the law with a browser and give that file."


def fetch(source: str | Path) -> tuple[bytes, PurePosixPath]:
    """The content and the file's name."""
    if isinstance(source, str) and source.lower().startswith(("http://", "https://")):
        return _download(source)
    path = Path(source).expanduser()
    return read_bytes(path, MAX_BYTES), PurePosixPath(path.name)


def _download(url: str) -> tuple[bytes, PurePosixPath]:
    import httpx2

    content = bytearray()
    deadline = time.monotonic() + TIMEOUT_SECONDS
    try:
        with httpx2.stream("GET", url, follow_redirects=True, timeout=TIMEOUT_SECONDS) as response:
            if not response.is_success:
                raise InputError(f"{url} answered {response.status_code} {response.reason_phrase}. {_ADVICE}")
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > MAX_BYTES:
                    raise InputError(f"{url} is over the limit of {MAX_BYTES // MEGABYTE} MB. Save it and split it.")
                if time.monotonic() > deadline:  # The client's own time-out starts afresh with every chunk.
                    raise httpx2.ReadTimeout("too slow")
    except httpx2.TimeoutException as error:
        raise InputError(f"{url} did not arrive within {TIMEOUT_SECONDS:g} seconds. {_ADVICE}") from error
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        raise InputError(f"Cannot download {url}: {str(error).rstrip('.')}. {_ADVICE}") from error
    if not content.strip():
        raise InputError(f"{url} is empty. {_ADVICE}")
    address = httpx2.URL(url)
    return bytes(content), PurePosixPath(PurePosixPath(unquote(address.path)).name or address.host)
