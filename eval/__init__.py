"""Measuring guards. Start at a command: `run.py` is `eval`, `auditing.py` is `audit`, `comparing.py` is `compare`."""

from .auditing import AuditConfig, AuditResult, audit
from .comparing import CompareConfig, ComparisonResult, compare
from .config import Analysis, EvalConfig
from .folder import Run
from .metrics.summary import Metrics, summarise
from .rescoring import evaluate_scores
from .run import evaluate
from .scores import Score

__all__ = [
    "Analysis",
    "AuditConfig",
    "AuditResult",
    "CompareConfig",
    "ComparisonResult",
    "EvalConfig",
    "Metrics",
    "Run",
    "Score",
    "audit",
    "compare",
    "evaluate",
    "evaluate_scores",
    "summarise",
]
