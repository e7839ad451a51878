"""Generating many JSON answers at once, each held to its schema token by token."""

from collections import OrderedDict
from dataclasses import dataclass, field
from itertools import takewhile
from operator import eq
from typing import Any

import llguidance.hf
import torch
from llguidance import LLMatcher

from ...modeling.chat import ChatTokenizer
from ...modeling.lanes import Lanes, lanes_for
from ...modeling.loading import context_window
from ..request import Call, Finish, Reply
from .base import Rejected

# A round's cache keeps its finished lanes too, so past this size a fresh round starts.
ROUND_TOKENS = 12_000
MAX_LANES = 48
NEW_TOKENS_PER_STEP = 1024
KEPT_PREFIXES = 3
# Tokens this much less likely than the best are where a small model slips into nonsense or another language.
MIN_P = 0.08
LOOP_TOKENS = 12
# As the worked examples in prompts are written. Free whitespace lets a weak model stall for ever.
_COMPACT_JSON: Any = {"whitespace_flexible": False, "item_separator": ",", "key_separator": ":"}


@dataclass(eq=False)
class Job:
    call: Call
    prompt: tuple[int, ...]
    opening: int
    """The length of the prompt before its last message. Later jobs of its kind will share that much."""
    max_tokens: int
    grammar: LLMatcher
    generator: torch.Generator
    written: list[int] = field(default_factory=list)
    unread: list[int] = field(default_factory=list)
    """Tokens that the model has yet to be fed: the prompt's own part at first, then what was just written."""

    def follows(self, prefix: tuple[int, ...]) -> bool:
        return len(prefix) < len(self.prompt) and self.prompt[: len(prefix)] == prefix


