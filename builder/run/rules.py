"""`mlbench rules`: a policy from laws, from a file, or the bundled one."""

import logging
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...core.arguments import as_list
from ...core.errors import InputError
from ...core.folders import OUTPUT_ROOT, WORK, locked
from ...core.locales import Locale, get_locale
from ...core.policy import Policy
from ...core.text import fingerprint, fold, slug
from ...llm import Asker, RecordingDryRun, run
from ...regulations import GENERAL, PolicySpec, bundled_policy, load_policy, merge_policies
from ..extraction.clauses import SCOPE_STAGES
from ..extraction.drafting import Drafter
from ..extraction.extractor import Coverage, LawSelection, expected_calls, extract, narrow, open_laws
from ..extraction.revisions import Changes, changed_clauses, compare, keep_edited_clauses, keep_edits
from ..presets import Preset
from ..spending.ledgers import call_meter
from .job import Job, JobConfig
from .prompt_changes import stages_bought_again

log = logging.getLogger(__name__)

POLICY_SHELF = OUTPUT_ROOT / "policies"
MAX_NAME = 50


@dataclass(frozen=True, kw_only=True)
class PolicyConfig(JobConfig):
    """The options that say where a policy comes from, which `rules` and `build` share."""

    laws: str | Path | Sequence[str | Path] = ()
    articles: str | Sequence[str] = ()
    annexes: bool = False
    readings: str | Sequence[str] = ()
    policies: PolicySpec | Sequence[PolicySpec] = ()
    context: str = ""

    def __post_init__(self) -> None:
        if self.articles and not self.laws:
            raise InputError("--articles picks from a law. Add --law FILE.")

    def open_laws(self, locale: Locale) -> list[LawSelection]:
        return open_laws(as_list(self.laws), locale, as_list(self.articles), self.annexes, as_list(self.readings))

    def limit_laws(self, laws: list[LawSelection], preset: Preset) -> list[LawSelection]:
        choose, were_picked = preset.choose_articles, bool(self.articles)
        return [replace(law, articles=choose(law.info.id, law.articles, were_picked=were_picked)) for law in laws]


@dataclass(frozen=True)
class RulesResult:
    policy: Policy
    path: Path | None = None
    coverage: list[Coverage] = field(default_factory=list)
    changes: Changes | None = None
    """Against the policy that was at `path` before."""


@dataclass(frozen=True)
class RulesConfig(PolicyConfig):
    """The options of `mlbench rules`."""

    lang: str | None = None
    judge: str | None = None

    def run(self) -> RulesResult:
        path = Path(self.out) if self.out else None
        if path and (path.is_dir() or path.suffix.lower() not in (".yaml", ".yml")):
            raise InputError(f"A policy is a YAML file. Give --out a name that ends in .yaml, not {path}.")
        if self.policies:
            if self.laws or self.context:
                raise InputError(
                    "--policy shows a file as it is. Leave out --law and --context, which `build` can add."
                )
            policy = merge_policies([load_policy(spec) for spec in as_list(self.policies)])
            if self.lang and not policy.lang:
                policy = policy.model_copy(update={"lang": get_locale(self.lang).code})
            return _save(policy, path, self.overwrite)
        if not self.lang:
            raise InputError("Give --lang for a bundled policy or a law, or --policy FILE to see how a file is read.")
        code = GENERAL if fold(self.lang) == GENERAL else get_locale(self.lang).code
        if self.laws or self.context:
            return run(_RulesJob(self, code).run())
        return _save(bundled_policy(code), path, self.overwrite)


def make_policy(lang: str | None = None, laws: str | Path | Sequence[str | Path] = (), **options: Any) -> RulesResult:
    """Extract a policy from laws, read `policies`, or take the locale's bundled one. See `RulesConfig` for the options.

    A rerun of an extraction onto `out` keeps ids and edits.
    """
    return RulesConfig(lang, laws=laws, **options).run()


