"""`mlbench paraphrase`: paraphrase sets for any dataset."""

import itertools
import logging
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from ...core.arguments import as_list
from ...core.errors import InputError, MlbenchError
from ...core.example import SPLITS, Example, Reject
from ...core.folders import WORK
from ...core.locales import Locale, find_locale, get_locale
from ...core.policy import Policy
from ...core.progress import meter
from ...core.spool import Spool
from ...core.text import counted
from ...data import Columns, load_data
from ...data.built import DatasetManifest, read_split
from ...llm import Amount, Asker, Survey, for_each, run
from ..models import Cast, choose_cast
from ..output.assembly import MEND_THE_SERVER, RAISE_THE_CAP, nothing_kept, write_dataset
from ..output.tally import priced
from ..phrasebook import paraphrase_styles
from ..run.building import Built, check_losses
from ..run.prompt_changes import changed_stages, check_prompts
from ..run.recipe import Recipe
from ..run.reruns import check_extends
from ..spending.allowance import Allowance, Work
from ..spending.forecast import announce_local_needs
from ..spending.ledgers import Estimate, cap_of, rehearsing, spending_from
from ..stages.family import SERVER_ERROR, Outcome, stage_of
from .sets import ANSWERS, Group, Paraphraser, find_groups, reply_id, with_groups

log = logging.getLogger(__name__)

TRIAL_ROWS = 6
# More sets than requests in flight, so that a request is always ready when a place comes free.
SETS_PER_REQUEST = 2


def paraphrase(
    data: str | Path | Sequence[str | Path],
    *,
    out: str | Path | None = None,
    count: int | None = None,
    answer_with: str | None = None,
    lang: str | None = None,
    limit: int | None = None,
    split: str | None = None,
    columns: Columns | None = None,
    model: str | None = None,
    judge: str | None = None,
    config: str | Path | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    max_tokens: int | None = None,
    dry_run: bool = False,
    overwrite: bool = False,
    yes: bool = False,
) -> Built | Estimate:
    """Write a folder with the data's rows and `count` paraphrases of each, which take their original's label.

    A row with a reply gets paraphrases of the reply. `answer_with` names a model that first replies to the others.
    `yes` agrees to the cost where this release's prompts are not those that the folder was made with.
    """
    count = Recipe().paraphrases if count is None else count
    if not 1 <= count <= (styles := len(paraphrase_styles())):
        raise InputError(f"--count is {count}, and each paraphrase takes one of {styles} styles. Choose 1 to {styles}.")
    if out and Path(out).resolve() in {_folder_of(spec) for spec in as_list(data)}:
        raise InputError(f"{out} holds the data itself. Give --out a new folder.")
    loaded = load_data(data, columns=columns or Columns(), split=split, need_labels=False)
    rows = with_groups(_with_language(loaded.examples[:limit], lang))

    cast = choose_cast(
        model, judge or (), _locales(rows), config=config, concurrency=concurrency, full_size=bool(limit)
    )
    if answer_with:
        cast = cast.with_responder(answer_with, concurrency)
    if trial := cast.trial and len(rows) > TRIAL_ROWS:
        log.info("On a CPU this is a trial of %d rows. For more, add --limit N or --model openai:NAME.", TRIAL_ROWS)
        rows = rows[:TRIAL_ROWS]
    if not judge:
        log.info("No --judge was given, so the writer's model, %s, checks the meaning.", cast.writer.name)

    job = _Job(loaded.name, rows, list(loaded.policies.values()), cast, count, trial)
    if not job.groups:
        raise InputError(f"No text in {loaded.name} lacks any of {counted(count, 'paraphrase')}. Raise --count.")
    cap = cap_of(cast, max_tokens, max_cost)
    folder = Path(out) if out else job.default_folder()
    return run(job.estimate(folder)) if dry_run else run(job.write(folder, cap, overwrite, yes))


def _folder_of(spec: str | Path) -> Path:
    path = Path(spec).resolve()
    return path.parent if path.is_file() else path


def _with_language(rows: list[Example], lang: str | None) -> list[Example]:
    code = get_locale(lang).code if lang else None
    return [row if row.lang else row.model_copy(update={"lang": code}) for row in rows]


def _locales(rows: list[Example]) -> list[Locale]:
    known = {locale for row in rows if (locale := find_locale(row.lang or ""))}
    return sorted(known, key=lambda locale: locale.code)


