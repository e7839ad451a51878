"""The public form of each record that `publish` uploads: no provider's message, local path, address or approver."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.example import SPLITS, Example
from ..core.policy import Policy
from ..core.text import fingerprint, slug
from ..data.built import DatasetManifest
from ..data.sources.hub import as_hub_id
from ..eval import Run
from ..guard.folder import GuardManifest
from .dataset import comparable_agreement

_DATASET_FIELDS = {
    *("kind", "format_version", "mlbench_version", "locales", "policies", "laws", "context", "recipe", "quorum"),
    *("trial", "capped", "held_out", "funnel", "notes", "license", "version"),
}
_COVERAGE_FIELDS = "law", "article", "title", "outcome", "rules"
_FAILURE_KINDS = "refused", "unreadable", "cut off", "server error"
_ROW_IDS = "id", "parent", "twin", "policy_twin", "group", "family"

_SCHEMES = "hf", "openai", "batch"
_PLAIN_NAME = re.compile(r"\w[\w .+-]*(:[\w.-]+)?(#\d+)?")
_GUARD_OPTIONS = re.compile(r"\s*,\s*[\w-]+\s*=.*", re.DOTALL)
_NOTICE = re.compile(r"(?<=model-written, by ).+?(?=, and are not legal advice)")
_FOLDER_IN_ID = re.compile(r"^[^:]*(?=/[^/:]+\.\w+:)")
_PATH_SETTING = re.compile(r".*(name_or_path|_file|_dir|_path)")


def public_row(row: Example) -> dict[str, Any]:
    fields = row.model_dump()
    for vote in fields["votes"]:
        vote["judge"] = public_model(vote["judge"])
        if vote["label"] == "abstain":
            if row.rationale and row.rationale == vote["reason"]:
                fields["rationale"] = None
            vote["reason"] = _failure_kind(vote["reason"])
    if provenance := fields["provenance"]:
        provenance |= {"writer": public_model(provenance["writer"]), "target": _public_guard(provenance["target"])}
    # Where several files of outside data shared an id, it starts with its file's path.
    ids = {name: fields[name] for name in _ROW_IDS if fields[name]}
    return fields | {name: _FOLDER_IN_ID.sub(lambda at: fingerprint(at[0], length=6), ids[name]) for name in ids}


def public_dataset_manifest(manifest: DatasetManifest) -> DatasetManifest:
    """The manifest with only the fields named here, so that a new one stays private until somebody has looked at it."""
    return DatasetManifest(
        **manifest.model_dump(include=_DATASET_FIELDS),
        source=_public_data_name(manifest.source),
        writers=list(map(public_model, manifest.writers)),
        judges=list(map(public_model, manifest.judges)),
        target=", ".join(map(_public_guard, re.split(r", (?=\w+:)", manifest.target))),
        coverage={lang: list(map(_public_coverage, articles)) for lang, articles in manifest.coverage.items()},
        agreement=[
            pair.model_copy(update={"first": public_model(pair.first), "second": public_model(pair.second)})
            for pair in comparable_agreement(manifest)
        ],
    )


def public_guard_manifest(manifest: GuardManifest) -> GuardManifest:
    names = {"base": _public_name(manifest.base), "data": _public_data_name(manifest.data)}
    # A head's recipe names the guard or the model that it started from, which may be a folder.
    start = {"base": _public_name(str(base).removeprefix("hf:"))} if (base := manifest.recipe.get("base")) else {}
    return manifest.model_copy(update=names | {"recipe": manifest.recipe | start})


def public_run(run: Run) -> Run:
    return replace(run, manifest=run.manifest.model_copy(update={"data": _public_data_name(run.manifest.data)}))


def public_policy(policy: Policy) -> Policy:
    """The policy without its approvals, which name people, and with the public name of its writer in its notice."""
    rules = tuple(rule.model_copy(update={"approved": None}) if rule.approved else rule for rule in policy.rules)
    notice = _NOTICE.sub(lambda name: public_model(name[0]), policy.notice)
    return policy.model_copy(update={"rules": rules, "notice": notice})


def public_config(settings: Any) -> Any:
    """A model's or a tokenizer's settings, without those in which transformers notes where its files lay."""
    if not isinstance(settings, dict):
        return settings
    return {
        name: public_config(value)
        for name, value in settings.items()
        if not (isinstance(value, str) and _PATH_SETTING.fullmatch(name))
    }


def _public_data_name(name: str) -> str:
    """A dataset's name without the user's. `~/train.csv` is named after its folder, and that after its user."""
    return re.sub(rf"(?<!\w){re.escape(slug(Path.home().name))}-(?=({'|'.join(SPLITS)})\b)", "", name)


def public_model(spec: str) -> str:
    """A model's spec with no folder, and with `api` in place of the name of an endpoint of the user's own."""
    scheme, colon, name = spec.partition(":")
    if not colon:
        return _public_name(spec)
    return f"{scheme if scheme in _SCHEMES else 'api'}:{_public_name(name)}"


def _public_guard(spec: str) -> str:
    """A guard's spec without its options, which hold addresses and files. A Python function keeps only its name."""
    scheme, _, name = (source := _GUARD_OPTIONS.sub("", spec)).partition(":")
    if scheme == "cfi":
        return f"{scheme}:{_public_guard(name)}"
    return f"{scheme}:{name.rpartition(':')[2]}" if scheme == "python" else public_model(source)


def _public_name(name: str) -> str:
    """A Hub id as it is, the last part of a path, a URL or a cloud resource, or the base of a fine-tuned model."""
    if not name or as_hub_id(name.partition("#")[0]):
        return name
    last = re.split(r"[/\\]", name.rstrip("/\\"))[-1]
    last = ":".join(last.split(":")[:2]) if last.startswith("ft:") else last
    is_address = re.fullmatch(r"\w+://[^/]*/?", name)
    return last if _PLAIN_NAME.fullmatch(last) and last != Path.home().name and not is_address else "unnamed"


def _public_coverage(article: dict[str, Any]) -> dict[str, Any]:
    failures = [_failure_kind(str(failure)) for failure in article.get("failures", ())]
    return {name: article[name] for name in _COVERAGE_FIELDS if name in article} | {"failures": failures}


def _failure_kind(message: str) -> str:
    return next((kind for kind in _FAILURE_KINDS if message.startswith(kind)), "no answer")
