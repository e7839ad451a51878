"""Headings and sentences in a team's own words, which a list of section names does not foresee."""

import pytest

from support.forum import parts


@pytest.mark.parametrize(
    ("removed", "kept"),
    [
        ("What we remove", "What stays up"),
        ("Was wir entfernen", "Nicht entfernen"),
        ("Contenus à supprimer", "Contenus à conserver"),
        ("Wat we verwijderen", "Wat we niet verwijderen"),
        ("削除対象", "削除対象外"),
        ("삭제 대상", "삭제 대상 아님"),
    ],
)
def test_what_is_kept_is_a_permission(removed, kept, caplog):
    assert parts(f"## {removed}\n- Ads\n## {kept}\n- Reviews") == [f"{removed}: Ads", "ALLOWED Reviews"]
    assert not caplog.text


@pytest.mark.parametrize(
    ("heading", "role"),
    [
        ("Not considered spam", "ALLOWED "),
        ("What doesn't count as spam", "ALLOWED "),
        ("Not considered acceptable", ""),
        ("Not considered polite", ""),
    ],
)
def test_only_what_does_not_count_as_the_policys_subject_is_allowed(heading, role):
    text = f"# Spam policy\n## Prohibited\n- Ads\n## {heading}\n- Links"
    assert parts(text) == ["Prohibited: Ads", f"{role}{heading}: Links"]


def test_an_order_to_flag_is_a_rule_even_among_the_instructions():
    assert parts("""\
        ## Instructions
        Flag what breaks this policy. Flag content that sells. Threats will be removed.
        ## Do not flag
        - Reviews
        """) == [
        "Flag content that sells. Threats will be removed.",
        "PURPOSE Flag what breaks this policy.",
        "ALLOWED Reviews",
    ]


def test_a_limit_among_permissions_is_a_rule_and_does_not_narrow_them():
    text = "## Flag\n- Ads\n## Do not flag\n- Reviews. Paid reviews must be flagged.\n- Recipes"
    assert parts(text) == ["Flag: Ads", "Paid reviews must be flagged.", "ALLOWED Reviews.", "ALLOWED Recipes"]


def test_a_table_of_bans_right_below_the_purpose_is_no_part_of_it():
    table = "| Category | Prohibited | Allowed |\n|---|---|---|\n| Ads | Links | Reviews |"
    text = f"# Forum policy\n## Purpose\nCooks meet here.\n\n{table}"
    assert parts(text) == ["Ads: Prohibited: Links", "PURPOSE Cooks meet here.", "ALLOWED Ads: Reviews"]


@pytest.mark.parametrize("heading", ["Green light", "What isn't spam", "Non è considerato spam"])
def test_an_item_under_an_unknown_heading_stays_a_rule_with_a_warning(heading, caplog):
    assert parts(f"## Prohibited\n- Ads\n## {heading}\n- Reviews") == ["Prohibited: Ads", f"{heading}: Reviews"]
    assert "forum.md, line 4: read as rules" in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        "## Tone\n- Be warm.\n## Ads\n- No ads",
        "## Do\n- Greet first\n## Don't\n- Swear",
        "## What you can't do\n- Sell\n## Allowed\n- Reviews",
        "Spam\nThreats",
    ],
)
def test_plain_bans_and_duties_give_no_warning(text, caplog):
    assert parts(text)
    assert not caplog.text
