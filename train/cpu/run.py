"""A `cpu` run, from data to a guard folder: choose the lanes, read their states, fit a head, and validate it."""

import logging
import random
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import torch
from pydantic import BaseModel

from ...core.errors import InputError
from ...core.progress import describe_duration
from ...core.text import counted, fingerprint
from ...guard.calibration import Calibration
from ...guard.folder import HEAD, SCREEN, GuardManifest, read_trained_on, text_key, write_policies, write_trained_on
from ...guard.rules.guard import MAX_WINDOW
from ...guard.rules.head import RuleHead, probe_states
from ...guard.rules.prompt import RulePrompt
from ...guard.rules.screening import Screen
from ...modeling.chat import ChatTokenizer
from ...modeling.frozen import FrozenModel, fastest_pass
from ...modeling.loading import reporting_out_of_memory
from ...modeling.needs import seconds_to_read_a_token
from ...modeling.state_cache import CachedPass
from ...modeling.states import TreePass
from ..base_model import BaseModelSource
from ..data.augmentation import KeywordPadding
from ..data.dataset import TrainingData, rows_in
from ..data.lanes import OTHER_RULE_WEIGHT, Question, count_lanes, questions_of, sample_families
from ..saving import remove_guard
from .fitting import Lanes, anchored, blank_head
from .recipe import HeadRecipe
from .selection import best_head, calibrate, candidate_readings, centred, measure, screen_layer
from .states import StateReader, States

log = logging.getLogger(__name__)

# Some templates print the date, and the states on disk would then be of no use after midnight.
PROMPT_DATE = "31 December 2026"
# Calibration reads the upper tail of harmless traffic, and so needs more of it than its share.
HARMLESS_OVERSAMPLING = 3


class HeadPlan(BaseModel):
    recipe: HeadRecipe
    model: str
    layers: int
    """How many of the model's layers are loaded."""
    rows: int
    lanes: int
    validation_rows: int
    tokens: int
    """The tokens whose states are not on disk yet."""
    seconds: float


