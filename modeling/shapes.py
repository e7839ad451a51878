"""What can be known of a model from its configuration, with no weights."""

import logging
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import torch
import transformers

from .fused import ARCHITECTURES
from .lanes import attends_to_everything, can_pack
from .loading import context_window, meta_model, read_config
from .states import final_norm

log = logging.getLogger(__name__)

MAX_MINIATURE_PARAMETERS = 10**8
_QWEN = {"num_hidden_layers": 28, "max_position_embeddings": 32_768}
# Kept here, so that planning and the benchmark need no network.
PRESET_SHAPES: dict[str, dict[str, Any]] = {
    "Qwen/Qwen2.5-1.5B-Instruct": _QWEN
    | {"hidden_size": 1536, "intermediate_size": 8960, "vocab_size": 151_936, "tie_word_embeddings": True}
    | {"num_attention_heads": 12, "num_key_value_heads": 2},
    "Qwen/Qwen2.5-7B-Instruct": _QWEN
    | {"hidden_size": 3584, "intermediate_size": 18_944, "vocab_size": 152_064, "tie_word_embeddings": False}
    | {"num_attention_heads": 28, "num_key_value_heads": 4},
}


def config_of(base: str) -> Any:
    return transformers.Qwen2Config(**PRESET_SHAPES[base]) if base in PRESET_SHAPES else read_config(base)


def check_rules_layout(base: str) -> None:
    """Refuses, before it is trained, a model that could not then be read rule by rule."""
    final_norm(meta_model(config_of(base)).base_model)


def is_known_to_pack(config: Any) -> bool:
    return config.model_type in ARCHITECTURES and attends_to_everything(config)


def can_share_prefix(config: Any) -> bool:
    """Whether a pack's rows can share their policy. A miniature of the model is tried, since a plan has no weights."""
    if is_known_to_pack(config):
        return True
    if not attends_to_everything(config.get_text_config()):
        return False
    try:
        return can_pack(_miniature(config.get_text_config()))
    except Exception as error:  # Each architecture objects to odd sizes in its own way, and a plain batch always works.
        log.debug("No miniature of %s can be run: %s", config.model_type, error)
        return False


def _miniature(config: Any) -> Any:
    """The same architecture with random weights, in a few narrow layers."""
    head = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    layers = min(config.num_hidden_layers, 4)
    sizes = {
        **{"hidden_size": 2 * head, "num_attention_heads": 2, "num_key_value_heads": 2, "num_hidden_layers": layers},
        **{"intermediate_size": 64, "moe_intermediate_size": 64, "vocab_size": 128, "pad_token_id": None},
        # Weights this large make a wrong mask or position show.
        "initializer_range": 0.1,
    }
    small = deepcopy(config)
    small.update({name: size for name, size in sizes.items() if hasattr(small, name)})
    if meta_model(small).num_parameters() > MAX_MINIATURE_PARAMETERS:
        raise ValueError("its sizes go by other names")
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(0)
        return transformers.AutoModelForCausalLM.from_config(small, dtype=torch.float32, trust_remote_code=False).eval()


@dataclass(frozen=True)
class Shape:
    """The sizes of a model from which training estimates its memory."""

    parameters: int
    lora_parameters: int
    """An adapter's parameters for each unit of its rank."""
    layers: int
    hidden: int
    activations: int
    """The inputs and outputs of one layer's matrices, for one token."""
    vocabulary: int
    window: int
    shares_prefix: bool

    @classmethod
    def of(cls, base: str) -> "Shape":
        model = meta_model(config := config_of(base))
        text, ends = config.get_text_config(), (model.get_input_embeddings(), model.get_output_embeddings())
        matrices = [one for one in model.parameters() if one.ndim == 2 and all(one is not end.weight for end in ends)]
        sides = sum(sum(matrix.shape) for matrix in matrices)
        return cls(
            parameters=model.num_parameters(),
            lora_parameters=sides,
            layers=text.num_hidden_layers,
            hidden=text.hidden_size,
            activations=sides // text.num_hidden_layers,
            vocabulary=text.vocab_size,
            window=context_window(model),
            shares_prefix=can_share_prefix(config),
        )
