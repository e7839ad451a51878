"""The checks that keep a rerun from replacing the dataset in its folder with a lesser one, unless told to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from ...core.errors import InputError, MlbenchError
from ...core.folders import WORK
from ...core.policy import Policy
from ...data.built import DatasetManifest, read_policies
from ...llm import LEDGER, Ledger
from ..phrasebook import strategies
from ..quality.outcome import Outcome, series_of, stage_of
from ..recipe import SPLIT_SETTINGS, Recipe
from .job import finished_dataset
from .series import Series


class AnotherDataset(InputError):
    def __init__(self, folder: Path, difference: str) -> None:
        super().__init__(f"{folder} holds a dataset that {difference}. Choose another --out, or add --overwrite.")


def has_plain_requests(folder: Path, writer: str) -> bool:
    """Whether the folder's dataset is made of plain requests, or else the seeds that an unfinished build has bought."""
    if built := finished_dataset(folder):
        return not Recipe.stored(built.recipe).situations
    with Ledger(folder / WORK / LEDGER, dry_run=True) as ledger:
        keys = [key for key, model, stage in ledger.requests() if (model, stage) == (writer, "seed")]
        answers = [reply.text for reply in map(ledger.get, keys) if reply]
    # A ledger holds no prompts, so the fields of the answers must tell.
    return any('"breach"' in text for text in answers) and not any('"stories"' in text for text in answers)


def check_extends(
    folder: Path, built: DatasetManifest, planned: DatasetManifest, inputs: Iterable[object] = ()
) -> None:
    """Refuse a rerun that would lose locales, stages, families, judges or a person's edits. It may add any of them."""
    read_from = {Path(spec).resolve() for spec in inputs if isinstance(spec, str | Path)}
    if edited := [path for path in built.edited_files(folder) if path.resolve() not in read_from]:
        hint = " To build from an edited policy, give it to --policy." if edited[0].suffix == ".yaml" else ""
        raise InputError(f"{edited[0]} was edited, and a rerun would undo that. Move it, or add --overwrite.{hint}")
    if loss := what_is_lost(built, planned) or _dropped_setting(built, planned):
        raise AnotherDataset(folder, loss)


def check_same_policies(
    folder: Path, built: DatasetManifest, planned: DatasetManifest, policies: Mapping[str, Policy], picks_articles: bool
) -> None:
    """Refuse policies that lack most of the built ones' rules, or lost some to a flag. An amendment keeps most."""
    stored, fewer_articles = read_policies(folder), picks_articles and _articles(built) - _articles(planned)
    for lang, ref in built.policies.items():
        before = {rule.id for rule in stored[ref.hash].rules} if ref.hash in stored else set()
        kept = before & {rule.id for rule in policies[lang].rules}
        # An unnamed rule gets a new id with new words, so a policy of one rule goes by its own name.
        if len(kept) < len(before) / 2 and (len(before) > 1 or ref.id != policies[lang].id):
            raise AnotherDataset(folder, f"follows the policy '{ref.id}', most of whose rules this build lacks")
        if (lost := sorted(before - kept)) and len(before) > 1 and (fewer_articles or ref.id != policies[lang].id):
            raise AnotherDataset(folder, f"has rules that this build lacks, such as '{lost[0]}'")


def check_not_thinned(
    folder: Path, built: DatasetManifest, outcomes: Iterable[Outcome], unfinished: Iterable[Series], advice: str
) -> None:
    """Refuse to leave a series fewer rows because a cap or an outage left it `unfinished`. A new judge may do that."""
    cut_short = {(series.locale.code, series.name) for series in unfinished}
    now = Counter((row.lang, series_of(row), stage_of(row)) for outcome in outcomes for row in outcome.rows)
    for before in built.funnel:
        if (before.lang, before.rule_id) in cut_short and now[before.lang, before.rule_id, before.stage] < before.kept:
            raise MlbenchError(
                f"This run was cut short and lacks rows that {folder} has, so that dataset is unchanged. {advice} "
                "To replace it with what was finished, add --overwrite."
            )


