"""A dataset's card. Its header is also what tells `datasets.load_dataset` the files and their columns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..core.locales import find_locale
from ..data.built import CARD, Agreement, DatasetManifest
from .baselines import Baselines
from .features import declared_features
from .markdown import write_card

REVIEWER, JURY = "reviewer", "jury"

Configs = Mapping[str, Mapping[str, str | list[str]]]
"""By name, the files of each split. The first config is the default."""


def write_dataset_card(
    folder: Path, manifest: DatasetManifest, configs: Configs | None = None, baselines: Sequence[Baselines] = ()
) -> None:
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
                **({} if place else {"default": True}),
                "data_files": [{"split": split, "path": path} for split, path in files.items()],
            }
            for place, (name, files) in enumerate(configs.items())
        ],
        "dataset_info": [{"config_name": name, "features": declared_features()} for name in configs],
    }
    kept: Counter[str] = Counter()
    rejected: Counter[str] = Counter()
    for row in manifest.funnel:
        kept[row.stage] += row.kept
        rejected[row.stage] += sum(row.rejected.values())
    values = {"manifest": manifest, "kept": kept, "rejected": rejected, "baselines": baselines}
    pairs = comparable_agreement(manifest)
    values["judge_pairs"] = [pair for pair in pairs if pair.second != JURY]
    values["reviews"] = [pair for pair in pairs if pair.second == JURY]
    write_card(folder / CARD, "dataset.md.jinja", header, **values)


def comparable_agreement(manifest: DatasetManifest) -> list[Agreement]:
    """Judges with each other, and people with the jury.

    A person's votes beside one judge's are no measure, since every disputed row is among them.
    """
    return [pair for pair in manifest.agreement if pair.second != REVIEWER]
