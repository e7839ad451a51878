"""The queue. Whatever arrives while the guard is busy makes up the next batches, so a lone request never waits."""

import asyncio
import math
import time
from dataclasses import dataclass, field
from itertools import accumulate

from ...core.example import Exchange
from ...core.policy import Policy
from ...core.verdict import Verdict
from ...modeling.stopping import StopSignal
from .limits import Limits
from .metrics import Metrics
from .refusal import Refusal
from .tokens import TokenMeter
from .worker import Outcome, Worker

MAX_RETRY_SECONDS = 60
# A longer text gets a batch to itself, which can be stopped without harm to other requests.
BATCH_TOKENS = 8192


@dataclass(eq=False)
class _Job:
    """One request. A long one is spread over several batches."""

    waiting: list[Exchange]
    tokens: list[int]
    """Of each text that waits."""
    policy: Policy
    explain: bool
    verdicts: list[Verdict] = field(default_factory=list)
    answer: asyncio.Future[list[Verdict]] = field(default_factory=asyncio.Future)


class Batcher:
    """Lives on the event loop, and so needs no lock."""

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
        """Cancelling this takes the texts that still wait out of the queue, and stops a batch that nobody awaits."""
        self._check_room(len(exchanges))
        tokens = await self._meter.measure(exchanges, policy)
        self._check_room(len(exchanges))  # Others may have come meanwhile.
        job = _Job(exchanges, tokens, policy, explain)
        self._jobs[job] = None
        self._queued += len(exchanges)
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        try:
            return await job.answer
        finally:
            self._drop(job)

    def _check_room(self, texts: int) -> None:
        if texts > (most := min(self._limits.texts, self._limits.queue)):
            raise Refusal(413, "too_many_texts", f"There are {texts:,} texts, and the limit is {most:,}. Send fewer.")
        if (excess := self._queued + texts - self._limits.queue) > 0:
            until_room = math.ceil(excess / self._limits.batch) * self._last_batch_seconds
            seconds = min(max(1, math.ceil(until_room)), MAX_RETRY_SECONDS)
            message = f"The queue is full. Try again in {seconds} s."
            raise Refusal(429, "queue_full", message, {"Retry-After": str(seconds)})

    async def _drain(self) -> None:
        while self._jobs:
            oldest = next(iter(self._jobs))
            batch = self._take_batch_like(oldest)
            started = time.monotonic()
            self._awaiting_batch, self._stop_batch = set(batch), StopSignal()
            scoring = self._worker.submit(list(batch.values()), oldest.policy, oldest.explain, self._stop_batch)
            outcomes = await asyncio.wrap_future(scoring)
            self._last_batch_seconds = time.monotonic() - started
            self._metrics.batch_seconds.observe(self._last_batch_seconds)
            self._metrics.batch_texts.observe(sum(map(len, batch.values())))
            for job, outcome in zip(batch, outcomes, strict=True):
                self._settle(job, outcome)

    def _take_batch_like(self, oldest: _Job) -> dict[_Job, list[Exchange]]:
        """Only texts of one policy are cheaper together. The oldest request chooses it, so that none starves."""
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
        if isinstance(outcome, Refusal):
            self._drop(job)
            job.answer.set_exception(outcome)
            return
        job.verdicts += outcome
        if not job.waiting:
            job.answer.set_result(job.verdicts)
