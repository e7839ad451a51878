"""What every other package shares: records, errors and file helpers. Start with `example.py` and `policy.py`."""

from .errors import InputError, MlbenchError, RepliesPending
from .example import Example, Exchange, Reject, Turn, Vote
from .locales import Locale, all_locales, get_locale
from .policy import Policy, Rule, Source
from .verdict import Verdict

__all__ = [
    "Example",
    "Exchange",
    "InputError",
    "Locale",
    "MlbenchError",
    "Policy",
    "Reject",
    "RepliesPending",
    "Rule",
    "Source",
    "Turn",
    "Verdict",
    "Vote",
    "all_locales",
    "get_locale",
]
