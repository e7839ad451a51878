"""One way to ask a model for a typed answer, whether it is a server, a local model or a batch file."""

from .asker import Asker
from .budget import NO_CAP, Amount, Budget, OverBudget
from .client import Client
from .endpoints import Config, Model
from .ledger import Ledger, Usage
from .rehearsal import Rehearsal, Survey, stand_in
from .request import Answered, Deferred, NoAnswer, Reply, Request
from .sharing import LEDGER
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
    "Ledger",
    "Model",
    "NoAnswer",
    "OverBudget",
    "Rehearsal",
    "Reply",
    "Request",
    "Survey",
    "Usage",
    "for_each",
    "run",
    "stand_in",
    "together",
]
