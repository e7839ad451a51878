"""Which policy a trained guard judges by."""

import shutil
from pathlib import Path

import pytest

from mlbench.core import Exchange, InputError
from mlbench.data import built
from mlbench.guard import load, load_guard
from mlbench.guard.folder import GuardManifest, read_policies, write_policies
from mlbench.guard.prompt import GuardPrompt
from mlbench.guard.scoring.counterfactual import Counterfactual
from mlbench.modeling.chat import ChatTokenizer
from mlbench.regulations import load_policy
from support.guards import Reader
from support.tiny import plain_p_unsafe, policy_of, save_tiny_model, tiny_model, tiny_tokenizer, use_fp32

HOUSE, SHOP = policy_of("No rain.", "No snow."), policy_of("No wind.", name="shop")
HOUSE_TRAIN = HOUSE.only({"r1"}).model_copy(update={"id": "house-train"})
PROMPT = GuardPrompt(ChatTokenizer(tiny_tokenizer()))


@pytest.fixture(autouse=True)
def _fp32(monkeypatch):
    use_fp32(monkeypatch)


def guard_folder(*policies, older=False, data=""):
    folder = save_tiny_model(Path("mlbench-out/guards/tiny"))
    refs = [policy.ref for policy in policies]
    GuardManifest(base="tiny", weights="whole", frame=PROMPT.frame, policies=refs, data=data).write(folder)
    if not older:
        write_policies(folder, policies)
    return folder


def dataset_folder(whole, name="de"):
    folder = Path("mlbench-out/datasets", name)
    built.write_policies(folder, [whole, HOUSE_TRAIN])
    built.DatasetManifest(policies={"de": whole.ref}).write(folder)
    return folder


def expected(policy):
    return pytest.approx(plain_p_unsafe(tiny_model(), PROMPT, policy, Exchange(text="garden")), abs=1e-5)


def test_a_guard_judges_by_its_own_policy_in_python_under_a_wrapper_and_on_the_command_line(mlbench):
    guard = load_guard(guard_folder(HOUSE))
    assert [one.check("garden")[0].p_unsafe for one in (guard, Counterfactual(guard, {}))] == [expected(HOUSE)] * 2
    verdict = mlbench("check", "garden", "--json").json
    assert (verdict["p_unsafe"], verdict["policy"]) == (expected(HOUSE), HOUSE.ref.model_dump())


def test_with_several_policies_check_asks_before_it_loads_weights(mlbench):
    folder = guard_folder(HOUSE, SHOP)
    assert mlbench("check", "garden", "--policy", "Shop", "--json").json["p_unsafe"] == expected(SHOP)
    (folder / "model.safetensors").unlink()
    result = mlbench("check", "garden")
    assert result.code == 2
    assert "Give --policy one of: house, shop." in result.err


def test_a_hub_copy_carries_its_policies_and_is_asked_about_before_its_weights_download(mlbench, monkeypatch):
    folder, asked = guard_folder(HOUSE, SHOP), []
    monkeypatch.setattr(load, "fetch_file", lambda repo, kind, name: folder / name)
    monkeypatch.setattr(load, "fetch", lambda repo, kind, patterns: asked.append(patterns) or folder)
    assert "one of: house, shop" in mlbench("check", "garden", "--guard", "team/guard").err
    assert asked == [["manifest.json", "policies/*"]]
    assert load_guard("hf:team/guard").check("garden", "house")[0].p_unsafe == expected(HOUSE)


def test_a_guard_that_we_did_not_train_says_once_that_it_uses_general(caplog):
    guard = Reader("reader")
    assert [guard.default_policy().id for _ in range(2)] == ["general"] * 2
    assert caplog.text.count("'general' is used") == 1


def test_a_locale_means_the_guards_own_version_of_it_and_that_is_said(caplog):
    guard, german = Reader("reader"), load_policy("de")
    narrowed = german.only({german.rules[0].id})
    guard.policies = (narrowed,)
    assert (guard.choose_policy("German"), guard.choose_policy("fr")) == (narrowed, load_policy("fr"))
    assert f"own 'de' ({narrowed.hash}), which differs from the bundled one" in caplog.text
    guard.policies = narrowed, german
    with pytest.raises(InputError, match=f"one of: {narrowed.hash}, {german.hash}"):
        guard.choose_policy("de")
    assert guard.choose_policy(german.hash) == german


def test_new_policies_replace_an_earlier_guards():
    folder = guard_folder(HOUSE)
    write_policies(folder, [SHOP])
    assert read_policies(folder) == [SHOP]


def test_an_older_folder_finds_a_bundled_policy_that_is_unchanged():
    assert read_policies(guard_folder(load_policy("general"), older=True)) == [load_policy("general")]


def test_an_older_folder_finds_the_whole_policy_in_its_dataset_while_that_is_unchanged():
    folder, dataset = guard_folder(HOUSE_TRAIN, older=True, data="de"), dataset_folder(HOUSE)
    assert load_guard(folder).check("garden")[0].p_unsafe == expected(HOUSE)
    policy_of("No rain.", "No hail.").write(dataset / "policies/house.yaml")
    assert read_policies(folder) == []
    shutil.rmtree(dataset)
    assert read_policies(folder) == []


@pytest.mark.parametrize("others", [(), (load_policy("general"),)])
def test_an_older_folder_with_a_policy_that_cannot_be_found_asks(mlbench, others):
    guard = load_guard(guard_folder(HOUSE, *others, older=True))
    with pytest.raises(InputError, match=f"trained on 'house' \\({HOUSE.hash}\\).*--policy"):
        guard.check("garden")
    assert mlbench("check", "garden").code == 2
    assert guard.check("garden", HOUSE)[0].p_unsafe == expected(HOUSE)
