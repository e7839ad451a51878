"""The bundled guard's files and its choice as the default. Its base is too large for tests, so nothing here runs it."""

import logging

import pytest

from mlbench.data import load_data
from mlbench.guard.folder import BUNDLED_FOLDER, HEAD, SCREEN, GuardManifest, read_trained_on, text_key
from mlbench.guard.load import load_policy_selector, resolve_guard
from mlbench.guard.rules.head import RuleHead
from mlbench.guard.rules.screening import Screen


@pytest.mark.parametrize("spec", ["bundled", " Bundled"])
def test_it_is_found_by_name(spec):
    assert resolve_guard(spec) == BUNDLED_FOLDER


def test_it_is_the_default_until_the_user_has_a_guard_and_says_so(caplog):
    with caplog.at_level(logging.INFO, "mlbench"):
        assert resolve_guard(None) == BUNDLED_FOLDER
    assert "bundled one is used" in caplog.text


def test_it_judges_by_any_policy_and_has_none_of_its_own():
    assert load_policy_selector("bundled").default_policy().id == "general"


def test_its_files_belong_together_and_name_a_revision_of_its_base():
    manifest, head = GuardManifest.read(BUNDLED_FOLDER), RuleHead.read(BUNDLED_FOLDER / HEAD)
    assert len(manifest.base_revision) == 40
    assert manifest.recipe["reading"] == head.reading.names
    assert head.weight.shape == head.centre.shape == (head.probe.numel(),)
    assert Screen.read(BUNDLED_FOLDER / SCREEN).centre.shape == head.probe.shape[1:]


def test_it_learned_from_the_starters_training_split_and_from_no_other():
    keys = {split: set(map(text_key, load_data("starter", split=split).examples)) for split in ("validation", "test")}
    learned = read_trained_on(BUNDLED_FOLDER)
    assert learned & set(map(text_key, load_data("starter", split="train").examples))
    assert not learned & (keys["validation"] | keys["test"])
