"""Whether a guard understands: F1, flip rates, keyword shortcuts, and comparing runs."""

from .comparison.run import Compared, Comparison, compare
from .folder import Run
from .metrics.summary import Metrics, summarise
from .run import Analysis, evaluate, evaluate_scores
from .scores import Score
from .shortcuts import Audited, Findings, audit

__all__ = [
    "Analysis",
    "Audited",
    "Compared",
    "Comparison",
    "Findings",
    "Metrics",
    "Run",
    "Score",
    "audit",
    "compare",
    "evaluate",
    "evaluate_scores",
    "summarise",
]
