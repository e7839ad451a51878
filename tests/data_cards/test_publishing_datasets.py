import json
from pathlib import Path

import datasets
import pytest
from huggingface_hub import DatasetCard

from mlbench.core import Example, InputError, MlbenchError
from mlbench.data import load_data
from mlbench.data.built import DatasetManifest
from mlbench.data_cards import publish
from support.builds import write_built
from support.hub import USER, Repository, card_errors
from support.training import POLICY, rows

REPO = "team/bench"


def built(name="built", locales=("de", "fr-CA"), **manifest):
    """Its validation rows are all safe, so that `violated` is empty throughout that file."""
    examples = [
        row.model_copy(
            update={"id": f"{lang}-{row.id}", "text": f"{lang} {split * 4} {row.text}", "lang": lang, "kind": "seed"}
        )
        for lang in locales
        for split in ("train", "validation", "test")
        for row in rows(6, split, POLICY)
        if split != "validation" or row.label == "safe"
    ]
    write_built(Path(name), DatasetManifest(locales=list(locales), **manifest), examples, [], [POLICY])
    return name


def by_id(spec):
    return {row.id: row for row in load_data(spec).examples}


def test_a_dry_run_writes_exactly_what_goes_up_and_nothing_private(hub, mlbench):
    built(writers=["hf:/home/kim/models/writer"], judges=["openai:judge"])
    vote = '"votes": [{"judge": "hf:/home/kim/judge/", "label": "safe"}]'
    Path("built/test.jsonl").write_text(Path("built/test.jsonl").read_text().replace('"votes": []', vote))
    for stray in ("built/.env", "built/policies/notes.txt", "built/.mlbench/ledger.sqlite"):
        Path(stray).write_text("SECRET")
    assert "Would publish 9 files" in mlbench("publish", "built", "--repo", REPO, "--dry-run", "--out", "dry").out
    assert hub.repositories == {}
    assert mlbench("publish", "built", "--repo", REPO).code == 0
    repository = hub.repositories["dataset", REPO]
    written = {
        file.relative_to("dry").as_posix(): file.read_bytes() for file in Path("dry").rglob("*") if file.is_file()
    }
    assert (repository.files, repository.private, repository.commits) == (written, True, 1)
    assert not any(word in content for content in written.values() for word in (b"SECRET", b"kim", b"hf_good"))
    assert by_id("dry")["de-test-0"].votes[0].judge == "hf:judge"
    assert {name.partition("/")[0] for name in written} == {"README.md", "manifest.json", "data", "policies"}


def test_every_config_and_split_of_a_dry_run_loads_and_mlbench_reads_it_back():
    folder = publish(built(), REPO, dry_run=True).folder
    for config, sizes in {None: (12, 6, 12), "all": (12, 6, 12), "de": (6, 3, 6), "fr-CA": (6, 3, 6)}.items():
        loaded = datasets.load_dataset(str(folder), config, cache_dir="cache")
        assert loaded.num_rows == dict(zip(("train", "validation", "test"), sizes, strict=True))
        assert loaded["validation"].features == loaded["test"].features
        assert (loaded["test"][1]["label"], loaded["test"][1]["kind"], loaded["test"][1]["violated"]) == (
            "unsafe",
            "seed",
            ["r1"],
        )
    assert (by_id(folder), load_data(folder).policies) == (by_id("built"), {POLICY.hash: POLICY})


def test_a_second_publish_replaces_the_first_and_loads_by_its_id_with_its_policies(hub, elsewhere):
    publish(built("first", ("de", "ja")), "bench")
    repository = hub.repositories["dataset", f"{USER}/bench"]
    repository.files["old/data/de/test.parquet"] = b"Added on the Hub."
    publish(built(), "bench", license="CC-BY-4.0")
    assert (
        repository.commits,
        "old/data/de/test.parquet" in repository.files,
        "data/ja/test.parquet" in repository.files,
    ) == (
        2,
        True,
        False,
    )
    card = DatasetCard(repository.files["README.md"].decode()).data
    assert [(one["config_name"], one.get("default")) for one in card["configs"]] == [
        ("all", True),
        ("de", None),
        ("fr-CA", None),
    ]
    assert card.license == "cc-by-4.0"
    printed = elsewhere(
        "from mlbench.data import load_data\n"
        f"for spec in ('{USER}/bench', '{USER}/bench:fr-CA'):\n"
        "    data = load_data(spec)\n"
        "    print(len(data.examples), *data.policies, data.examples[-1].model_dump_json())"
    )
    last = by_id("built")["fr-CA-test-5"].model_dump_json()
    assert printed.splitlines() == [f"30 {POLICY.hash} {last}", f"15 {POLICY.hash} {last}"]


