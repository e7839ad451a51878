"""When a build may take the place of the one in its folder without being told to overwrite it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from ...core.errors import InputError, MlbenchError
from ...core.policy import Policy
from ...data.built import DatasetManifest, read_policies
from ..phrasebook import strategies
from ..stages.family import Outcome, stage_of
from .recipe import Recipe


def default_folder(name: str, planned: DatasetManifest) -> Path:
    """The first that is free or holds this same build, so that a rerun finds its ledger again."""
    folder, number = DatasetManifest.default_folder(name), 1
    while DatasetManifest.describes(folder) and _loss(DatasetManifest.read(folder), planned):
        number += 1
        folder = DatasetManifest.default_folder(f"{name}-{number}")
    return folder


def check_extends(folder: Path, planned: DatasetManifest, inputs: Iterable[object] = ()) -> None:
    """A rerun may add locales, stages, families and judges. It may not lose any, or what a person has edited."""
    if not DatasetManifest.describes(folder):
        return
    built = DatasetManifest.read(folder)
    read_from = {Path(spec).resolve() for spec in inputs if isinstance(spec, str | Path)}
    if edited := [path for path in built.edited_files(folder) if path.resolve() not in read_from]:
        hint = " To build from an edited policy, give it to --policy." if edited[0].suffix == ".yaml" else ""
        raise InputError(f"{edited[0]} was edited, and a rerun would undo that. Move it, or add --overwrite.{hint}")
    if loss := _loss(built, planned) or _dropped_setting(built, planned):
        raise _another_build(folder, loss)


def check_same_policies(folder: Path, policies: Mapping[str, Policy], fewer_articles: bool = False) -> None:
    """An amended policy keeps most of its rules. One that does not, or that lost some to a flag, is another build."""
    if not DatasetManifest.describes(folder):
        return
    stored = read_policies(folder)
    for lang, ref in DatasetManifest.read(folder).policies.items():
        before = {rule.id for rule in stored[ref.hash].rules} if ref.hash in stored else set()
        kept = before & {rule.id for rule in policies[lang].rules}
        # An unnamed rule gets a new id with new words, so a policy of one rule goes by its own name.
        if len(kept) < len(before) / 2 and (len(before) > 1 or ref.id != policies[lang].id):
            raise _another_build(folder, f"follows the policy '{ref.id}', most of whose rules this build lacks")
        if (lost := sorted(before - kept)) and len(before) > 1 and (fewer_articles or ref.id != policies[lang].id):
            raise _another_build(folder, f"has rules that this build lacks, such as '{lost[0]}'")


def check_not_thinned(
    folder: Path, outcomes: Iterable[Outcome], unfinished: Collection[tuple[str, str]], advice: str
) -> None:
    """A new judge may cost a rule some rows; a cap or an outage may not. `unfinished` has locales and rule ids."""
    if not unfinished or not DatasetManifest.describes(folder):
        return
    now = Counter((row.lang, row.rule_id, stage_of(row)) for outcome in outcomes for row in outcome.rows)
    for before in DatasetManifest.read(folder).funnel:
        if (before.lang, before.rule_id) in unfinished and now[before.lang, before.rule_id, before.stage] < before.kept:
            raise MlbenchError(
                f"This run was cut short and lacks rows that {folder} has, so that dataset is unchanged. {advice} "
                "To replace it with what was finished, add --overwrite."
            )


def _loss(built: DatasetManifest, planned: DatasetManifest) -> str | None:
    if built.source != planned.source:
        return f"was made from {built.source or 'a policy'}"
    if lost := [code for code in built.locales if code not in planned.locales]:
        return f"also has {', '.join(lost)}"
    if built.writers != planned.writers:
        return f"was written by {', '.join(built.writers)}"
    if built.context != planned.context:
        return "has another --context"
    before, now = Recipe(**built.recipe), Recipe(**planned.recipe)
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
    before, now = Recipe(**built.recipe), Recipe(**planned.recipe)
    if "attack" in before.stages and before.attacks > now.attacks:
        return "has more attacks"
    if "paraphrases" in before.stages and before.paraphrases > now.paraphrases:
        return "has more paraphrases"
    if {"responses", "paraphrases"} <= {*before.stages} and before.paraphrase_replies > now.paraphrase_replies:
        return "has paraphrases of replies"
    if "refined" in {*now.stages} - {*before.stages} and {*before.stages} != {"seed"}:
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
    for name in ("validation", "test", "held_out", "split_seed"):
        if getattr(before, name) != getattr(now, name):
            return f"was split with {name}: {getattr(before, name)}, and its rows would move between splits"
    return None


def _another_build(folder: Path, difference: str) -> InputError:
    return InputError(f"{folder} holds a dataset that {difference}. Choose another --out, or add --overwrite.")
