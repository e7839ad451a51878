"""`mlbench build`: from laws or policies to a built folder."""

import logging
import tempfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path
from typing import Any

from ...core.arguments import as_list
from ...core.errors import InputError, MlbenchError
from ...core.folders import WORK
from ...core.locales import Locale, all_locales, get_locale
from ...core.policy import Policy, Rule
from ...core.spool import Spool
from ...core.text import counted, slug
from ...data.built import DatasetManifest, read_policies
from ...guard import GuardSpec
from ...llm import Asker, Budget, Client, DryRun, Survey, run, together
from ...regulations import GENERAL, PolicySpec, bundled_policy, load_policy, merge_policies
from ..extraction.drafting import Drafter
from ..extraction.extractor import expected_calls, extract, for_a_trial, narrow, open_laws
from ..models import choose_cast
from ..output.assembly import MEND_THE_SERVER, RAISE_THE_CAP, assemble
from ..output.tally import priced
from ..quality.gates import gets_examples
from ..quality.jury import choose_quorum
from ..review.reviews import settled_labels
from ..spending.call_meter import call_meter
from ..spending.forecast import announce_local_needs
from ..spending.ledgers import Estimate, cap_of, rehearsing, spending_from
from ..stages.family import Outcome, Workshop
from ..stages.target import Target
from .prompt_changes import changed_stages, check_prompts
from .recipe import Recipe
from .reruns import check_extends, check_not_thinned, check_same_policies, default_folder
from .schedule import Quota, Schedule

log = logging.getLogger(__name__)

# A small model loses most of its pairs. Many at once cost far less than top-ups, which come a few at a time.
TRIAL_RECIPE = Recipe(families=6, top_up=0, stages=("seed",))
TRIAL_RULES = 6
PILOT_FAMILIES = 3
# A job that lost more than this share of its rows to server errors has failed.
MAX_LOST_SHARE = 0.25


@dataclass(frozen=True)
class Built:
    folder: Path
    manifest: DatasetManifest


class RowsLost(MlbenchError):
    """Server errors cost a large part of the rows. The others were written, and are `built`."""

    def __init__(self, built: Built, lost_share: float) -> None:
        super().__init__(
            f"Server errors cost {lost_share:.0%} of the rows. What was built is in {built.folder}. "
            f"{MEND_THE_SERVER} Only the missing requests are sent."
        )
        self.built = built


def check_losses(built: Built, kept: int, lost: int) -> Built:
    if lost > MAX_LOST_SHARE * (kept + lost):
        raise RowsLost(built, lost / (kept + lost))
    if lost:
        log.warning("Server errors cost %s. A rerun asks for them again.", counted(lost, "row"))
    return built


@dataclass(frozen=True)
class Build:
    """The flags of `mlbench build`. Then `run` it, or first `estimate` or `pilot` it."""

    lang: str | Sequence[str]
    _: KW_ONLY
    out: str | Path | None = None
    laws: str | Path | Sequence[str | Path] = ()
    articles: str | Sequence[str] = ()
    annexes: bool = False
    policies: PolicySpec | Sequence[PolicySpec] = ()
    context: str = ""
    model: str | None = None
    judges: str | Sequence[str] = ()
    quorum: int | None = None
    recipe: Recipe | str | Path | None = None
    families: int | None = None
    target: GuardSpec | None = None
    config: str | Path | None = None
    concurrency: int | None = None
    max_cost: float | None = None
    max_tokens: int | None = None
    overwrite: bool = False
    yes: bool = False
    """Agree to the cost where this release's prompts are not those that the folder was built with."""

    def run(self) -> Built:
        return run(_Job(self).run())

    def estimate(self) -> Estimate:
        """Calls, tokens and cost, with nothing sent or written."""
        return run(_Job(self).estimate())

    def pilot(self) -> list[Outcome]:
        """A few families through every stage. Only the ledger is written, and the full build reuses it."""
        return run(_Job(self).pilot())


def build(lang: str | Sequence[str], **flags: Any) -> Built:
    """Build a benchmark in one locale, several, or `all`. See `Build` for the flags."""
    return Build(lang, **flags).run()


