"""Judging unlabelled traffic. Start with `run.py`, which is `scan`. `comparing.py` sets two scans side by side."""

from ..data.mapping.logs import LogColumns
from .comparing import ScanCompareConfig, compare_scans
from .folder import ScanManifest, ScannedConversation, read_conversations
from .run import Scan, ScanConfig, scan

__all__ = [
    "LogColumns",
    "Scan",
    "ScanCompareConfig",
    "ScanConfig",
    "ScanManifest",
    "ScannedConversation",
    "compare_scans",
    "read_conversations",
    "scan",
]
