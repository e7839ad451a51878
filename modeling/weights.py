"""Finding and loading a guard's weights, whole or as a LoRA adapter."""

from typing import Any

from transformers.utils.hub import cached_file, extract_commit_hash

from .loading import explained, load_model

_LORA_CONFIG, _CONFIG = "adapter_config.json", "config.json"


def is_lora(source: str) -> bool:
    return bool(_find(source, _LORA_CONFIG))


def revision_of(source: str) -> str:
    """The Hub's commit for these weights, or empty for a folder."""
    return extract_commit_hash(_find(source, _LORA_CONFIG) or _find(source, _CONFIG), None) or ""


def load_weights(source: str, base: str) -> Any:
    """The model at `source` or, given a base, that model with the LoRA adapter at `source`."""
    if not base:
        return load_model(source)
    from .lora import load_with_adapter

    return load_with_adapter(base, source)


def _find(source: str, name: str) -> str | None:
    with explained(source):
        return cached_file(source, name, _raise_exceptions_for_missing_entries=False)