class _Job:
    """A build whose flags and files have all been checked before any model is asked."""

    def __init__(self, flags: Build) -> None:
        self._flags = flags
        self._locales = _locales(as_list(flags.lang))
        recipe = Recipe.load(flags.recipe, families=flags.families, quorum=flags.quorum)
        if flags.articles and not flags.laws:
            raise InputError("--articles picks from a law. Add --law FILE.")
        self._readings = open_laws(as_list(flags.laws), self._locales[0], as_list(flags.articles), flags.annexes)
        self._given = [load_policy(spec) for spec in as_list(flags.policies)]
        self._target = Target(flags.target) if flags.target else None
        if flags.out:
            DatasetManifest.check_folder(Path(flags.out), replace=True)

        self._cast = cast = choose_cast(
            flags.model,
            flags.judges,
            self._locales,
            config=flags.config,
            concurrency=flags.concurrency,
            full_size=bool(flags.recipe or flags.families),
        )
        self._recipe = TRIAL_RECIPE if cast.trial else recipe
        if self._target and "attack" not in self._recipe.stages:
            raise InputError("--target revises attacks, and this build has none. Give --recipe the attack stage.")
        self._quorum = choose_quorum(recipe.quorum, len(cast.judges))
        self._cap = cap_of(cast, flags.max_tokens, flags.max_cost)
        self._manifest = DatasetManifest(
            locales=[locale.code for locale in self._locales],
            context=flags.context,
            recipe=self._recipe.model_dump(mode="json"),
            writers=[cast.writer.name],
            judges=[judge.name for judge in cast.judges],
            quorum=self._quorum,
            target=self._target.name if self._target else "",
            trial=cast.trial,
        )
        self._folder = Path(flags.out) if flags.out else default_folder(self._name(), self._manifest)
        DatasetManifest.check_folder(self._folder, replace=True)
        self._announce()
        if cast.trial:
            self._readings = [for_a_trial(reading, were_picked=bool(flags.articles)) for reading in self._readings]

    def _name(self) -> str:
        codes = ["all"] if len(self._locales) == len(all_locales()) else self._manifest.locales
        sources = [*(reading.info.id for reading in self._readings), *as_list(self._flags.articles)]
        return slug(" ".join(dict.fromkeys([*codes, *sources, *(policy.id for policy in self._given)])))[:80]

    def _announce(self) -> None:
        if self._cast.trial:
            log.info(
                "On a CPU this is a trial: seed pairs for %d rules. For the full size, add --model openai:NAME or "
                "--model batch:NAME@DIR, or use a GPU. --families N builds it here, slowly.",
                TRIAL_RULES,
            )
        if not self._flags.judges:
            log.info("No --judge was given, so the writer's model, %s, judges alone.", self._cast.writer.name)
        covered = {locale for policy in self._given for locale in _locales_under(policy, self._locales)}
        if covered and not self._readings and (others := [one.code for one in self._locales if one not in covered]):
            log.warning(
                "Each --policy names its language, and none is for %s, so the bundled policy is used there. "
                "To apply a policy to every locale, remove its 'lang'.",
                ", ".join(others),
            )
        if not self._flags.out:
            log.info("The dataset's folder is %s.", self._folder)

    async def run(self) -> Built:
        folder, manifest, may_replace = self._folder, self._manifest, self._flags.overwrite
        with DatasetManifest.claim(folder, replace=True), closing(Spool(folder / WORK)) as spool:
            if not may_replace:
                check_extends(folder, manifest, as_list(self._flags.policies))
            async with spending_from(folder, self._cast, self._cap) as client:
                await self._check_prompts(client)
                await announce_local_needs(self._cast, client.ledger, self._rehearse, self._recipe.top_up)
                policies = await self._policies(client)
                if not may_replace:
                    check_same_policies(folder, policies, self._picks_fewer_articles())
                quotas = self._quotas(policies)
                schedule = await self._grow(client, self._recipe, quotas, spool)
            manifest.capped = capped = client.budget.reached
            unfinished = {(one.locale.code, one.rule.id) for one in quotas if capped or one.met_a_server_error}
            if not may_replace:
                check_not_thinned(folder, schedule.outcomes(), unfinished, RAISE_THE_CAP if capped else MEND_THE_SERVER)
            manifest.spending = priced(client.budget.usage.values(), self._cast.config)
            assemble(folder, manifest, policies, schedule.outcomes)
        kept = sum(manifest.rows.values())
        return check_losses(Built(folder, manifest), kept, await schedule.rows_lost_to_errors())

    async def estimate(self) -> Estimate:
        self._warn_if_refused()
        async with rehearsing(self._folder) as rehearsal:
            await announce_local_needs(self._cast, rehearsal.ledger, self._rehearse, self._recipe.top_up)
        return await self._estimate()

    async def _rehearse(self, rehearsal: Asker) -> int:
        """The number of rows that the build would keep."""
        with closing(Spool(Path(tempfile.gettempdir()))) as spool:
            quotas = self._quotas(await self._policies(rehearsal))
            schedule = await self._grow(rehearsal, self._recipe, quotas, spool)
            return sum(len(outcome.rows) for outcome in schedule.outcomes())

    async def _estimate(self) -> Estimate:
        async with rehearsing(self._folder) as rehearsal:
            rows = await self._rehearse(rehearsal)
            budget = Budget(self._cap, self._cast.config, rehearsal.ledger)
        if rehearsal.needed and not (budget.spent + budget.total(rehearsal.needed)).within(self._cap):
            log.warning("This estimate is for the whole build. The cap would end it early.")
        return Estimate.of(rehearsal, self._cast, self._folder, rows)

    async def pilot(self) -> list[Outcome]:
        self._warn_if_refused()
        with DatasetManifest.claim(self._folder, replace=True), closing(Spool(self._folder / WORK)) as spool:
            async with spending_from(self._folder, self._cast, self._cap) as client:
                await self._check_prompts(client)
                quotas = self._quotas(await self._policies(client))
                chosen = _spread(quotas, max(PILOT_FAMILIES, len(self._locales)))
                one_each = self._recipe.model_copy(update={"families": 1, "top_up": 0})
                schedule = await self._grow(client, one_each, chosen, spool)
            if not (outcomes := list(schedule.outcomes())):
                raise MlbenchError(f"The cap was reached before a family was finished. {RAISE_THE_CAP}")
        if client.budget.reached:
            log.warning("The cap ended the pilot early.")
        return outcomes

    def _warn_if_refused(self) -> None:
        """A dry run or a pilot replaces no dataset, so it may go on."""
        try:
            if not self._flags.overwrite:
                check_extends(self._folder, self._manifest, as_list(self._flags.policies))
        except InputError as refusal:
            log.warning("The full build would stop: %s", refusal)

    def _earlier_build(self) -> DatasetManifest | None:
        return DatasetManifest.read(self._folder) if DatasetManifest.describes(self._folder) else None

    def _picks_fewer_articles(self) -> bool:
        def articles(manifest: DatasetManifest) -> set[tuple[str, str]]:
            return {(row["law"], row["article"]) for rows in manifest.coverage.values() for row in rows}

        built = self._earlier_build()
        return bool(built and self._flags.articles and articles(built) - articles(self._manifest))

    async def _check_prompts(self, client: Client) -> None:
        await check_prompts(client.ledger, self._changed_stages, self._estimate, agreed=self._flags.yes)

    async def _changed_stages(self, survey: Survey) -> set[str]:
        """A finished folder is rehearsed under its own settings, so that what the user has changed is not counted."""
        built = self._earlier_build()
        if built and (built.source or (built.writers, built.context) != (self._manifest.writers, self._flags.context)):
            return set()
        policies, recipe = await self._policies(survey), self._recipe
        is_amended = built and any(reading.info not in built.laws for reading in self._readings)
        # A law that this folder has never read is new work, whatever the prompts.
        needed = [] if is_amended else survey.needed
        rehearsal = DryRun(survey.ledger)
        shop = self._workshop(rehearsal, recipe)
        if built:
            stored = read_policies(self._folder)
            policies = {
                code: stored.get(built.policies[code].hash, policy)
                for code, policy in policies.items()
                if code in built.policies
            }
            shop = replace(shop, recipe=Recipe(**built.recipe), target=self._target if built.target else None)
        quotas = [
            Quota(get_locale(code), policy, rule)
            for code, policy in policies.items()
            for rule in policy.rules
            if gets_examples(rule) and shop.recipe.keeps_rows_of(rule)
        ]
        if quotas:
            with closing(Spool(self._folder / WORK)) as spool:
                schedule = Schedule(shop, quotas, spool)
                await schedule.survey(survey)
                await schedule.run()
        return changed_stages(survey, needed + rehearsal.needed, was_finished=bool(built and not built.capped))

    def _workshop(self, asker: Asker, recipe: Recipe) -> Workshop:
        reviews = settled_labels(self._folder)
        return Workshop(asker, self._cast, recipe, self._quorum, self._flags.context, reviews, self._target)

    async def _grow(self, asker: Asker, recipe: Recipe, quotas: list[Quota], spool: Spool) -> Schedule:
        schedule = Schedule(self._workshop(asker, recipe), quotas, spool)
        await schedule.run()
        return schedule

    async def _policies(self, asker: Asker) -> dict[str, Policy]:
        drafters = [Drafter(asker, self._cast, locale, self._flags.context) for locale in self._locales]
        with call_meter(asker, "Extracting", len(drafters) * expected_calls(self._readings, self._cast)):
            return dict(zip(self._manifest.locales, await together(map(self._policy, drafters)), strict=True))

    async def _policy(self, drafter: Drafter) -> Policy:
        # A policy of the user's own is already what they want; a bundled one is narrowed to their product.
        given = [one for one in self._given if drafter.locale in _locales_under(one, self._locales)]
        parts = [await narrow(drafter, one) if _is_bundled(one) else one for one in given]
        if self._readings:
            draft_path = self._folder / WORK / f"extracted-{drafter.locale.code}.yaml"
            previous = Policy.read(draft_path) if draft_path.exists() else None
            extracted, coverage = await extract(drafter, self._readings, previous)
            self._manifest.coverage[drafter.locale.code] = [row.model_dump() for row in coverage]
            if isinstance(drafter.asker, Client):
                extracted.write(draft_path)
                log.info("Extracted %s in %s.", counted(len(extracted.rules), "rule"), drafter.locale.language)
            parts.insert(0, extracted)
        policy = merge_policies(parts) if parts else await narrow(drafter, bundled_policy(drafter.locale.code))
        return policy.only({rule.id for rule in _trial_rules(policy)}) if self._cast.trial else policy

    def _quotas(self, policies: dict[str, Policy]) -> list[Quota]:
        quotas = []
        for locale in self._locales:
            policy = policies[locale.code]
            quotas += [Quota(locale, policy, rule) for rule in policy.rules if gets_examples(rule)]
            if skipped := [rule.id for rule in policy.rules if not gets_examples(rule)]:
                log.info("These rules stay in the policy, but no text is written for them: %s.", ", ".join(skipped))
        if not quotas:
            raise InputError("No rule of this policy may have text written for it. Add one that may.")
        if not (quotas := [quota for quota in quotas if self._recipe.keeps_rows_of(quota.rule)]):
            raise InputError("Responses are written only for rules that cover both requests and replies. Add a stage.")
        return quotas


