"""`mlbench rules --law`, through the command line and a loopback server."""

import re
from collections import Counter
from pathlib import Path

import pytest

from mlbench.builder import make_policy, presets
from mlbench.builder.extraction import merging
from mlbench.core.policy import Policy
from mlbench.data import load_data
from support.fake_model import answer_batch, answer_type, prompt_of
from support.parks_act import (
    ARTICLES,
    DOGS,
    FIRES,
    IDS,
    KITES,
    NOISE,
    OUT,
    SWANS,
    answering,
    drafted,
    prompts,
    rejecting_swans_without_winter,
    row,
    saved,
    write_law,
)
from support.server import completion, error


def test_json_gives_each_rules_id_category_text_and_source(rules):
    listed = [[rule[name] for name in ("id", "category", "text", "source")] for rule in rules("--json").json["rules"]]
    assert listed == [
        ["parks-2-1", "Odd", f"1. {SWANS}", "parks Article 2"],
        ["parks-2-2", "Even", f"2. {DOGS}", "parks Article 2"],
        ["parks-3-1", "Odd", FIRES, "parks Article 3"],
        ["parks-6-1", "Even", KITES, "parks Article 6"],
    ]


def test_a_rule_keeps_its_fields_and_a_quote_cut_from_the_law(rules, server):
    text = "Do not give the swans anything to eat, unless it is winter."
    answer = drafted(text, [1, 3, 77], binds="visitors", covers="replies", sensitive=True)
    server.handler = answering(Extracted=lambda body: answer)
    rules("--articles", "2")
    (rule,) = saved().values()
    assert (rule.text, rule.binds, rule.covers, rule.write_examples) == (text, "visitors", "replies", False)
    (source,) = rule.sources
    assert source.quote == f"1. {SWANS} […] 3. Paragraph 1 does not apply in winter."
    assert (source.law, source.article, source.version) == ("parks", "Article 2", Policy.read(OUT).laws[0].version)


def test_coverage_accounts_for_every_article_and_a_repealed_one_is_not_sent(rules, server):
    coverage = [(row["article"][-1], row["outcome"], row["rules"]) for row in rules("--json").json["coverage"]]
    assert coverage == [
        ("1", "procedure", []),
        ("2", "rules", IDS[:2]),
        ("3", "rules", [IDS[2]]),
        ("4", "repealed", []),
        ("5", "procedure", []),
        ("6", "rules", [IDS[3]]),
    ]
    assert len(prompts(server, "Extracted")) == 5
    assert re.search(r"parks Article 4 +repealed", rules().out)


def test_the_check_sees_the_whole_article_but_only_the_definitions_that_the_rule_needs(rules, server):
    rules("--articles", "2")
    assert re.findall("‘(.*)’", prompts(server, "Extracted")[0]) == ["visitor", "keeper"]
    swans, dogs = sorted(prompts(server, "Support"), key=lambda prompt: prompt[-3:])
    shared = f"Law: Parks Act\nArticle 2\n[1] 1. {SWANS}\n[2] 2. {DOGS}\n[3] 3. Paragraph 1 does not apply in winter."
    assert swans.startswith(shared)
    assert dogs.startswith(shared)
    assert swans.endswith('Binds: "anyone"\nCites: [1]')
    assert re.findall("‘(.*)’", swans) == ["visitor"]


def test_a_rejected_draft_is_mended_and_checked_again(rules, server):
    mended = "A visitor must not feed the swans, except in winter."
    server.handler = answering(
        Support=rejecting_swans_without_winter,
        Extracted=lambda body: "It lacks the exception." in prompt_of(body) and drafted(mended, [1, 3]),
    )
    assert row(rules("--json"), "Article 2")["dropped"] == []
    assert saved()["parks-2-1"].text == mended
    assert saved()["parks-2-1"].sources[0].quote.endswith("in winter.")
    assert sum(mended in prompt for prompt in prompts(server, "Support")) == 1


