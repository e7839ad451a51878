"""Starting and stopping a server."""

import logging
import threading
from contextlib import ExitStack
from dataclasses import replace
from typing import Any, Self

import uvicorn

from ...core.arguments import as_list
from ..load import GuardSpec, load_guard
from .access import BACKLOG, Access, url_of
from .batching import TokenMeter
from .config import ServerConfig
from .policies import Policies, load_given
from .routes import Routes
from .worker import Worker

log = logging.getLogger(__name__)

# Longer than clients and proxies keep an idle connection, so that it is never closed just as they reuse it.
KEEP_ALIVE_SECONDS = 75


class Server:
    """A guard that is loaded and has its port. `run` serves it, and a `with` block serves it in the background."""

    def __init__(self, guard: GuardSpec | None = None, config: ServerConfig | None = None, **options: Any) -> None:
        """The options are fields of `ServerConfig`."""
        config = replace(config or ServerConfig(), **options)
        limits, access = config.limits, Access()
        self.needs_key = access.needs_key
        given = load_given(as_list(config.policies), guard)
        with ExitStack() as held:
            # The port comes first: a model can take minutes to load.
            self._listener = held.enter_context(access.listen(config.host, config.port))
            self.url = url_of(self._listener)
            self.guard = load_guard(guard, all_rules=config.all_rules)
            if not self.guard.sees_policy:
                log.warning("%s judges by its own categories, whatever policy a client asks for.", self.guard.name)
            self.policies = Policies(given, self.guard, limits)
            worker, meter = Worker(self.guard, config.threshold), TokenMeter(self.guard, limits.tokens)
            held.callback(meter.close)
            held.callback(worker.close)
            # The default goes last, and so stays in the guard's cache.
            for policy in given[::-1] or [self.policies.default or self.policies.choose(self.policies.names[0])]:
                worker.warm_up(policy)
            self._uvicorn = uvicorn.Server(_uvicorn_config(Routes(worker, meter, self.policies, access, limits)))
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
    """Serve a guard until interrupted. The options are fields of `ServerConfig`."""
    Server(guard, **options).run()


def _uvicorn_config(routes: Routes) -> uvicorn.Config:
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
