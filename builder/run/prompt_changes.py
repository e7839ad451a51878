"""Asking before a folder's work is bought again because a release has changed the prompts.

A ledger holds no prompts, only a fingerprint of the builder that last used it. Where that differs or is absent, the job
is rehearsed. A prompt has changed if a model's stage has stored replies that nothing asks for, and needs new ones.
"""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

from ...core.errors import InputError
from ...core.text import fingerprint
from ...llm import Ledger, Survey, Usage
from ..spending.ledgers import Estimate, describe_spending

log = logging.getLogger(__name__)

_BUILDER = Path(__file__).parents[1]


class PromptsChanged(InputError):
    """Nothing was sent, since the cost has not been agreed to."""

    def __init__(self, notice: str, estimate: Estimate) -> None:
        super().__init__(f"{notice} Nothing was sent. To agree, add --yes (in Python, yes=True).")
        self.notice, self.estimate = notice, estimate


@cache
def prompts_fingerprint() -> str:
    """Of all that can shape a request: templates, phrases, the code that fills them in, and the locales' names."""
    sources = [path for path in sorted(_BUILDER.rglob("*.*")) if path.is_file() and path.suffix != ".pyc"]
    sources.append(_BUILDER.parent / "core" / "locales.yaml")
    return fingerprint([hashlib.sha256(path.read_bytes()).hexdigest() for path in sources])


def changed_stages(survey: Survey, needed: list[Usage], *, was_finished: bool) -> set[str]:
    """The stages of `needed` that replace stored replies, or that a job which `was_finished` never had."""
    stored = survey.ledger.requests()
    unused = {(model, stage) for key, model, stage in stored if key not in survey.asked}
    new = {row.stage for row in needed} - {stage for _, _, stage in stored} if was_finished else set()
    return new | {row.stage for row in needed if (row.model, row.stage) in unused}


async def check_prompts(
    ledger: Ledger,
    find_changes: Callable[[Survey], Awaitable[set[str]]],
    estimate: Callable[[], Awaitable[Estimate]],
    *,
    agreed: bool,
) -> None:
    """Raise `PromptsChanged` unless the stored replies still serve or the cost is `agreed`, which is remembered."""
    if ledger.knows_prompts(prompts_fingerprint()):
        return
    if ledger.requests() and (stages := await find_changes(Survey(ledger))):
        if not (cost := await estimate()).calls:
            return
        unpriced = " For the cost, give the models' prices in mlbench.yaml." if cost.cost is None else ""
        notice = (
            f"{cost.folder} was made by a release of mlbench with other prompts, so these requests are new: "
            f"{', '.join(sorted(stages))}. "
            f"Going on needs about {describe_spending(cost.spending)}, and may replace finished rows.{unpriced}"
        )
        if not agreed:
            raise PromptsChanged(notice, cost)
        log.info("%s", notice)
    ledger.note_prompts(prompts_fingerprint())
