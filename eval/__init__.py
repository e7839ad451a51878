"""Measuring guards. Start at a command: `run.py` is `eval`, `auditing.py` is `audit`, `comparing.py` is `compare`."""

from .auditing import AuditConfig, AuditResult, audit
from .comparing import CompareConfig, ComparisonResult, compare
from .folder import Run
from .metrics.summary import Metrics, summarise
from .run import Analysis, EvalConfig, evaluate, evaluate_scores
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
