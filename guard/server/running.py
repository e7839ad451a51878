"""Starting and stopping a server."""

import logging
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any, Self

import uvicorn

from ...core.arguments import as_list
from ...core.errors import InputError
from ...regulations import PolicySpec
from ..load import GuardSpec, load_guard
from .access import BACKLOG, Access, url_of
from .limits import Limits
from .policies import Policies, load_given
from .routes import Routes
from .tokens import TokenMeter
from .worker import Worker

log = logging.getLogger(__name__)

# Longer than clients and proxies keep an idle connection, so that it is never closed just as they reuse it.
KEEP_ALIVE_SECONDS = 75


class Server:
    """Making one takes the port and loads the guard. `run` then serves; a `with` block serves in the background."""

    def __init__(
        self,
        guard: GuardSpec | None = None,
        *,
        policies: PolicySpec | Sequence[PolicySpec] = (),
        host: str = "127.0.0.1",
        port: int = 8000,
        threshold: float | None = None,
        limits: Limits | None = None,
    ) -> None:
        """Clients may name `policies`, the guard's own and the bundled ones. Port 0 is any free one.

        The default is the first of `policies`, or else the guard's.
        """
        if threshold is not None and not 0 <= threshold <= 1:
            raise InputError(f"The threshold is {threshold}. Choose a probability from 0 to 1.")
        limits, access = limits or Limits(), Access()
        self.needs_key = access.needs_key
        given = load_given(as_list(policies), guard)
        with ExitStack() as held:
            # The port comes first: a model can take minutes to load.
            self._listener = held.enter_context(access.listen(host, port))
            self.url = url_of(self._listener)
            self.guard = load_guard(guard)
            if not self.guard.sees_policy:
                log.warning("%s judges by its own categories, whatever policy a client asks for.", self.guard.name)
            self.policies = Policies(given, self.guard, limits)
            worker, meter = Worker(self.guard, threshold), TokenMeter(self.guard, limits.tokens)
            held.callback(meter.close)
            held.callback(worker.close)
            # The default goes last, and so stays in the guard's cache.
            for policy in given[::-1] or [self.policies.default or self.policies.choose(self.policies.names[0])]:
                worker.try_out(policy)
            self._uvicorn = uvicorn.Server(_config(Routes(worker, meter, self.policies, access, limits)))
            self._held = held.pop_all()

    def run(self) -> None:
        """Serve until SIGINT or SIGTERM, and then answer the requests that were accepted."""
        with self._held:
            self._uvicorn.run([self._listener])

    def __enter__(self) -> Self:
        self._thread = threading.Thread(target=self.run, name="mlbench-server", daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._uvicorn.should_exit = True
        self._thread.join()


def serve(guard: GuardSpec | None = None, **options: Any) -> None:
    """Serve a guard until interrupted. The options are those of `Server`."""
    Server(guard, **options).run()


def _config(routes: Routes) -> uvicorn.Config:
    return uvicorn.Config(
        routes.app(),
        lifespan="off",
        ws="none",
        backlog=BACKLOG,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        log_config=None,
        # A client may put its text or its key into a URL.
        access_log=False,
        server_header=False,
    )
