"""Choosing the kind of outside guard that a model is, by its name and its `as=` option."""

import re

from ...core.errors import InputError
from ...llm.endpoints import BATCH, Config
from ..spec import Spec
from .base import ExternalGuard
from .known.declarations import declarations, in_ollamas_library, recognise

CHAT, MODERATION = "chat", "moderation"
CLASSIFIER, MULTI_LABEL = "classifier", "multi-label"


def load_local_guard(typed: str) -> ExternalGuard | None:
    """The known guard or classifier that an `hf:` spec names. None for a model that is to run under our own prompt."""
    spec = Spec.parse(typed)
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


def load_served(spec: Spec) -> ExternalGuard:
    """The guard that `openai:NAME` or `ENDPOINT:NAME` names."""
    if spec.scheme == BATCH:
        raise InputError(f"A guard has to answer at once, which '{spec.typed}' cannot. Write openai:NAME.")
    model = Config.load().model(spec.source)
    kind = spec.choice("as", "", CHAT, MODERATION, *declarations()) or recognise(spec.name)
    if kind not in (CHAT, MODERATION) and not spec.value("tokenizer") and (declared := in_ollamas_library(spec.name)):
        from .known.served import OllamaGuard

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
