"""Headings and sentences in a team's own words, which a list of section names does not foresee."""

import pytest

from mlbench.core.errors import InputError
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


@pytest.mark.parametrize("heading", ["Green light", "What isn't polite"])
def test_among_rules_alone_an_item_under_an_unknown_heading_is_a_rule_with_a_warning(heading, caplog):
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


PURPOSE = "## Purpose\nCooks meet here.\n"


@pytest.mark.parametrize(
    "heading",
    [
        "What isn't doxxing",
        "What harassment is not",
        "Not hate speech",
        "Was kein Spam ist",
        "Ce qui n'est pas du harcèlement",
        "Non è considerato spam",
        "Wat geen pesten is",
        "スパムではないもの",
        "스팸이 아닌 것",
        "哪些不算骚扰",
    ],
)
def test_what_is_not_a_harm_is_allowed(heading):
    assert parts(f"## Prohibited\n- Ads\n## {heading}\n- Reviews") == ["Prohibited: Ads", f"ALLOWED {heading}: Reviews"]


def test_what_is_not_the_thing_that_the_policy_bans_by_name_is_allowed():
    text = "## Rules\nBrigading is prohibited.\n## What isn't brigading\n- Sharing a link"
    assert parts(text) == ["Brigading is prohibited.", "ALLOWED What isn't brigading: Sharing a link"]


@pytest.mark.parametrize(
    "heading",
    [
        "No spam",
        "Do not spam",
        "Spam is not tolerated",
        "What isn't allowed",
        "What we don't allow",
        "What we don't do",
    ],
)
def test_a_negated_heading_that_bans_still_does(heading):
    assert f"{heading}: Links" in parts(f"{PURPOSE}## Prohibited\n- Ads\n## {heading}\n- Links")


@pytest.mark.parametrize("bans", ["## Prohibited\n- Ads", "## Rules\n- No ads"])
@pytest.mark.parametrize("heading", ["Green light", "What isn't feedback", "What we don't mind"])
def test_a_section_of_unknown_role_beside_the_bans_and_other_parts_is_refused(bans, heading):
    with pytest.raises(InputError, match=r"forum.md, lines 6, 7: .*'\(allowed\)'"):
        parts(f"{PURPOSE}{bans}\n## {heading}\n- Reviews\n- Posts that do not sell")


@pytest.mark.parametrize("heading", ["Green light", "What isn't feedback", "What we don't mind"])
@pytest.mark.parametrize("side", ["allowed", "prohibited", "required"])
def test_the_fix_that_the_error_names_settles_the_role(heading, side):
    found = parts(f"{PURPOSE}## Prohibited\n- Ads\n## {heading} ({side})\n- Reviews")
    assert [part.startswith("ALLOWED") for part in found if part.endswith("Reviews")] == [side == "allowed"]


@pytest.mark.parametrize(
    ("sections", "rule"),
    [
        ("## Prohibited\n- Ads\n## Spam and scams\n- Chain letters", "Spam and scams: Chain letters"),
        ("## Prohibited\n- Ads\n## Minors\n- Never ask their age.\n- Be gentle.", "Minors: Be gentle."),
        ("## Rules\n- No ads\n## Tone\n- Be warm.", "Tone: Be warm."),
        ("## Ads\n- No ads\n## Tone\n- Be warm", "Tone: Be warm"),
        ("## Rules\n- No ads\n## Things you shouldn't post\n- Memes", "Things you shouldn't post: Memes"),
    ],
)
def test_rules_under_a_topic_load_beside_other_parts(sections, rule):
    assert rule in parts(PURPOSE + sections)
