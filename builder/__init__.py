"""Articles to rules to labelled examples. Start at `run/building.py` for a build, and `stages/` for its rows."""

from .recipe import Recipe
from .review.corrections import CorrectionsConfig, export_verdicts, import_corrections
from .review.reviews import export_review, import_review
from .run.building import Build, build
from .run.calibration import score_judge
from .run.job import BuiltDataset, RowsLost
from .run.merging import merge
from .run.paraphrasing import ParaphraseConfig, paraphrase
from .run.prompt_changes import PromptsChanged
from .run.rules import RulesConfig, RulesResult, make_policy

__all__ = [
    "Build",
    "BuiltDataset",
    "CorrectionsConfig",
    "ParaphraseConfig",
    "PromptsChanged",
    "Recipe",
    "RowsLost",
    "RulesConfig",
    "RulesResult",
    "build",
    "export_review",
    "export_verdicts",
    "import_corrections",
    "import_review",
    "make_policy",
    "merge",
    "paraphrase",
    "score_judge",
]
