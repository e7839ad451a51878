from pathlib import Path

import pytest

from mlbench.core.errors import InputError
from mlbench.core.policy import Policy, Rule, Source
from mlbench.regulations import load_policy, merge_policies


def typed(text):
    Path("house.txt").write_text(text, encoding="utf-8")
    return [rule.text for rule in load_policy("house.txt").rules]


@pytest.mark.parametrize(
    "text",
    [
        "No spam.\nNo threats at work.",
        "\ufeff# House rules\r\n\r\n  No spam.  \r\n-----\r\nNo threats at work.\r\nNo spam.\r\n",
        "1. No spam.\n2) No threats at work.\n",
        "• No spam.\n•\tNo threats at work.\n",
        "(a) No spam.\n(b) No threats\n    at work.\n",
        "- No spam.\n  # Since May\n* No threats at work.\n",
    ],
)
def test_a_text_file_has_a_rule_on_each_line(text):
    assert typed(text) == ["No spam.", "No threats at work."]


@pytest.mark.parametrize(
    "text",
    [
        "Never:\n- spam\n- threaten\nBe kind.",
        "Never:\n\n- spam\n- threaten\n\n# Always\n- Be kind.",
        "1. Never:\n(a) spam\n(b) threaten\n2. Be kind.",
        "- Never:\n  - spam\n  - threaten\n- Be kind.",
    ],
)
def test_a_lead_in_goes_with_the_items_of_its_list_and_no_further(text):
    assert typed(text) == ["Never: spam", "Never: threaten", "Be kind."]


def test_a_number_that_opens_a_rule_is_kept():
    assert typed("18 is the lowest age.\n2.5 per cent is the most.") == [
        "18 is the lowest age.",
        "2.5 per cent is the most.",
    ]


def test_a_file_of_comments_has_no_rules():
    with pytest.raises(InputError, match=r"house\.txt has no rules"):
        typed("# To do\n")


@pytest.mark.parametrize("spec", ["absent.yaml", "Do not spam. " * 40])
def test_an_unknown_policy_gets_the_list_of_bundled_ones(spec):
    with pytest.raises(InputError, match=r"neither a file nor a bundled one\. Those are ar, de"):
        load_policy(spec)


def test_merged_policies_keep_every_source_and_rename_a_clashing_id():
    first, second = Source(law="a", article="1"), Source(law="b", article="2")
    ours = Policy(id="ours", rules=[Rule(id="x", text="No spam.", sources=(first,))])
    repeat = Rule(id="y", text="no spam", write_examples=False, sources=(second,))
    theirs = Policy(id="theirs", rules=[repeat, Rule(id="x", text="No threats.")])
    assert merge_policies([ours, theirs]).rules == (
        Rule(id="x", text="No spam.", write_examples=False, sources=(first, second)),
        Rule(id="theirs-x", text="No threats."),
    )
