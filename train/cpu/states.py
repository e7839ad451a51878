"""The states of a run's lanes: which are on disk already, and computing the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from ...core.progress import meter
from ...guard.rules.prompt import RulePrompt
from ...guard.rules.questionnaire import Questionnaire
from ...guard.rules.screening import MIN_SEGMENT_TOKENS
from ...modeling.state_cache import CachedPass
from ...modeling.states import Reading
from ...modeling.trees import Node, Segment, Tree, to_compute
from ..data.lanes import Question

# Enough to keep the matrix products large, and few enough that a kill loses seconds.
STEP_TOKENS = 2048
# The keys and values of a step's texts stay in memory, so past this size even a family is parted.
MAX_STEP_TOKENS = 16_384


class Grown(NamedTuple):
    text: list[Node]
    ends: list[Node]


class States(NamedTuple):
    lanes: list[Tensor]
    """For each question, [lane, what was read, size]."""
    segments: Tensor
    """The mean state of each distinct segment of a text, for screening."""


@dataclass
class StateReader:
    cached: CachedPass
    prompt: RulePrompt
    window: int
    reading: Reading
    screen_layer: int

    def __post_init__(self) -> None:
        self._questionnaires: dict[int, Questionnaire] = {}

    def fits(self, question: Question) -> bool:
        """Whether the model can read the row whole. A cut could change its label."""
        return len(self.prompt.texts(question.row.exchange, self._questionnaire(question).room)) == 1

    def missing_tokens(self, questions: Sequence[Question]) -> int:
        return sum(self._missing_tokens(step) for step in self._steps(questions))

    def read(self, questions: Sequence[Question], title: str) -> States:
        lanes: list[Tensor] = []
        segments = []
        with meter(title, self.missing_tokens(questions), "tokens") as progress:
            for step in self._steps(questions):
                tokens, ends = self._missing_tokens(step), [end for grown in step for end in grown.ends]
                texts = list(dict.fromkeys(node for grown in step for node in grown.text))
                means = self.cached.read(texts, Reading(mean=(self.screen_layer,)), keep=True)[:, 0]
                firsts = {grown.text[0] for grown in step}
                segments.append(means[[node in firsts or len(node.tokens) >= MIN_SEGMENT_TOKENS for node in texts]])
                lanes += self.cached.read(ends, self.reading).split([len(grown.ends) for grown in step])
                progress.advance(tokens)
        return States(lanes, torch.cat(segments))

    def _steps(self, questions: Sequence[Question]) -> Iterator[list[Grown]]:
        """Trees of whole families, whose rows share their texts."""
        roots: dict[Segment, Node] = {}
        step: list[Grown] = []
        tree, tokens, family = Tree(), 0, ""
        for question in questions:
            if tokens >= (MAX_STEP_TOKENS if question.row.lineage == family else STEP_TOKENS):
                yield step
                tree, step, tokens = Tree(), [], 0
                roots = {key: root for key, root in roots.items() if key == self._questionnaire(question).root}
            questionnaire, exchange, family = self._questionnaire(question), question.row.exchange, question.row.lineage
            root = roots.setdefault(questionnaire.root, self.cached.root(questionnaire.root))
            text = tree.grow(root, self.prompt.texts(exchange, questionnaire.room)[0])
            lanes = [questionnaire.by_id[rule.id] for rule in question.rules]
            step.append(Grown(text, [tree.grow(text[-1], self.prompt.lane_path(one, exchange))[-1] for one in lanes]))
            tokens += text[-1].end - root.end + sum(lane.length + self.prompt.question_length for lane in lanes)
        if step:
            yield step

    def _missing_tokens(self, step: Sequence[Grown]) -> int:
        missing = self.cached.missing([end for grown in step for end in grown.ends], self.reading)
        return sum(len(node.tokens) for node in to_compute(missing) if node.parent)

    def _questionnaire(self, question: Question) -> Questionnaire:
        if id(question.policy) not in self._questionnaires:
            self._questionnaires[id(question.policy)] = Questionnaire.of(self.prompt, self.window, question.policy)
        return self._questionnaires[id(question.policy)]