class _RulesJob(Job):
    """Extracts a policy, or narrows the bundled policy `code` to a product. All in one folder share its ledger."""

    def __init__(self, config: RulesConfig, code: str) -> None:
        self._config, self._code, self._locale = config, code, get_locale("en" if code == GENERAL else code)
        laws = config.open_laws(self._locale)
        inputs = [*(law.info.id for law in laws), *as_list(config.articles), code, config.context]
        self._path = Path(config.out) if config.out else _default_path(inputs)
        self.folder, self.name = self._path.parent, self._path.name
        super().__init__(config, config.models_for(config.judge or (), [self._locale], full_size=bool(config.model)))
        self._laws = config.limit_laws(laws, self.models.preset)

    async def run(self) -> RulesResult:
        path, overwrite = self._path, self._config.overwrite
        with locked(_work_file(path, ".lock"), path):
            if self._laws:
                return await self._extract_onto(path, overwrite)
            async with self.client() as client:
                return _save(await narrow(self._drafter(client), bundled_policy(self._code)), path, overwrite)

    async def dry_run(self, asker: Asker) -> int:
        await extract(self._drafter(asker), self._laws, None)
        return 0

    async def changed_stages(self, survey: RecordingDryRun) -> set[str]:
        """Those that a dry run shows on the articles that an earlier draft cites, which are known to be paid for."""
        own = _read_if_policy(_work_file(self._path))
        drafts = [*filter(None, [own, *map(_read_if_policy, sorted((self.folder / WORK).glob("*.y*ml")))])]
        draft = next(filter(self._is_from_these_laws, drafts), None)
        laws = [law.under_id_in(draft) for law in self._laws]
        cited = {provision for rule in draft.rules for provision in rule.provisions} if draft else set()
        # With no draft at all, the ledger is that of an unfinished run, which may have read any article.
        laws = [law.only(cited) for law in laws] if drafts else laws
        read, stored = {law.provision(article) for law in laws for article in law.articles}, survey.ledger.requests()
        if not read or (self.models.writer.name, "extract") not in {(model, stage) for _, model, stage in stored}:
            return set()
        await extract(self._drafter(survey), laws, draft)
        stages = stages_bought_again(survey, survey.needed)
        if own and (set(own.laws), cited) == ({law.info for law in laws}, read):
            # A new merge and scope follow from any other new request, such as another judge's.
            later = {"merge", *SCOPE_STAGES}
            stages -= later if {row.stage for row in survey.needed} - later else set()
            return stages | ({row.stage for row in survey.needed} & SCOPE_STAGES) - {stage for _, _, stage in stored}
        # Another edition or selection of articles makes some of a stage's requests new. A changed prompt makes all.
        return (stages & {"extract", "verify"}) - {stage for key, _, stage in stored if key in survey.asked}

    async def _extract_onto(self, path: Path, overwrite: bool) -> RulesResult:
        # The model's own last draft: what differs from it in `path` is a person's work.
        last_draft = _read_if_policy(_work_file(path))
        edited = _read_if_policy(path) if overwrite or not path.exists() else Policy.read(path)
        if edited and not overwrite and not (last_draft and self._is_from_these_laws(last_draft)):
            raise InputError(
                f"{path} was not extracted here from these laws. Choose another --out, or add --overwrite."
            )

        # Every rule that was ever drafted here: one that comes back gets its id again, and no other does.
        previous, history = last_draft or edited, _read_if_policy(_work_file(path, ".history"))
        current = {rule.id for rule in previous.rules} if previous else set()
        retired = [rule for rule in history.rules if rule.id not in current] if history and last_draft else []
        taken = [rule.id for rule in edited.rules] if edited else []
        async with self.client() as client:
            with call_meter(client, "Extracting", expected_calls(self._laws, self.models.preset)):
                drafted, coverage = await extract(self._drafter(client), self._laws, previous, retired, taken)
        policy, changes = drafted, compare(edited.rules, drafted.rules) if edited else None
        if edited and last_draft and not overwrite:
            rules, changes = keep_edits(drafted.rules, last_draft.rules, edited.rules)
            header = {name: value for name, value in edited if value != getattr(last_draft, name)}
            clauses = keep_edited_clauses(drafted, last_draft, edited, {rule.id for rule in rules})
            policy = drafted.model_copy(update=header | clauses | {"rules": tuple(rules)})
        if changes and edited and (differing := changed_clauses(edited, policy)):
            log.info("These definitions and permissions were added, changed or removed:\n  %s", "\n  ".join(differing))
        # Rewriting would lose a person's comments and layout.
        if policy != edited:
            if edited:
                log.info(
                    "The file as it was, with any comments, is %s.", shutil.copy(path, _work_file(path, ".before"))
                )
            policy.write(path)
        drafted.write(_work_file(path))
        ever = {rule.id: rule for rule in (*retired, *(previous.rules if previous else ()), *drafted.rules)}
        drafted.model_copy(update={"rules": tuple(ever.values())}).write(_work_file(path, ".history"))
        return RulesResult(policy, path, coverage, changes)

    def _drafter(self, asker: Asker) -> Drafter:
        return Drafter(asker, self.models, self._locale, self._config.context)

    def _is_from_these_laws(self, policy: Policy) -> bool:
        names = {name for law in self._laws for name in (law.info.id, law.info.title) if name}
        return policy.lang == self._locale.code and all(names & {law.id, law.title} for law in policy.laws)


def _default_path(parts: list[str]) -> Path:
    name = slug(" ".join(parts))
    if len(name) > MAX_NAME:
        name = f"{name[:MAX_NAME].strip('-')}-{fingerprint(name, length=6)}"
    return POLICY_SHELF / f"{name}.yaml"


def _work_file(policy: Path, ending: str = "") -> Path:
    return policy.parent / WORK / f"{policy.name}{ending}"


def _save(policy: Policy, path: Path | None, overwrite: bool) -> RulesResult:
    # A file that holds this policy already keeps its comments, and the draft that tells its edits.
    if path and _read_if_policy(path) != policy:
        if path.exists() and not overwrite:
            raise InputError(f"{path} holds another policy. Choose another --out, or add --overwrite.")
        policy.write(path)
        _work_file(path).unlink(missing_ok=True)
    return RulesResult(policy, path)


def _read_if_policy(path: Path) -> Policy | None:
    try:
        return Policy.read(path)
    except InputError:
        return None
