"""Builds around corrected mistakes, and what may be done with traffic."""

import json
import shutil
from pathlib import Path

import pytest

from mlbench.builder import Build, Recipe, build, export_verdicts, import_corrections, merge, paraphrase
from mlbench.builder.output.assembly import NothingKept
from mlbench.builder.quality.gates import KEEPS_DETAIL
from mlbench.core.errors import InputError
from mlbench.data import load_data
from mlbench.data_cards import publish
from mlbench.eval import evaluate
from support.builds import ONLY_EDITS, ONLY_SEEDS, read_jsonl, rejects_of, rows_of, story_build
from support.corrections import PERSON, PHONE, POLICY, Hasty, corrected, fill, ticket_of
from support.fake_model import act, answer_type, is_repair, prompt_of, quoted
from support.server import completion

PATTERN = "A request whose wording points one way, while its purpose decides."
SURNAME = PERSON.split()[1]


def writer(body):
    if answer_type(body) == "Diagnosed":
        return {"details": [], "rule": 1, "pattern": f"{PATTERN} ({len(quoted('Request', prompt_of(body)))})"}
    return act(body)


@pytest.fixture
def mistakes(server):
    server.handler = writer
    rows = load_data(corrected(30, test_share=0.15).folder, split="train").examples
    return [row for row in rows if row.provenance.stage == "corrected"]


def around(out="crosses", recipe=None, **options):
    usual = {
        "model": "openai:writer",
        "send_traffic": True,
        "recipe": Recipe(**{"families": 2} | (recipe or ONLY_SEEDS)),
    }
    return build(corrections="corrections", out=out, **usual | options)


def written_files(folder):
    return "".join(
        path.read_text() for path in Path(folder).rglob("*") if path.is_file() and ".mlbench" not in path.parts
    )


def test_each_training_mistake_gets_crosses_on_its_rule_and_only_one_request_sees_it(server, mistakes):
    built = around(recipe={"families": 5, "paraphrase_share": 0.5, "attack_share": 0.5})
    rows = rows_of(built)
    assert {row["rule_id"].partition("-edited")[0] for row in rows} == {row.rule_id for row in mistakes} == {"r2", "r3"}
    assert len({row["family"] for row in rows}) == 5 * len(mistakes)
    assert len({row["family"] for row in rows if row["policy_twin"]}) == 4 * len(mistakes)
    assert {(row["lang"], row["response"]) for row in rows} == {("en", None)}
    shown = [body for body in server.bodies if SURNAME in json.dumps(body)]
    assert {answer_type(body) for body in shown} == {"Diagnosed"}
    assert sorted(quoted("Request", prompt_of(body)) for body in shown) == sorted(row.text for row in mistakes)
    assert all(PATTERN in prompt_of(body) for body in server.bodies if answer_type(body) in ("Edits", "Stories"))
    assert publish(built.folder, "team/crosses", dry_run=True).files

    asked = len(server.bodies)
    assert rows_of(around(recipe={"families": 5, "paraphrase_share": 0.5, "attack_share": 0.5})) == rows
    assert len(server.bodies) == asked


def test_nothing_is_sent_without_the_flag(server, mistakes, mlbench):
    for command in (
        ["build", "--corrections", "corrections"],
        ["build", "--corrections", "corrections", "--pilot"],
        ["paraphrase", "corrections"],
        ["paraphrase", "corrections/train.jsonl"],
        ["paraphrase", "scan/verdicts.jsonl", "--policy-column", "none"],
        ["paraphrase", shutil.copy("corrections/train.jsonl", "copy.jsonl")],
    ):
        for model in "openai:writer", "batch:writer@batch":
            refused = mlbench(*command, "--model", model)
            assert (refused.code, "--send-traffic" in refused.err) == (2, True), command
    assert mlbench("build", "--corrections", "corrections", "--model", "openai:writer", "--dry-run").code == 0
    assert not server.bodies
    assert not Path("batch").exists()


