"""The asker that really sends: through the ledger, under the budget, with bounded retries."""

import asyncio
import logging
import random
import re
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from types import TracebackType
from typing import Self

from ..core.errors import MlbenchError, RepliesPending
from ..core.text import counted
from .asker import Asker
from .backends.base import Backend, Empty, Rejected, Transient, Unanswered
from .backends.batch import BatchBackend, what_to_do_next
from .backends.throttle import Throttle
from .endpoints import LOCAL, Config, Model
from .interrupts import Interrupts
from .ledger.budget import NO_CAP, Amount, Budget
from .ledger.store import Ledger
from .request import Answer, Answered, Call, Deferred, NoAnswer, Reply, Request

log = logging.getLogger(__name__)

# Their pauses add up to more than the minute over which rate limits are counted.
TRIES = 10
TRIES_IF_EMPTY = 3
FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 30
NOTICEABLE_SECONDS = 10
# After this many calls in a row have failed for good, the fault is the server's and not theirs.
FAILURES_TO_GIVE_UP = 12
MESSAGES_SHOWN = 3
CLAIM_POLL_SECONDS = 0.1


@dataclass
class _Line:
    """A model's back end and how it is faring."""

    backend: Backend
    throttle: Throttle
    failures_in_a_row: int = 0
    has_warned: bool = False
    has_answered: bool = False
    sending: set[str] = field(default_factory=set)
    """The keys of the calls that are with the back end now."""
    last_hopes: set[str] = field(default_factory=set)
    """Those that were when the failures reached their limit. Errors come back sooner than answers."""

    def gives_up_after(self, fault: Exception) -> bool:
        # A model that answers some requests may reject others at no cost, and the rest of the job is worth finishing.
        if isinstance(fault, Rejected) and self.has_answered:
            return False
        self.failures_in_a_row += 1
        if self.failures_in_a_row == FAILURES_TO_GIVE_UP:
            self.last_hopes = set(self.sending) if isinstance(fault, Rejected) else set()
        return self.failures_in_a_row >= FAILURES_TO_GIVE_UP and self.last_hopes.isdisjoint(self.sending)


