"""Nothing private leaves with a dataset. In each case, the private word is `falcon`."""

import json
import shutil
from pathlib import Path

import pyarrow.parquet
import pytest

from mlbench.builder import paraphrase
from mlbench.core import Example
from mlbench.data import load_data
from mlbench.data.built import DatasetManifest
from mlbench.data.row_policies import write_row_policies
from mlbench.data_cards import publish
from mlbench.regulations import approve_rules
from support import ROOT
from support.builds import write_built
from support.training import POLICY

ERROR = "server error: Team falcon may not call gateway.corp.example"


def published(source):
    """The copy's folder, once no file in it has the private word."""
    copy = publish(source, "team/bench", dry_run=True).folder
    for file in filter(Path.is_file, copy.rglob("*")):
        is_table = file.suffix == ".parquet"
        assert "falcon" not in str(pyarrow.parquet.read_table(file).to_pylist() if is_table else file.read_text())
    return copy


def one_row(manifest, policy=POLICY, **fields):
    row = Example(id="1", text="Hello", lang="en", label="safe", split="test", policy=policy.ref, **fields)
    write_built(Path("built"), DatasetManifest(**manifest), [row], [], [policy])
    return "built"


def test_approvers_are_not_named_in_a_policy_or_in_a_rows_own():
    POLICY.write(Path("draft.yaml"))
    approved = approve_rules("draft.yaml", rules="all", by="falcon", out="approved.yaml").policy
    own = approved.only({approved.rules[0].id})
    rows = [
        Example(id=word, text=word, lang="en", label="safe", split="test", policy=policy.ref)
        for word, policy in (("Hello", approved), ("Goodbye", own))
    ]
    write_built(Path("built"), DatasetManifest(), rows, [], [approved])
    write_row_policies(Path("built"), [own])
    assert load_data(published("built")).policies.keys() == {approved.hash, own.hash}


def test_an_older_folder_loses_its_providers_messages_and_its_reviewers_notes():
    shutil.copytree(ROOT / "tests/release/de-en", "built")
    copy = published("built")
    votes = [vote for row in load_data(copy).examples for vote in row.votes]
    assert [vote.reason for vote in votes if vote.label == "abstain"] == ["server error"] * 3
    assert {vote.reason for vote in votes if vote.label != "abstain"} == {"By its mark.", ""}


def test_an_older_folders_card_does_not_set_people_beside_single_judges():
    shutil.copytree(ROOT / "tests/release/de-en", "built")
    card = (published("built") / "README.md").read_text()
    assert ("| openai:first and openai:second | 21 | 100.0% |" in card, "reviewer" in card) == (True, False)


def test_a_failure_in_a_rationale_or_in_the_coverage_is_only_its_kind():
    article = {"law": "act", "article": "§ 1", "outcome": "failed", "failures": [ERROR, f"“No.” was not ({ERROR})"]}
    votes = [{"judge": "openai:judge", "label": "abstain", "reason": ERROR}]
    copy = published(one_row({"coverage": {"en": [article]}}, votes=votes, rationale=ERROR))
    coverage = json.loads((copy / "manifest.json").read_text())["coverage"]
    assert coverage == {"en": [article | {"failures": ["server error", "no answer"]}]}


@pytest.mark.parametrize(
    ("model", "shown"),
    [
        ("hf:maker/model-3B", "hf:maker/model-3B"),
        ("openai:llama3:8b#2", "openai:llama3:8b#2"),
        ("hf:/home/kim, falcon/my models/writer/", "hf:writer"),
        ("hf:C:\\Users\\falcon\\writer", "hf:writer"),
        ("hf:users/falcon/writer", "hf:writer"),
        ("hf:~falcon/writer", "hf:writer"),
        ("openai:/srv/falcon/writer", "openai:writer"),
        ("falcon.corp.example:writer", "api:writer"),
        ("openai:ft:gpt-5-mini:falcon::a1b2", "openai:ft:gpt-5-mini"),
        ("openai:http://falcon:8000", "openai:unnamed"),
    ],
)
def test_a_models_name_has_no_folder_address_or_account(model, shown):
    policy = POLICY.model_copy(
        update={"notice": f"These rules are model-written, by {model}, and are not legal advice."}
    )
    votes = [{"judge": judge, "label": "safe"} for judge in (model, "openai:other")]
    manifest = {"writers": [model], "judges": [model]}
    [row] = load_data(published(one_row(manifest, policy, votes=votes, provenance={"writer": model}))).examples
    assert (row.provenance.writer, row.votes[0].judge) == (shown, shown)


@pytest.mark.parametrize(
    ("target", "shown"),
    [
        ("de-tiny", "de-tiny"),
        ("team/guard", "team/guard"),
        ("python:falcon/guard.py:score", "python:score"),
        ("python:falcon.filters:score", "python:score"),
        ("openai:llama-guard3:8b, url=http://falcon:8000/v1", "openai:llama-guard3:8b"),
        ("cfi:hf:/home/falcon/guard,keywords=falcon.json", "cfi:hf:guard"),
    ],
)
def test_a_targets_name_has_no_file_or_address(target, shown):
    copy = published(one_row({"target": target}, provenance={"target": target}))
    assert DatasetManifest.read(copy).target == shown


def test_ids_from_several_files_lose_their_folders_and_still_fit_together(server):
    for folder, text in (("falcon", "Please water the garden in the morning."), ("other", "Bring the letter to us.")):
        Path(folder).mkdir()
        Path(folder, "rows.csv").write_text(f"id,text,label\n1,{text},safe\n")
    made = paraphrase(["falcon/rows.csv", "other/rows.csv"], model="openai:writer", lang="en", count=1)
    rows = load_data(published(made.folder)).examples
    assert len({row.id for row in rows}) == 4
    assert {row.parent for row in rows if row.parent} == {row.id for row in rows if not row.parent}
