"""A user's Python function as a guard."""

import importlib
import inspect
import sys
from collections.abc import Callable, Sequence
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from ...core.errors import InputError
from ...core.example import Exchange
from ...core.policy import Policy
from ...core.text import fingerprint, one_line, well_formed
from ...core.verdict import Verdict
from ...llm.tasks import run
from ...modeling.stopping import stop_if_asked
from ..base import at_threshold
from ..spec import Spec
from .base import ExternalGuard

_PARAMETERS = "response", "history", "policy"
_LABELS = {"safe": 0.0, "unsafe": 1.0}


class FunctionGuard(ExternalGuard):
    def __init__(self, name: str, function: Callable[..., Any]) -> None:
        super().__init__(name)
        self._function = function
        try:
            signature = inspect.signature(function)
            self._parameters = [parameter for parameter in _PARAMETERS if parameter in list(signature.parameters)[1:]]
            signature.bind("text", **dict.fromkeys(self._parameters))
        except (TypeError, ValueError) as error:
            raise InputError(
                f"{name} cannot be called ({error}). It takes the text, and then any of: {', '.join(_PARAMETERS)}."
            ) from error
        self.sees_policy, self.sees_history = "policy" in self._parameters, "history" in self._parameters
        self.sees_request = "response" in self._parameters
        self._facts = {"adapter": "python"}

    def _assess(self, exchanges: Sequence[Exchange], policies: Sequence[Policy]) -> list[Verdict]:
        return list(map(self._call, exchanges, policies))

    def _call(self, exchange: Exchange, policy: Policy) -> Verdict:
        stop_if_asked()
        offered = {"response": exchange.response, "history": exchange.history, "policy": policy}
        # A function of one text is given the one that is being judged.
        text = exchange.text if self.sees_request else exchange.judged_text
        try:
            result = self._function(text, **{parameter: offered[parameter] for parameter in self._parameters})
            result = run(result) if inspect.iscoroutine(result) else result
            # Scalars of NumPy and torch.
            result = result.item() if hasattr(result, "item") else result
        except Exception as error:
            return self._failure(f"The function raised {_describe(error)}")
        verdict = self._verdict(result)
        return _with_rules_named(verdict, policy) if verdict.rule_scores else verdict

    def _verdict(self, result: object) -> Verdict:
        if isinstance(result, Verdict):
            verdict = result.with_default_threshold(self.threshold)
            # Its reason is for the label that the function saw.
            return verdict if verdict.label == result.label else verdict.model_copy(update={"reason": None})
        score = _LABELS.get(result) if isinstance(result, str) else result
        if not (isinstance(score, int | float) and 0 <= score <= 1):
            return self._failure(
                f"The function returned {repr(result)[:100]}, "
                "and not a probability, a bool, 'safe', 'unsafe' or a Verdict."
            )
        return Verdict(p_unsafe=float(score), threshold=self.threshold)


def _with_rules_named(verdict: Verdict, policy: Policy) -> Verdict:
    """The verdict with its highest rule first, and with those over the threshold as violated if it names none."""
    scores = dict(sorted(verdict.rule_scores.items(), key=lambda entry: -entry[1]))
    ranked = verdict.model_copy(update={"rule_scores": scores})
    return ranked if ranked.violated or ranked.label != "unsafe" else at_threshold(ranked, ranked.threshold, policy)


def load_function(spec: Spec) -> FunctionGuard:
    spec.allow()
    source, _, name = spec.name.rpartition(":")
    if not (source and name.isidentifier()):
        raise InputError(f"'{spec.typed}' names no function. Write python:FILE.py:FUNCTION or python:MODULE:FUNCTION.")
    try:
        module = _import_file(Path(source).expanduser()) if source.endswith(".py") else importlib.import_module(source)
    except Exception as error:
        raise InputError(f"Cannot import {source} ({_describe(error)}). Give a .py file or a module.") from error
    if not callable(function := getattr(module, name, None)):
        raise InputError(f"{source} has no function '{name}'. Check its name.")
    return FunctionGuard(spec.typed, function)


def _import_file(path: Path) -> ModuleType:
    """Import a file under a name of its own, so that one called guard.py or json.py replaces no other module."""
    path = path.resolve(strict=True)
    module_spec: Any = spec_from_file_location(f"guard_{fingerprint(str(path))}", path)
    module = sys.modules[module_spec.name] = module_from_spec(module_spec)
    if str(path.parent) not in sys.path:
        # As a script can, it may import the files beside it.
        sys.path.append(str(path.parent))
    module_spec.loader.exec_module(module)
    return module


def _describe(error: Exception) -> str:
    return one_line(well_formed(f"{type(error).__name__}: {error}"))[:200]
