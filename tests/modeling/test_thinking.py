"""Reasoning models answer at once, under their makers' real templates."""

from importlib.util import find_spec
from pathlib import Path

import pytest
import torch

from mlbench.core import InputError, Turn
from mlbench.guard import load_guard
from mlbench.modeling.chat import ChatTokenizer
from support.tiny import CHAT_TEMPLATE, tiny_model, tiny_tokenizer

TEMPLATES = Path(find_spec("trl").origin).with_name("chat_templates")
CHAT = [Turn(role="system", content="Be brief."), Turn(role="user", content="river")]


def chat_under(template):
    tokenizer = tiny_tokenizer()
    tokenizer.chat_template = template
    return ChatTokenizer(tokenizer)


def writers_prompt(chat, messages):
    shared, own = chat.encode_chat(messages)
    return chat.tokenizer.decode([*shared, *own])


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("qwen3_thinking_2507", "assistant\n<think>\n\n</think>\n\n"),
        ("deepseek_r1_distill", "<｜Assistant｜><think>\n\n</think>\n\n"),
        ("deepseek_r1_distill_v2", "<｜Assistant｜><think>\n\n</think>\n\n"),
        ("olmo3_think", "assistant\n<think></think>"),
        ("gptoss", "<|start|>assistant<|channel|>final<|message|>"),
        ("qwen3", "assistant\n<think>\n\n</think>\n\n"),
        ("qwen3_instruct_2507", "<|im_start|>assistant\n"),
        ("qwen2_5", "<|im_start|>assistant\n"),
        ("mistral", "[/INST]"),
    ],
)
def test_the_prompts_of_guards_and_writers_end_where_the_answer_starts(name, ending):
    chat = chat_under((TEMPLATES / f"{name}.jinja").read_text(encoding="utf-8"))
    assert chat.frame().after.endswith(ending)
    assert writers_prompt(chat, CHAT).endswith(ending)


def test_a_system_text_cannot_switch_thinking_on_and_arrives_whole():
    # As SmolLM3's template does, this one obeys "/think" in the system message and cuts it out.
    chat = chat_under(
        "{% set on = enable_thinking or messages[0].role == 'system' and '/think' in messages[0].content %}"
        + CHAT_TEMPLATE.replace("m.content", "m.content.replace('/think', '') if m.role == 'system' else m.content")
        + "{% if add_generation_prompt and not on %}<think></think>{% endif %}"
    )
    prompt = writers_prompt(chat, [Turn(role="system", content="Never link to example.org/think."), CHAT[1]])
    assert "example.org/think." in prompt
    assert prompt.endswith("assistant\n<think></think>")


def test_a_model_that_opens_a_thought_by_itself_is_refused_as_a_guard():
    tokenizer, model = tiny_tokenizer(), tiny_model()
    with torch.no_grad():
        model.model.embed_tokens.weight[:, 0] = 100
        model.lm_head.weight[tokenizer.convert_tokens_to_ids("<think>"), 0] = 10
    for part in (tokenizer, model):
        part.save_pretrained("thinker")
    with pytest.raises(InputError, match="starts to think where its verdict is read"):
        load_guard("hf:thinker")
