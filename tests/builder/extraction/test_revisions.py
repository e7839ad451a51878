"""What a rerun of `mlbench rules --law` keeps: ids, replies and a lawyer's edits."""

import re
from collections import Counter
from pathlib import Path

import pytest

from mlbench.builder.extraction import drafting, merging
from mlbench.builder.prompts.rendering import conversation
from mlbench.core.policy import Policy
from support.builds import as_the_first_release_left_it
from support.fake_model import answer_type, prompt_of
from support.parks_act import (
    ARTICLES,
    DOGS,
    FIRES,
    IDS,
    KITES,
    NO_CHANGES,
    NOISE,
    OUT,
    answering,
    drafted,
    edit,
    prompts,
    row,
    saved,
    write_law,
)


def test_a_rerun_asks_nothing_and_changes_nothing(rules, server):
    rules()
    before = OUT.read_bytes()
    assert "No rule has changed" in rules().out
    assert (server.bodies, OUT.read_bytes()) == ([], before)


def test_ids_survive_another_model_with_other_words_and_another_order(rules, server):
    rules()
    dogs, swans = "Keep every dog on a lead where children play.", "Never throw food to the swans in a park."
    reworded = {"subject": "conduct", "rules": drafted(dogs, [2])["rules"] + drafted(swans, [1])["rules"]}
    server.handler = answering(Extracted=lambda body: "Article 2" in prompt_of(body) and reworded)
    assert rules("--model", "openai:other", "--json").json["changes"] == NO_CHANGES | {"changed": IDS[1::-1]}
    assert (saved()["parks-2-1"].text, saved()["parks-2-2"].text) == (swans, dogs)


def test_an_amendment_asks_about_its_article_the_merge_and_the_scope_only(rules, server):
    rules()
    write_law(ARTICLES | {"2": f"1. {NOISE}\n2. {DOGS.replace('playground', 'pond')}"}, "parks-2026.md")
    shown = rules(law="parks-2026.md").out
    assert Counter(map(answer_type, server.bodies)) == {"Extracted": 1, "Support": 2, "Grouping": 1, "Located": 1}
    assert all("Article 2\n" in prompt for prompt in prompts(server, "Extracted") + prompts(server, "Support"))
    assert "Added: parks-2-3\nChanged: parks-2-2\nRemoved: parks-2-1\n" in shown


def test_a_changed_definition_asks_again_about_the_articles_that_use_it(rules, server):
    rules()
    write_law(ARTICLES | {"1": ARTICLES["1"].replace("leads an animal", "owns an animal")})
    rules()
    read = sorted(re.search(r"^Article (\d)", prompt, re.MULTILINE)[1] for prompt in prompts(server, "Extracted"))
    assert read == ["1", "2"]
    assert len(prompts(server, "Support")) == 1


def test_a_retired_id_goes_to_no_other_rule_and_returns_with_its_own(rules):
    rules()
    for text, ids in ("(repealed)", []), (NOISE, ["parks-3-2"]), (FIRES, ["parks-3-1"]):
        write_law(ARTICLES | {"3": text})
        assert row(rules("--json"), "Article 3")["rules"] == ids


def test_a_lawyers_file_is_untouched_while_the_law_is(rules):
    rules()
    edit("rules:\n", "rules:\n# Ours first.\n- id: own\n  text: Be kind to the ducks.\n")
    edit(f"text: {KITES}", "text: No kites.")
    before = OUT.read_bytes()
    assert rules("--json").json["changes"] == NO_CHANGES
    assert OUT.read_bytes() == before


def test_a_lawyers_edits_additions_and_deletions_survive_an_amendment(rules):
    rules()
    Policy.read(OUT).only(IDS[1:]).write(OUT)
    edit("rules:\n", "rules:\n# Ours first.\n- id: own\n  text: Be kind to the ducks.\n")
    edit(f"text: {KITES}", "text: No kites.")
    edit(f"text: {FIRES}", "text: No fires.")
    edit("id: parks-en", "id: town")
    before = OUT.read_text()
    write_law(ARTICLES | {"3": FIRES.replace("woods", "forest"), "5": NOISE})
    result = rules("--json")
    assert [(rule.id, rule.text) for rule in saved().values()] == [
        ("own", "Be kind to the ducks."),
        ("parks-2-2", f"2. {DOGS}"),
        ("parks-3-1", "No fires."),
        ("parks-5-1", NOISE),
        ("parks-6-1", "No kites."),
    ]
    assert saved()["parks-3-1"].to_check.sources[0].quote.endswith("forest.")
    assert (result.json["id"], result.json["changes"]["to_check"]) == ("town", ["parks-3-1"])
    assert Path(".mlbench/policy.yaml.before").read_text() == before
    assert "policy.yaml.before" in result.err


