"""`mlbench build`: from laws or policies to a built folder."""

import logging
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path
from typing import Any

from ...core.arguments import as_list
from ...core.errors import InputError, MlbenchError
from ...core.locales import Locale, all_locales, get_locale
from ...core.policy import Policy
from ...core.spool import Spool
from ...core.text import slug
from ...data.built import DatasetManifest, read_policies
from ...data.traffic import check_may_send
from ...guard import GuardSpec
from ...llm import Asker, DryRun, RecordingDryRun, run
from ..models import outside
from ..output.assembly import MEND_THE_SERVER, RAISE_THE_CAP, assemble
from ..quality.gates import gets_examples
from ..quality.jury import choose_quorum
from ..quality.outcome import Outcome
from ..recipe import Recipe
from ..review.reviews import settled_labels
from ..spending.forecast import Estimate, announce_local_needs
from ..spending.ledgers import open_dry_run
from ..stages.context import BuildContext
from ..stages.target import TargetGuard
from . import reruns
from .corrections import CARD_NOTE, CorrectedMistakes, recipe_for_mistakes
from .job import BuiltDataset, DatasetJob, finished_dataset, scratch_spool
from .policies import PolicySources
from .prompt_changes import stages_bought_again
from .rules import PolicyConfig
from .scheduler import Scheduler
from .series import CountrySeries, MistakeSeries, OperatorSeries, RuleSeries, Series, plan_series

log = logging.getLogger(__name__)

PILOT_FAMILIES = 3


@dataclass(frozen=True)
class Build(PolicyConfig):
    """The options of `mlbench build`. Then `run` it, or first `estimate` or `pilot` it."""

    lang: str | Sequence[str] = ()
    _: KW_ONLY
    corrections: str | Path | Sequence[str | Path] = ()
    """Datasets that `review` made from a scan or a run. The build is then around their mistakes alone."""
    send_traffic: bool = False
    judges: str | Sequence[str] = ()
    quorum: int | None = None
    recipe: Recipe | str | Path | None = None
    families: int | None = None
    target: GuardSpec | None = None

    def run(self) -> BuiltDataset:
        return run(_BuildJob(self).run())

    def estimate(self) -> Estimate:
        """The calls, tokens and cost that are still needed, with nothing sent or written."""
        return run(_BuildJob(self).forecast())

    def pilot(self) -> list[Outcome]:
        """A few families of each kind. Only the ledger is written, and the full build reuses it."""
        return run(_BuildJob(self).pilot())


def build(lang: str | Sequence[str] = (), **options: Any) -> BuiltDataset:
    """Build a benchmark in one locale, several, or `all`. See `Build` for the options."""
    return Build(lang, **options).run()


