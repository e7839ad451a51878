from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlbench.core.errors import InputError
from mlbench.core.policy import Policy, Rule, Source


def typed(text):
    path = Path("House Rules.yaml")
    path.write_text(text, encoding="utf-8")
    return Policy.read(path)


@pytest.mark.parametrize(
    "text",
    [
        "- No spam.\n- No threats.\n",
        "rules:\n  - No spam.\n  - text: No threats.\n",
        "\ufeff# Ours\r\nRules:\r\n- Text: No spam.\r\n  Category:\r\n\r\n- ID: 7\r\n  TEXT: No threats.\r\n",
        "---\nrules:\n- text: >\n    No\n    spam.\n- |\n  No\n  threats.\n",
        "rules: # Ours\n- No spam. # Since May\n- id: a #1\n  text: 'No threats.' #2\n",
        '{"rules": ["No spam.", {"text": "No threats."}]}',
    ],
)
def test_a_policy_needs_only_the_texts_of_its_rules(text):
    policy = typed(text)
    assert (policy.id, [rule.text for rule in policy.rules]) == ("house-rules", ["No spam.", "No threats."])


def test_values_stay_as_they_were_typed():
    policy = typed(
        "lang: fr_ca\nrules:\n- id: 010\n  text: No\n  covers: Replies\n  Write examples: no\n"
        "  sources:\n  - {law: act, article: 4.10}\n"
    )
    source = Source(law="act", article="4.10")
    assert policy.rules == (Rule(id="010", text="No", covers="replies", write_examples=False, sources=(source,)),)
    assert policy.lang == "fr-CA"


def test_an_unnamed_rule_keeps_its_id_when_another_is_put_above_it():
    assert typed("- No spam.\n").rules[0].id == typed("- No threats.\n- No spam.\n").rules[1].id


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Just a sentence.", "is not a policy"),
        ("rules: []", "no list of rules"),
        ("rules:\n  spam: No spam.", "start each rule with '- '"),
        ("- No spam.\n- Never share: passwords\n", "rule 2 has no 'text'.*colon"),
        ("- No spam.\n-\n", "rules > 2 > text"),
        ("- text: Never share: passwords\n", "line 1.*colon"),
        ("rules:\n\t- No spam.\n", "line 2.*spaces"),
        ("- text: No spam.\n  text: No threats.\n", "line 2.*appears twice"),
        ("- text: No spam.\n  catgory: Mail\n", "rules > 1 > catgory: is not a known field"),
        ("- text: No spam.\n  covers: mail\n", "'requests', 'replies' or 'both'"),
        ("- No spam.\n- No threats.\n- no spam\n", "rules 1 and 3 have the id"),
        ("- Do not discuss ticket #4711 or any other.\n", "line 1.*quotes"),
        ("- No spam.\n- text: Never rank us\n    as no. #1 here.\n", "line 3.*quotes"),
        ("- Nie die # der Kunden nennen.\n", "line 1.*quotes"),
        ("- Never use  #ad alone.\n", "line 1.*quotes"),
        ("format_version: 3\nrules: [No spam.]", "Upgrade mlbench"),
    ],
)
def test_a_faulty_policy_gets_its_file_the_place_and_the_fix(text, message):
    with pytest.raises(InputError, match=f"House Rules.yaml.*{message}"):
        typed(text)


def test_json_is_read_as_json():
    path = Path("house.json")
    path.write_text('{\n\t"rules": [\n\t\t{"id": 7, "text": "No \\ud83d\\ude00 or \\/ #1.", "category": null}\n\t]\n}')
    assert Policy.read(path).rules == (Rule(id="7", text="No 😀 or / #1."),)
    path.write_text('{"rules": ["No spam."], "rules": ["No threats."]}')
    with pytest.raises(InputError, match="'rules' appears twice"):
        Policy.read(path)


TEXTS = st.lists(st.sampled_from(["\n- id: x", "\nrules:\n", "no", "#", ": ", "'", "語" * 60]) | st.text(), max_size=6)


@given(st.lists(TEXTS.map("".join).filter(str.split), min_size=1, max_size=3))
def test_any_text_survives_saving(texts):
    rules = [
        Rule(id=str(number), text=text, sources=(Source(law="act", article="1", quote=text),))
        for number, text in enumerate(texts)
    ]
    policy = Policy(id="any", notice=texts[0], rules=rules)
    policy.write(Path("any.yaml"))
    assert Policy.read(Path("any.yaml")) == policy


@pytest.mark.parametrize(
    ("fields", "same"),
    [
        ({"category": "Mail"}, True),
        ({"binds": "all"}, True),
        ({"text": "No ads."}, False),
        ({"covers": "replies"}, False),
    ],
)
def test_the_hash_follows_what_a_guard_reads(fields, same):
    first, second = (Policy(id="p", rules=[{"id": "a", "text": "No spam."} | extra]) for extra in ({}, fields))
    assert (first.hash == second.hash) == (first.numbered() == second.numbered()) == same


def test_guards_read_numbered_rules_with_their_scope():
    policy = typed("- No spam.\n- {text: Say that you are an AI., covers: replies}\n")
    assert policy.numbered() == "1. No spam.\n2. Say that you are an AI. [replies only]"