@pytest.mark.parametrize("amended", [FIRES.replace("woods", "forest"), NOISE])
def test_an_edited_rule_stays_marked_beside_the_new_draft_until_the_mark_is_deleted(rules, mlbench, amended):
    rules()
    edit(f"text: {FIRES}", "text: No fires.")
    edited = saved()["parks-3-1"]
    for other_article in KITES, KITES, KITES.replace("church", "clock"):
        write_law(ARTICLES | {"3": amended, "6": other_article})
        assert rules("--json").json["changes"]["to_check"] == ["parks-3-1"]
        rule = saved()["parks-3-1"]
        assert (rule.text, rule.sources) == ("No fires.", edited.sources)
        assert (rule.to_check.draft, rule.to_check.sources[0].quote) == (amended, amended)
        assert rule.to_check.sources[0].version != rule.sources[0].version
    assert f"New draft: {amended}" in mlbench("rules", "--policy", OUT).out
    build = "build", "--lang", "en", "--model", "openai:m", "--policy", OUT, "--families", "1", "--dry-run"
    assert re.search(r"(?s)article\s+has\s+changed.*parks-3-1", mlbench(*build).err)

    marked = Policy.read(OUT)
    OUT.write_text(re.sub(r"  to_check:\n(?:    .*\n)+", "", OUT.read_text()))
    assert Policy.read(OUT).hash == marked.hash
    assert rules("--json").json["changes"] == NO_CHANGES
    assert "to_check" not in OUT.read_text() + mlbench(*build).err


def test_an_edited_rule_outlives_the_repeal_and_return_of_its_article(rules):
    rules()
    edit(f"text: {FIRES}", "text: No fires.")
    for text in "(repealed)", FIRES:
        write_law(ARTICLES | {"3": text})
        assert rules("--json").json["changes"] == NO_CHANGES | {"to_check": ["parks-3-1"]}
        assert saved()["parks-3-1"].text == "No fires."


def test_overwrite_discards_edits(rules):
    rules()
    edit(f"text: {FIRES}", "text: No fires.")
    rules("--overwrite")
    assert (list(saved()), saved()["parks-3-1"].text) == (IDS, FIRES)


def as_an_older_release(rules, monkeypatch, changed=None, *flags):
    """Extract with one more sentence in the template `changed`, and leave a ledger that names no release."""

    def older(template, *arguments, **fields):
        *opening, last = conversation(template, *arguments, **fields)
        return *opening, last.model_copy(update={"content": "Be brief.\n" * (template == changed) + last.content})

    with monkeypatch.context() as patch:
        for module in drafting, merging:
            patch.setattr(module, "conversation", older)
        rules(*flags)
    as_the_first_release_left_it(".")


@pytest.mark.parametrize(("template", "calls"), [("extract", 5), ("verify", 4), ("merge", 1)])
def test_a_changed_prompt_shows_the_cost_and_waits_for_a_yes(rules, server, monkeypatch, template, calls):
    as_an_older_release(rules, monkeypatch, template)
    before = OUT.read_bytes()

    assert re.search(rf"policy.yaml was made .* new: {template}.* about \d+ calls? and .* add --yes", rules(code=2).err)
    assert (server.bodies, OUT.read_bytes()) == ([], before)
    rules("--yes")
    assert len(server.bodies) == calls
    rules()
    assert server.bodies == []


def test_a_changed_prompt_is_asked_about_for_each_policy_and_despite_an_amendment(rules, server, monkeypatch):
    as_an_older_release(rules, monkeypatch, "extract")
    write_law({"1": NOISE, "2": KITES}, "woods.md", "Woods Act")
    rules("--out", "woods.yaml", law="woods.md")

    write_law(ARTICLES | {"6": NOISE})
    for flags in (), ("--out", "copy.yaml"):
        assert "requests are new: extract" in rules(*flags, code=2).err
        assert server.bodies == []


@pytest.mark.parametrize(
    "flags",
    [
        (),
        ("--articles", "2-6"),
        ("--articles", "3,6"),
        ("--judge", "openai:j"),
        ("--context", "A park's app"),
        ("--model", "openai:other", "--judge", "openai:m"),
    ],
)
def test_the_users_own_change_is_not_taken_for_a_changed_prompt(rules, server, monkeypatch, flags):
    as_an_older_release(rules, monkeypatch, None, "--articles", "2,3")
    if not flags:
        write_law(ARTICLES | {"3": NOISE})
    rules(*flags)
    assert server.bodies


def test_an_amendment_voids_the_approvals_on_its_own_articles_alone(rules, mlbench):
    rules()
    mlbench("rules", "--policy", OUT, "--approve", "all", "--by", "Legal")
    assert rules("--json").json["changes"] == NO_CHANGES
    write_law(ARTICLES | {"3": FIRES.replace("woods", "forest"), "6": "(repealed)"})
    rules()
    assert Policy.read(OUT).approval_status() == {"parks-2-1": "approved", "parks-2-2": "approved", "parks-3-1": "void"}


def test_an_edited_rule_needs_a_new_approval_even_once_its_mark_is_deleted(rules, mlbench):
    approve = "rules", "--policy", OUT, "--approve", "parks-3-1", "--by", "Legal"
    rules()
    edit(f"text: {FIRES}", "text: No fires.")
    mlbench(*approve)
    write_law(ARTICLES | {"3": FIRES.replace("woods", "forest")})
    rules()
    assert mlbench(*approve).code == 2
    OUT.write_text(re.sub(r"  to_check:\n(?:    .*\n)+", "", OUT.read_text()))
    assert Policy.read(OUT).approval_status()["parks-3-1"] == "void"
    assert mlbench(*approve, "--json").json["rules"][2]["approval"] == "approved"
