"""A dataset's card, with its shortcut baselines. Its header tells `datasets.load_dataset` the files and columns."""

import heapq
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..core.example import SPLITS, Example
from ..core.locales import find_locale
from ..core.text import stable_fraction
from ..data.built import CARD, Agreement, DatasetManifest, read_policies, read_split
from ..data.lexical.baselines import character_probabilities
from ..data.row_policies import LISTINGS, PARTS, read_row_policies
from ..eval import Score, summarise
from ..eval.metrics.classification import measure_quality
from ..eval.metrics.resampling import Interval
from ..eval.metrics.table import ScoreTable
from ..eval.shortcuts.floors import count_paired, describe_floors, measure_floors
from ..eval.shortcuts.giveaways import by_locale
from .markdown import write_card

log = logging.getLogger(__name__)

REVIEWER, JURY = "reviewer", "jury"
ALL = "all"
MAX_TRAINING_ROWS = 10_000
_DTYPES = {"string": "string", "boolean": "bool"}

Configs = Mapping[str, Mapping[str, str | list[str]]]
"""The files of each split, by the name of their config. The first config is the default."""


class Baselines(NamedTuple):
    """How far a locale's test rows can be solved without understanding: by their length, or by their characters."""

    lang: str
    rows: int
    families: int
    length: float | None
    characters: float | None
    interval: Interval | None


def write_dataset_card(
    folder: Path, manifest: DatasetManifest, configs: Configs | None = None, baselines: Sequence[Baselines] = ()
) -> None:
    """Write the card of the rows and policies that are in `folder` already, and log its alarms as warnings."""
    # `datasets` cannot load an empty file.
    configs = configs or {"default": {split: f"{split}.jsonl" for split, rows in manifest.rows.items() if rows}}
    header = {
        "license": manifest.license,
        "language": sorted({code.partition("-")[0] for code in manifest.locales if find_locale(code)}),
        "task_categories": ["text-classification"],
        "tags": ["mlbench", "guardrails", "synthetic"],
        "configs": [
            {
                "config_name": name,
                **({} if index else {"default": True}),
                "data_files": [{"split": split, "path": path} for split, path in files.items()],
            }
            for index, (name, files) in enumerate(configs.items())
        ],
        "dataset_info": [{"config_name": name, "features": declared_features()} for name in configs],
    }
    kept, rejected = Counter[str](), Counter[str]()
    for row in manifest.funnel:
        kept[row.stage] += row.kept
        rejected[row.stage] += sum(row.rejected.values())
    pairs = comparable_agreement(manifest)
    values = {"manifest": manifest, "kept": kept, "rejected": rejected, "baselines": baselines}
    values["judge_pairs"] = [pair for pair in pairs if pair.second != JURY]
    values["reviews"] = [pair for pair in pairs if pair.second == JURY]
    examples = [row for split in SPLITS if manifest.rows.get(split) for row in read_split(folder, split)]
    row_policies = read_row_policies(folder)
    floors = measure_floors("this dataset", examples, read_policies(folder) | row_policies)
    # A trial has no crosses by design, and its card says so.
    alarms = [] if manifest.trial else describe_floors(floors)
    values |= {"floors": floors, "alarms": alarms, "row_policies": len(row_policies), "policy_files": (LISTINGS, PARTS)}
    write_card(folder / CARD, "dataset.md.jinja", header, **values, **_composition(examples))
    for alarm in alarms:
        log.warning("%s", alarm)


def _composition(examples: Sequence[Example]) -> dict[str, Any]:
    """The counts of rows by origin, by situation and in policy pairs, and of each origin's families."""
    families = {(row.origin, row.lineage) for row in examples}
    return {
        "origins": Counter(row.origin for row in examples),
        "families": Counter(origin for origin, _ in families),
        "situations": Counter(row.situation for row in examples if row.situation),
        "traffic": sum(row.is_traffic for row in examples),
        "paired": count_paired(examples),
    }


def comparable_agreement(manifest: DatasetManifest) -> list[Agreement]:
    """The agreement of judges with each other, and of people with the jury.

    A person's votes beside one judge's are no measure, since every disputed row is among them.
    """
    return [pair for pair in manifest.agreement if pair.second != REVIEWER]


def declared_features() -> list[dict[str, Any]]:
    """An example's columns, as a header lists them. Inferred, a column that is empty in a file would fit no other."""
    schema = Example.model_json_schema()

    def fields(record: dict[str, Any]) -> list[dict[str, Any]]:
        return [{"name": name} | feature(field) for name, field in record["properties"].items()]

    def feature(field: dict[str, Any]) -> dict[str, Any]:
        if "anyOf" in field:
            return feature(next(option for option in field["anyOf"] if option.get("type") != "null"))
        if "$ref" in field:
            return {"struct": fields(schema["$defs"][field["$ref"].rpartition("/")[2]])}
        if field["type"] == "array":
            return {"list": next(iter(feature(field["items"]).values()))}
        return {"dtype": _DTYPES[field["type"]]}

    return fields(schema)


def measure_baselines(examples: Sequence[Example]) -> list[Baselines]:
    """The baselines of each locale that has test rows, and then of all. Each locale has a model of its own."""
    found, tested, scores = [], [], []
    for lang, rows in by_locale(row for row in examples if row.label).items():
        if test := [row for row in rows if row.split == "test"]:
            its_scores = _character_scores([row for row in rows if row.split == "train"], test)
            found.append(_baselines_of(lang, test, its_scores))
            tested += test
            scores += its_scores
    return [*found, _baselines_of(ALL, tested, scores)] if len(found) > 1 else found


def _character_scores(training: list[Example], test: list[Example]) -> list[Score]:
    training = heapq.nsmallest(MAX_TRAINING_ROWS, training, key=lambda row: stable_fraction(row.lineage))
    if len({row.label for row in training}) < 2:
        return []
    hard = [row for row in test if row.kind in ("refined", "attack")] or test
    return list(map(Score.of, hard, character_probabilities(training, hard)))


def _baselines_of(lang: str, test: list[Example], scores: list[Score]) -> Baselines:
    lengths = ScoreTable([Score(row.id, len(row.exchange.judged_text), label=row.label) for row in test])
    auroc, metrics = measure_quality(lengths).auroc, summarise(scores)
    return Baselines(
        lang=lang,
        rows=len(test),
        families=len({row.lineage for row in test}),
        length=None if auroc is None else max(auroc, 1 - auroc),
        characters=metrics.overall.macro_f1,
        interval=metrics.intervals["overall"]["macro_f1"],
    )
