"""Articles to rules to labelled examples."""

from .building import Build, Built, RowsLost, build
from .calibration import score_judge
from .merging import merge
from .paraphrasing import paraphrase
from .prompt_changes import PromptsChanged
from .recipe import Recipe
from .reviews import export_review, import_review
from .rules import Rules, make_policy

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
