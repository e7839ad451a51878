"""The model that runs when none is named, and the languages in which small models are weak."""

import logging
from collections.abc import Iterable

from ..core.errors import MlbenchError
from ..core.locales import Locale
from ..modeling.hub import is_on_disk

log = logging.getLogger(__name__)

EMBEDDED = "HuggingFaceTB/SmolLM3-3B"
# The languages that each model's own card calls supported.
_GOOD_IN = {EMBEDDED: ("de", "en", "es", "fr", "fr-CA", "it", "pt"), "HuggingFaceTB/SmolLM2-1.7B-Instruct": ("en",)}
NAME_A_MODEL = "Name a stronger one with --model openai:NAME, --model batch:NAME@DIR or --model hf:ID."


def has_accelerator() -> bool:
    from ..modeling.loading import best_device

    return best_device().type != "cpu"


def choose_embedded() -> str:
    """The embedded model's spec, once it is known to be on disk or to be there for download."""
    if not is_on_disk(EMBEDDED) and not _can_download(EMBEDDED):
        raise MlbenchError(
            f"The embedded model {EMBEDDED} cannot be had. Check the connection to the Hugging Face Hub, or name "
            "a model with --model openai:NAME, --model batch:NAME@DIR or --model hf:ID_OR_PATH."
        )
    log.info("No --model was given, so hf:%s runs here.", EMBEDDED)
    return f"hf:{EMBEDDED}"


def warn_if_weak(model_id: str, locales: Iterable[Locale]) -> None:
    good_in = _GOOD_IN.get(model_id)
    if good_in and (languages := [locale.language for locale in locales if locale.code not in good_in]):
        log.warning("%s is weak in %s, so expect few usable rows. %s", model_id, ", ".join(languages), NAME_A_MODEL)


def _can_download(model_id: str) -> bool:
    import httpx2
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    try:
        get_hf_file_metadata(hf_hub_url(model_id, "config.json"), timeout=10)
    except (OSError, httpx2.HTTPError):
        return False
    return True
