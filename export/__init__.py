"""A dataset as a test suite for another tool, which asks a team's own assistant and has a guard grade its replies.

Start at `run.py`. `samples.py` chooses what is asked, and `suites.py` writes each tool's files from `templates/`.
"""

from .run import Export, ExportConfig, export

__all__ = ["Export", "ExportConfig", "export"]