class Client(Asker):
    """Use it with `async with`. On the way out it writes any batch requests and raises `RepliesPending`."""

    def __init__(self, ledger: Ledger, config: Config | None = None, cap: Amount = NO_CAP) -> None:
        super().__init__(ledger)
        self.budget = Budget(cap, config or Config(), ledger)
        self._lines: dict[tuple[str, Path | None], _Line] = {}
        self._in_flight: dict[str, asyncio.Task[Reply]] = {}
        self._fatal: MlbenchError | None = None
        self._interrupts = Interrupts()
        self._is_closing = self._has_waited = False
        self._shown: dict[tuple[str, str], set[str]] = {}

    async def __aenter__(self) -> Self:
        self._interrupts.catch()
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        try:
            await self._finish_calls(wait=not isinstance(error, KeyboardInterrupt))
            await self._close_lines(error)
        finally:
            self._interrupts.release()

    async def _finish_calls(self, *, wait: bool) -> None:
        """Wait for the calls that a server is working on, and cancel the others. A local model's cost nothing."""
        self._is_closing = True
        remote = [line for (name, _), line in self._lines.items() if not name.startswith(f"{LOCAL}:")]
        paid = {key for line in remote for key in line.sending} if wait else set()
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

    async def _close_lines(self, error: BaseException | None) -> None:
        files = []
        for line in self._lines.values():
            if isinstance(line.backend, BatchBackend) and (error is None or isinstance(error, Deferred)):
                files += line.backend.write_requests()
            await line.backend.close()
        if files:
            raise RepliesPending(what_to_do_next(files)) from None

    async def ask(self, model: Model, request: Request[Answer]) -> Answered[Answer]:
        try:
            return await super().ask(model, request)
        except NoAnswer as failure:
            # The provider's words are stored in no row, so this is where the user reads them.
            shown, gist = self._shown.setdefault((model.name, failure.reason), set()), re.sub(r"\d", "", failure.said)
            if failure.said and gist not in shown and len(shown) < MESSAGES_SHOWN:
                shown.add(gist)
                log.warning("%s gave no answer (%s): %s", model.name, failure.reason, failure.said)
            raise

    async def _fetch(self, model: Model, call: Call) -> Reply:
        # Two askers with the same request share one call, and so one answer.
        if not (task := self._in_flight.get(call.key)):
            task = self._in_flight[call.key] = asyncio.create_task(self._obtain(model, call), name=call.key)
            task.add_done_callback(self._forget)
        # Awaiting the task itself would let one asker's cancellation end it for the other.
        await asyncio.wait([task])
        return task.result()

    def _forget(self, task: asyncio.Task[Reply]) -> None:
        del self._in_flight[task.get_name()]
        if not task.cancelled():
            # Marks it as seen, in case its askers have gone.
            task.exception()

    async def _obtain(self, model: Model, call: Call) -> Reply:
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
            line = self._line(model)
            try:
                reply = await self._send_with_retries(model, call, line)
            except (Transient, Rejected) as fault:
                if model.batch_folder or not line.gives_up_after(fault):
                    status = re.match(r"HTTP \d{3}\b", str(fault))
                    raise NoAnswer("server error", status[0] if status else "", said=str(fault)) from None
                raise MlbenchError(
                    f"{model.name} keeps failing ({fault}). Mend that and run this again: finished calls are kept."
                ) from None
            line.failures_in_a_row, line.has_answered = 0, True
            return reply
        except MlbenchError as error:
            self._fatal = error
            raise

    async def _send_with_retries(self, model: Model, call: Call, line: _Line) -> Reply:
        tries = 0
        while True:
            async with line.throttle.slot() as ticket:
                try:
                    return await self._send_once(model, call, line)
                except Transient as fault:
                    tries += 1
                    if self._is_closing or tries >= (TRIES_IF_EMPTY if isinstance(fault, Empty) else TRIES):
                        raise
                    pause = max(fault.wait, backoff(tries))
                    if not line.has_warned and (pause > NOTICEABLE_SECONDS or isinstance(fault, Unanswered)):
                        line.has_warned = True
                        log.info("%s is slow to answer (%s). Trying again.", model.name, fault)
                    if fault.rate_limited:
                        # Waiting in the slot keeps other calls from running into the same limit.
                        line.throttle.slow_down(ticket)
                        await asyncio.sleep(pause)
                        continue
            await asyncio.sleep(pause)

    async def _send_once(self, model: Model, call: Call, line: _Line) -> Reply:
        async with nullcontext() if line.backend.is_paid_for(call) else self.budget.hold(model.name, call):
            if self._fatal:
                raise self._fatal
            if self._interrupts.received:
                raise Deferred
            line.sending.add(call.key)
            try:
                reply = await line.backend.send(call)
            finally:
                line.sending.remove(call.key)
            if fault := reply.fault(call.request.texts):
                # A batch reply is read anew by every run.
                if not model.batch_folder:
                    self.budget.charge_unusable(model.name, call.request.stage, reply)
                raise (Empty if reply.is_empty else Rejected)(fault)
            self.ledger.put(call.key, model.name, call.request.stage, reply)
            self.budget.charge(model.name, call.request.stage, reply)
        line.throttle.speed_up()
        return reply

    def _line(self, model: Model) -> _Line:
        place = model.name, model.batch_folder and model.batch_folder.absolute()
        if place not in self._lines:
            with self._interrupts.at_once() if model.is_local else nullcontext():
                self._lines[place] = _Line(self._open(model), Throttle(model.concurrency))
        return self._lines[place]

    def _open(self, model: Model) -> Backend:
        """Only when a first reply is missing: a finished build reruns with no key, no server and no weights."""
        if model.batch_folder:
            return BatchBackend(model, model.batch_folder, self.ledger)
        if model.is_local:
            from .backends.local import LocalBackend

            return LocalBackend(model.model_name)
        from .backends.openai import OpenAIBackend

        return OpenAIBackend(model)


def backoff(tries: int) -> float:
    return min(FIRST_PAUSE_SECONDS * 2 ** (tries - 1), LONGEST_PAUSE_SECONDS) * random.uniform(0.75, 1.25)
