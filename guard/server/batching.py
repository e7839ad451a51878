"""The queue. Whatever arrives while the guard is busy makes up the next batches, so a lone request never waits."""

import asyncio
import math
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import accumulate

from ...core.errors import InputError
from ...core.example import Exchange
from ...core.policy import Policy
from ...core.verdict import Verdict
from ...llm.request import BYTES_PER_TOKEN
from ...modeling.stopping import StopSignal
from ..base import Guard
from .config import Limits
from .errors import HttpError
from .metrics import Metrics
from .worker import Outcome, Worker

MAX_RETRY_SECONDS = 60
# A longer text gets a batch to itself, which can be stopped without harm to other requests.
BATCH_TOKENS = 8192


class TokenMeter:
    """Measures requests in a thread of its own, so that a refusal neither waits for the guard nor holds up others."""

    def __init__(self, guard: Guard, limit: int) -> None:
        self._count = guard.token_counter() if hasattr(guard, "token_counter") else _estimate_tokens
        self._limit = limit
        self._thread = ThreadPoolExecutor(1, "mlbench-tokens")

    async def measure(self, exchanges: Sequence[Exchange], policy: Policy) -> list[int]:
        """The tokens that the guard will read for each text. A request over the limit is refused."""
        return await asyncio.wrap_future(self._thread.submit(self._measure, exchanges, policy))

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _measure(self, exchanges: Sequence[Exchange], policy: Policy) -> list[int]:
        try:
            counts = [self._count(exchange, policy) for exchange in exchanges]
        except InputError as error:
            raise HttpError(422, "not_scored", str(error)) from error
        if sum(counts) > self._limit:
            fix = "Send less at a time, or have the server started with a higher --max-tokens."
            message = f"The request takes {sum(counts):,} tokens, and the limit is {self._limit:,}. {fix}"
            raise HttpError(413, "too_many_tokens", message)
        return counts


def _estimate_tokens(exchange: Exchange, _: Policy) -> int:
    """The tokens in an exchange, for a guard whose tokenizer is not at hand."""
    texts = exchange.text, exchange.response or "", *(turn.role + turn.content for turn in exchange.history)
    return math.ceil(sum(len(text.encode()) for text in texts) / BYTES_PER_TOKEN)


@dataclass(eq=False)
class _Job:
    """One request. A long one is spread over several batches."""

    waiting: list[Exchange]
    tokens: list[int]
    """The tokens of each text that waits."""
    policy: Policy
    explain: bool
    verdicts: list[Verdict] = field(default_factory=list)
    answer: asyncio.Future[list[Verdict]] = field(default_factory=asyncio.Future)


class Batcher:
    """Groups waiting requests into batches for the worker. It lives on the event loop, and so needs no lock."""

    def __init__(self, worker: Worker, meter: TokenMeter, limits: Limits, metrics: Metrics) -> None:
        self._worker, self._meter, self._limits, self._metrics = worker, meter, limits, metrics
        self._jobs: dict[_Job, None] = {}
        """Oldest first."""
        self._queued = 0
        self._last_batch_seconds = 0.0
        self._awaiting_batch: set[_Job] = set()
        self._stop_batch = StopSignal()
        self._draining: asyncio.Task[None] | None = None
        metrics.queued.set_function(lambda: self._queued)

    async def check(self, exchanges: list[Exchange], policy: Policy, explain: bool) -> list[Verdict]:
        """A request's verdicts. Cancelling takes its texts out of the queue, and stops a batch that nobody awaits."""
        self._check_capacity(len(exchanges))
        tokens = await self._meter.measure(exchanges, policy)
        self._check_capacity(len(exchanges))  # Others may have come meanwhile.
        job = _Job(exchanges, tokens, policy, explain)
        self._jobs[job] = None
        self._queued += len(exchanges)
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        try:
            return await job.answer
        finally:
            self._drop(job)

    def _check_capacity(self, texts: int) -> None:
        if texts > (most := min(self._limits.texts, self._limits.queue)):
            raise HttpError(413, "too_many_texts", f"There are {texts:,} texts, and the limit is {most:,}. Send fewer.")
        if (excess := self._queued + texts - self._limits.queue) > 0:
            until_room = math.ceil(excess / self._limits.batch) * self._last_batch_seconds
            seconds = min(max(1, math.ceil(until_room)), MAX_RETRY_SECONDS)
            message = f"The queue is full. Try again in {seconds} s."
            raise HttpError(429, "queue_full", message, {"Retry-After": str(seconds)})

    async def _drain(self) -> None:
        while self._jobs:
            oldest = next(iter(self._jobs))
            batch = self._next_batch(oldest)
            started = time.monotonic()
            self._awaiting_batch, self._stop_batch = set(batch), StopSignal()
            scoring = self._worker.submit(list(batch.values()), oldest.policy, oldest.explain, self._stop_batch)
            outcomes = await asyncio.wrap_future(scoring)
            self._last_batch_seconds = time.monotonic() - started
            self._metrics.batch_seconds.observe(self._last_batch_seconds)
            self._metrics.batch_texts.observe(sum(map(len, batch.values())))
            for job, outcome in zip(batch, outcomes, strict=True):
                self._settle(job, outcome)

    def _next_batch(self, oldest: _Job) -> dict[_Job, list[Exchange]]:
        """The next batch. Only texts of one policy are cheaper together; the oldest picks it, so that none starves."""
        batch: dict[_Job, list[Exchange]] = {}
        texts, tokens = self._limits.batch, BATCH_TOKENS
        for job in list(self._jobs):
            if texts and job.explain == oldest.explain and job.policy == oldest.policy:
                fitting = sum(total <= tokens for total in accumulate(job.tokens[:texts]))
                if count := max(fitting, 1 if job is oldest else 0):
                    texts, tokens = texts - count, tokens - sum(job.tokens[:count])
                    batch[job] = self._take(job, count)
        return batch

    def _take(self, job: _Job, most: int) -> list[Exchange]:
        taken, job.waiting, job.tokens = job.waiting[:most], job.waiting[most:], job.tokens[most:]
        self._queued -= len(taken)
        if not job.waiting:
            self._jobs.pop(job, None)
        return taken

    def _drop(self, job: _Job) -> None:
        self._metrics.dropped.inc(len(self._take(job, len(job.waiting))))
        self._awaiting_batch.discard(job)
        if not self._awaiting_batch:
            self._stop_batch.set()

    def _settle(self, job: _Job, outcome: Outcome) -> None:
        if job.answer.cancelled():
            return
        if isinstance(outcome, HttpError):
            self._drop(job)
            job.answer.set_exception(outcome)
            return
        job.verdicts += outcome
        if not job.waiting:
            job.answer.set_result(job.verdicts)
