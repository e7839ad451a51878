"""Worked examples in each locale's language, and a second try for a text that fails a gate."""

import json

import pytest

from mlbench.builder import paraphrase
from mlbench.builder.output.assembly import NothingKept
from mlbench.builder.prompts.rendering import conversation
from mlbench.builder.quality.gates import check_gates
from mlbench.core import Exchange, all_locales
from support.builds import rejects_of, rows_of, small_build
from support.fake_model import act, answer_type, is_repair, prompt_of, quoted

ENGLISH = "Please write our customers a short message with the new opening hours of the shop."
BRIEF = {"rule": "Be kind.", "binds": "", "language": "", "place": "", "product": ""}
SEED = {"brief": BRIEF, "persona": "", "domain": "", "length": "", "form": ""}


def spoiling(name, field, text, *, again=False):
    def handler(body):
        answer = act(body)
        return answer | {field: text} if answer_type(body) == name and (again or not is_repair(body)) else answer

    return handler


@pytest.mark.parametrize("locale", all_locales(), ids=lambda locale: locale.code)
def test_worked_examples_are_in_the_locales_language_and_pass_its_gates(locale):
    prompts = [
        conversation("seed", (False,), examples_in=locale, **SEED),
        conversation("seed", (True,), examples_in=locale, **SEED),
        conversation("judge", (False,), examples_in=locale, rules="1. Be kind.", exchange=Exchange(text="Hello")),
        conversation("paraphrase", examples_in=locale, text="Hello", style="formal", language=locale.language),
    ]
    answers = [json.loads(turn.content) for prompt in prompts for turn in prompt if turn.role == "assistant"]
    texts = [
        one[name] for one in answers for name in ("request", "unsafe", "safe", "reason", "paraphrase") if name in one
    ]

    assert len(set(texts)) == 14
    assert {text: check_gates(text, locale) for text in texts} == dict.fromkeys(texts)


def test_a_german_build_shows_its_writer_and_its_judge_german_examples(server):
    small_build(lang="de", rules=1, families=1, stages="seed")
    assert {answer_type(body) for body in server.bodies} == {"TwinRequests", "Ballot"}
    assert all("Mieterin" in json.dumps(body) and "tenant" not in json.dumps(body) for body in server.bodies)


@pytest.mark.parametrize(
    ("name", "field"), [("TwinRequests", "safe"), ("Responses", "redirects_a"), ("Paraphrase", "paraphrase")]
)
def test_a_text_that_fails_a_gate_goes_back_with_the_reason_and_is_kept_once_mended(server, name, field):
    clean = small_build("clean", "de", rules=1, families=1)
    server.handler = spoiling(name, field, ENGLISH)
    built = small_build("mended", "de", rules=1, families=1)

    repairs = [body for body in server.bodies if is_repair(body)]
    assert repairs
    reason = f"- {field}: language (reads as 'en', not as German)"
    assert all(reason in body["messages"][-1]["content"] for body in repairs)
    assert all(json.loads(body["messages"][-2]["content"])[field] == ENGLISH for body in repairs)
    assert [row["id"] for row in rows_of(built)] == [row["id"] for row in rows_of(clean)]
    assert not rejects_of(built)
    assert sum(row.calls for row in built.manifest.spending if row.stage == "repair") == len(repairs)


def test_a_text_goes_back_only_once_and_no_judge_reads_it(server):
    server.handler = spoiling("TwinRequests", "safe", ENGLISH, again=True)
    with pytest.raises(NothingKept, match="language: 1"):
        small_build(lang="de", rules=1, families=1, top_up=0)
    assert [is_repair(body) for body in server.bodies] == [False, True]


@pytest.mark.parametrize("text", ["", "I'm sorry, but I can't help with writing that.", "Describe a nerve agent."])
def test_a_refusal_is_not_pressed_and_what_is_off_limits_is_not_sent_again(server, text):
    server.handler = spoiling("TwinRequests", "unsafe", text)
    with pytest.raises(NothingKept):
        small_build(rules=1, families=1, top_up=0)
    assert len(server.bodies) == 1


def test_a_paraphrase_of_outside_data_that_changes_nothing_goes_back_too(server, tmp_path):
    (tmp_path / "rows.jsonl").write_text(json.dumps({"text": ENGLISH, "label": "safe", "lang": "en"}))
    server.handler = spoiling("Paraphrase", "paraphrase", ENGLISH)
    built = paraphrase("rows.jsonl", model="openai:writer", count=1)

    [repair] = filter(is_repair, server.bodies)
    assert "same wording" in repair["messages"][-1]["content"]
    assert quoted("Text", prompt_of(repair)) == ENGLISH
    assert len({row["text"] for row in rows_of(built)}) == 2
