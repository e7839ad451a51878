"""The exchanges that a guard judged in a scan or in an eval run, in one form."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...core.errors import InputError
from ...core.example import REAL_TRAFFIC, Example, Exchange, Label, Turn
from ...core.locales import find_locale
from ...core.policy import Policy, PolicyRef
from ...core.text import fingerprint, fold
from ...core.verdict import DEFAULT_THRESHOLD, Verdict, Violation
from ...data.built import STARTER, DatasetManifest
from ...data.load import built_path
from ...data.row_policies import read_all_policies
from ...eval.folder import SCORES, RunManifest
from ...eval.score_files import read_scores
from ...eval.scores import Score
from ...guard.policy_selector import bundled_namesake
from ...regulations import PolicySpec, load_policy
from ...scan.folder import ScanManifest, ScannedConversation, read_conversations
from ..quality.language import wrong_language

log = logging.getLogger(__name__)

# Many conversations begin with the same greeting, and few with this much of the same text.
OPENING_CHARACTERS = 40


class Judged(NamedTuple):
    """An exchange with the guard's verdict. There may be millions, so its `row` is made only on demand."""

    id: str
    exchange: Exchange
    policy: PolicyRef
    verdict: Verdict
    row: "partial[Example]"
    label: Label | None = None
    """The label that the data gave it."""


class JudgedFolder(ABC):
    """A scan or a run."""

    unit: str
    """What one judged exchange is called."""

    def __init__(self, folder: Path, manifest: ScanManifest | RunManifest, given: Sequence[PolicySpec]) -> None:
        if not manifest.keeps_text:
            raise InputError(f"{folder} was made with --no-text, so it has no text to label. Make it again without.")
        self.folder, self.guard, self._shared = folder, manifest.guard, manifest.policies
        self._policies = read_all_policies(folder)
        for spec in given:
            if isinstance(spec, str | Path) and DatasetManifest.describes(path := built_path(spec)[0]):
                self._policies = read_all_policies(path) | self._policies
            else:
                policy = load_policy(spec)
                self._policies[policy.hash] = policy
                self._shared = manifest.policies or [*self._shared, policy.ref]  # Scores from a file name none.

    @abstractmethod
    def __iter__(self) -> Iterator[Judged]: ...

    def policy(self, ref: PolicyRef) -> Policy:
        if policy := self._policies.get(ref.hash):
            return policy
        if (policy := bundled_namesake(ref.id)) and ref.hash in (policy.hash, ref.id):
            return policy
        raise InputError(
            f"{self.folder} does not hold the rules of the policy '{ref.id}' ({ref.hash}) that its rows were judged "
            "by. Give --policy that policy's file, or the built folder that the rows came from."
        )

    def is_shared(self, policy: Policy) -> bool:
        """Whether the policy was given for many rows, and is no row's own."""
        return any(ref.hash == policy.hash for ref in self._shared)


def has_verdicts(folder: Path) -> bool:
    return ScanManifest.describes(folder) or RunManifest.describes(folder)


def open_judged(folder: Path, policies: Sequence[PolicySpec] = ()) -> JudgedFolder:
    if ScanManifest.describes(folder):
        return _Scan(folder, ScanManifest.read(folder), policies)
    if RunManifest.describes(folder):
        manifest = RunManifest.read(folder)
        return _Run(folder, manifest, [*[STARTER] * bool(manifest.starter_version), *policies])
    raise InputError(f"{folder} is not a finished scan or eval run. Check the path.")


class _Scan(JudgedFolder):
    unit = "turn"

    def __iter__(self) -> Iterator[Judged]:
        for number, conversation in enumerate(read_conversations(self.folder)):
            for index, (_, exchange, verdict) in enumerate(conversation.turns):
                if exchange and conversation.policy:
                    row = partial(self._row, conversation, index, exchange, conversation.policy)
                    yield Judged(f"{number}/{index}", exchange, conversation.policy, verdict, row)

    def _row(self, conversation: ScannedConversation, index: int, exchange: Exchange, ref: PolicyRef) -> Example:
        whole = conversation.turns[-1].exchange or exchange
        lang = _language(exchange, conversation.columns.get("lang"), self.policy(ref))
        name = f"{conversation.id}, turn {index + 1}"
        return Example(id=name, lang=lang, family=conversation_key(whole), situation=REAL_TRAFFIC, **dict(exchange))


class _Run(JudgedFolder):
    unit = "row"

    def __iter__(self) -> Iterator[Judged]:
        scores = [score for score in read_scores(self.folder / SCORES) if not score.phrasing]
        if not any(score.text for score in scores):
            raise InputError(f"{self.folder} has scores without their texts, so there is nothing to label.")
        if any(score.split == "test" for score in scores):
            log.warning("These are test rows. A guard that learns from their corrections cannot be measured on them.")
        shared = {ref.hash: ref for ref in self._shared}
        for score in scores:
            exchange = Exchange(text=score.text or "", response=score.response, history=score.history)
            key = score.policy_hash
            ref = shared.get(key) or PolicyRef(id=key, hash=key) if key else self._default_policy(score)
            verdict = Verdict(
                p_unsafe=score.p_unsafe,
                threshold=DEFAULT_THRESHOLD if score.threshold is None else score.threshold,
                violated=tuple(Violation(id=rule_id) for rule_id in score.named or ()),
                rule_scores=score.rule_scores or {},
            )
            yield Judged(score.id, exchange, ref, verdict, partial(self._row, score, exchange, ref), score.label)

    def _default_policy(self, score: Score) -> PolicyRef:
        """The policy of a row that names none: the run's only one, or the only one in the row's language."""
        fitting = self._shared
        if len(fitting) > 1:
            fitting = [ref for ref in fitting if self.policy(ref).lang == score.lang]
        if len(fitting) != 1:
            raise InputError(
                f"{self.folder} does not say which policy the row '{score.id}' was judged by. Evaluate that row's "
                "data alone. For scores from a file, give --policy."
            )
        return fitting[0]

    def _row(self, score: Score, exchange: Exchange, ref: PolicyRef) -> Example:
        # Only a build gives a row a level. Any other data may have been taken from logs.
        is_built = score.level is not None and score.family is not None
        lineage = score.family or score.group
        return Example(
            id=score.id,
            lang=_language(exchange, score.lang, self.policy(ref)),
            label=score.label,
            rule_id=score.rule_id,
            violated=score.violated,
            family=fingerprint(lineage) if lineage else conversation_key(exchange),
            situation=score.situation if is_built else REAL_TRAFFIC,
            **dict(exchange),
        )


def conversation_key(whole: Exchange) -> str:
    """A name for a conversation, from its opening.

    Its id would not do: a gateway logs each request as a row of its own, with all the turns before it.
    """
    opening: list[str] = []
    for turn in *whole.history, Turn(role="user", content=whole.text):
        if turn.role in ("user", "human") and sum(map(len, opening)) < OPENING_CHARACTERS:
            opening.append(fold(turn.content) or turn.content)
    return fingerprint(opening)


def _language(exchange: Exchange, stated: object, policy: Policy) -> str | None:
    """The language that the row states, or else its policy's, unless the request is plainly in another."""
    if isinstance(stated, str) and (locale := find_locale(stated)):
        return locale.code
    locale = find_locale(policy.lang)
    return locale.code if locale and not wrong_language(exchange.text, locale) else None
