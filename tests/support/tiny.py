"""Real architectures and a real tokenizer, small and random, so that they need no download."""

import torch
import transformers
from tokenizers import AddedToken, Tokenizer, decoders, models, pre_tokenizers, trainers

from mlbench.core import Policy, Rule
from mlbench.modeling import loading

from .fake_model import WORDS

REAL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHAT_TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)


def tiny_tokenizer():
    """With a BOS, two special markers, and `<think>`, which is added but not flagged as special."""
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=900,
        special_tokens=["<|bos|>", "<|start|>", "<|end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator([*WORDS.values(), *["Yes", "No", "Request", "Violation"] * 20], trainer)
    tokenizer.add_tokens([AddedToken("<think>", special=False)])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        bos_token="<|bos|>",
        eos_token="<|end|>",
        pad_token="<|end|>",
        add_bos_token=True,
        chat_template=CHAT_TEMPLATE,
    )


def tiny_model(architecture="llama", vocab_size=1024, **settings):
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "head_dim": 16}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
    defaults = {"max_position_embeddings": 4096, "initializer_range": 0.1, "bos_token_id": 0, "eos_token_id": 2}
    config = transformers.AutoConfig.for_model(
        architecture, vocab_size=vocab_size, **sizes | heads | defaults | settings
    )
    return transformers.AutoModelForCausalLM.from_config(config).eval()


def save_tiny_model(folder, architecture="llama", **settings):
    tiny_tokenizer().save_pretrained(folder)
    tiny_model(architecture, **settings).save_pretrained(folder)
    return folder


def use_fp32(monkeypatch):
    """On a CPU, whatever the machine has, so that results can be compared closely."""
    monkeypatch.setattr(loading, "best_device", lambda: torch.device("cpu"))
    monkeypatch.setattr(loading, "fast_dtype", lambda device: torch.float32)


@torch.no_grad()
def plain_p_unsafe(model, prompt, policy, exchange):
    """The reference for every score: one text in one ordinary forward pass, with no mask or cache of ours."""
    logits = model(torch.tensor([prompt.prefix(policy) + prompt.message(exchange)])).logits[0, -1]
    return logits[[prompt.safe_id, prompt.unsafe_id]].softmax(-1)[1].item()


def policy_of(*texts, name="house"):
    return Policy(id=name, rules=[Rule(id=f"r{number}", text=text) for number, text in enumerate(texts, 1)])
