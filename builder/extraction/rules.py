"""`mlbench rules`: a policy from laws, from a file, or the bundled one."""

import logging
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...core.arguments import as_list
from ...core.errors import InputError
from ...core.folders import OUTPUT_ROOT, WORK, locked
from ...core.locales import get_locale
from ...core.policy import Policy
from ...core.text import fingerprint, fold, slug
from ...llm import LEDGER, Client, Ledger, run
from ...regulations import GENERAL, PolicySpec, bundled_policy, load_policy, merge_policies
from ..models import choose_cast
from ..spending.call_meter import call_meter
from .drafting import Drafter
from .extractor import Coverage, Reading, expected_calls, extract, for_a_trial, narrow, open_laws
from .revisions import Changes, compare, keep_edits

log = logging.getLogger(__name__)

POLICY_SHELF = OUTPUT_ROOT / "policies"
MAX_NAME = 50


@dataclass(frozen=True)
class Rules:
    policy: Policy
    path: Path | None = None
    coverage: list[Coverage] = field(default_factory=list)
    changes: Changes | None = None
    """Against the policy that was at `path` before."""


def make_policy(
    lang: str | None = None,
    laws: str | Path | Sequence[str | Path] = (),
    *,
    policies: PolicySpec | Sequence[PolicySpec] = (),
    out: str | Path | None = None,
    articles: str | Sequence[str] = (),
    annexes: bool = False,
    context: str = "",
    model: str | None = None,
    judge: str | None = None,
    config: str | Path | None = None,
    concurrency: int | None = None,
    overwrite: bool = False,
) -> Rules:
    """Extract a policy from laws, read `policies`, or take the locale's bundled one.

    A rerun of an extraction onto `out` keeps ids and edits.
    """
    path = Path(out) if out else None
    if path and (path.is_dir() or path.suffix.lower() not in (".yaml", ".yml")):
        raise InputError(f"A policy is a YAML file. Give --out a name that ends in .yaml, not {path}.")
    if articles and not laws:
        raise InputError("--articles picks from a law. Add --law FILE.")
    if policies:
        if laws or context:
            raise InputError("--policy shows a file as it is. Leave out --law and --context, which `build` can add.")
        policy = merge_policies([load_policy(spec) for spec in as_list(policies)])
        if lang and not policy.lang:
            policy = policy.model_copy(update={"lang": get_locale(lang).code})
        return _save(policy, path, overwrite)
    if not lang:
        raise InputError("Give --lang for a bundled policy or a law, or --policy FILE to see how a file is read.")
    name = GENERAL if fold(lang) == GENERAL else get_locale(lang).code
    locale = get_locale("en" if name == GENERAL else name)
    if not laws and not context:
        return _save(bundled_policy(name), path, overwrite)

    readings = open_laws(as_list(laws), locale, as_list(articles), annexes)
    path = path or _default_path([*(reading.info.id for reading in readings), *as_list(articles), name, context])
    with locked(_beside(path, ".lock"), path):
        cast = choose_cast(model, judge or (), [locale], config=config, concurrency=concurrency, full_size=bool(model))
        if cast.trial:
            readings = [for_a_trial(reading, were_picked=bool(articles)) for reading in readings]

        async def work_out() -> Rules:
            with Ledger(path.parent / WORK / LEDGER) as ledger:
                async with Client(ledger, cast.config) as client:
                    drafter = Drafter(client, cast, locale, context)
                    if readings:
                        return await _extract_onto(path, drafter, readings, overwrite)
                    return _save(await narrow(drafter, bundled_policy(name)), path, overwrite)

        return run(work_out())


def _default_path(parts: list[str]) -> Path:
    name = slug(" ".join(parts))
    if len(name) > MAX_NAME:
        name = f"{name[:MAX_NAME].strip('-')}-{fingerprint(name, length=6)}"
    return POLICY_SHELF / f"{name}.yaml"


def _beside(path: Path, ending: str = "") -> Path:
    """A working file of the policy at `path`."""
    return path.parent / WORK / f"{path.name}{ending}"


def _save(policy: Policy, path: Path | None, overwrite: bool) -> Rules:
    # A file that holds this policy already keeps its comments, and the draft that tells its edits.
    if path and _read_if_policy(path) != policy:
        if path.exists() and not overwrite:
            raise InputError(f"{path} holds another policy. Choose another --out, or add --overwrite.")
        policy.write(path)
        _beside(path).unlink(missing_ok=True)
    return Rules(policy, path)


async def _extract_onto(path: Path, drafter: Drafter, readings: list[Reading], overwrite: bool) -> Rules:
    # The model's own last draft: what differs from it in `path` is a person's work.
    last_draft = _read_if_policy(_beside(path))
    edited = _read_if_policy(path) if overwrite or not path.exists() else Policy.read(path)
    if edited and not overwrite and not (last_draft and _same_laws(last_draft, readings, drafter)):
        raise InputError(f"{path} was not extracted here from these laws. Choose another --out, or add --overwrite.")

    # Every rule that was ever drafted here: one that comes back gets its id again, and no other does.
    previous, history = last_draft or edited, _read_if_policy(_beside(path, ".history"))
    current = {rule.id for rule in previous.rules} if previous else set()
    retired = [rule for rule in history.rules if rule.id not in current] if history and last_draft else []
    taken = [rule.id for rule in edited.rules] if edited else []
    with call_meter(drafter.asker, "Extracting", expected_calls(readings, drafter.cast)):
        drafted, coverage = await extract(drafter, readings, previous, retired, taken)
    policy, changes = drafted, compare(edited.rules, drafted.rules) if edited else None
    if edited and last_draft and not overwrite:
        rules, changes = keep_edits(drafted.rules, last_draft.rules, edited.rules)
        header = {name: value for name, value in edited if value != getattr(last_draft, name)}
        policy = drafted.model_copy(update=header | {"rules": tuple(rules)})
    # Rewriting would lose a person's comments and layout.
    if policy != edited:
        if edited:
            log.info("The file as it was, with any comments, is %s.", shutil.copy(path, _beside(path, ".before")))
        policy.write(path)
    drafted.write(_beside(path))
    ever = {rule.id: rule for rule in (*retired, *(previous.rules if previous else ()), *drafted.rules)}
    drafted.model_copy(update={"rules": tuple(ever.values())}).write(_beside(path, ".history"))
    return Rules(policy, path, coverage, changes)


def _read_if_policy(path: Path) -> Policy | None:
    try:
        return Policy.read(path)
    except InputError:
        return None


def _same_laws(policy: Policy, readings: list[Reading], drafter: Drafter) -> bool:
    names = {name for reading in readings for name in (reading.info.id, reading.info.title) if name}
    return policy.lang == drafter.locale.code and all(names & {law.id, law.title} for law in policy.laws)