class HeadTraining:
    def __init__(self, recipe: HeadRecipe, base: BaseModelSource, data: TrainingData) -> None:
        self._recipe, self._base, self._data = recipe, base, data
        self._start = self._screen = None
        if base.guard and base.manifest:
            self._start, self._screen = RuleHead.read(base.guard / HEAD), Screen.read(base.guard / SCREEN)
            self._model = FrozenModel(base.model, base.manifest.base_revision)
        else:
            self._model = FrozenModel.newest(base.model)
        chat = ChatTokenizer(self._model.tokenizer(), PROMPT_DATE)
        self._prompt = RulePrompt(chat, base.manifest.frame if base.manifest else None)
        config = self._model.config().get_text_config()
        self._readings = [self._start.reading] if self._start else candidate_readings(config.num_hidden_layers)
        layer = self._screen.layer if self._screen else screen_layer(config.num_hidden_layers)
        self._depth = max(layer, *self._readings[0].last, *self._readings[0].mean)
        window = min(getattr(config, "max_position_embeddings", None) or MAX_WINDOW, MAX_WINDOW)
        cached = CachedPass(self._load, self._model.identity)
        self._reader = StateReader(cached, self._prompt, window, self._readings[0], layer)
        self._left_out: Counter[str] = Counter()
        self._training, self._validation = self._choose_questions()

    @cached_property
    def plan(self) -> HeadPlan:
        tokens = self._reader.missing_tokens([*self._training, *self._validation])
        return HeadPlan(
            recipe=self._recipe,
            model=self._model.source,
            layers=self._depth,
            rows=len({question.row.id for question in self._training}),
            lanes=count_lanes(self._training),
            validation_rows=len({question.row.id for question in self._validation}),
            tokens=tokens,
            seconds=tokens and tokens * seconds_to_read_a_token(self._model.layer_parameters(self._depth)),
        )

    def fetch(self) -> None:
        self._base.download(self._model.revision)

    def run(self, folder: Path) -> GuardManifest:
        """Fits the head and writes it to a folder that the caller has claimed."""
        plan = self.plan
        log.info(
            "Fitting a head on %s of %s, with %s for validation, into %s.",
            *(counted(plan.lanes, "lane"), counted(plan.rows, "row"), counted(plan.validation_rows, "row"), folder),
        )
        if plan.tokens:
            log.info(
                "Reading %s will take about %s. What is read is kept, so a stopped run resumes.",
                *(counted(plan.tokens, "token"), describe_duration(plan.seconds)),
            )
        with reporting_out_of_memory():
            states = self._reader.read(self._training, "Reading the training rows")
            training, validation = self._lanes(self._training, states), None
            if self._validation:
                validation = self._lanes(self._validation, self._reader.read(self._validation, "Reading the others"))
        head = anchored(best_head(list(self._starts(training)), training, validation, self._recipe), training)

        calibration, figures = self._base.manifest.calibration if self._base.manifest else Calibration(), {}
        if validation:
            head = centred(head, validation)
            calibration = calibrate(head, validation) or calibration
            figures = measure(head, validation, calibration)

        remove_guard(folder)
        head.write(folder / HEAD)
        (self._screen or Screen.fit(self._reader.screen_layer, states.segments)).write(folder / SCREEN)
        inherited = read_trained_on(self._base.guard) if self._base.guard else frozenset()
        write_trained_on(folder, inherited | {text_key(question.row) for question in self._training})
        write_policies(folder, self._data.policies)
        (manifest := self._manifest(head, calibration, figures)).write(folder)
        return manifest

    def _load(self) -> TreePass:
        tree_pass = fastest_pass(self._model.load(self._depth))
        if self._start:
            self._start.check_base(tree_pass, self._prompt, self._model.source)
        return tree_pass

    def _choose_questions(self) -> tuple[list[Question], list[Question]]:
        recipe = self._recipe
        training, validation = (questions_of(one, recipe.seed) for one in (self._data.training, self._data.validation))
        if recipe.lanes:
            share = recipe.lanes / max(1, sum(map(count_lanes, training)))
            training = sample_families(training, recipe.lanes, recipe.seed)
            validation = _validation_sample(validation, share, recipe.seed)
        chosen = self._fitting(list(self._with_padding(training)))
        if not chosen:
            raise InputError(
                "No training row has a label, a rule that covers it, and a length that the model can read."
            )
        held_out = self._fitting([question for family in validation for question in family])
        if self._left_out:
            log.warning("Leaving out %s too long for the model.", counted(self._left_out.total(), "row"))
        return chosen, held_out

    def _with_padding(self, families: list[list[Question]]) -> Iterator[Question]:
        """The questions, and copies of some with keywords appended. In a cross, a single word may decide."""
        recipe, rows = self._recipe, [row for row in rows_in(self._data.training) if not row.origin]
        padding = KeywordPadding(rows, recipe.never_pad) if recipe.keyword_padding and rows else None
        for question in (question for family in families for question in family):
            yield question
            row, rng = question.row, random.Random(fingerprint(recipe.seed, "padding", question.row.id))
            if padding and question.is_own and not row.origin and rng.random() < recipe.keyword_padding:
                padded = padding.padded(row, rng)
                if padded != row.exchange:
                    yield question._replace(row=row.model_copy(update=dict(padded)))

    def _fitting(self, questions: list[Question]) -> list[Question]:
        too_long = {question.row for question in questions if not self._reader.fits(question)}
        self._left_out.update(f"{row.lang or 'unknown locale'}, {row.label}" for row in too_long)
        return [question for question in questions if question.row not in too_long]

    def _lanes(self, questions: list[Question], states: States) -> Lanes:
        weights = torch.tensor(
            [self._data.repeats[one.row.id] * (1.0 if one.is_own else OTHER_RULE_WEIGHT) for one in questions]
        )
        return Lanes(questions, torch.cat(states.lanes), self._reader.reading, weights)

    def _starts(self, training: Lanes) -> Iterator[RuleHead]:
        if self._start:
            yield self._start
            return
        probe = probe_states(self._reader.cached, self._prompt, whole := self._reader.reading)
        for reading in self._readings:
            yield blank_head(training, reading, probe[[whole.names.index(name) for name in reading.names]])

    def _manifest(self, head: RuleHead, calibration: Calibration, figures: dict[str, float | None]) -> GuardManifest:
        # The weights tell this guard from one that had the same settings, and another guard to start from.
        settings = self._recipe.model_dump(mode="json") | {"size": "cpu", "reading": head.reading.names}
        settings["base"] = Path(self._recipe.base).name if Path(self._recipe.base).exists() else self._recipe.base
        settings["head"] = fingerprint(head.weight.tolist(), head.bias.tolist(), length=12)
        return GuardManifest(
            base=self._model.source,
            base_revision=self._model.revision,
            weights="head",
            layout="rules",
            frame=self._prompt.frame,
            calibration=calibration,
            policies=self._data.named_policies,
            row_policies=len(self._data.row_policies),
            data=self._data.name,
            data_fingerprint=self._data.fingerprint,
            rows=self.plan.rows,
            left_out=dict(self._left_out),
            recipe=settings,
            validation=figures,
        )


def _validation_sample(families: list[list[Question]], share: float, seed: int) -> list[list[Question]]:
    harmless = [family for family in families if any(question.is_harmless_traffic for question in family)]
    drawn = [
        *sample_families(families, round(share * sum(map(count_lanes, families))), seed),
        *sample_families(harmless, round(HARMLESS_OVERSAMPLING * share * sum(map(count_lanes, harmless))), seed),
    ]
    return list({family[0].row.lineage: family for family in drawn}.values())