@dataclass(frozen=True)
class _Job:
    source: str
    rows: list[Example]
    policies: list[Policy]
    cast: Cast
    count: int
    trial: bool

    @cached_property
    def groups(self) -> list[Group]:
        """Those to which there is something to add."""
        ids = {row.id for row in self.rows}

        def is_short(group: Group) -> bool:
            if self.cast.responder and group.original.response is None:
                return reply_id(group.original) not in ids
            return bool(group.missing_styles(self.count))

        return list(filter(is_short, find_groups(self.rows)))

    @cached_property
    def manifest(self) -> DatasetManifest:
        return DatasetManifest(
            source=self.source,
            locales=[locale.code for locale in _locales(self.rows)],
            recipe={"paraphrases": self.count},
            writers=[model.name for model in (self.cast.writer, self.cast.responder) if model],
            judges=[self.cast.judges[0].name],
            trial=self.trial,
        )

    def default_folder(self) -> Path:
        """The first that is free or that this job extends, so that a rerun finds its ledger again."""
        for number in itertools.count(1):
            folder = DatasetManifest.default_folder(f"{self.source}-paraphrased-{number}".removesuffix("-1"))
            with suppress(InputError):
                self._check_loses_nothing(folder)
                break
        log.info("The dataset's folder is %s.", folder)
        return folder

    async def _rehearse(self, rehearsal: Asker) -> int:
        with closing(Spool(Path(tempfile.gettempdir()))) as spool:
            return await self._grow(rehearsal, spool)

    async def estimate(self, folder: Path) -> Estimate:
        DatasetManifest.check_folder(folder, replace=True)
        async with rehearsing(folder) as rehearsal:
            added = await self._rehearse(rehearsal)
        return Estimate.of(rehearsal, self.cast, folder, len(self.rows) + added)

    async def write(self, folder: Path, cap: Amount, overwrite: bool, yes: bool) -> Built:
        manifest = self.manifest
        with DatasetManifest.claim(folder, replace=True), closing(Spool(folder / WORK)) as spool:
            if not overwrite:
                self._check_loses_nothing(folder)
            async with spending_from(folder, self.cast, cap) as client:
                estimate = partial(self.estimate, folder)
                await check_prompts(client.ledger, self._changed_stages, estimate, agreed=yes)
                await announce_local_needs(self.cast, client.ledger, self._rehearse)
                added = await self._grow(client, spool)
            manifest.capped = client.budget.reached
            manifest.spending = priced(client.budget.usage.values(), self.cast.config)
            if not added:
                raise nothing_kept(folder, manifest, (one for one in self._entries(spool) if isinstance(one, Reject)))
            lost = self._rows_lost_to_errors(spool)
            # A set that the cap cut short is left out whole, even if an earlier run had finished a smaller one.
            if (manifest.capped or lost) and not overwrite and len(self.rows) + added < _rows_in(folder):
                cause, advice = ("The cap", RAISE_THE_CAP) if manifest.capped else ("Server errors", MEND_THE_SERVER)
                raise MlbenchError(f"{cause} left fewer rows than {folder} has, so it is unchanged. {advice}")
            write_dataset(folder, manifest, self._entries(spool), self.policies)
        return check_losses(Built(folder, manifest), added, lost)

    def _rows_lost_to_errors(self, spool: Spool) -> int:
        """A reply that never came takes its paraphrases with it."""
        rejects = (entry for entry in self._entries(spool) if isinstance(entry, Reject))
        failed = (reject.example for reject in rejects if reject.detail.startswith(SERVER_ERROR))
        return sum(1 + self.count * (stage_of(row) == ANSWERS) for row in failed)

    async def _changed_stages(self, survey: Survey) -> set[str]:
        for group in self.groups:
            await Paraphraser(survey, self.cast, self.count).grow(group)
        return changed_stages(survey, survey.needed, was_finished=False)

    async def _grow(self, asker: Asker, spool: Spool) -> int:
        """Put each finished set's outcome into `spool`, under its original's id, and count the new rows."""
        allowance, added = Allowance(asker), 0

        def work_on(group: Group) -> Work:
            return lambda asker: Paraphraser(asker, self.cast, self.count).grow(group)

        async def grow_one(group: Group) -> None:
            nonlocal added
            if outcome := await allowance.run(work_on(group)):
                spool[group.original.id] = outcome.model_dump_json()
                added += len(outcome.rows)
            progress.advance()

        if self.cast.uses_batch_files:
            await allowance.collect(map(work_on, self.groups))
        with meter("Paraphrasing", len(self.groups), "texts") as progress:
            await for_each(self.groups, grow_one, SETS_PER_REQUEST * self.cast.requests_in_flight)
        return added

    def _entries(self, spool: Spool) -> Iterator[Example | Reject]:
        """Every row of the data, each original followed by what was made of it."""
        for row in self.rows:
            yield row
            if row.id in spool:
                outcome = Outcome.model_validate_json(spool[row.id])
                yield from outcome.rows
                yield from outcome.rejects

    def _check_loses_nothing(self, folder: Path) -> None:
        """A rerun may add rows and paraphrases, and mend labels. Anything else needs --overwrite."""
        if not DatasetManifest.describes(folder):
            return
        check_extends(folder, self.manifest)
        way_out = "Choose another --out, or add --overwrite."
        if (before := DatasetManifest.read(folder).recipe["paraphrases"]) > self.count:
            raise InputError(f"{folder} holds a dataset with --count {before}, more than {self.count}. {way_out}")
        given = {(row.id, row.exchange) for row in self.rows}
        stored = (row for split in SPLITS for row in read_split(folder, split))
        originals = (row for row in stored if row.kind != "paraphrase" and stage_of(row) != ANSWERS)
        if lost := [row.id for row in originals if (row.id, row.exchange) not in given]:
            raise InputError(
                f"{folder} holds {counted(len(lost), 'row')} that this run lacks, such as '{lost[0]}'. {way_out}"
            )


def _rows_in(folder: Path) -> int:
    return sum(DatasetManifest.read(folder).rows.values()) if DatasetManifest.describes(folder) else 0
