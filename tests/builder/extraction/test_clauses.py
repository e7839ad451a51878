"""Scope articles, exemptions and cross-references, through `mlbench rules --law`."""

import re

import pytest

from mlbench.builder.extraction.references import referenced
from mlbench.core.policy import Policy
from mlbench.regulations import Article
from support.fake_model import prompt_of
from support.parks_act import ARTICLES, IDS, OUT, answering, edit, prompts, row, write_law
from support.server import error

SCOPE = "This Act does not apply to a private garden."
ALLOWED = "Whatever is done in a private garden is allowed."
PERMISSION = {"kind": "permission", "sentences": [1], "term": "", "text": ALLOWED, "rules": [1, 3]}
DEFINITION = PERMISSION | {"kind": "definition", "term": "garden", "text": "The land that belongs to a house."}


def finding(*clauses, **handlers):
    def locate(body):
        return {"articles": [int(number) for number in re.findall(r"\[(\d+)\] Article 7 ", prompt_of(body))]}

    return answering(**{"Located": locate, "Clauses": lambda body: {"clauses": list(clauses)}} | handlers)


@pytest.fixture
def scoped(rules, server):
    write_law(ARTICLES | {"7": SCOPE})
    server.handler = finding(PERMISSION, DEFINITION)
    return rules


def test_a_scope_article_that_was_not_picked_gives_clauses_for_the_rules_that_it_reaches(scoped):
    result = scoped("--articles", "2,3,6", "--json")
    policy = Policy.read(OUT)
    [permission], [definition] = policy.permissions, policy.definitions
    assert (permission.text, permission.rules, permission.sources[0].quote) == (ALLOWED, (IDS[0], IDS[2]), SCOPE)
    assert definition.wording == "garden: The land that belongs to a house."
    assert f"- {ALLOWED} [rules 1, 3]" in policy.numbered()
    assert row(result, "Article 7")["outcome"] == "clauses"
    assert f"For {IDS[0]}, {IDS[2]} (parks Article 7)" in scoped("--articles", "2,3,6").out


def test_a_rejected_clause_goes_back_once_and_is_then_dropped_with_the_reason(scoped, server):
    def support(body):
        return {"reason": "Too wide.", "supported": ALLOWED not in prompt_of(body)}

    server.handler = finding(PERMISSION, Support=support)
    [dropped] = row(scoped("--json"), "Article 7")["dropped"]
    assert dropped == {"text": ALLOWED, "reason": "the article does not support it: Too wide."}
    assert ["Too wide." in prompt for prompt in prompts(server, "Clauses")] == [False, True]
    assert not Policy.read(OUT).permissions


def test_a_clause_that_names_no_rule_does_not_come_to_hold_for_all(scoped, server):
    server.handler = finding(PERMISSION | {"rules": [99]})
    assert row(scoped("--json"), "Article 7")["dropped"][0]["reason"] == "it names no rule"


@pytest.mark.parametrize("answer", ["Located", "Clauses"])
def test_no_policy_is_saved_whose_scope_could_not_be_read(scoped, server, answer):
    server.handler = finding(PERMISSION, **{answer: lambda body: error(400, "Bad request")})
    assert "could not be read" in scoped(code=1).err
    assert not OUT.exists()


def test_a_rerun_keeps_an_edited_clause_and_takes_the_laws_new_one(scoped, server):
    scoped()
    edit(ALLOWED, "Anything goes in your own garden.")
    write_law(ARTICLES | {"7": f"{SCOPE} Nor does it apply to a zoo."})
    zoo = PERMISSION | {"sentences": [2], "text": "Whatever is done in a zoo is allowed."}
    server.handler = finding(PERMISSION, zoo)

    assert zoo["text"] in scoped().err
    policy = Policy.read(OUT)
    assert [clause.text for clause in policy.permissions] == [zoo["text"], "Anything goes in your own garden."]
    assert not policy.definitions


def test_the_writer_and_the_judge_see_the_article_that_a_rule_refers_to(rules, server):
    write_law(ARTICLES | {"7": "A visitor shall not do at night what Article 3 forbids."})
    rules("--articles", "7")
    for prompt in (*prompts(server, "Extracted"), *prompts(server, "Support")):
        assert f"- Article 3: {ARTICLES['3']}" in prompt


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("in den Fällen der §§ 185 bis 187 und des § 5a Abs. 2", ["185", "187", "5a"]),
        ("under Articles 6(1), 9 and 10", ["6", "9", "10"]),
        ("los artículos 6 y 9", ["6", "9"]),
        ("le condotte di cui all'articolo 3-bis", ["3-bis"]),
        ("prévu à l'article 225-1", ["225-1"]),
        ("nos termos do art. 6º", ["6"]),
        ("第六条又は第七条の二の規定", ["6", "7-2"]),
        ("제7조의2에 따른", ["7-2"]),
        ("9 uncu maddede sayılan", ["9"]),
        ("في المادة (السادسة) من النظام", ["6"]),
        ("前条の罪", ["10"]),
        ("nach Artikel 9 Absatz 1 der Verordnung (EU) 2016/679 und § 6 dieses Gesetzes", ["6"]),
        ("§ 6 Abs. 1 des Völkerstrafgesetzbuches", []),
        ("Article 9(2)(a) of Regulation (EU) 2016/679, or Article 6 of this Regulation", ["6"]),
        ("el artículo 6 del Reglamento, los apartados anteriores y el artículo 9 de esta ley", ["9"]),
        ("within 6 months, under Article 11 or Article 999", []),
    ],
)
def test_references_are_found_as_each_tradition_writes_them(text, numbers):
    known = "3-bis", "5a", "6", "7-2", "9", "10", "11", "185", "187", "225-1"
    law = [Article(label=number, number=number, text="") for number in known]
    assert [article.number for article in referenced(text, law[6], law)] == numbers


def test_a_paragraph_is_not_taken_for_the_article_of_its_number():
    law = [Article(label=f"Art. {number}", number=str(number), text="") for number in (1, 2, 3, 4)]
    assert referenced("o § 1º, le paragraphe 2, e o art. 3º", law[3], law) == [law[2]]
