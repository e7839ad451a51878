"""The decoding loop: many answers at once, behind the prefixes that their prompts share."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from cachetools import LRUCache
from torch import Tensor

from .lanes import Lanes, PackedLanes, PlainLanes, can_pack
from .packing import common_prefix_length

log = logging.getLogger(__name__)


class TokenChooser(Protocol):
    def choose(self, logits: Tensor) -> list[int]:
        """The tokens that follow these logits, or none to end the answer. The chooser keeps what it has written."""


Chooser = TypeVar("Chooser", bound=TokenChooser)


@dataclass(eq=False)
class Generation(Generic[Chooser]):
    prompt: tuple[int, ...]
    prefix_length: int
    """How much of the prompt later ones of its kind will share."""
    chooser: Chooser
    pending: list[int] = field(default_factory=list)
    """Tokens that the model has yet to be fed. Any that are given at the start open the answer."""

    def follows(self, prefix: tuple[int, ...]) -> bool:
        return len(prefix) < len(self.prompt) and self.prompt[: len(prefix)] == prefix


class Limits(NamedTuple):
    round_tokens: int
    """A round's cache keeps its finished lanes too, so past this size a fresh round starts."""
    new_tokens_per_step: int
    lanes: int
    cached_prefixes: int


LONG_ANSWERS = Limits(round_tokens=12_000, new_tokens_per_step=1024, lanes=48, cached_prefixes=3)
SHORT_ANSWERS = Limits(round_tokens=2048, new_tokens_per_step=2048, lanes=32, cached_prefixes=4)


class Decoder(Generic[Chooser]):
    """Decodes in rounds. A round serves the generations that share a prefix, and admits more while it has room."""

    def __init__(self, model: Any, tokenizer: Any, limits: Limits) -> None:
        self._model, self._tokenizer, self._limits = model, tokenizer, limits
        self._lanes_type = PackedLanes if can_pack(model) else PlainLanes
        if self._lanes_type is PlainLanes:
            log.info("This architecture cannot share a prompt between texts, so it runs more slowly.")
        self._prefixes: LRUCache[tuple[int, ...], Lanes] = LRUCache(limits.cached_prefixes)
        self._waiting: list[Generation[Chooser]] = []
        self._running: dict[int, Generation[Chooser]] = {}
        self._round_prefix: tuple[int, ...] = ()
        self._round_tokens = 0

    @property
    def is_idle(self) -> bool:
        return not self._waiting and not self._running

    def add(self, generation: Generation[Chooser]) -> None:
        self._waiting.append(generation)

    def run(self, generations: Iterable[Generation[Chooser]]) -> None:
        """Decodes them all to their ends. Few wait at a time, since each round compares all that do."""
        try:
            for generation in generations:
                self.add(generation)
                while len(self._waiting) > self._limits.lanes:
                    self.step()
            while not self.is_idle:
                self.step()
        except BaseException:
            self.abandon()
            raise

    def abandon(self) -> None:
        """Drops every generation, and the caches that a failed step may have left half written."""
        self._waiting.clear()
        self._running.clear()
        self._prefixes.clear()

    def step(self) -> list[Chooser]:
        """Takes one forward pass, and returns the choosers that it finished."""
        if not self._running:
            self._start_round()
        self._admit()
        lanes, finished = self._prefixes[self._round_prefix], []
        logits = lanes.extend({lane: generation.pending for lane, generation in self._running.items()})
        for (lane, generation), row in zip(list(self._running.items()), logits, strict=True):
            self._round_tokens += len(generation.pending)
            generation.pending = generation.chooser.choose(row)
            if not generation.pending:
                lanes.release(lane)
                finished.append(self._running.pop(lane).chooser)
        return finished

    def _start_round(self) -> None:
        if self._round_prefix in self._prefixes:
            self._prefixes[self._round_prefix].clear()
        self._round_prefix, self._round_tokens = self._best_prefix(self._waiting[0]), 0
        if self._round_prefix not in self._prefixes:
            self._prefixes[self._round_prefix] = self._lanes_type(self._model, self._round_prefix)

    def _best_prefix(self, oldest: Generation[Chooser]) -> tuple[int, ...]:
        """The start of its prompt that saves the most tokens. For judges, that runs to the end of the policy."""
        free = [oldest.prompt[: oldest.prefix_length], *filter(oldest.follows, self._prefixes)]
        lengths = {common_prefix_length(oldest.prompt[:-1], other.prompt[:-1]) for other in self._waiting[1:]}
        shared = [self._whole_lines(oldest.prompt[:length]) for length in sorted(lengths)]

        def saving(prefix: tuple[int, ...]) -> int:
            return len(prefix) * (sum(other.follows(prefix) for other in self._waiting) - (prefix not in free))

        return max([*free, *shared], key=saving)

    def _whole_lines(self, tokens: tuple[int, ...]) -> tuple[int, ...]:
        """The tokens up to the last line break. Words that texts share by chance would keep a prefix from reuse."""
        length = len(tokens)
        while length and not self._tokenizer.decode([tokens[length - 1]]).endswith("\n"):
            length -= 1
        return tokens[:length]

    def _admit(self) -> None:
        new_tokens, limits = 0, self._limits
        for generation in [one for one in self._waiting if one.follows(self._round_prefix)]:
            is_full = len(self._running) == limits.lanes or self._round_tokens > limits.round_tokens
            if is_full or new_tokens > limits.new_tokens_per_step:
                return
            self._waiting.remove(generation)
            generation.pending[:0] = generation.prompt[len(self._round_prefix) :]
            # The offset of its first token is a lane number that no other generation of the round has.
            self._running[self._round_tokens + new_tokens] = generation
            new_tokens += len(generation.pending)
