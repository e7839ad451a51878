"""The base model's own configuration and tokenizer, for a guard's folder.

transformers would write both anew in its newest format, which older versions misread: version 4 takes the default
`rope_theta` in silence, and cannot open the tokenizer.
"""

import json
import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from transformers.utils import cached_file

from ..core.errors import InputError
from ..modeling.loading import explained, load_tokenizer

CONFIG, GENERATION_CONFIG = "config.json", "generation_config.json"
TOKENIZER_FILES = (
    *("tokenizer.json", "tokenizer_config.json", "tokenizer.model", "vocab.json", "merges.txt"),
    *("special_tokens_map.json", "added_tokens.json", "chat_template.jinja"),
)
_DTYPE = re.compile(rb'("(?:torch_)?dtype"\s*:\s*)"\w+"')


def keep_config(base: str, folder: Path) -> None:
    """Replace the config saved in `folder` with the base's own. Only the dtype may differ, to match the weights."""
    saved, source = json.loads((folder / CONFIG).read_bytes()), _folder_of(base)
    original = (source / CONFIG).read_bytes()
    # Of a model that also sees images, only the part for text may have been loaded. Its config then stays as saved.
    if _kind(json.loads(original)) == _kind(saved):
        (folder / CONFIG).write_bytes(_DTYPE.sub(rb"\1" + json.dumps(saved["dtype"]).encode(), original))
        _copy([GENERATION_CONFIG], source, folder)


def keep_tokenizer(base: str, folder: Path) -> None:
    """Copy the base's tokenizer into `folder`, over any that the trainer saved and has given a padding token."""
    tokenizer = load_tokenizer(base)
    _copy({*TOKENIZER_FILES, *tokenizer.vocab_files_names.values()}, _folder_of(base), folder)
    try:
        is_same = _definition(load_tokenizer(folder)) == _definition(tokenizer)
    except InputError:
        is_same = False
    # Some tokenizers get their class from the model's config, which an adapter's folder must not hold.
    if not is_same:
        tokenizer.save_pretrained(folder)


def _folder_of(base: str) -> Path:
    with explained(base):
        return Path(str(cached_file(base, CONFIG, local_files_only=True))).parent


def _copy(names: Iterable[str], source: Path, folder: Path) -> None:
    for name in names:
        (folder / name).unlink(missing_ok=True)
        if (source / name).is_file():
            shutil.copyfile(source / name, folder / name)


def _kind(config: dict[str, Any]) -> tuple[str | None, bool]:
    return config.get("model_type"), "quantization_config" in config


def _definition(tokenizer: Any) -> str | type:
    """All that decides how the tokenizer cuts a text, in a form that can be compared."""
    return tokenizer.backend_tokenizer.to_str() if tokenizer.is_fast else type(tokenizer)