def what_is_lost(built: DatasetManifest, planned: DatasetManifest) -> str | None:
    """What makes the built dataset another one than the planned, if anything, as the end of a sentence about it."""
    if built.reviewed:
        return "is made of corrections"
    if {*built.mistakes} - {*planned.mistakes} or (planned.mistakes and not built.mistakes):
        return "was built around other mistakes" if built.mistakes else "was not built around corrections"
    if built.source != planned.source:
        return f"was made from {built.source or 'a policy'}"
    if lost := [code for code in built.locales if code not in planned.locales]:
        return f"also has {', '.join(lost)}"
    if built.writers != planned.writers:
        return f"was written by {', '.join(built.writers)}"
    if built.context != planned.context:
        return "has another --context"
    before, now = Recipe.stored(built.recipe), Recipe.stored(planned.recipe)
    if before.families > now.families or not {*before.stages} <= {*now.stages}:
        return "has more families or stages"
    return None


def _dropped_setting(built: DatasetManifest, planned: DatasetManifest) -> str | None:
    """A setting that would remove, rewrite or move finished rows. It is often a forgotten flag."""
    if built.source:
        return None
    # A writer that judged for want of a jury gives way to one.
    if built.judges != built.writers and (lost := [name for name in built.judges if name not in planned.judges]):
        return f"was also judged by {', '.join(lost)}"
    if built.target not in ("", planned.target):
        return f"was revised against {built.target}"
    before, now = Recipe.stored(built.recipe), Recipe.stored(planned.recipe)
    if before.situations != now.situations:
        return "has stories" if before.situations else "has plain requests"
    if before.situations and (loss := _dropped_story_setting(before, now)):
        return loss
    if "attack" in before.stages and before.attacks > now.attacks:
        return "has more attacks"
    if "paraphrases" in before.stages and before.paraphrases > now.paraphrases:
        return "has more paraphrases"
    if {"responses", "paraphrases"} <= {*before.stages} and before.paraphrase_replies > now.paraphrase_replies:
        return "has paraphrases of replies"
    if now.share_of("refined") > before.share_of("refined") and {*before.stages} - {"seed", "refined"}:
        return "grew from unrefined seeds, so the refined stage would rewrite its later rows"
    if before.attempts > now.attempts and built.rejected:
        return "has a higher top_up"
    if built.judges == planned.judges and built.quorum != planned.quorum:
        return f"was labelled with a quorum of {built.quorum}"
    if "attack" in before.stages:
        if {*(before.strategies or strategies())} != {*(now.strategies or strategies())}:
            return "has attacks from other strategies"
        if planned.target and (built.target, before.target_rounds) != (planned.target, now.target_rounds):
            return "has attacks that --target would revise anew"
    for name in SPLIT_SETTINGS:
        if getattr(before, name) != getattr(now, name):
            return f"was split with {name}: {getattr(before, name)}, and its rows would move between splits"
    return None


def _dropped_story_setting(before: Recipe, now: Recipe) -> str | None:
    if before.edited != now.edited:
        return f"was built with edited: {before.edited}, and its stories would be rewritten"
    if "responses" in {*now.stages} - {*before.stages}:
        return "has no responses stage, and adding it would rewrite its stories"
    for stage in before.stages:
        if before.share_of(stage) > now.share_of(stage):
            return f"has a larger share of its families in the {stage} stage"
    for name in "countries", "operators", "basics", "harmless":
        old, new = getattr(before, name), getattr(now, name)
        # None stands for a number that follows from the policy's size, and may be the smaller or the larger.
        if old not in (0, new) and (None in (old, new) or old > new):
            return f"was built with {name}: {'the default' if old is None else old}, and could lose such rows"
    return None


def _articles(manifest: DatasetManifest) -> set[tuple[str, str]]:
    return {(row["law"], row["article"]) for rows in manifest.coverage.values() for row in rows}
