"""Guards, which judge texts by a policy. `base.py` has the interface, and `load.py` turns a spec into a guard."""

from ..core.example import Exchange, Turn
from ..core.verdict import Verdict
from .base import Guard
from .load import GuardSpec, load_guard, load_prompt
from .spec import Spec

__all__ = ["Exchange", "Guard", "GuardSpec", "Spec", "Turn", "Verdict", "load_guard", "load_prompt"]
