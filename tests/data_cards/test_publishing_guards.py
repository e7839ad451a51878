import json
import re
import shutil
from pathlib import Path

import pytest
from huggingface_hub import ModelCard

from mlbench.core import InputError
from mlbench.data_cards import publish
from mlbench.eval import evaluate
from mlbench.guard import load_guard
from mlbench.regulations import load_policy
from mlbench.train import train
from support import ROOT
from support.hub import Repository
from support.tiny import save_tiny_model, use_fp32
from support.training import POLICY, build

REPO = "my_team/guard"


def trained(**settings):
    return train("tiny", build("data"), base=str(save_tiny_model(Path("base"))), epochs=1, ranks=1, **settings).folder


def rebased(guard, **fields):
    """As if its base had come from the Hub."""
    manifest = json.loads((guard / "manifest.json").read_text())
    (guard / "manifest.json").write_text(json.dumps(manifest | {"base": "maker/base"} | fields))


@pytest.mark.parametrize("merge", [True, False])
def test_a_published_guard_runs_its_cards_example_and_scores_as_before(hub, elsewhere, merge):
    guard = trained(merge=merge)
    [expected] = load_guard(guard).check(["How long may we keep applicants' files?"], POLICY)
    if not merge:
        with pytest.raises(InputError, match="which nobody else has"):
            publish(guard, REPO)
        rebased(guard)
        hub.repositories["model", "maker/base"] = Repository(
            True, {file.name: file.read_bytes() for file in Path("base").iterdir()}
        )
    (guard / "token.json").write_text("SECRET")
    publish(guard, REPO)
    files = hub.repositories["model", REPO].files
    assert not any(b"SECRET" in content or str(Path.cwd()).encode() in content for content in files.values())
    [example] = re.findall(r"```python\n(.*?)```", files["README.md"].decode(), re.DOTALL)
    label, p_unsafe, threshold = elsewhere(f"{example}\nprint(load_guard('hf:{REPO}').threshold)").split()
    assert (label, float(p_unsafe), float(threshold)) == (
        expected.label,
        pytest.approx(expected.p_unsafe),
        expected.threshold,
    )


def test_the_guards_own_latest_runs_become_the_hubs_metadata():
    guard = trained(merge=True)
    run, other = evaluate(guard, "data"), evaluate("hf:base", "data")
    card = ModelCard.load(publish(guard, REPO, dry_run=True).folder / "README.md")
    found = {(result.dataset_name, result.metric_type): result.metric_value for result in card.data.eval_results}
    assert found["data", "auroc"] == pytest.approx(run.metrics.overall.auroc, abs=1e-4)
    assert ("data", "flip_rate") not in found
    assert "| epochs | 1" in card.text
    with pytest.raises(InputError, match="is a run of hf:base"):
        publish(guard, REPO, dry_run=True, runs=[other.folder])


def test_a_sampled_run_is_on_the_card_only_if_it_is_named_and_then_as_a_sample(older):
    run = json.loads(Path("run/manifest.json").read_text())
    Path("run/manifest.json").write_text(json.dumps(run | {"sample": {"seed": 7, "out_of": 900}}))
    shutil.copytree("run", "mlbench-out/runs/run")
    assert "No evaluation" in (publish(older, REPO, dry_run=True).folder / "README.md").read_text()
    card = ModelCard.load(publish(older, REPO, dry_run=True, runs=["run"]).folder / "README.md")
    assert "(a sample) |" in card.text
    assert "a sample of its 900 rows, by the seed 7" in card.text
    assert not card.data.eval_results


def test_a_published_head_runs_its_cards_example_and_can_be_trained_further(hub, elsewhere, monkeypatch):
    use_fp32(monkeypatch)
    base, data = save_tiny_model(Path("base"), num_hidden_layers=6), build("data")
    first = train("cpu", data, base=str(base), lanes=8, out="falcon/first").folder
    guard = train("cpu", data, base=str(first.resolve()), lanes=8).folder
    [expected] = load_guard(guard).check(["How long may we keep applicants' files?"], POLICY)
    with pytest.raises(InputError, match="which nobody else has"):
        publish(guard, REPO)
    hub.repositories["model", "maker/base"] = Repository(True, {one.name: one.read_bytes() for one in base.iterdir()})
    rebased(guard, base_revision=(commit := hub.repositories["model", "maker/base"].sha))
    publish(guard, REPO)

    files = hub.repositories["model", REPO].files
    assert not any(b"falcon" in content for content in files.values())
    card = ModelCard(files["README.md"].decode())
    assert (card.data.library_name, card.data.base_model) == ("mlbench", "maker/base")
    assert all(fact in card.text for fact in ("A small head", commit, "started from the guard first"))
    [example] = re.findall(r"```python\n(.*?)```", card.text, re.DOTALL)
    further = f"train('cpu', {str(Path('data').resolve())!r}, base={REPO!r}, lanes=8).manifest"
    code = f"{example}\nfrom mlbench.train import train\nprint((one := {further}).base, one.base_revision)"
    _, p_unsafe, *its_base = elsewhere(code).split()
    # The other process runs in its machine's own number format.
    assert (float(p_unsafe), its_base) == (pytest.approx(expected.p_unsafe, abs=0.05), ["maker/base", commit])


