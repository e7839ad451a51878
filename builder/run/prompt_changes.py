"""Noticing that a release has changed the prompts, so that a job can ask before it buys earlier work again.

A ledger holds no prompts, only fingerprints of the builders that have used it. Where this one's is absent, the job gets
a dry run. A prompt has changed if a model's stage has stored replies that nothing asks for, and needs new ones.
"""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ...core.errors import InputError
from ...core.text import fingerprint
from ...llm import RecordingDryRun, Usage
from ..quality.repair import REPAIR
from ..spending.forecast import Estimate, describe_spending

_BUILDER = Path(__file__).parents[1]


class PromptsChanged(InputError):
    """The job would buy earlier work again, and nothing was sent because its cost has not been agreed to."""

    def __init__(self, result: Path, stages: Iterable[str], estimate: Estimate) -> None:
        unpriced = " For the cost, give the models' prices in mlbench.yaml." if estimate.cost is None else ""
        self.estimate = estimate
        self.notice = (
            f"{result} was made by a release of mlbench with other prompts or bundled rules, "
            f"so these requests are new: {', '.join(sorted(stages))}. "
            f"Going on needs about {describe_spending(estimate.spending)}, and may replace finished work.{unpriced}"
        )
        super().__init__(f"{self.notice} Nothing was sent. To agree, add --yes (in Python, yes=True).")


@cache
def prompts_fingerprint() -> str:
    """A hash of all that can shape a request: templates, phrases and their code, locales' names, bundled rules."""
    sources = [path for path in sorted(_BUILDER.rglob("*.*")) if path.is_file() and path.suffix != ".pyc"]
    sources += [_BUILDER.parent / "core/locales.yaml", *sorted(_BUILDER.parent.glob("regulations/**/bundled/*.yaml"))]
    return fingerprint([hashlib.sha256(path.read_bytes()).hexdigest() for path in sources])


def stages_bought_again(survey: RecordingDryRun, needed: list[Usage], *, was_finished: bool = False) -> set[str]:
    """The stages of `needed` that replace stored replies, or that the earlier run would have had if it knew them.

    A run that `was_finished` had all its stages. Any run had its repairs, since only a stored reply can need one.
    """
    stored = survey.ledger.requests()
    unused = {(model, stage) for key, model, stage in stored if key not in survey.asked}
    new = {row.stage for row in needed if was_finished or row.stage == REPAIR} - {stage for _, _, stage in stored}
    return new | {row.stage for row in needed if (row.model, row.stage) in unused}
