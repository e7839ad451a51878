"""From finished families to a built folder."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from ...core.errors import MlbenchError
from ...core.example import Example, Reject
from ...core.files import write_jsonl
from ...core.folders import WORK
from ...core.locales import get_locale
from ...core.policy import LawInfo, Policy
from ...data.built import REJECTED, DatasetManifest, rewriting, write_policies, write_rows
from ...data.row_policies import write_row_policies
from ...data_cards import write_dataset_card
from ...llm.embedded import NAME_A_MODEL
from ...regulations import bundled_policy
from ..quality.gates import SERVER_ERROR, TWIN_REJECTED
from ..quality.jury import NO_QUORUM
from ..quality.outcome import Outcome, series_of
from ..recipe import Recipe
from ..review.reviews import agreement_with_jury
from .splits import COUNTRY_SERIES, assign_splits, choose_held_out, training_policy
from .tally import Tally

RAISE_THE_CAP = "Raise --max-cost or --max-tokens and run this again: finished calls are kept."
MEND_THE_SERVER = "Mend the server's fault and run this again."


class NothingKept(MlbenchError):
    """Every row was rejected."""


def assemble(
    folder: Path, manifest: DatasetManifest, policies: Mapping[str, Policy], outcomes: Callable[[], Iterable[Outcome]]
) -> None:
    """Split the families and write them. `outcomes` is read several times, so that no more than one is in memory."""
    recipe = Recipe.stored(manifest.recipe)
    held = choose_held_out(policies.values(), recipe.held_out)
    for_training = {lang: training_policy(policy, held) for lang, policy in policies.items()}
    rules_of: dict[str, set[tuple[str | None, str | None]]] = defaultdict(set)
    law_rules = {rule.id for policy in policies.values() for rule in policy.rules if rule.sources}
    laws = dict.fromkeys(law for policy in policies.values() for law in policy.laws)

    def rule_of(row: Example) -> tuple[str | None, str | None]:
        """A law's or an operator's rule is the same one in every locale. A user's id may stand for two rules."""
        is_shared = row.rule_id in law_rules or row.origin in ("countries", "operators")
        return None if is_shared else row.lang, row.rule_id

    def note_rules(outcome: Outcome) -> Outcome:
        for row in outcome.rows:
            rules_of[row.family or ""].add(rule_of(row))
        laws.update(dict.fromkeys(_foreign_laws(outcome)))
        return outcome

    splits = assign_splits(map(note_rules, outcomes()), policies, held, recipe)
    if not splits:
        raise nothing_kept(folder, manifest, (reject for outcome in outcomes() for reject in outcome.rejects))

    manifest.policies = {lang: policy.ref for lang, policy in policies.items()}
    manifest.laws = list(laws)
    manifest.held_out = sorted(held)
    training_refs = {lang: policy.ref for lang, policy in for_training.items()}
    trained = {rule for family, rules in rules_of.items() if splits[family] == "train" for rule in rules}

    def entries() -> Iterator[Example | Reject]:
        for outcome in outcomes():
            for row in outcome.rows:
                split = splits[row.family or ""]
                refs = manifest.policies if split == "test" else training_refs
                ref = row.policy if row.origin else refs[row.lang or ""]
                is_seen = rule_of(row) in trained if row.rule_id else None
                yield row.model_copy(update={"split": split, "policy": ref, "rule_seen": is_seen})
            for reject in outcome.rejects:
                row = reject.example
                example = row if row.origin else row.model_copy(update={"policy": manifest.policies[row.lang or ""]})
                yield reject.model_copy(update={"example": example})

    given = [*policies.values(), *for_training.values()]
    write_dataset(folder, manifest, entries(), given, (policy for outcome in outcomes() for policy in outcome.policies))


def _foreign_laws(outcome: Outcome) -> list[LawInfo]:
    """The laws of the other country that a cross's policies cite."""
    if not outcome.rows or outcome.rows[0].origin != "countries":
        return []
    code = series_of(outcome.rows[0]).removeprefix(COUNTRY_SERIES)
    cited = {source.law for policy in outcome.policies for rule in policy.rules for source in rule.sources}
    return [law for law in bundled_policy(code).laws if law.id in cited]


def write_dataset(
    folder: Path,
    manifest: DatasetManifest,
    entries: Iterable[Example | Reject],
    policies: Iterable[Policy],
    row_policies: Iterable[Policy] = (),
) -> None:
    tally = Tally(manifest)
    with rewriting(folder, manifest) as draft:
        manifest.rows = write_rows(draft, map(tally.count, entries))
        tally.record()
        write_policies(draft, policies)
        write_row_policies(draft, row_policies)
        manifest.agreement += agreement_with_jury(folder, draft, manifest)
        write_dataset_card(draft, manifest)


def nothing_kept(folder: Path, manifest: DatasetManifest, rejects: Iterable[Reject]) -> MlbenchError:
    """The error that says why no row was kept. The rejects are saved apart, so that an earlier build stays whole."""
    if manifest.capped:
        return MlbenchError(f"The cap was reached before anything was finished. {RAISE_THE_CAP}")
    rejects = list(rejects)
    write_jsonl(path := folder / WORK / REJECTED, rejects)
    reasons = Counter(reject.reason for reject in rejects if reject.reason != TWIN_REJECTED)
    details = {reject.reason: reject.detail for reject in reversed(rejects) if reject.detail}
    lines = "".join(
        f"\n  {reason}: {times:,}" + (f" (such as: {details[reason][:160]})" if reason in details else "")
        for reason, times in reasons.most_common(6)
    )
    languages = ", ".join(get_locale(code).language for code in manifest.locales)
    advice = f"{manifest.writers[0]} gave no usable {languages or 'text'}. {NAME_A_MODEL}"
    if reasons[NO_QUORUM] > reasons.total() / 2:
        advice = f"The jury ({', '.join(manifest.judges)}) reached no verdicts. Change --judge, or lower --quorum."
    if any(reject.detail.startswith(SERVER_ERROR) for reject in rejects):
        advice = MEND_THE_SERVER
    return NothingKept(f"No row was kept. All {len(rejects):,} were rejected, and are in {path}:{lines}\n{advice}")
