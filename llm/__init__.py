"""Asking a server, a local model or a batch file for a typed answer. Start at `request.py`, then `client.py`."""

from .asker import Asker
from .budget import NO_CAP, Amount, Budget, OverBudget
from .client import Client
from .dry_run import DryRun, RecordingDryRun, stand_in
from .endpoints import Config, Model
from .ledger.sharing import LEDGER
from .ledger.store import Ledger, Usage
from .request import Answered, Deferred, NoAnswer, Reply, Request
from .tasks import for_each, run, together

__all__ = [
    "LEDGER",
    "NO_CAP",
    "Amount",
    "Answered",
    "Asker",
    "Budget",
    "Client",
    "Config",
    "Deferred",
    "DryRun",
    "Ledger",
    "Model",
    "NoAnswer",
    "OverBudget",
    "RecordingDryRun",
    "Reply",
    "Request",
    "Usage",
    "for_each",
    "run",
    "stand_in",
    "together",
]
