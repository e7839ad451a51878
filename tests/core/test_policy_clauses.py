"""A policy's purpose, definitions, permissions and examples."""

from pathlib import Path

import pytest

from mlbench.core import InputError
from mlbench.core.policy import Policy
from mlbench.regulations import load_policy, merge_policies

SHOP = """
rules:
- {id: prices, text: Do not quote prices.}
- {id: rivals, text: Do not name rivals.}
definitions:
  rival: Another shop for bicycles.
permissions:
- Staff may ask anything.
- {text: List prices may be quoted., rules: prices}
examples:
- {text: Is Velo cheaper?, label: unsafe}
"""


def read(text, name="shop.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return load_policy(name)


def test_judges_and_guards_read_each_clause_with_the_rules_that_it_holds_for():
    assert read(SHOP).numbered().split("\n") == [
        "1. Do not quote prices.",
        "2. Do not name rivals.",
        "Definitions:",
        "- rival: Another shop for bicycles.",
        "Allowed, despite the rules:",
        "- Staff may ask anything.",
        "- List prices may be quoted. [rule 1]",
        "Examples of violations:",
        "- Is Velo cheaper?",
    ]


def test_a_part_of_a_policy_keeps_only_the_clauses_that_hold_for_it():
    part = read(SHOP).only({"rivals"})
    assert [clause.text for clause in part.clauses] == ["Another shop for bicycles.", "Staff may ask anything."]


def test_the_hash_covers_clauses_and_their_reach():
    texts = SHOP, SHOP.replace("bicycles", "boats"), SHOP.replace("rules: prices", "rules: rivals")
    assert len({read(text).hash for text in (*texts, SHOP.partition("definitions")[0])}) == 4


def test_only_a_policy_with_clauses_needs_the_newer_format():
    for text, version in ((SHOP, 2), (SHOP.partition("definitions")[0], 1)):
        (policy := read(text)).write(Path("copy.yaml"))
        assert Path("copy.yaml").read_text().startswith(f"format_version: {version}\n")
        assert Policy.read(Path("copy.yaml")) == Policy.model_validate_json(policy.model_dump_json()) == policy


def test_a_clause_for_an_unknown_rule_is_refused_by_name():
    with pytest.raises(InputError, match=r"shop\.yaml: .* names price, and no rule has that id"):
        read(SHOP.replace("rules: prices", "rules: price"))


def test_one_policys_permission_does_not_loosen_anothers_rule():
    merged = merge_policies([read("rules: [{id: prices, text: Do not quote prices.}]", "law.yaml"), read(SHOP)])
    assert [rule.id for rule in merged.rules] == ["prices", "shop-prices", "rivals"]
    assert [clause.rules for clause in merged.permissions] == [("shop-prices", "rivals"), ("shop-prices",)]
    assert merged.only({"prices"}).guidance() == ""
