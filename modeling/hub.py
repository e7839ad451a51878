"""What the cache of the Hugging Face Hub holds."""

import json
from functools import partial
from pathlib import Path


def is_on_disk(model_id: str, revision: str | None = None) -> bool:
    from huggingface_hub import try_to_load_from_cache

    find = partial(try_to_load_from_cache, model_id, revision=revision)
    # The index comes first in a download, so it is there after an interrupted one too.
    index = find("model.safetensors.index.json")
    shards = json.loads(Path(index).read_bytes())["weight_map"].values() if isinstance(index, str) else ()
    return all(isinstance(find(name), str) for name in set(shards or ["model.safetensors"]))