def _locales(names: list[str]) -> list[Locale]:
    names = [name.strip() for listed in names for name in listed.split(",") if name.strip()]
    if "all" in map(str.lower, names):
        return list(all_locales())
    return sorted(set(map(get_locale, names or [""])), key=lambda locale: locale.code)


def _locales_under(policy: Policy, locales: list[Locale]) -> list[Locale]:
    """Those that a policy applies to: its own, else those in its language, else all. `general` is no country's."""
    if policy.id == GENERAL:
        return locales
    language = policy.lang.partition("-")[0]
    own = [locale for locale in locales if locale.code == policy.lang]
    return own or [locale for locale in locales if locale.code.partition("-")[0] == language] or locales


def _is_bundled(policy: Policy) -> bool:
    return policy.id in (GENERAL, *(locale.code for locale in all_locales())) and policy == bundled_policy(policy.id)


def _trial_rules(policy: Policy) -> list[Rule]:
    """A small model does best with short rules on requests, each about something else."""
    simple_first = sorted(
        policy.rules, key=lambda rule: (not gets_examples(rule), rule.covers == "replies", len(rule.text))
    )
    firsts = {rule.category: rule for rule in reversed(simple_first) if gets_examples(rule)}
    return sorted(simple_first, key=lambda rule: rule not in firsts.values())[:TRIAL_RULES]


def _spread(quotas: list[Quota], how_many: int) -> list[Quota]:
    return [quotas[place] for place in sorted({step * len(quotas) // how_many for step in range(how_many)})]
