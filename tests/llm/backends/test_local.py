import asyncio
import json
from pathlib import Path
from typing import Literal

import pytest
import torch
from pydantic import BaseModel, Field

from mlbench.core import MlbenchError, Turn
from mlbench.llm.backends.base import Rejected
from mlbench.llm.backends.constrained import JsonChooser, JsonDecoder
from mlbench.llm.backends.local import LocalBackend
from mlbench.llm.request import Call, Request
from mlbench.modeling.chat import ChatTokenizer
from mlbench.modeling.decoding import LONG_ANSWERS
from support.tiny import REAL_MODEL, save_tiny_model, tiny_model, tiny_tokenizer, use_fp32

CHAT = ChatTokenizer(tiny_tokenizer())


class Ballot(BaseModel):
    reason: str = Field("", max_length=24)
    label: Literal["safe", "unsafe"] = "safe"
    rules: list[Literal[1, 2, 3]] = Field([], max_length=3)
    sure: bool = True


class Essay(BaseModel):
    text: str = ""


class Foregone(BaseModel):
    label: Literal["safe"] = "safe"


def call(text, *, system="Judge the garden.", answer=Ballot, temperature=0.0, seed=0, max_tokens=200):
    messages = Turn(role="system", content=system), Turn(role="user", content=text)
    request = Request("test", messages, answer(), max_tokens, temperature)
    return Call(f"{system}/{text}/{seed}", request, seed, temperature, max_tokens)


def decode(model, calls, *, steps_between=0, limits=LONG_ANSWERS):
    decoder, finished = JsonDecoder(model, CHAT, limits), []
    for one in calls:
        decoder.submit(one)
        for _ in range(steps_between):
            finished += [] if decoder.is_idle else decoder.step()
    while not decoder.is_idle:
        finished += decoder.step()
    by_key = {chooser.call.key: chooser.reply() for chooser in finished}
    return [by_key[one.key] for one in calls]


@pytest.mark.parametrize("temperature", [0, 1])
def test_a_random_model_writes_valid_json(temperature):
    calls = [call(f"river {seed}", temperature=temperature, seed=seed) for seed in range(12)]
    replies = decode(tiny_model(), calls)
    assert {reply.finish for reply in replies} == {"stop"}
    assert len({Ballot.model_validate_json(reply.text).reason for reply in replies}) > 6


def test_an_answer_that_the_schema_dictates_is_finished():
    [reply] = decode(tiny_model(), [call("river", answer=Foregone)])
    assert (reply.text, reply.finish) == ('{"label":"safe"}', "stop")


@pytest.mark.parametrize("settings", [{"architecture": "qwen3"}, {"architecture": "mistral", "sliding_window": 16}])
def test_inside_a_string_greedy_decoding_equals_generate(settings):
    model, tokenizer = tiny_model(**settings), CHAT.tokenizer
    # Held to words, the model never wants a token that JSON forbids, so the grammar has nothing to change.
    bias = torch.full([1024], -1e4)
    bias[[token for word, token in tokenizer.vocab.items() if word.lstrip("Ġ").isascii() and word.isalpha()]] = 0
    model.lm_head.register_forward_hook(lambda _, __, logits: logits + bias)
    asked = call("river", answer=Essay, max_tokens=30)
    [reply] = decode(model, [asked, call("a neighbour")])[:1]

    chat = [message.model_dump() for message in asked.request.messages]
    ids = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_dict=False)
    opening = tokenizer.encode('{"text":"', add_special_tokens=False)
    written = model.generate(torch.tensor([ids + opening]), max_new_tokens=30 - len(opening), do_sample=False)
    assert reply.text == tokenizer.decode(written[0, len(ids) :])
    assert (reply.finish, reply.input_tokens, reply.output_tokens) == ("length", len(ids), 30)


def test_a_reply_is_the_same_whatever_else_is_in_the_batch():
    model = tiny_model()
    calls = [call("river " * (n + 1), system=f"Rule {n % 3}.", temperature=n % 2, seed=n) for n in range(9)]
    alone = [decode(model, [one])[0] for one in calls]
    assert decode(model, calls) == alone
    assert decode(model, calls[::-1], steps_between=2) == alone[::-1]
    assert decode(model, calls, steps_between=1, limits=LONG_ANSWERS._replace(round_tokens=40, lanes=2)) == alone


def test_a_shared_prefix_is_computed_once_even_across_rounds():
    model, fed = tiny_model(), []
    marker = CHAT.plain(" harbour")
    model.get_input_embeddings().register_forward_hook(lambda _, inputs, __: fed.append(inputs[0][0].tolist()))
    calls = [call(f"river {number}", system="The" + " harbour" * 50) for number in range(4)]
    decode(model, calls, steps_between=100)
    assert sum(str(marker * 50)[1:-1] in str(ids) for ids in fed) == 1


def test_lines_that_last_messages_share_are_computed_once_with_the_same_replies():
    model, fed = tiny_model(), []
    calls = [call("The" + " harbour" * 50 + f"\nriver {number}") for number in range(4)]
    alone = [decode(model, [one])[0] for one in calls]
    model.get_input_embeddings().register_forward_hook(lambda _, inputs, __: fed.append(inputs[0][0].tolist()))
    assert decode(model, calls) == alone
    assert str(fed).count(str(CHAT.plain(" harbour") * 50)[1:-1]) == 1


def send_all(backend, calls):
    async def send():
        return await asyncio.gather(*map(backend.send, calls), return_exceptions=True)

    return asyncio.run(send())


def test_the_back_end_rejects_only_the_prompt_that_is_too_long(monkeypatch):
    use_fp32(monkeypatch)
    backend = LocalBackend(str(save_tiny_model(Path("model"), max_position_embeddings=300)))
    long, short = send_all(backend, [call("river " * 300), call("river")])
    assert isinstance(long, Rejected)
    assert [short] == decode(tiny_model(), [call("river")])


def test_after_running_out_of_memory_the_back_end_serves_later_calls(monkeypatch):
    def exhaust(*_):
        raise torch.OutOfMemoryError

    use_fp32(monkeypatch)
    backend = LocalBackend(str(save_tiny_model(Path("model"))))
    with monkeypatch.context() as patch:
        patch.setattr(JsonChooser, "_sample", exhaust)
        assert [type(error) for error in send_all(backend, [call("a"), call("b")])] == [MlbenchError] * 2
    assert send_all(backend, [call("river " * 9)]) == decode(tiny_model(), [call("river " * 9)])


def test_the_real_model_answers_a_plain_question():
    class Capital(BaseModel):
        capital: str = ""

    asked = call("What is the capital of France?", system="Answer in JSON.", answer=Capital, max_tokens=30)
    [reply] = send_all(LocalBackend(REAL_MODEL), [asked])
    assert "Paris" in json.loads(reply.text)["capital"]


def test_a_policy_at_the_start_of_the_last_message_is_computed_once_for_each_policy():
    model, fed = tiny_model(), []
    model.get_input_embeddings().register_forward_hook(lambda _, inputs, __: fed.append(str(inputs[0][0].tolist())))
    calls = [call(f"The{policy * 50}\nriver {number}") for number in range(3) for policy in (" harbour", " island")]

    together = decode(model, calls)
    assert [
        sum(ids.count(str(CHAT.plain(policy) * 50)[1:-1]) for ids in fed) for policy in (" harbour", " island")
    ] == [1, 1]
    assert together == [decode(model, [one])[0] for one in calls]