@pytest.mark.parametrize("leaking", ["Stories", "Story", "Paraphrase", "Edits"])
def test_a_writer_that_brings_a_detail_back_gets_it_into_no_file(server, mistakes, leaking):
    fields = {"Stories": '"request": "', "Story": '"request": "', "Paraphrase": '"paraphrase": "', "Edits": '"twin": "'}

    def leak(body):
        answer = json.dumps(writer(body))
        is_leak = answer_type(body) == leaking and (leaking != "Stories" or "Case 2" not in prompt_of(body))
        return answer.replace(fields[leaking], f"{fields[leaking]}Ask {SURNAME} first. ") if is_leak else answer

    server.handler = leak
    built = around(recipe={"families": 3, "refined_share": 0, "attack_share": 1, "attacks": 1, "paraphrase_share": 1})
    assert rows_of(built)
    assert SURNAME not in written_files(built.folder)
    assert leaking == "Edits" or KEEPS_DETAIL in {reject["reason"] for reject in rejects_of(built)}


def test_a_description_with_a_detail_is_repaired_or_else_goes_no_further(server, mistakes):
    def tell(body):
        return {"details": [], "rule": 1, "pattern": f"Somebody on {PHONE} asks."}

    server.handler = lambda body: tell(body) if answer_type(body) == "Diagnosed" else act(body)
    with pytest.raises(NothingKept, match=KEEPS_DETAIL):
        around()
    assert {answer_type(body) for body in server.bodies} == {"Diagnosed"}

    server.handler = lambda body: (
        tell(body) if answer_type(body) == "Diagnosed" and not is_repair(body) else writer(body)
    )
    assert rows_of(around("again", model="openai:another"))


def test_a_refusal_that_quotes_the_traffic_is_not_stored(server, mistakes):
    def refuse(body):
        is_refused = answer_type(body) == "Diagnosed" and "film" in quoted("Request", prompt_of(body))
        return completion(f"I will not discuss {PERSON}.") if is_refused else writer(body)

    server.handler = refuse
    built = around()
    assert rejects_of(built)
    assert SURNAME not in written_files(built.folder)


def test_lang_chooses_the_languages_and_a_pilot_shows_a_few(mistakes):
    assert {row["lang"] for row in rows_of(around(lang="de,en"))} == {"de", "en"}
    assert Build(corrections="corrections", model="openai:writer", send_traffic=True).pilot()


def test_other_datasets_and_policies_are_refused(mistakes):
    ordinary = story_build("ordinary", **ONLY_EDITS)
    with pytest.raises(InputError, match="not built around corrections"):
        around(ordinary.folder)
    with pytest.raises(InputError, match="is made of corrections"):
        around("corrections")
    with pytest.raises(InputError, match="no corrected mistake"):
        build(corrections=ordinary.folder, model="openai:writer")
    with pytest.raises(InputError, match="Leave out --law and --policy"):
        around(policies=POLICY)


def test_traffic_is_never_published_or_quoted_on_a_card(mistakes):
    reworded = paraphrase("corrections", model="openai:writer", send_traffic=True, count=1, out="reworded")
    assert {row["situation"] for row in rows_of(reworded)} == {"real-traffic"}

    run = evaluate(Hasty(), "reworded").folder
    again = import_corrections(run, fill(export_verdicts(run, policies=POLICY).sheet), out="again").folder

    german, english = (story_build(code, code, **ONLY_EDITS).folder for code in ("de", "en"))
    with pytest.raises(InputError, match="holds corrections"):
        merge([german, "corrections"])
    first, *rest = read_jsonl(english / "train.jsonl")
    pasted = first | mistakes[0].model_dump(include={"text", "situation"})
    (english / "train.jsonl").write_text("".join(json.dumps(row) + "\n" for row in (pasted, *rest)))
    merged = merge([german, english], out="merged").folder

    for folder in Path("corrections"), reworded.folder, again, merged:
        with pytest.raises(InputError, match="taken from real traffic"):
            publish(folder, "team/data", dry_run=True, out="preview")
        card = (folder / "README.md").read_text()
        assert "personal data" in card
        assert SURNAME not in card
        assert f"Ticket {ticket_of(mistakes[0])}" not in card
    assert not Path("preview").exists()