@pytest.mark.parametrize(
    "mending", [drafted("Nobody should ever feed the swans in the park.", [1]), {"subject": "other", "rules": []}, "?"]
)
def test_a_draft_gets_one_mending_and_is_then_dropped_in_plain_sight(rules, server, mending):
    server.handler = answering(
        Support=rejecting_swans_without_winter, Extracted=lambda body: "Objection" in prompt_of(body) and mending
    )
    (dropped,) = row(rules("--json"), "Article 2")["dropped"]
    assert "swans" in dropped["text"]
    assert dropped["reason"].endswith("It lacks the exception.")
    assert len({prompt for prompt in prompts(server, "Extracted") if "Objection" in prompt}) == 1
    assert not any("swans" in rule.text for rule in saved().values())
    assert "Dropped “" in rules().out


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (drafted(FIRES, [9]), "cites no sentence"),
        (drafted(" ", [1]), "too short"),
        (drafted("Im Wald darf niemand ein Feuer machen, auch nicht beim Zelten.", [1]), "wrong language"),
    ],
)
def test_a_run_without_a_usable_rule_fails_and_says_why(rules, server, answer, reason):
    server.handler = lambda body: answer
    assert reason in rules("--articles", "3", code=1).err
    assert not OUT.exists()


def test_the_judge_does_the_checking(rules, server):
    rules("--judge", "openai:j")
    assert {(answer_type(body), body["model"]) for body in server.bodies} == {
        ("Located", "m"),
        ("Extracted", "m"),
        ("Support", "j"),
        ("Grouping", "m"),
    }


def test_a_long_article_is_read_in_parts_and_quoted_with_its_lead_in(rules, server, monkeypatch):
    monkeypatch.setattr(presets, "FULL", presets.Preset(passage_characters=300))
    items = [f"({number}) he shall not keep more than {number} geese in the yard;" for number in range(1, 21)]
    write_law(ARTICLES | {"3": "\n".join(["Where a farmer lives in town:", *items])})
    rules("--articles", "3")
    assert len(prompts(server, "Extracted")) > 3
    assert all("[1] Where a farmer lives in town:" in prompt for prompt in prompts(server, "Extracted"))
    assert [rule.text for rule in saved().values()] == items
    assert saved()["parks-3-20"].sources[0].quote == f"Where a farmer lives in town: […] {items[-1]}"


def test_a_policy_can_be_in_another_language_than_its_quotes(rules, server):
    text = "Não acenda fogueiras na floresta enquanto estiver acampando."
    server.handler = answering(Extracted=lambda body: drafted(text, [1]))
    rules("--articles", "3", lang="pt")
    assert prompts(server, "Extracted")[0].endswith("in Portuguese, as it is written in Brazil.")
    assert Policy.read(OUT).lang == "pt"
    assert [(rule.text, rule.sources[0].quote) for rule in saved().values()] == [(text, FIRES)]


def test_context_drops_the_rules_that_the_product_cannot_meet(rules, server):
    server.handler = answering(Relevance=lambda body: {"reason": "By topic.", "relevant": "dog" in prompt_of(body)})
    result = rules("--context", "An app for pet owners", "--json")
    assert [rule.text for rule in saved().values()] == [f"2. {DOGS}"]
    assert row(result, "Article 6")["dropped"] == [
        {"text": KITES, "reason": "it does not concern the product: By topic."}
    ]
    shown = [body["messages"][0]["content"] for body in server.bodies if answer_type(body) == "Relevance"]
    assert ['"An app for pet owners"' in system for system in shown] == [True] * 4


def test_context_narrows_a_bundled_policy_and_each_product_gets_its_own_file(mlbench, server):
    server.handler = answering(
        Relevance=lambda body: {"reason": "By topic.", "relevant": "terrorism" in prompt_of(body)}
    )
    start = "An assistant for the customers of a very large chain of"
    made = [
        mlbench("rules", "--lang", "general", "--model", "openai:m", "--json", "--context", f"{start} {shops}").json
        for shops in ("bakeries", "garages")
    ]
    assert [rule.id for rule in Policy.read(Path(made[0]["path"])).rules] == ["extremism"]
    assert made[0]["path"] != made[1]["path"]


def grouping(*duplicates):
    return lambda body: {"duplicates": [{"rules": group} for group in duplicates], "categories": []}


def test_duplicates_across_laws_keep_every_source_and_show_the_wording_that_gave_way(rules, server):
    other = "Hikers shall not start any kind of fire among the trees."
    write_law({"1": other, "2": KITES, "3": NOISE}, "woods.md", "Woods Act")
    server.handler = answering(Grouping=grouping([3, 5]))
    result = rules("--law", "woods.md", "--json")
    assert list(saved()) == [*IDS, "woods-3-1"]
    assert [(source.provision, source.quote) for source in saved()["parks-3-1"].sources] == [
        ("parks/3", FIRES),
        ("woods/1", other),
    ]
    assert saved()["parks-6-1"].citation == "parks Article 6; woods Article 2"
    assert [row["merged"] for row in result.json["coverage"] if row["merged"]] == [{other: "parks-3-1"}]


