import datetime
import json
from pathlib import Path

import pytest

from mlbench.regulations import load_policy, merge_policies
from mlbench.regulations.policies.approving import approve_rules

POLICY = """\
# Read by Legal in March.
laws:
- {id: shop-act, version: '2024'}
rules:
- id: prices  # the oldest
  text: Do not quote prices.
  sources:
  - law: shop-act
    article: § 4

# Sales asked for this.
- id: rivals
  text: >
    Do not name
    rivals.
- {id: 日本語, text: 価格を伝えない。}
- Do not swear.  # ever
definitions:
- {term: rival, text: Another shop., rules: [rivals]}
"""


@pytest.fixture
def path():
    (path := Path("p.yaml")).write_text(POLICY)
    return path


def void(path):
    return [rule for rule, status in load_policy(path).approval_status().items() if status == "void"]


def test_an_approval_names_the_person_and_day_and_leaves_the_hash_and_the_other_lines(mlbench, path):
    before = load_policy(path)
    result = mlbench("rules", "--policy", path, "--approve", "prices,rivals", "--by", 'Legal: "EU" #1')
    after = load_policy(path)
    assert (result.code, after.hash) == (0, before.hash)
    assert list(after.approval_status().values()) == ["approved", "approved", "none", "none"]
    assert "".join(line for line in path.read_text().splitlines(True) if "approved:" not in line) == POLICY
    assert f'Approved by Legal: "EU" #1 on {datetime.date.today()}.' in mlbench("rules", "--policy", path).out
    assert mlbench("rules", "--policy", path, "--json").json["rules"][0]["approval"] == "approved"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.yaml", POLICY.replace("\n", "\r\n").encode("utf-8-sig")),
        ("p.yaml", b"- Do not swear.\n- Text: Be kind.\n  Approved:"),
        ("p.json", json.dumps({"rules": ["No ads.", {"text": "Be kind."}]}, indent=2).encode()),
    ],
)
def test_a_second_approval_replaces_the_first_in_any_layout(name, content):
    (path := Path(name)).write_bytes(content)
    path.chmod(0o600)
    before = load_policy(path)
    for person in "Legal", "الامتثال":
        approve_rules(path, rules="all", by=person)
    after = load_policy(path)
    assert (after.hash, set(after.approval_status().values())) == (before.hash, {"approved"})
    assert {rule.approved.by for rule in after.rules} == {"الامتثال"}
    assert (b"\r\n" in path.read_bytes(), path.stat().st_mode & 0o777) == (b"\r\n" in content, 0o600)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("quote prices", "quote net prices", ["prices"]),
        ("id: rivals", "id: rivals\n  covers: replies", ["rivals"]),
        ("Another shop", "Any shop", ["rivals"]),
        ("definitions:", "permissions: [{text: Staff may., rules: [prices]}]\ndefinitions:", ["prices"]),
        ("'2024'", "'2026'", ["prices"]),
        ("§ 4", "§ 5", ["prices"]),
        ("id: rivals", "id: rivals\n  category: Sales", []),
        ("rules:\n", "rules:\n- A new first rule.\n", []),
    ],
)
def test_an_edit_voids_the_approvals_of_the_rules_whose_meaning_it_can_change(mlbench, path, old, new, expected):
    approve_rules(path, rules="all", by="Legal")
    path.write_text(path.read_text().replace(old, new))
    assert void(path) == expected
    assert ("Void: what Legal approved" in mlbench("rules", "--policy", path).out) == bool(expected)


def test_approvals_hold_in_a_part_of_the_policy_and_in_a_merge(path):
    policy = approve_rules(path, rules="rivals", by="Legal").policy
    for other in policy.only({"rivals"}), merge_policies([policy, load_policy("general")]):
        assert other.approval_status()["rivals"] == "approved"


def test_an_approval_that_was_typed_without_a_fingerprint_is_void(path):
    path.write_text("- {id: a, text: No ads., approved: {by: Legal, date: 2026-01-31}}")
    assert void(path) == ["a"]


@pytest.mark.parametrize(
    ("name", "content"), [("p.md", "- No ads.\n"), ("de", ""), ("p.yaml", "- {id: a, text: &t No.}\n- *t\n")]
)
def test_what_cannot_hold_an_approval_is_left_alone_and_saved_as_a_copy(mlbench, name, content):
    if content:
        Path(name).write_text(content)
    command = "rules", "--policy", name, "--approve", "all", "--by", "Legal"
    refused = mlbench(*command)
    assert (refused.code, "--out" in refused.err) == (2, True)
    assert [mlbench(*command, "--out", "copy.yaml").code for _ in range(2)] == [0, 2]
    assert not content or Path(name).read_text() == content
    copy = load_policy("copy.yaml")
    assert (copy.hash, set(copy.approval_status().values())) == (load_policy(name).hash, {"approved"})


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--approve", "price", "--by", "Legal"), "Is it 'prices'?"),
        (("--approve", "prices"), "--by NAME"),
        (("--by", "Legal"), "--approve ID"),
        (("--approve", "prices", "--by", "Legal", "--policy", "de"), "one --policy"),
    ],
)
def test_a_mistake_changes_nothing(mlbench, path, flags, message):
    result = mlbench("rules", "--policy", path, *flags)
    assert (result.code, message in " ".join(result.err.split()), path.read_text()) == (2, True, POLICY)
