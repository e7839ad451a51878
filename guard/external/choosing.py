"""From a spec to the adapter that it names."""

import re
from pathlib import Path

from ...core.errors import InputError
from ...llm.endpoints import BATCH, LOCAL, OPENAI, Config, Model
from .base import Adapter
from .known.declarations import declarations, in_ollamas_library, recognise
from .spec import Spec

PYTHON = "python"
CHAT, MODERATION = "chat", "moderation"
CLASSIFIER, MULTI_LABEL = "classifier", "multi-label"


def is_adapter_spec(spec: str, *, config: Path | None = None) -> bool:
    """By its text and the config file alone. A bare `hf:ID` that is no known guard may still prove a classifier."""
    parsed = Spec.parse(spec)
    if parsed.scheme == LOCAL:
        return bool(parsed.options or recognise(parsed.name))
    if parsed.scheme in (OPENAI, BATCH, PYTHON):
        return True
    return bool(parsed.scheme) and parsed.scheme in Config.load(config).endpoints


def load_adapter(spec: str, *, config: Path | None = None) -> Adapter | None:
    """None where the spec names no other guard: a folder, or an `hf:` model that is to run under our own prompt."""
    parsed = Spec.parse(spec)
    if parsed.scheme == LOCAL and parsed.name:
        return _load_local(parsed)
    if not is_adapter_spec(spec, config=config):
        return None
    if parsed.scheme == PYTHON:
        from .function import load_function

        return load_function(parsed)
    if parsed.scheme == BATCH:
        raise InputError(f"A guard has to answer at once, which '{spec}' cannot. Write openai:NAME.")
    return _load_served(parsed, Config.load(config).model(parsed.source))


def _load_local(spec: Spec) -> Adapter | None:
    kind = spec.choice("as", "", CLASSIFIER, MULTI_LABEL, *declarations()) or recognise(spec.name)
    if kind in declarations():
        from .known.guard import load_known

        return load_known(spec, declarations()[kind], None)

    from .classifier import is_classifier, load_classifier

    if kind or spec.values("unsafe") or is_classifier(spec.name):
        return load_classifier(spec, multi_label=kind == MULTI_LABEL)
    if spec.options:
        raise InputError(
            f"{spec.name} is neither a known guard nor a classifier, so it takes no options. "
            f"Remove them, or say which guard it is with ',as=' and one of: {', '.join(declarations())}."
        )
    return None


def _load_served(spec: Spec, model: Model) -> Adapter:
    kind = spec.choice("as", "", CHAT, MODERATION, *declarations()) or recognise(spec.name)
    if kind not in (CHAT, MODERATION) and not spec.value("tokenizer") and (declared := in_ollamas_library(spec.name)):
        from .known.ollama import OllamaGuard

        spec.allow("as")
        return OllamaGuard(spec.typed, declared, model)
    if kind in declarations():
        from .known.guard import load_known

        return load_known(spec, declarations()[kind], model)
    spec.allow("as")
    if kind == MODERATION or (not kind and re.match("(omni|text)-moderation", spec.name)):
        from .moderation import ModerationGuard

        return ModerationGuard(spec.typed, model)
    from .chat import ChatGuard

    return ChatGuard(spec.typed, model)