class _BuildJob(DatasetJob):
    """A build whose options and files have all been checked before any model is asked."""

    def __init__(self, config: Build) -> None:
        self._config = config
        self._corrected = corrected = _corrected_mistakes(config)
        locales = corrected.locales if corrected else _locales(as_list(config.lang))
        recipe = Recipe.load(config.recipe, families=config.families, quorum=config.quorum)
        self._sources = sources = PolicySources(config, locales)
        self._target = TargetGuard(config.target) if config.target else None
        if config.out:
            DatasetManifest.check_folder(Path(config.out), replace=True)

        models = config.models_for(
            config.judges, locales, full_size=bool(config.recipe or config.families or corrected)
        )
        if not config.judges:
            log.info("No --judge was given, so the writer's model, %s, judges alone.", models.writer.name)
        sources.laws = config.limit_laws(sources.laws, models.preset)
        self._recipe = recipe_for_mistakes(recipe) if corrected else models.preset.choose_recipe(recipe)
        if corrected and not models.preset.situations:
            log.warning("A model that is small enough to run here loses most of its crosses. Try --pilot first.")
        self.top_up = self._recipe.top_up
        if self._target and not self._recipe.share_of("attack"):
            raise InputError(
                "--target revises attacks, and this build has none. "
                "Give --recipe the attack stage, and an attack_share above 0."
            )
        manifest = DatasetManifest(
            locales=[locale.code for locale in locales],
            context=config.context,
            recipe=self._recipe.model_dump(mode="json"),
            writers=[models.writer.name],
            judges=[judge.name for judge in models.judges],
            quorum=choose_quorum(recipe.quorum, len(models.judges)),
            target=self._target.name if self._target else "",
            trial=models.preset.is_trial,
        )
        if corrected:
            manifest.mistakes, manifest.notes = [one.name for one in corrected.mistakes], [CARD_NOTE]
        codes = ["all"] if len(locales) == len(all_locales()) else manifest.locales
        inputs = *(law.info.id for law in sources.laws), *as_list(config.articles), *(one.id for one in sources.given)
        name = f"{corrected.name} crosses" if corrected else " ".join(dict.fromkeys([*codes, *inputs]))
        super().__init__(config, models, manifest, slug(name)[:80])
        if not config.overwrite and self._recipe.situations and not corrected:
            self._continue_in_kind()

    def _continue_in_kind(self) -> None:
        """Go on with plain requests in a folder that has them, since stories would replace every row."""
        plain = self._recipe.unless_set(situations=False)
        if not plain.situations and reruns.has_plain_requests(self.folder, self.models.writer.name):
            self._recipe, self.manifest.recipe = plain, plain.model_dump(mode="json")
            log.info("%s has plain requests, and goes on with those. For crosses, give a new --out.", self.folder)

    def continues(self, folder: Path, earlier: DatasetManifest) -> bool:
        return not reruns.what_is_lost(earlier, self.manifest)

    async def run(self) -> BuiltDataset:
        folder, manifest = self.folder, self.manifest
        self._check_may_send()
        with self.claim() as spool:
            protected = None if self._config.overwrite else self.earlier
            if protected:
                reruns.check_extends(folder, protected, manifest, as_list(self._config.policies))
            async with self.recording_client() as client:
                policies = await self._policies(client)
                manifest.coverage = self._sources.coverage
                if protected:
                    reruns.check_same_policies(folder, protected, manifest, policies, bool(self._config.articles))
                series = self._series(policies)
                scheduler = await self._generate(client, self._recipe, series, spool)
            if protected and (unfinished := series if manifest.capped else scheduler.met_server_errors()):
                advice = RAISE_THE_CAP if manifest.capped else MEND_THE_SERVER
                reruns.check_not_thinned(folder, protected, scheduler.outcomes(), unfinished, advice)
            assemble(folder, manifest, policies, scheduler.outcomes)
        return self.result(sum(manifest.rows.values()), await scheduler.rows_lost_to_errors())

    async def forecast(self) -> Estimate:
        """The estimate, after all that the full build would say before it starts."""
        self._warn_if_refused()
        with open_dry_run(self.folder) as asker:
            await announce_local_needs(self.models, asker.ledger, self.dry_run, self.top_up)
        return await self.estimate()

    async def pilot(self) -> list[Outcome]:
        self._check_may_send()
        self._warn_if_refused()
        with self.claim() as spool:
            async with self.client(is_pilot=True) as client:
                series = self._series(await self._policies(client))
                chosen = _for_a_pilot(series, max(PILOT_FAMILIES, len(self.manifest.locales)))
                scheduler = await self._generate(client, self._recipe, chosen, spool)
            if not (outcomes := list(scheduler.outcomes())):
                raise MlbenchError(f"The cap was reached before a family was finished. {RAISE_THE_CAP}")
        if client.budget.reached:
            log.warning("The cap ended the pilot early.")
        return outcomes

    async def dry_run(self, asker: Asker) -> int:
        with scratch_spool() as spool:
            scheduler = await self._generate(asker, self._recipe, self._series(await self._policies(asker)), spool)
            return sum(len(outcome.rows) for outcome in scheduler.outcomes())

    async def changed_stages(self, survey: RecordingDryRun) -> set[str]:
        """Those that a dry run shows. A finished folder gets it under its own settings, so no user's change counts."""
        built, planned = self.earlier, self.manifest
        if built and (built.source or (built.writers, built.context) != (planned.writers, planned.context)):
            return set()
        policies, asker = await self._policies(survey), DryRun(survey.ledger)
        # A law that this folder has never read is new work, whatever the prompts.
        needed = [] if built and any(law.info not in built.laws for law in self._sources.laws) else survey.needed
        context = self._context(asker, self._recipe)
        if built:
            # A bundled policy changes with the release, as a prompt does.
            released = self._sources.bundled_ids(policies)
            stored = {key: one for key, one in read_policies(self.folder).items() if one.id not in released}
            policies = {
                code: stored.get(ref.hash, policies[code]) for code, ref in built.policies.items() if code in policies
            }
            context = replace(
                context, recipe=Recipe.stored(built.recipe), target=self._target if built.target else None
            )
        if series := self._plan(policies, context.recipe):
            with scratch_spool() as spool:
                scheduler = Scheduler(context, series, spool)
                await scheduler.survey(survey)
                await scheduler.run()
        return stages_bought_again(survey, needed + asker.needed, was_finished=bool(built and not built.capped))

    def _warn_if_refused(self) -> None:
        """Warn of what would stop the full build. A dry run or a pilot replaces no dataset, so it may go on."""
        try:
            self._check_may_send()
            if not self._config.overwrite and (earlier := finished_dataset(self.folder)):
                reruns.check_extends(self.folder, earlier, self.manifest, as_list(self._config.policies))
        except InputError as refusal:
            log.warning("The full build would stop: %s", refusal)

    def _check_may_send(self) -> None:
        """Only the writer is shown traffic."""
        rows = sum(one.row.is_traffic for one in self._corrected.mistakes) if self._corrected else 0
        check_may_send(rows, outside([self.models.writer]), send_traffic=self._config.send_traffic)

    def _plan(self, policies: dict[str, Policy], recipe: Recipe) -> list[Series]:
        return self._corrected.plan(recipe) if self._corrected else plan_series(policies, recipe)

    async def _policies(self, asker: Asker) -> dict[str, Policy]:
        if self._corrected:
            return self._corrected.policies
        return await self._sources.resolve(asker, self.models, self.folder)

    def _series(self, policies: dict[str, Policy]) -> list[Series]:
        for policy in policies.values():
            if skipped := [rule.id for rule in policy.rules if not gets_examples(rule)]:
                log.info("These rules stay in the policy, but no text is written for them: %s.", ", ".join(skipped))
        if series := self._plan(policies, self._recipe):
            return series
        if any(gets_examples(rule) for policy in policies.values() for rule in policy.rules):
            raise InputError("Responses are written only for rules that cover both requests and replies. Add a stage.")
        raise InputError("No rule of this policy may have text written for it. Add one that may.")

    def _context(self, asker: Asker, recipe: Recipe) -> BuildContext:
        manifest, reviews = self.manifest, settled_labels(self.folder)
        return BuildContext(asker, self.models, recipe, manifest.quorum, manifest.context, reviews, self._target)

    async def _generate(self, asker: Asker, recipe: Recipe, series: list[Series], spool: Spool) -> Scheduler:
        scheduler = Scheduler(self._context(asker, recipe), series, spool)
        await scheduler.run()
        return scheduler


def _corrected_mistakes(config: Build) -> CorrectedMistakes | None:
    if not config.corrections:
        if config.lang == ():
            raise InputError("Give --lang a locale such as de, a list such as de,fr, or all.")
        return None
    if config.laws or config.policies:
        raise InputError("--corrections brings the policies that its labels hold under. Leave out --law and --policy.")
    return CorrectedMistakes(as_list(config.corrections), _locales(as_list(config.lang)) if config.lang else [])


def _locales(names: list[str]) -> list[Locale]:
    names = [name.strip() for listed in names for name in listed.split(",") if name.strip()]
    if "all" in map(str.lower, names):
        return list(all_locales())
    return sorted(set(map(get_locale, names or [""])), key=lambda locale: locale.code)


def _for_a_pilot(series: list[Series], how_many: int) -> list[Series]:
    """The first family of up to `how_many` series of each kind, evenly spaced."""
    chosen = []
    for kind in RuleSeries, MistakeSeries, CountrySeries, OperatorSeries:
        if alike := [one for one in series if isinstance(one, kind)]:
            chosen += [alike[index] for index in sorted({step * len(alike) // how_many for step in range(how_many)})]
    return [replace(one, families=1, attempts=1) for one in chosen]
