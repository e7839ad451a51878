"""The client that sends requests: through the ledger, under the budget, and with retries."""

import asyncio
import logging
import re
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple, Self

from ..core.errors import MlbenchError, RepliesPending
from ..core.text import counted
from .asker import Asker
from .backends.base import Backend, EmptyReply, Rejected, TransientError
from .backends.batch import BatchBackend, describe_next_steps
from .backends.retries import Retrier
from .budget import NO_CAP, Amount, Budget
from .endpoints import LOCAL, Config, Model
from .interrupts import Interrupts
from .ledger.store import Ledger
from .request import Answer, Answered, Call, Deferred, NoAnswer, Reply, Request

log = logging.getLogger(__name__)

MESSAGES_SHOWN = 3
CLAIM_POLL_SECONDS = 0.1


class _Session(NamedTuple):
    """A model's open back end."""

    backend: Backend
    retrier: Retrier
    sending: set[str]
    """The keys of the calls that the back end is working on."""


class Client(Asker):
    """The asker that sends, as an `async with` block. Its end writes any batch requests and raises `RepliesPending`."""

    def __init__(self, ledger: Ledger, config: Config | None = None, cap: Amount = NO_CAP) -> None:
        super().__init__(ledger)
        self.budget = Budget(cap, config or Config(), ledger)
        self._sessions: dict[tuple[str, Path | None], _Session] = {}
        self._in_flight: dict[str, asyncio.Task[Reply]] = {}
        self._fatal: MlbenchError | None = None
        self._interrupts = Interrupts()
        self._has_waited = False
        self._shown: dict[tuple[str, str], set[str]] = {}

    async def __aenter__(self) -> Self:
        self._interrupts.catch()
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        try:
            await self._finish_calls(wait=not isinstance(error, KeyboardInterrupt))
            await self._close_sessions(error)
        finally:
            self._interrupts.release()

    async def _finish_calls(self, *, wait: bool) -> None:
        """Wait for the calls that a server is working on, and cancel the others. A local model's cost nothing."""
        for session in self._sessions.values():
            session.retrier.is_stopping = True
        remote = [session for (name, _), session in self._sessions.items() if not name.startswith(f"{LOCAL}:")]
        paid = {key for session in remote for key in session.sending} if wait else set()
        tasks = dict(self._in_flight)
        try:
            for key in tasks.keys() - paid:
                tasks[key].cancel()
            if awaited := [tasks[key] for key in paid if not tasks[key].cancelling()]:
                log.warning(
                    "Stopping. Waiting for %s in flight, so that nothing is bought twice. Ctrl-C stops at once.",
                    counted(len(awaited), "call"),
                )
                await asyncio.wait(awaited)
        finally:
            # Even after a second signal, none may outlive the ledger.
            for task in tasks.values():
                task.cancel()
            await asyncio.gather(*tasks.values(), return_exceptions=True)

    async def _close_sessions(self, error: BaseException | None) -> None:
        files = []
        for session in self._sessions.values():
            if isinstance(session.backend, BatchBackend) and (error is None or isinstance(error, Deferred)):
                files += session.backend.write_requests()
            await session.backend.close()
        if files:
            raise RepliesPending(describe_next_steps(files)) from None

    async def ask(self, model: Model, request: Request[Answer]) -> Answered[Answer]:
        try:
            return await super().ask(model, request)
        except NoAnswer as failure:
            # The provider's words are stored in no row, so this is where the user reads them.
            shown = self._shown.setdefault((model.name, failure.reason), set())
            gist = re.sub(r"\d", "", failure.provider_message)
            if failure.provider_message and gist not in shown and len(shown) < MESSAGES_SHOWN:
                shown.add(gist)
                log.warning("%s gave no answer (%s): %s", model.name, failure.reason, failure.provider_message)
            raise

    async def _fetch(self, model: Model, call: Call) -> Reply:
        # Two askers with the same request share one call, and so one answer.
        if not (task := self._in_flight.get(call.key)):
            task = self._in_flight[call.key] = asyncio.create_task(self._send_or_share(model, call), name=call.key)
            task.add_done_callback(self._forget)
        # Awaiting the task itself would let one asker's cancellation end it for the other.
        await asyncio.wait([task])
        return task.result()

    def _forget(self, task: asyncio.Task[Reply]) -> None:
        del self._in_flight[task.get_name()]
        if not task.cancelled():
            # Marks it as seen, in case its askers have gone.
            task.exception()

    async def _send_or_share(self, model: Model, call: Call) -> Reply:
        """Send the call, unless a run in another folder has sent it or is about to."""
        # A batch request outlives its run, and its request file stands for the claim.
        if model.batch_folder or not (claims := self.ledger.claims):
            return await self._send(model, call)
        while claim := claims.take(call.key):
            has_ended = claims.has_ended(claim)
            if reply := self.ledger.copy_usable(call.key, call.request.texts, claim.ledger):
                return reply
            if has_ended:
                claims.drop(call.key, claim)
                continue
            if not self._has_waited:
                self._has_waited = True
                log.info("The run in %s is asking some of the same requests. Sharing them.", claim.ledger.parents[1])
            await asyncio.sleep(CLAIM_POLL_SECONDS)
        try:
            return await self._send(model, call)
        except BaseException:
            claims.drop(call.key)
            raise

    async def _send(self, model: Model, call: Call) -> Reply:
        if self._fatal:
            raise self._fatal
        try:
            session = self._session(model)
            try:
                return await session.retrier.run(lambda: self._send_once(model, call, session))
            except (TransientError, Rejected) as error:
                if model.batch_folder or not session.retrier.gives_up_after(error, session.sending):
                    status = re.match(r"HTTP \d{3}\b", str(error))
                    raise NoAnswer("server error", status[0] if status else "", provider_message=str(error)) from None
                raise MlbenchError(
                    f"{model.name} keeps failing ({error}). Mend that and run this again: finished calls are kept."
                ) from None
        except MlbenchError as error:
            self._fatal = error
            raise

    async def _send_once(self, model: Model, call: Call, session: _Session) -> Reply:
        async with nullcontext() if session.backend.is_paid_for(call) else self.budget.hold(model.name, call):
            if self._fatal:
                raise self._fatal
            if self._interrupts.received:
                raise Deferred
            session.sending.add(call.key)
            try:
                reply = await session.backend.send(call)
            finally:
                session.sending.remove(call.key)
            if fault := reply.fault(call.request.texts):
                # A batch reply is read anew by every run.
                if not model.batch_folder:
                    self.budget.charge_unusable(model.name, call.request.stage, reply)
                raise (EmptyReply if reply.is_empty else Rejected)(fault)
            self.ledger.put(call.key, model.name, call.request.stage, reply)
            self.budget.charge(model.name, call.request.stage, reply)
        return reply

    def _session(self, model: Model) -> _Session:
        key = model.name, model.batch_folder and model.batch_folder.absolute()
        if key not in self._sessions:
            with self._interrupts.at_once() if model.is_local else nullcontext():
                self._sessions[key] = _Session(self._open_backend(model), Retrier(model), set())
        return self._sessions[key]

    def _open_backend(self, model: Model) -> Backend:
        """A model's back end, opened at the first missing reply: a finished build needs no key, server or weights."""
        if model.batch_folder:
            return BatchBackend(model, model.batch_folder, self.ledger)
        if model.is_local:
            from .backends.local import LocalBackend

            return LocalBackend(model.model_name)
        from .backends.transport import OpenAIBackend

        return OpenAIBackend(model)
