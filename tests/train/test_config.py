from pathlib import Path

import pytest

from mlbench.core import InputError
from mlbench.train import Training, TrainingConfig
from mlbench.train.config import recipe_for
from support.training import build


def test_flags_go_over_a_recipe_file_as_people_type_it():
    Path("recipe.yaml").write_text("\ufeffEpochs: 5\nLearning rate: 3e-4\nkeyword-padding: 25%\nnever_pad: a, b\n")
    recipe = recipe_for("7B", "recipe.yaml", epochs=1, seed=None)
    assert (recipe.epochs, recipe.learning_rate, recipe.keyword_padding) == (1, 3e-4, 0.25)
    assert (recipe.never_pad, recipe.zero) == (("a", "b"), 3)


@pytest.mark.parametrize("text", ["epoch: 3", "epochs: many", "- epochs", "zero: 1"])
def test_a_bad_recipe_names_its_file(text):
    Path("recipe.yaml").write_text(text)
    with pytest.raises(InputError, match=r"recipe\.yaml"):
        recipe_for("tiny", "recipe.yaml")


def test_keywords_override_a_config_and_leave_the_rest_of_it(base):
    config = TrainingConfig(size="7b", data=build("data"), base=base, ranks=2, overrides={"epochs": 5, "seed": 3})
    plan = Training(config=config, ranks=1, epochs=4, seed=None).plan
    assert (plan.cluster.ranks, plan.recipe.epochs, plan.recipe.seed, plan.recipe.zero) == (1, 4, 3, 3)


def test_a_misspelt_keyword_is_refused():
    with pytest.raises(InputError, match="epocs"):
        Training(epocs=3)


def test_every_flag_of_the_recipe_reaches_it_and_an_absent_one_leaves_the_files_value(mlbench, base):
    Path("recipe.yaml").write_text("full: true\noffload: true\nepochs: 9\n")
    numbers = {"epochs": 3, "learning_rate": 0.5, "seed": 7, "consistency": 1, "keyword_padding": 0.3, "zero": 3}
    numbers["discount_easy"] = 0.2
    flags = [word for name, value in numbers.items() for word in (f"--{name.replace('_', '-')}", value)]
    command = "train", "--data", build("data"), "--base", base, "--recipe", "recipe.yaml", "--dry-run", "--json"
    recipe = mlbench(*command, *flags, "--explain", "--no-vary-policy").json["recipe"]
    expected = numbers | {"explain": True, "vary_policy": False, "full": True, "offload": True, "base": str(base)}
    assert {name: recipe[name] for name in expected} == expected