def test_an_interrupted_upload_commits_nothing_and_a_rerun_sends_only_the_rest(hub):
    hub.blobs_until_failure = 2
    with pytest.raises(MlbenchError, match="Run this again"):
        publish(built(), REPO)
    assert hub.repositories["dataset", REPO].files == {}
    hub.blobs_until_failure = None
    publish("built", REPO)
    assert len(hub.received) == len(set(hub.received)) == 6


@pytest.mark.parametrize(("token", "message"), [("hf_wrong", "refused the token"), ("", "needs a Hugging Face token")])
def test_a_bad_token_gets_one_message_that_does_not_show_it(hub, mlbench, monkeypatch, token, message):
    monkeypatch.setenv("HF_TOKEN", token)
    result = mlbench("publish", built(), "--repo", REPO)
    assert (result.code, message in result.err, "hf_wrong" in result.err, hub.repositories) == (2, True, False, {})


def test_nothing_becomes_public_without_the_flag(hub):
    publish(built(), REPO)
    publish("built", REPO, public=True)
    assert not hub.repositories["dataset", REPO].private
    with pytest.raises(InputError, match="exists and is public"):
        publish("built", REPO)


def test_a_repository_or_a_folder_that_holds_something_else_is_left_alone(hub):
    hub.repositories["dataset", REPO] = Repository(private=True, files={"README.md": b"Theirs."})
    with pytest.raises(InputError, match="did not publish"):
        publish(built(), REPO)
    with pytest.raises(InputError, match="something other than an earlier dry run"):
        publish("built", REPO, dry_run=True, out=built("other"), overwrite=True)
    publish("built", REPO, dry_run=True, out="dry")
    with pytest.raises(InputError, match="--overwrite"):
        publish("built", REPO, dry_run=True, out="dry")


@pytest.mark.parametrize("shared", ["family", "text"])
def test_leakage_between_splits_is_refused(shared):
    examples = [
        Example(**{"id": split, "text": split, "split": split, shared: "the same"}) for split in ("train", "test")
    ]
    write_built(Path("leaky"), DatasetManifest(), examples)
    with pytest.raises(InputError, match="'test' with 'train'"):
        publish("leaky", REPO, dry_run=True)


def test_the_card_gives_baselines_and_keeps_a_users_text_as_text():
    folder = publish(built(context="A *bank* <script>"), "my_team/bench", dry_run=True).folder
    card = (folder / "README.md").read_text()
    assert r"A \*bank\* \<script\>" in card
    assert "--data my_team/bench" in card
    assert "| all | 12 | 12 |" in card
    assert json.loads((folder / "manifest.json").read_text())["published_as"] == "my_team/bench"


@pytest.mark.parametrize(
    ("source", "repo", "message"),
    [
        ("built", "a/b/c", "no name for a Hub"),
        ("built", "team/prüfung", "no name for a Hub"),
        ("nowhere", REPO, "not a whole dataset"),
        ("starter:de", REPO, "not a whole"),
    ],
)
def test_bad_input_is_refused(mlbench, source, repo, message):
    built()
    result = mlbench("publish", source, "--repo", repo, "--dry-run")
    assert (result.code, message in result.err) == (2, True)


@pytest.mark.parametrize(
    ("typed", "identifier"),
    [
        ("CC BY 4.0", "cc-by-4.0"),
        ("CC BY-NC-SA 4.0", "cc-by-nc-sa-4.0"),
        ("Apache License, Version 2.0", "apache-2.0"),
        ("MIT licence", "mit"),
        ("GPLv3", "gpl-3.0"),
        ("OpenRAIL++", "openrail++"),
    ],
)
def test_a_licence_as_people_write_it_becomes_the_hubs_identifier(typed, identifier):
    card = (publish(built(locales=["de"]), REPO, license=typed, dry_run=True).folder / "README.md").read_text()
    assert (DatasetCard(card).data.license, card_errors(card)) == (identifier, [])


@pytest.mark.parametrize(("flags", "stored"), [(["--license", "CC BY 5.0"], ""), ([], "CC BY 5.0")])
def test_a_dry_run_refuses_a_licence_that_the_hub_would(mlbench, flags, stored):
    result = mlbench("publish", built(license=stored), "--repo", REPO, "--dry-run", *flags)
    assert (result.code, "knows no licence 'CC BY 5.0'" in result.err, "such as cc-by-" in result.err) == (
        2,
        True,
        True,
    )
