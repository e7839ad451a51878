"""What `build`, `paraphrase` and `rules` share: options, a ledger, dry runs, and asking before work is bought again."""

import itertools
import logging
import tempfile
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from math import inf
from pathlib import Path

from ...core.errors import MlbenchError
from ...core.folders import WORK
from ...core.locales import Locale
from ...core.spool import Spool
from ...core.text import counted
from ...data.built import DatasetManifest
from ...llm import Amount, Asker, Budget, Client, Ledger, RecordingDryRun
from ..models import ModelRoles, choose_models
from ..output.assembly import MEND_THE_SERVER
from ..spending.forecast import Estimate, announce_local_needs, priced
from ..spending.ledgers import open_client, open_dry_run
from .prompt_changes import PromptsChanged, prompts_fingerprint

log = logging.getLogger(__name__)

# A job that lost more than this share of its rows to server errors has failed.
MAX_LOST_SHARE = 0.25


@dataclass(frozen=True, kw_only=True)
class JobConfig:
    """The options of every command that asks models. Each is named after its flag."""

    out: str | Path | None = None
    model: str | None = None
    config: str | Path | None = None
    concurrency: int | None = None
    max_cost: float | None = None
    max_tokens: int | None = None
    overwrite: bool = False
    yes: bool = False
    """Agree to the cost where this release's prompts are not those that the earlier result was made with."""

    def models_for(self, judges: str | Sequence[str], locales: Iterable[Locale], *, full_size: bool) -> ModelRoles:
        return choose_models(
            self.model, judges, locales, config=self.config, concurrency=self.concurrency, full_size=full_size
        )

    def cap_for(self, models: ModelRoles) -> Amount:
        if self.max_cost is not None:
            models.require_prices()
        return Amount(*(inf if limit is None else limit for limit in (self.max_tokens, self.max_cost)))


@dataclass(frozen=True)
class BuiltDataset:
    folder: Path
    manifest: DatasetManifest


class RowsLost(MlbenchError):
    """Server errors cost a large part of the rows. The others were written, and are `built`."""

    def __init__(self, built: BuiltDataset, lost_share: float) -> None:
        super().__init__(
            f"Server errors cost {lost_share:.0%} of the rows. What was built is in {built.folder}. "
            f"{MEND_THE_SERVER} Only the missing requests are sent."
        )
        self.built = built


class Job(ABC):
    """Work that asks models through the ledger in `folder`. Where results share that ledger, `name` tells which."""

    folder: Path
    name = ""

    def __init__(self, config: JobConfig, models: ModelRoles) -> None:
        self.models, self.cap, self._cost_is_agreed = models, config.cap_for(models), config.yes

    @abstractmethod
    async def dry_run(self, asker: Asker) -> int:
        """Make all of the job's requests of `asker`, write nothing, and return the number of rows it would keep."""

    @abstractmethod
    async def changed_stages(self, survey: RecordingDryRun) -> set[str]:
        """The stages at which this release, and no change of the user's, would buy earlier work again."""

    async def estimate(self) -> Estimate:
        with open_dry_run(self.folder) as asker:
            rows = await self.dry_run(asker)
            budget = Budget(self.cap, self.models.endpoints, asker.ledger)
        if asker.needed and not (budget.spent + budget.total(asker.needed)).within(self.cap):
            log.warning("This estimate is for the whole job. The cap would end it early.")
        return Estimate.of(priced(asker.needed, self.models.endpoints), self.folder, rows)

    @asynccontextmanager
    async def client(self, *, is_pilot: bool = False) -> AsyncIterator[Client]:
        """The client that spends. Raises `PromptsChanged` first if it would buy earlier work again without a yes."""
        async with open_client(self.folder, self.models, self.cap) as client:
            await self._check_prompts(client.ledger, is_pilot)
            yield client

    async def _check_prompts(self, ledger: Ledger, is_pilot: bool) -> None:
        release = prompts_fingerprint()
        if not (ledger.knows_prompts(release) or ledger.requests()):
            ledger.note_prompts(release)
        if ledger.knows_prompts(release) or ledger.knows_prompts(release + self.name):
            return
        stages = await self.changed_stages(RecordingDryRun(ledger))
        if stages and (estimate := await self.estimate()).calls:
            change = PromptsChanged(self.folder / self.name, stages, estimate)
            if not self._cost_is_agreed:
                raise change
            log.info("%s", change.notice)
        elif stages or is_pilot:
            # A pilot may try other locales or models, so it cannot vouch for the rest of the folder.
            return
        ledger.note_prompts(release + self.name)


class DatasetJob(Job):
    """A job that writes a dataset folder: the one that `--out` names, or else one called `default_name`."""

    top_up: float = 0
    """The share of the job that may be added to make up for rejected rows."""

    def __init__(self, config: JobConfig, models: ModelRoles, manifest: DatasetManifest, default_name: str) -> None:
        super().__init__(config, models)
        self.manifest = manifest
        self.folder = Path(config.out) if config.out else self._default_folder(default_name)
        DatasetManifest.check_folder(self.folder, replace=True)
        self.earlier: DatasetManifest | None = None
        """The dataset that is in the folder, once `claim` has locked it."""

    @abstractmethod
    def continues(self, folder: Path, earlier: DatasetManifest) -> bool:
        """Whether a default folder holds an earlier run of this same job."""

    def _default_folder(self, name: str) -> Path:
        """The first that is free or that this job continues, so that a rerun finds its ledger again."""
        for number in itertools.count(1):
            folder = DatasetManifest.default_folder(f"{name}-{number}" if number > 1 else name)
            if not (earlier := finished_dataset(folder)) or self.continues(folder, earlier):
                break
        log.info("The dataset's folder is %s.", folder)
        return folder

    @contextmanager
    def claim(self) -> Iterator[Spool]:
        """Lock the folder, and give a spool in it for finished work."""
        with DatasetManifest.claim(self.folder, replace=True), closing(Spool(self.folder / WORK)) as spool:
            self.earlier = finished_dataset(self.folder)
            yield spool

    @asynccontextmanager
    async def recording_client(self) -> AsyncIterator[Client]:
        """`client` for the whole job: it announces local models' needs, and puts the spending in the manifest."""
        async with self.client() as client:
            await announce_local_needs(self.models, client.ledger, self.dry_run, self.top_up)
            yield client
        self.manifest.capped = client.budget.reached
        self.manifest.spending = priced(client.budget.usage.values(), self.models.endpoints)

    def result(self, kept: int, lost_to_errors: int) -> BuiltDataset:
        """The written dataset. Raises `RowsLost` if server errors cost too many of its rows."""
        built = BuiltDataset(self.folder, self.manifest)
        if lost_to_errors > MAX_LOST_SHARE * (kept + lost_to_errors):
            raise RowsLost(built, lost_to_errors / (kept + lost_to_errors))
        if lost_to_errors:
            log.warning("Server errors cost %s. A rerun asks for them again.", counted(lost_to_errors, "row"))
        return built


def finished_dataset(folder: Path) -> DatasetManifest | None:
    return DatasetManifest.read(folder) if DatasetManifest.describes(folder) else None


def scratch_spool() -> AbstractContextManager[Spool]:
    """A spool for a dry run, which may not make the job's folder."""
    return closing(Spool(Path(tempfile.gettempdir())))