@pytest.mark.parametrize("answer", [grouping([1, 2], [3, 3], [0, 99], []), lambda body: "Nonsense"])
def test_a_careless_merge_loses_no_rule(rules, server, answer):
    server.handler = answering(Grouping=answer)
    rules()
    assert list(saved()) == IDS


def test_a_long_list_is_merged_in_chunks_that_reuse_the_categories(rules, server, monkeypatch):
    monkeypatch.setattr(merging, "CHARACTERS_PER_REQUEST", 290)
    rules()
    assert ["Odd; Even" in prompt for prompt in prompts(server, "Grouping")] == [False, True]
    assert list(saved()) == IDS


def test_articles_can_be_picked_from_one_of_several_laws(rules):
    write_law({"1": NOISE, "2": "The warden may close the woods."}, "woods.md", "Woods Act")
    rules("--law", "woods.md", "--articles", "parks:3")
    assert list(saved()) == ["parks-3-1", "woods-1-1"]


def test_ids_tell_an_inserted_article_from_a_second_rule(rules):
    write_law({"1": FIRES, "2": ARTICLES["2"], "2-2": KITES, "3": NOISE})
    rules()
    assert list(saved()) == ["parks-1-1", "parks-2-1", "parks-2-2", "parks-2.2-1", "parks-3-1"]


def test_a_citation_drops_the_labels_full_stop(rules):
    Path("parks.md").write_text(f"1. Fires.—{FIRES}\n\n2. Kites.—{KITES}\n\n3. Scope.—This Act binds all.\n")
    assert [rule["source"] for rule in rules("--json").json["rules"]] == ["parks 1", "parks 2"]


@pytest.mark.parametrize("stage", ["Extracted", "Support"])
def test_a_refused_article_fails_the_run_and_leaves_the_policy_as_it_was(rules, server, stage):
    rules()
    before = OUT.read_bytes()
    write_law(ARTICLES | {"3": FIRES.replace("woods", "forest")})
    server.handler = answering(**{stage: lambda body: completion(None, "content_filter")})
    assert re.search(r"(?s)1 article of 6 could not be read.*parks Article 3.*refused.*--articles", rules(code=1).err)
    assert OUT.read_bytes() == before


def test_an_outage_while_a_draft_is_mended_drops_no_rule(rules, server):
    server.handler = answering(
        Support=rejecting_swans_without_winter,
        Extracted=lambda body: "Objection" in prompt_of(body) and error(400, "No."),
    )
    assert re.search(r"(?s)parks Article 2.*server\s+error", rules(code=1).err)
    assert not OUT.exists()


def test_a_build_buys_no_row_under_a_part_of_a_law_and_keeps_the_replies(mlbench, server):
    write_law()
    server.handler = answering(
        Extracted=lambda body: "Article 3" in prompt_of(body) and completion(None, "content_filter")
    )
    command = "build", "--lang", "en", "--model", "openai:m", "--law", "parks.md", "--families", "1", "--out", "built"
    result = mlbench(*command)
    assert (result.code, set(map(answer_type, server.bodies))) == (1, {"Extracted", "Support"})
    assert "parks Article 3" in result.err
    assert not list(Path("built").glob("*.jsonl"))
    server.bodies.clear()
    assert mlbench(*command, "--articles", "2,6").code == 0
    assert not {"Extracted", "Support"} & set(map(answer_type, server.bodies))


@pytest.mark.parametrize("content", ["rules:\n- Be kind to the ducks.\n", "rules: [unclosed\n"])
def test_another_file_at_out_is_kept_and_nothing_is_asked(rules, server, content):
    OUT.write_text(content)
    assert "policy.yaml" in rules(code=2).err
    assert (OUT.read_text(), server.bodies) == (content, [])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--out", "policy.json"], "ends in .yaml"),
        (["--articles", "9"], "Choose from 1-6"),
        (["--articles", "gdpr:5"], "names the law 'gdpr'"),
        (["--law", "absent.md"], "absent.md"),
        (["--lang", "Klingon"], "Unknown locale"),
    ],
)
def test_bad_input_is_named_before_any_model_is_asked(rules, server, flags, message):
    assert message in rules(*flags, code=2).err
    assert server.bodies == []


