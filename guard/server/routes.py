"""The HTTP routes. Status 200 means that every text has a probability."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ...core.errors import InputError
from ...core.example import Exchange
from ...core.files import to_json
from ...core.policy import Policy
from ...core.verdict import Verdict
from .access import Access
from .batching import Batcher
from .bodies import read_body, while_connected
from .checks import CheckRequest
from .health import Health
from .limits import Limits
from .metrics import Metrics
from .moderations import ModerationRequest, moderation_answer
from .policies import Policies
from .refusal import Refusal
from .tokens import TokenMeter
from .worker import Worker

log = logging.getLogger(__name__)

Route = Callable[[Request], Awaitable[Response]]


class Routes:
    def __init__(self, worker: Worker, meter: TokenMeter, policies: Policies, access: Access, limits: Limits) -> None:
        self._guard, self._policies, self._access, self._limits = worker.guard, policies, access, limits
        self._metrics = Metrics()
        self._batcher = Batcher(worker, meter, limits, self._metrics)
        self._health = Health(worker, limits)

    def app(self) -> FastAPI:
        app = FastAPI(openapi_url=None, exception_handlers={HTTPException: _no_such_route})
        for method, path, route in (
            ("POST", "/v1/check", self._check),
            ("POST", "/v1/moderations", self._moderate),
            ("GET", "/metrics", self._show_metrics),
        ):
            app.add_route(path, self._guarded(path, route), [method])
        app.add_route("/health", self._show_health, ["GET"])
        return app

    async def _check(self, request: Request) -> Response:
        asked = await read_body(request, CheckRequest, self._limits)
        policy = self._policies.choose(asked.policy)
        verdicts = await self._judge(request, asked.exchanges(), policy, asked.explain)
        answer = {
            "id": asked.id,
            "guard": self._guard.name,
            "sees_policy": self._guard.sees_policy,
            "policy": policy.ref,
            "results": verdicts,
        }
        if unscored := _unscored(verdicts):
            return _json(unscored.body | answer, unscored.status)
        return _json(answer)

    async def _moderate(self, request: Request) -> Response:
        asked = await read_body(request, ModerationRequest, self._limits)
        policy = self._policies.choose(asked.policy, "model")
        verdicts = await self._judge(request, asked.exchanges(), policy, explain=False)
        if unscored := _unscored(verdicts):
            raise unscored
        return _json(moderation_answer(policy, verdicts))

    async def _show_health(self, _: Request) -> Response:
        status = await self._health.status()
        return _json({"status": status}, 200 if status in ("ok", "busy") else 503)

    async def _show_metrics(self, _: Request) -> Response:
        return Response(generate_latest(self._metrics.registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    async def _judge(self, request: Request, exchanges: list[Exchange], policy: Policy, explain: bool) -> list[Verdict]:
        verdicts = await while_connected(request, self._batcher.check(exchanges, policy, explain))
        for verdict in verdicts:
            self._metrics.verdicts.labels(verdict.label or "error").inc()
        return verdicts

    def _guarded(self, path: str, route: Route) -> Route:
        """The route behind the key, with its errors as JSON, and counted."""

        async def answer(request: Request) -> Response:
            started = time.monotonic()
            try:
                self._access.admit(request.headers)
                response = await route(request)
            except (Exception, asyncio.CancelledError) as error:
                response = _refuse(_as_refusal(error))
            self._metrics.requests.labels(path, response.status_code).inc()
            self._metrics.request_seconds.labels(path).observe(time.monotonic() - started)
            return response

        return answer


async def _no_such_route(_: Request, error: HTTPException) -> Response:
    message = "There is no such route. There are POST /v1/check and /v1/moderations, and GET /health and /metrics."
    return _json(Refusal(error.status_code, "unknown_route", message).body, error.status_code, error.headers)


def _unscored(verdicts: Sequence[Verdict]) -> Refusal | None:
    for number, verdict in enumerate(verdicts, 1):
        if verdict.error:
            return Refusal(422, "not_scored", f"Text {number} was not scored: {verdict.error}")
    return None


def _as_refusal(error: BaseException) -> Refusal:
    match error:
        case Refusal():
            return error
        case InputError():
            return Refusal(400, "invalid_request", str(error))
        case RecursionError():
            return Refusal(400, "invalid_request", "The body is nested too deeply.")
        case ClientDisconnect():
            return Refusal(499, "client_gone", "The client hung up.")
        case asyncio.CancelledError():  # A second Ctrl+C.
            return Refusal(503, "stopped", "The server was stopped before it could answer.")
    log.error("A request failed. %s: %s", type(error).__name__, error)
    return Refusal(500, "server_failed", "The server failed on this request. Its log says why.")


def _refuse(refusal: Refusal) -> Response:
    return _json(refusal.body, refusal.status, refusal.headers)


def _json(body: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(to_json(body), status, headers, "application/json")
