"""Articles to rules to labelled examples. Start at `run/building.py` for a build, and `stages/` for its rows."""

from .extraction.rules import RulesConfig, RulesResult, make_policy
from .output.merging import merge
from .paraphrasing.calibration import score_judge
from .paraphrasing.run import ParaphraseConfig, paraphrase
from .recipe import Recipe
from .review.reviews import export_review, import_review
from .run.building import Build, build
from .run.job import BuiltDataset, RowsLost
from .run.prompt_changes import PromptsChanged

__all__ = [
    "Build",
    "BuiltDataset",
    "ParaphraseConfig",
    "PromptsChanged",
    "Recipe",
    "RowsLost",
    "RulesConfig",
    "RulesResult",
    "build",
    "export_review",
    "import_review",
    "make_policy",
    "merge",
    "paraphrase",
    "score_judge",
]
