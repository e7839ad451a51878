from pathlib import Path

from mlbench.core import Example
from mlbench.data.built import DatasetManifest, FunnelRow, write_rows
from mlbench.data.row_policies import write_row_policies
from mlbench.data_cards import write_dataset_card
from support.builds import write_built
from support.crosses import TEXT_TWINS, families, harmless


def card_of(rows, row_policies=(), **fields):
    folder = Path("built")
    manifest = DatasetManifest(locales=["en"], rows=write_rows(folder, rows), **fields)
    write_row_policies(folder, row_policies)
    write_dataset_card(folder, manifest)
    return (folder / "README.md").read_text().partition("\n---\n\n")[2]


def test_a_card_counts_crosses_and_says_which_rules_are_not_law(caplog):
    edited, policies = families(30, origin="edited", situation="post")
    operators, more = families(10, name="o", origin="operators", situation="conversation")
    traffic = harmless(32, "off-topic", edited[0].policy) + harmless(8, "near-topic", edited[0].policy)
    card = card_of(edited + operators + traffic, (policies | more).values())
    for expected in (
        "Of the 200 rows, 160 (80.0%) are in policy pairs",
        "altered on purpose and are not law. | 30 | 120 |",
        "fictional and model-written. | 10 | 40 |",
        "the policies that the build was given. | 40 | 40 |",
        "| post | 120 |\n| conversation | 40 |\n| off-topic | 32 |\n| near-topic | 8 |",
        "The 80 policies that rows have",
        "`policies/of-rows.jsonl`",
        "| all | 168 | 52.4% | text alone | 52.4% | 0.",
        "| all | 168 | 52.4% | policy alone | 52.4% | 0.",
        "leave aside its 32 off-topic rows",
    ):
        assert expected in card
    assert ("countries" in card, "Alarm" in card, caplog.text) == (False, False, "")


def test_a_card_stays_short_with_many_families():
    rows, policies = families(1500, origin="countries")
    funnel = [
        FunnelRow(lang="en", rule_id=f"r{n}", stage=stage, kept=2, rejected={"no quorum": 1})
        for n in range(1500)
        for stage in ("seed", "harmless")
    ]
    card = card_of(rows, policies.values(), funnel=funnel, held_out=[f"shop/{n}" for n in range(400)])
    assert len(card) < 5000
    assert "| harmless | 3000 | 1500 |" in card
    assert "shop/29, and 370 more in `manifest.json`." in card


def test_a_build_without_crosses_claims_none_and_raises_the_alarm_as_it_ends(caplog):
    rows, policies = families(20, TEXT_TWINS)
    write_built(Path("built"), DatasetManifest(), rows, policies=policies.values())
    card, [warning] = Path("built/README.md").read_text(), caplog.messages
    assert "can be labelled without their policy" in warning
    assert f"**Alarm.** {warning}" in card
    assert ("## Crosses" in card, "## Situations" in card, "of-rows" in card) == (False, False, False)


def test_a_trial_explains_that_it_has_no_crosses_and_raises_no_alarm(caplog):
    card = card_of(families(6, TEXT_TWINS)[0], trial=True)
    assert ("so a trial has no such rows" in card, "Alarm" in card, caplog.text) == (True, False, "")


def test_paraphrased_outside_data_raises_no_alarm(caplog):
    card = card_of([Example(id=label, text=label, label=label) for label in ("safe", "unsafe")], source="tickets")
    assert ("are under one policy" in card, "Alarm" in card, caplog.text) == (True, False, "")