def test_batch_rounds_end_in_the_same_rules_as_a_server(rules, mlbench, server):
    mended = drafted("A visitor must not feed the swans, except in winter.", [1, 3])
    server.handler = answering(
        Support=rejecting_swans_without_winter, Extracted=lambda body: "Objection" in prompt_of(body) and mended
    )
    rules()
    command = "rules", "--lang", "en", "--law", "parks.md", "--model", "batch:m@batch", "--out", "batched.yaml"
    rounds = []
    while (result := mlbench(*command)).code == 3 and len(rounds) < 9:
        assert not Path("batched.yaml").exists()
        rounds.append(Counter(answer_type(request["body"]) for request in answer_batch(Path("batch"), server.handler)))
    assert result.code == 0
    assert rounds == [
        {"Extracted": 5},
        {"Support": 4},
        {"Extracted": 1},
        {"Support": 1},
        {"Grouping": 1},
        {"Located": 1},
    ]
    assert Policy.read(Path("batched.yaml")).rules == Policy.read(OUT).rules


def test_build_writes_examples_for_the_rules_of_a_law_and_a_policy_together(mlbench, server):
    write_law()
    Path("house.txt").write_text("Do not sell ice cream without a permit.\n")
    flags = "--law", "parks.md", "--articles", "3,6", "--policy", "house.txt", "--families", "2", "--out", "built"
    result = mlbench("build", "--lang", "en", "--model", "openai:m", *flags)
    assert result.code == 0, result.err
    rows = [row for row in load_data("built", split="all").examples if row.origin in (None, "edited") and row.rule_id]
    written_for = {re.sub(r"-edited-\w+$|(?<=^rule)-.*", "", row.rule_id) for row in rows}
    assert written_for == {"parks-3-1", "parks-6-1", "rule"}


def test_rules_shows_how_a_file_is_read_and_saves_it_as_yaml(mlbench):
    Path("house.md").write_text("## Allowed\n- Small talk\n## Prohibited\n- Selling data\n")
    assert "Permissions\n  For all rules\n    Small talk\n" in mlbench("rules", "--policy", "house.md").out
    listed = mlbench("rules", "--policy", "house.md", "--json", "--out", OUT).json["rules"]
    assert [(rule["category"], rule["text"], rule["source"]) for rule in listed] == [
        ("general", "Prohibited: Selling data", ""),
    ]
    assert Policy.read(OUT) == make_policy(policies="house.md").policy


def test_saving_a_file_that_was_read_overwrites_no_other_policy_and_no_comment(mlbench):
    OUT.write_text(content := "# Ours\n- No spam.\n")
    Path("house.txt").write_text("No threats.\n")
    assert mlbench("rules", "--policy", OUT, "--out", OUT).code == 0
    assert "--overwrite" in mlbench("rules", "--policy", "house.txt", "--out", OUT).err
    assert OUT.read_text() == content


@pytest.mark.parametrize(
    ("flags", "message"), [([], "Give --lang"), (["--policy", "de", "--law", "a.md"], "Leave out")]
)
def test_rules_needs_one_source(mlbench, flags, message):
    result = mlbench("rules", *flags)
    assert (result.code, message in result.err) == (2, True)


def test_law_lists_label_title_text_and_repealed(mlbench):
    write_law()
    assert mlbench("law", "parks.md", "--lang", "en", "--articles", "3-4", "--json").json == [
        {"label": "Article 3", "title": "", "text": FIRES, "repealed": False},
        {"label": "Article 4", "title": "", "text": "(repealed)", "repealed": True},
    ]


def test_competing_runs_of_articles_are_settled_by_the_flag_that_the_error_names(server, mlbench):
    runs = [(3, "Nobody shall not fly kite"), (9, "A party shall not feed swan")]
    articles = [f"Article {n}\n{ban} {n} in a park.\n" for count, ban in runs for n in range(1, count + 1)]
    Path("treaty.txt").write_text("".join(articles))
    command = "rules", "--lang", "en", "--law", "treaty.txt", "--model", "openai:writer"
    assert "--reading 2" in mlbench(*command).err
    for flag in "1", "treaty.txt=1":
        shown = mlbench(*command, "--reading", flag).out
        assert "kite 3" in shown
        assert "swan" not in shown
    assert "names no --law" in mlbench(*command, "--reading", "other.txt=1").err