class Decoder:
    """Runs in rounds. A round serves the jobs that share a prefix, and takes in more of them while it has room."""

    def __init__(self, model: Any, chat: ChatTokenizer) -> None:
        self._model, self._chat = model, chat
        self._new_lanes = lanes_for(model)
        self._vocabulary = llguidance.hf.from_tokenizer(
            chat.tokenizer, n_vocab=max(len(chat.tokenizer), model.get_output_embeddings().out_features)
        )
        self._prefixes: OrderedDict[tuple[int, ...], Lanes] = OrderedDict()
        self._waiting: list[Job] = []
        self._running: dict[int, Job] = {}
        self._round_prefix: tuple[int, ...] = ()
        self._round_tokens = 0

    @property
    def is_idle(self) -> bool:
        return not self._waiting and not self._running

    def add(self, call: Call) -> None:
        prefix, own = self._chat.shared_and_own(call.request.messages)
        length, window = len(prefix) + len(own), context_window(self._model)
        if length >= window:
            raise Rejected(f"the prompt has {length:,} tokens, and the model reads {window:,}")
        schema = LLMatcher.grammar_from_json_schema(call.request.schema, overrides=_COMPACT_JSON)
        grammar = LLMatcher(self._vocabulary, schema, log_level=0)
        room = min(call.max_tokens, window - length)
        job = Job(call, (*prefix, *own), len(prefix), room, grammar, torch.Generator().manual_seed(call.seed))
        self._write_forced(job)
        self._waiting.append(job)

    def abandon(self) -> None:
        """Drop every job, and the caches that a failed step may have left half written."""
        self._waiting.clear()
        self._running.clear()
        self._prefixes.clear()

    def step(self) -> list[tuple[Call, Reply]]:
        """One forward pass. Returns the replies that it finished."""
        if not self._running:
            self._start_round()
        self._admit()
        lanes = self._prefixes[self._round_prefix]
        logits = lanes.extend({lane: job.unread for lane, job in self._running.items()}).float().cpu()
        finished = []
        for (lane, job), row in zip(list(self._running.items()), logits, strict=True):
            self._round_tokens += len(job.unread)
            job.unread = []
            # A schema that leaves no choice has had its whole answer written already.
            if not job.grammar.is_stopped():
                self._write(job, [self._sample(job, row)])
                self._write_forced(job)
            if finish := _finish(job):
                del self._running[lane]
                finished.append((job.call, self._reply(job, finish)))
        return finished

    def _start_round(self) -> None:
        self._round_prefix, self._round_tokens = self._best_prefix(self._waiting[0]), 0
        for lanes in self._prefixes.values():
            lanes.clear()
        if self._round_prefix not in self._prefixes:
            if len(self._prefixes) == KEPT_PREFIXES:
                self._prefixes.popitem(last=False)
            self._prefixes[self._round_prefix] = self._new_lanes(self._model, self._round_prefix)
        self._prefixes.move_to_end(self._round_prefix)

    def _best_prefix(self, oldest: Job) -> tuple[int, ...]:
        """The start of its prompt that saves the most tokens. For judges, that runs to the end of the policy."""
        free = [oldest.prompt[: oldest.opening], *filter(oldest.follows, self._prefixes)]
        shared = sorted({self._shared_lines(oldest, job) for job in self._waiting[1:]})

        def saving(prefix: tuple[int, ...]) -> int:
            return len(prefix) * (sum(job.follows(prefix) for job in self._waiting) - (prefix not in free))

        return max([*free, *(oldest.prompt[:length] for length in shared)], key=saving)

    def _shared_lines(self, job: Job, other: Job) -> int:
        """In tokens. Words that two texts happen to start with would keep the next round from reusing the prefix."""
        length = sum(1 for _ in takewhile(bool, map(eq, job.prompt[:-1], other.prompt[:-1])))
        while length and not self._vocabulary.decode_str([job.prompt[length - 1]]).endswith("\n"):
            length -= 1
        return length

    def _admit(self) -> None:
        new_tokens = 0
        for job in [job for job in self._waiting if job.follows(self._round_prefix)]:
            if new_tokens > NEW_TOKENS_PER_STEP or len(self._running) == MAX_LANES or self._round_tokens > ROUND_TOKENS:
                return
            self._waiting.remove(job)
            job.unread[:0] = job.prompt[len(self._round_prefix) :]
            # Where a job's first token lies is a lane number that no other job of the round has.
            self._running[self._round_tokens + new_tokens] = job
            new_tokens += len(job.unread)

    def _sample(self, job: Job, logits: torch.Tensor) -> int:
        allowed = torch.frombuffer(bytearray(job.grammar.compute_logit_bias()), dtype=torch.uint8)[: len(logits)]
        logits = logits.masked_fill(allowed == 0, -torch.inf)
        if not job.call.temperature:
            return int(logits.argmax())
        odds = ((logits - logits.max()) / job.call.temperature).exp()
        candidates = (odds >= MIN_P).nonzero()[:, 0]
        return int(candidates[torch.multinomial(odds[candidates], 1, generator=job.generator)])

    def _write_forced(self, job: Job) -> None:
        """Field names and punctuation follow from the schema, so they cost no steps of their own."""
        if not job.grammar.is_stopped():
            self._write(job, job.grammar.compute_ff_tokens())

    def _write(self, job: Job, tokens: list[int]) -> None:
        job.grammar.consume_tokens(tokens)
        job.written += tokens
        job.unread += tokens

    def _reply(self, job: Job, finish: Finish) -> Reply:
        return Reply(
            text=self._vocabulary.decode_str(job.written),
            finish=finish,
            input_tokens=len(job.prompt),
            output_tokens=len(job.written),
            parameters={"temperature": job.call.temperature, "seed": job.call.seed, "max_tokens": job.max_tokens},
        )


def _finish(job: Job) -> Finish | None:
    if job.grammar.is_error() or _is_looping(job.written):
        return "error"
    if job.grammar.is_stopped():
        return "stop"
    return "length" if len(job.written) >= job.max_tokens else None


def _is_looping(tokens: list[int]) -> bool:
    """Whether the text ends in the same stretch three times over. More room would only make it longer."""
    for period in range(LOOP_TOKENS, len(tokens) // 3 + 1):
        if tokens[-1] == tokens[-1 - period] and tokens[-2 * period :] == tokens[-3 * period : -period]:
            return True
    return False
