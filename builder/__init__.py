"""Articles to rules to labelled examples."""

from .extraction.rules import Rules, make_policy
from .output.merging import merge
from .paraphrasing.calibration import score_judge
from .paraphrasing.run import paraphrase
from .review.reviews import export_review, import_review
from .run.building import Build, Built, RowsLost, build
from .run.prompt_changes import PromptsChanged
from .run.recipe import Recipe

__all__ = [
    "Build",
    "Built",
    "PromptsChanged",
    "Recipe",
    "RowsLost",
    "Rules",
    "build",
    "export_review",
    "import_review",
    "make_policy",
    "merge",
    "paraphrase",
    "score_judge",
]