@pytest.mark.parametrize("layout", ["policy", "rules"])
def test_a_card_tells_only_what_holds_for_the_guards_layout(older, layout):
    rebased(older, layout=layout)
    card = (publish(older, REPO, dry_run=True).folder / "README.md").read_text()
    assert "| epochs |" in card
    assert {"take the prompt from" in card, "| counterfactuals |" in card} == {layout == "policy"}
    assert ("one rule at a time" in card) == (layout == "rules")


@pytest.fixture
def older():
    """A guard whose folder has only the id and the hash of its policy, beside its data and a run."""
    shutil.copytree(ROOT / "tests/release", ".", dirs_exist_ok=True)
    rebased(guard := Path("guard"))
    return guard


def example_in(folder):
    return re.search(r"guard\.check\(.*", (folder / "README.md").read_text())[0]


def test_an_older_guard_goes_up_with_the_policy_that_matches(older):
    copy = publish(older, REPO, dry_run=True).folder
    assert load_policy(copy / "policies/house.yaml") == load_policy("policy.yaml")
    assert example_in(copy).endswith('files?"])')


def test_an_older_guard_whose_policy_is_lost_is_published_with_an_example_that_names_a_file(mlbench, older):
    for dataset in ("de-en", "en"):
        shutil.rmtree(dataset)
    result = mlbench("publish", older, "--repo", REPO, "--dry-run", "--out", "dry")
    assert (result.code, "'house' was not found" in result.err) == (0, True)
    assert example_in(Path("dry")).endswith(', "policy.yaml")')


def test_the_example_of_a_guard_with_several_policies_picks_one_and_a_later_release_drops_the_others(hub, older):
    shutil.copytree("de-en/policies", older / "policies")
    POLICY.write(older / "policies/other.yaml")
    assert example_in(publish(older, REPO, out="copy").folder).endswith(", guard.policies[0])")
    (older / "policies/other.yaml").unlink()
    publish(older, REPO)
    assert [name for name in hub.repositories["model", REPO].files if "policies" in name] == ["policies/house.yaml"]


@pytest.mark.parametrize("name", ["prüfung", "試験"])
def test_the_hub_accepts_the_card_whatever_the_data_is_called(hub, older, name):
    run = json.loads(Path("run/manifest.json").read_text())
    Path("run/manifest.json").write_text(json.dumps(run | {"data": name}))
    publish(older, REPO, runs=["run"], license="CC BY 4.0")
    card = ModelCard(hub.repositories["model", REPO].files["README.md"].decode()).data
    assert ({result.dataset_name for result in card.eval_results}, card.license) == ({name}, "cc-by-4.0")


def test_no_path_user_log_or_stray_file_leaves_with_a_guard(older, monkeypatch):
    monkeypatch.setenv("HOME", "/home/falcon")
    for file, fields in {
        "guard/manifest.json": {"data": "falcon-train"},
        "run/manifest.json": {"data": "falcon-test"},
        "guard/adapter_config.json": {"base_model_name_or_path": "/home/falcon/cache/base"},
        "guard/tokenizer_config.json": {"name_or_path": "/home/falcon/base", "vocab_file": "C:/Users/falcon/v.txt"},
    }.items():
        Path(file).write_text(json.dumps(json.loads(Path(file).read_text()) | fields))
    (older / "config.json").write_text(json.dumps({"text_config": {"_name_or_path": "/home/falcon/base"}}))
    for stray in ("history.jsonl", "model-backup.safetensors", ".mlbench/ranks.log"):
        (older / stray).write_text("falcon")
    copy = publish(older, REPO, runs=["run"], dry_run=True).folder
    assert [file.name for file in copy.rglob("*") if file.is_file() and b"falcon" in file.read_bytes()] == []
    assert json.loads((copy / "adapter_config.json").read_text())["base_model_name_or_path"] == "maker/base"
