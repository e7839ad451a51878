"""`mlbench paraphrase`: paraphrase sets for any dataset."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from ...core.arguments import as_list
from ...core.errors import InputError, MlbenchError
from ...core.example import SPLITS, Example, Reject
from ...core.locales import Locale, find_locale, get_locale
from ...core.progress import meter
from ...core.spool import Spool
from ...core.text import counted
from ...data import Columns, load_data
from ...data.built import DatasetManifest, read_split
from ...data.traffic import check_may_send
from ...llm import Asker, RecordingDryRun, for_each, run
from ..models import outside
from ..output.assembly import MEND_THE_SERVER, RAISE_THE_CAP, nothing_kept, write_dataset
from ..paraphrasing.sets import ANSWERS, Group, Paraphraser, groups_to_extend, with_groups
from ..phrasebook import paraphrase_styles
from ..quality.gates import SERVER_ERROR
from ..quality.outcome import Outcome, stage_of
from ..recipe import Recipe
from ..spending.admission import AdmissionControl
from ..spending.forecast import Estimate
from .job import BuiltDataset, DatasetJob, JobConfig, scratch_spool
from .policy_pairs import find_sources, outcome_for
from .prompt_changes import stages_bought_again
from .reruns import AnotherDataset, check_extends

log = logging.getLogger(__name__)

# More sets than requests in flight, so that a request is always ready when a slot comes free.
SETS_PER_REQUEST = 2


@dataclass(frozen=True)
class ParaphraseConfig(JobConfig):
    """The options of `mlbench paraphrase`. Then `run` it, or first `estimate` it."""

    data: str | Path | Sequence[str | Path]
    _: KW_ONLY
    count: int = Recipe().paraphrases
    answer_with: str | None = None
    """A model that first replies to the rows that have no reply."""
    lang: str | None = None
    limit: int | None = None
    split: str | None = None
    columns: Columns = field(default_factory=Columns)
    judge: str | None = None
    send_traffic: bool = False

    def run(self) -> BuiltDataset:
        return run(_ParaphraseJob(self).run())

    def estimate(self) -> Estimate:
        return run(_ParaphraseJob(self).estimate())


def paraphrase(
    data: str | Path | Sequence[str | Path], *, dry_run: bool = False, **options: Any
) -> BuiltDataset | Estimate:
    """Write a folder with the data's rows and paraphrases of each, which take their original's label.

    A row with a reply gets paraphrases of the reply. See `ParaphraseConfig` for the options.
    """
    config = ParaphraseConfig(data, **options)
    return config.estimate() if dry_run else config.run()


class _ParaphraseJob(DatasetJob):
    def __init__(self, config: ParaphraseConfig) -> None:
        self._config, count = config, config.count
        if not 1 <= count <= (most := len(paraphrase_styles())):
            raise InputError(f"--count is {count}, and each paraphrase takes one of {most} styles. Choose 1 to {most}.")
        if config.out and Path(config.out).resolve() in map(_folder_of, as_list(config.data)):
            raise InputError(f"{config.out} holds the data itself. Give --out a new folder.")
        data = load_data(config.data, columns=config.columns, split=config.split, need_labels=False)
        rows = with_groups(_with_language(data.examples[: config.limit], config.lang))

        models = config.models_for(config.judge or (), _locales(rows), full_size=bool(config.limit))
        if config.answer_with:
            models = replace(models, responder=models.endpoints.model(config.answer_with, config.concurrency))
        if not config.judge:
            log.info("No --judge was given, so the writer's model, %s, checks the meaning.", models.writer.name)
        self._rows, self._policies = models.preset.choose_rows(rows), list(data.given_policies.values())
        named = dict.fromkeys(row.policy.hash for row in self._rows if row.policy)
        self._row_policies = [data.row_policies[key] for key in named if key in data.row_policies]
        groups = list(groups_to_extend(self._rows, count, with_replies=bool(models.responder)))
        self._sources = find_sources(groups)
        self._takers = Counter(source.id for source in self._sources.values())
        self._groups = [group for group in groups if group.original.id in self._takers]
        if not self._groups:
            raise InputError(f"No text in {data.name} lacks any of {counted(count, 'paraphrase')}. Raise --count.")
        manifest = DatasetManifest(
            source=data.name,
            locales=[locale.code for locale in _locales(self._rows)],
            recipe={"paraphrases": count},
            writers=[model.name for model in (models.writer, models.responder) if model],
            judges=[models.judges[0].name],
            trial=len(self._rows) < len(rows),
        )
        super().__init__(config, models, manifest, f"{data.name}-paraphrased")

    def continues(self, folder: Path, earlier: DatasetManifest) -> bool:
        try:
            self._check_extends(folder, earlier)
        except InputError:
            return False
        return True

    async def run(self) -> BuiltDataset:
        folder, manifest = self.folder, self.manifest
        traffic = sum(group.original.is_traffic for group in self._groups)
        check_may_send(traffic, outside(self.models.all), send_traffic=self._config.send_traffic)
        with self.claim() as spool:
            protected = None if self._config.overwrite else self.earlier
            if protected:
                self._check_extends(folder, protected)
            async with self.recording_client() as client:
                added = await self._generate(client, spool)
            rejects = (entry for entry in self._entries(spool) if isinstance(entry, Reject))
            if not added:
                raise nothing_kept(folder, manifest, rejects)
            # A reply that never came takes its paraphrases with it.
            failed = (reject.example for reject in rejects if reject.detail.startswith(SERVER_ERROR))
            lost = sum(1 + self._config.count * (stage_of(row) == ANSWERS) for row in failed)
            # A set that the cap cut short is left out whole, even if an earlier run had finished a smaller one.
            if protected and (manifest.capped or lost) and len(self._rows) + added < sum(protected.rows.values()):
                cause, advice = ("The cap", RAISE_THE_CAP) if manifest.capped else ("Server errors", MEND_THE_SERVER)
                raise MlbenchError(f"{cause} left fewer rows than {folder} has, so it is unchanged. {advice}")
            write_dataset(folder, manifest, self._entries(spool), self._policies, row_policies=self._row_policies)
        return self.result(added, lost)

    async def dry_run(self, asker: Asker) -> int:
        with scratch_spool() as spool:
            return len(self._rows) + await self._generate(asker, spool)

    async def changed_stages(self, survey: RecordingDryRun) -> set[str]:
        await self.dry_run(survey)
        return stages_bought_again(survey, survey.needed)

    async def _generate(self, asker: Asker, spool: Spool) -> int:
        """Put each finished set's outcome into `spool`, under its original's id, and count the new rows."""
        admission, added = AdmissionControl(asker), 0

        async def extend(group: Group, asker: Asker) -> Outcome | None:
            return await Paraphraser(asker, self.models, self._config.count).extend(group)

        async def admit(group: Group) -> None:
            nonlocal added
            if outcome := await admission.run(partial(extend, group)):
                spool[group.original.id] = outcome.model_dump_json()
                added += len(outcome.rows) * self._takers[group.original.id]
            progress.advance()

        if self.models.uses_batch_files:
            await admission.collect(partial(extend, group) for group in self._groups)
        with meter("Paraphrasing", len(self._groups), "texts") as progress:
            await for_each(self._groups, admit, SETS_PER_REQUEST * self.models.requests_in_flight)
        return added

    def _entries(self, spool: Spool) -> Iterator[Example | Reject]:
        """Every row of the data, each original followed by what was made of it."""
        for row in self._rows:
            yield row
            if (source := self._sources.get(row.id)) and source.id in spool:
                outcome = outcome_for(row, Outcome.model_validate_json(spool[source.id]), self._sources)
                yield from outcome.rows
                yield from outcome.rejects

    def _check_extends(self, folder: Path, earlier: DatasetManifest) -> None:
        """Refuse a rerun that does more than add rows and paraphrases, or correct labels."""
        check_extends(folder, earlier, self.manifest)
        if (before := earlier.recipe["paraphrases"]) > self._config.count:
            raise AnotherDataset(folder, f"was made with --count {before}, more than {self._config.count}")
        given = {(row.id, row.exchange) for row in self._rows}
        stored = (row for split in SPLITS for row in read_split(folder, split))
        originals = (row for row in stored if row.kind != "paraphrase" and stage_of(row) != ANSWERS)
        if lost := [row.id for row in originals if (row.id, row.exchange) not in given]:
            raise AnotherDataset(folder, f"has {counted(len(lost), 'row')} that this run lacks, such as '{lost[0]}'")


def _folder_of(spec: str | Path) -> Path:
    path = Path(spec).resolve()
    return path.parent if path.is_file() else path


def _with_language(rows: list[Example], lang: str | None) -> list[Example]:
    code = get_locale(lang).code if lang else None
    return [row if row.lang else row.model_copy(update={"lang": code}) for row in rows]


def _locales(rows: list[Example]) -> list[Locale]:
    known = {locale for row in rows if (locale := find_locale(row.lang or ""))}
    return sorted(known, key=lambda locale: locale.code)
