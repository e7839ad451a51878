"""Staging the files to upload. They are chosen by name, so a ledger, a reject or a stray key is never among them."""

import logging
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from ..core.example import SPLITS, Example
from ..core.files import read_json, write_json
from ..core.text import counted, slug
from ..data import load_data
from ..data.built import PARQUET, POLICIES, DatasetManifest, write_policies
from ..data.lexical.keywords import language_of
from ..data.row_policies import LISTINGS, PARTS, write_row_policies
from ..eval import Run
from ..eval.shortcuts.leakage import leaks_between_splits
from ..guard.folder import HEAD, SCREEN, GuardManifest, find_policies
from . import privacy
from .dataset import ALL, declared_features, measure_baselines, write_dataset_card
from .guard import write_guard_card
from .hub import Files, ascii_id, license_id

log = logging.getLogger(__name__)

DATASET_FILES = f"{PARQUET}/*/*.parquet", f"{POLICIES}/*.yaml", PARTS, LISTINGS
MODEL_FILES = (
    *("adapter_config.json", "adapter_model.safetensors", HEAD, SCREEN),
    *("model.safetensors", "model-*-of-*.safetensors", "model.safetensors.index.json"),
    *("config.json", "generation_config.json", "chat_template.jinja", "special_tokens_map.json", "added_tokens.json"),
    *("tokenizer.json", "tokenizer_config.json", "tokenizer.model", "vocab.json", "merges.txt"),
)
GUARD_FILES = *MODEL_FILES, f"{POLICIES}/*.yaml"
_CONFIGS = "adapter_config.json", "config.json", "generation_config.json", "tokenizer_config.json"


def stage_dataset(folder: Path, draft: Path, repo: str, license: str) -> Files:
    manifest, data = DatasetManifest.read(folder), load_data(folder, need_labels=False)
    _refuse_traffic(folder, data.examples)
    if manifest.reviewed:
        raise InputError(f"{folder} holds corrections, which are for your own training. Publish their data instead.")
    _refuse_leaks(folder, data.examples)
    tables: dict[tuple[str, str], list[Example]] = defaultdict(list)
    for row in data.examples:
        tables[_config_name(row), row.split or "test"].append(row)
    configs: dict[str, dict[str, list[str]]] = {ALL: {}}
    for name, split in sorted(tables, key=lambda key: (SPLITS.index(key[1]), key[0])):
        path = f"{PARQUET}/{name}/{split}.parquet"
        _write_parquet(draft / path, tables[name, split])
        for config in (ALL, name):
            configs.setdefault(config, {}).setdefault(split, []).append(path)
    changes = {
        "published_as": repo,
        "license": license or license_id(manifest.license),
        # Rows may have been taken out by hand since the build.
        "rows": {split: sum(len(rows) for key, rows in tables.items() if key[1] == split) for split in SPLITS},
    }
    manifest = privacy.public_dataset_manifest(manifest).model_copy(update=changes)
    manifest.write(draft)
    write_policies(draft, map(privacy.public_policy, data.given_policies.values()))
    write_row_policies(draft, map(privacy.public_policy, data.row_policies.values()))
    write_dataset_card(draft, manifest, configs, measure_baselines(data.examples))
    return _files_in(draft)


def stage_guard(folder: Path, draft: Path, repo: str, license: str, runs: Sequence[Run]) -> Files:
    stored = GuardManifest.read(folder)
    manifest = privacy.public_guard_manifest(stored).model_copy(update={"published_as": repo})
    if manifest.weights != "whole" and (manifest.base != stored.base or Path(stored.base).exists()):
        fix = "Fit it on a model's Hub id" if manifest.weights == "head" else "Train with --merge, or from a Hub id"
        raise InputError(f"{folder} runs only on {stored.base}, which nobody else has. {fix}.")
    manifest.write(draft)
    policies, missing = find_policies(folder)
    if missing:
        # Stored policies count as all that a guard has, so a part of them would be taken for the whole.
        policies = ()
    if missing and stored.policies:
        log.warning("The policy '%s' was not found, so the guard's users will have to name a policy.", missing[0].id)
    write_policies(draft, map(privacy.public_policy, policies))
    write_guard_card(draft, manifest, policies, list(map(privacy.public_run, runs)), license)
    files = {file.name: file for pattern in MODEL_FILES for file in sorted(folder.glob(pattern))}
    for name in files.keys() & _CONFIGS:
        base = {"base_model_name_or_path": manifest.base} if name == "adapter_config.json" else {}
        settings = read_json(files[name])
        if (public := privacy.public_config(settings) | base) != settings:
            write_json(draft / name, public)
    return files | _files_in(draft)


def _write_parquet(path: Path, rows: Sequence[Example]) -> None:
    import pyarrow.parquet

    # `datasets` could make this schema from the header, but takes a second to import.
    def arrow_type(declared: str | list[dict[str, Any]]) -> Any:
        if isinstance(declared, str):
            return pyarrow.type_for_alias(declared)
        return pyarrow.struct([(field["name"], field_type(field)) for field in declared])

    def field_type(field: dict[str, Any]) -> Any:
        item = arrow_type(field.get("dtype") or field.get("struct") or field["list"])
        return pyarrow.list_(item) if "list" in field else item

    path.parent.mkdir(parents=True, exist_ok=True)
    schema = pyarrow.schema(arrow_type(declared_features()))
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(list(map(privacy.public_row, rows)), schema), path)


def _refuse_traffic(folder: Path, examples: Sequence[Example]) -> None:
    if rows := [row.id for row in examples if row.is_traffic]:
        raise InputError(
            f"{folder} has {counted(len(rows), 'row')} taken from real traffic, such as '{rows[0]}'. That is other "
            "people's personal data, and is never published. `mlbench build --corrections` writes rows that can be."
        )


def _refuse_leaks(folder: Path, examples: Sequence[Example]) -> None:
    for leak in leaks_between_splits(folder.name, examples):
        if leak.leaked:
            earlier, later = leak.pairs[0]
            raise InputError(
                f"{leak.target} shares a text or a family with {leak.source} in {counted(leak.leaked, 'row')}, such as "
                f"'{later}' with '{earlier}'. That would flatter a guard. Remove them; `mlbench audit` lists more."
            )


def _config_name(row: Example) -> str:
    """The config for a row's locale. Outside data can call its languages anything, and this names a folder."""
    lang = language_of(row)
    return lang if re.fullmatch(r"[a-z]{2,3}(-[A-Z]{2})?", lang) and lang != ALL else f"x-{ascii_id(slug(lang)[:40])}"


def _files_in(folder: Path) -> Files:
    return {file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob("*")) if file.is_file()}
