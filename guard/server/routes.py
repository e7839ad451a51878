"""The HTTP routes. Under `/v1`, status 200 means that every text has a probability."""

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
from .batching import Batcher, TokenMeter
from .bodies import CheckRequest, ModerationRequest, moderation_response, read_body
from .config import Limits
from .errors import STOPPED, HttpError
from .gateway import GATEWAY_ROUTE, PASSED, Gateway, GatewayRequest, blocked_as_unjudged, blocked_as_unsafe
from .metrics import Metrics
from .policies import Policies
from .worker import Worker

log = logging.getLogger(__name__)

Route = Callable[[Request], Awaitable[Response]]


class Routes:
    def __init__(self, worker: Worker, meter: TokenMeter, policies: Policies, access: Access, limits: Limits) -> None:
        self._worker, self._policies, self._access, self._limits = worker, policies, access, limits
        self._metrics = Metrics()
        self._batcher = Batcher(worker, meter, limits, self._metrics)
        self._gateway = Gateway(limits, sees_history=getattr(worker.guard, "sees_history", True))

    def app(self) -> FastAPI:
        app = FastAPI(openapi_url=None, exception_handlers={HTTPException: _no_such_route})
        for method, path, route in (
            ("POST", "/v1/check", self._check),
            ("POST", "/v1/moderations", self._moderate),
            ("POST", GATEWAY_ROUTE, self._answer_gateway),
            ("GET", "/metrics", self._show_metrics),
        ):
            app.add_route(path, self._protected(path, route), [method])
        app.add_route("/health", self._show_health, ["GET"])
        return app

    async def _check(self, request: Request) -> Response:
        body = await read_body(request, CheckRequest, self._limits)
        policy = self._policies.choose(body.policy)
        verdicts = await self._judge(request, body.exchanges(), policy, body.explain)
        answer = {
            "id": body.id,
            "guard": self._worker.guard.name,
            "sees_policy": self._worker.guard.sees_policy,
            "policy": policy.ref,
            "results": verdicts,
        }
        if unscored := _unscored(verdicts):
            return _json(unscored.body | answer, unscored.status)
        return _json(answer)

    async def _moderate(self, request: Request) -> Response:
        body = await read_body(request, ModerationRequest, self._limits)
        policy = self._policies.choose(body.policy, "model")
        verdicts = await self._judge(request, body.exchanges(), policy, explain=False)
        if unscored := _unscored(verdicts):
            raise unscored
        return _json(moderation_response(policy, verdicts))

    async def _answer_gateway(self, request: Request) -> Response:
        """A failure is answered as a block, with status 200, since LiteLLM can be set to let errors through."""
        try:
            answer = await self._decide(request)
            outcome = "passed" if answer is PASSED else "unsafe"
        except ClientDisconnect:
            raise
        except (Exception, asyncio.CancelledError) as error:
            failure = _as_http_error(error)
            answer, outcome = blocked_as_unjudged(failure), failure.code
        self._metrics.gateway_calls.labels(outcome).inc()
        return _json(answer)

    async def _decide(self, request: Request) -> dict[str, Any]:
        body = await read_body(request, GatewayRequest, self._limits)
        policy = self._policies.choose(body.policy, "additional_provider_specific_params.policy")
        exchanges = self._gateway.exchanges(body)
        if any(exchange.response is not None and not exchange.text for exchange in exchanges):
            self._metrics.without_prompt.inc()
        verdicts = await self._judge(request, exchanges, policy, explain=False) if exchanges else []
        if any(verdict.label == "unsafe" for verdict in verdicts):
            return blocked_as_unsafe(body, policy, verdicts)
        if unscored := _unscored(verdicts):
            raise unscored
        return PASSED

    async def _show_health(self, _: Request) -> Response:
        status = await self._worker.health(self._limits)
        return _json({"status": status}, 200 if status in ("ok", "busy") else 503)

    async def _show_metrics(self, _: Request) -> Response:
        return Response(generate_latest(self._metrics.registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    async def _judge(self, request: Request, exchanges: list[Exchange], policy: Policy, explain: bool) -> list[Verdict]:
        """The verdicts, unless the client hangs up first, which cancels the work. The body must have been read."""
        judging = asyncio.create_task(self._batcher.check(exchanges, policy, explain))
        hung_up = asyncio.create_task(_hang_up(request))
        try:
            await asyncio.wait((judging, hung_up), return_when=asyncio.FIRST_COMPLETED)
            if not judging.done():
                raise ClientDisconnect
        finally:
            judging.cancel()
            hung_up.cancel()
        for verdict in (verdicts := judging.result()):
            self._metrics.verdicts.labels(verdict.label or "error").inc()
        return verdicts

    def _protected(self, path: str, route: Route) -> Route:
        """The route behind the key, with its errors as JSON, and counted."""

        async def answer(request: Request) -> Response:
            started = time.monotonic()
            try:
                self._access.admit(request.headers)
                response = await route(request)
            except (Exception, asyncio.CancelledError) as error:
                response = _error_response(_as_http_error(error))
            self._metrics.requests.labels(path, response.status_code).inc()
            self._metrics.request_seconds.labels(path).observe(time.monotonic() - started)
            return response

        return answer


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def _no_such_route(_: Request, error: HTTPException) -> Response:
    posts = f"/v1/check, /v1/moderations and {GATEWAY_ROUTE}"
    message = f"There is no such route. There are POST {posts}, and GET /health and /metrics."
    return _error_response(HttpError(error.status_code, "unknown_route", message, error.headers))


def _unscored(verdicts: Sequence[Verdict]) -> HttpError | None:
    for number, verdict in enumerate(verdicts, 1):
        if verdict.error:
            return HttpError(422, "not_scored", f"Text {number} was not scored: {verdict.error}")
    return None


def _as_http_error(error: BaseException) -> HttpError:
    match error:
        case HttpError():
            return error
        case InputError():
            return HttpError(400, "invalid_request", str(error))
        case RecursionError():
            return HttpError(400, "invalid_request", "The body is nested too deeply.")
        case ClientDisconnect():
            return HttpError(499, "client_gone", "The client hung up.")
        case asyncio.CancelledError():  # A second Ctrl+C.
            return HttpError(*STOPPED)
    log.error("A request failed. %s: %s", type(error).__name__, error)
    return HttpError(500, "server_failed", "The server failed on this request. Its log says why.")


def _error_response(error: HttpError) -> Response:
    return _json(error.body, error.status, error.headers)


def _json(body: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(to_json(body), status, headers, "application/json")
