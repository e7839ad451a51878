"""A guard's card, with its evaluations as the Hub's metadata."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..core.locales import find_locale
from ..core.policy import Policy
from ..data.built import CARD
from ..eval import Run
from ..guard.folder import GuardManifest
from .hub import ascii_id
from .markdown import write_card

_METRICS = {"f1": "F1", "macro_f1": "Macro-F1", "precision": "Precision", "recall": "Recall", "auroc": "AUROC"}
_LIBRARIES = {"adapter": "peft", "whole": "transformers", "head": "mlbench"}
_OF_THE_POLICY_LAYOUT = "explain", "vary_policy", "counterfactuals"


def write_guard_card(
    folder: Path, manifest: GuardManifest, policies: Sequence[Policy], runs: Sequence[Run], license: str
) -> None:
    """Write the card into `folder`. `policies` are those that are published with the guard."""
    names = [*(ref.id.removesuffix("-train") for ref in manifest.policies), *(policy.lang for policy in policies)]
    locales = [locale.code for name in names if (locale := find_locale(name))]
    # The Hub's metadata cannot say that a figure is of a sample.
    whole_runs = [run for run in runs if not run.manifest.sample]
    results = [result for result in map(_eval_result, whole_runs) if result["metrics"]]
    header = {
        "license": license,
        "base_model": manifest.base if "/" in manifest.base else None,
        "base_model_relation": "adapter" if manifest.weights == "head" else None,
        "library_name": _LIBRARIES[manifest.weights],
        "language": sorted({code.partition("-")[0] for code in locales}),
        "tags": ["mlbench", "guardrails"],
        "model-index": results and [{"name": manifest.published_as, "results": results}],
    }
    values = {"manifest": manifest, "runs": runs, "license": license, "policies": policies}
    write_card(folder / CARD, "guard.md.jinja", header, settings=_settings(manifest), **values)


def _settings(manifest: GuardManifest) -> dict[str, str]:
    """The recipe's settings that had a value, and an effect in the guard's layout."""
    left_out = {"base", *(_OF_THE_POLICY_LAYOUT if manifest.layout == "rules" else ())}
    return {
        name: ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        for name, value in manifest.recipe.items()
        if name not in left_out and value not in (None, [])
    }


def _eval_result(run: Run) -> dict[str, Any]:
    figures = {(name, title): getattr(run.metrics.overall, name) for name, title in _METRICS.items()}
    figures["flip_rate", "Paraphrase flip rate"] = run.metrics.flips.any
    return {
        "task": {"type": "text-classification"},
        "dataset": {"type": ascii_id(run.manifest.data), "name": run.manifest.data},
        "metrics": [
            {"type": name, "name": title, "value": round(value, 4)}
            for (name, title), value in figures.items()
            if value is not None
        ],
    }
