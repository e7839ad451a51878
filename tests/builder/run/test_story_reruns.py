"""Builds of stories that meet a cap, a failure or a changed recipe, and the runs after them."""

from collections import Counter
from pathlib import Path

import pytest

from mlbench.builder import RowsLost
from mlbench.core.errors import InputError, MlbenchError
from support.builds import ONLY_EDITS, ONLY_SEEDS, rejects_of, rows_of, split_files, story_build
from support.fake_model import act, answer_type, prompt_of
from support.server import error

EVERY_SOURCE = {"families": 3, "countries": 1, "operators": 1, "harmless": 1, **ONLY_SEEDS}
SHARED_CALLS = {"Edits": "r1", "Stories": "r1", "CountryPairs": "country", "Rulebook": "operator", "Traffic": "traffic"}


def failing(name, response):
    """Gives `response` to each request for this answer. Of the rules' own, only the first rule's fail."""

    def handler(body):
        is_chosen = (
            SHARED_CALLS[name] != "r1" or 'Rule: "Do not read' in prompt_of(body) or "staff. With" in prompt_of(body)
        )
        return response if answer_type(body) == name and is_chosen else act(body)

    return handler


def kinds_of_series(funnel):
    return {row.rule_id.partition(":")[0] for row in funnel}


def tokens_of(built):
    return sum(row.input_tokens + row.output_tokens for row in built.manifest.spending)


@pytest.mark.parametrize(("name", "series"), SHARED_CALLS.items())
def test_a_server_error_in_a_shared_call_costs_only_its_series_and_a_rerun_buys_only_that(server, caplog, name, series):
    clean = story_build("clean", **EVERY_SOURCE)
    calls, server.handler = len(server.bodies), failing(name, error(400, "Oops."))
    try:
        built = story_build(**EVERY_SOURCE)
        assert "Server errors cost" in caplog.text
    except RowsLost as loss:
        built = loss.built

    assert kinds_of_series(row for row in built.manifest.funnel if row.rejected) == {series}
    assert kinds_of_series(row for row in built.manifest.funnel if row.kept) == kinds_of_series(
        clean.manifest.funnel
    ) - {series}
    assert "server error: HTTP 400" in {reject["detail"] for reject in rejects_of(built)}
    server.handler = act
    server.bodies.clear()
    assert split_files(story_build(**EVERY_SOURCE).folder) == split_files(clean.folder)
    assert len(server.bodies) <= calls - sum(row.calls for row in built.manifest.spending) + 2


@pytest.mark.parametrize(("name", "series"), SHARED_CALLS.items())
def test_a_refusal_of_a_shared_call_is_not_asked_again_and_spares_the_other_series(server, name, series):
    server.handler = failing(name, error(400, "No.", "content_filter"))
    built = story_build(**EVERY_SOURCE)
    calls = len(server.bodies)

    if name == "Edits":
        assert [row["origin"] for row in rows_of(built) if row["family"].startswith("en/r1/")] == [None] * 3 * 2
    else:
        assert kinds_of_series(built.manifest.failures) == {series}
    assert kinds_of_series(row for row in built.manifest.funnel if row.kept) | {series} == {
        "r2",
        "r3",
        *SHARED_CALLS.values(),
    }
    assert rows_of(story_build(**EVERY_SOURCE)) == rows_of(built)
    assert len(server.bodies) == len({str(body) for body in server.bodies}) == calls


def test_an_outage_in_a_rerun_leaves_the_operators_rows_as_they_were(server):
    before = split_files(story_build(**EVERY_SOURCE).folder)
    server.handler = lambda body: error(400, "Oops.") if "By night" in prompt_of(body) else act(body)

    with pytest.raises(MlbenchError, match="that dataset is unchanged"):
        story_build(judges=["openai:judge"], **EVERY_SOURCE)
    assert split_files(Path("built")) == before


def test_a_cap_keeps_whole_crosses_of_every_series_and_the_next_run_gives_the_same_files(server):
    whole = story_build("whole", **EVERY_SOURCE)
    cap, calls, sizes = tokens_of(whole) * 2 // 3, len(server.bodies), Counter(row["family"] for row in rows_of(whole))
    server.bodies.clear()

    capped = story_build(flags={"max_tokens": cap}, **EVERY_SOURCE)
    assert capped.manifest.capped
    assert 0.5 * cap < tokens_of(capped) <= cap
    assert Counter(row["family"] for row in rows_of(capped)).items() < sizes.items()
    assert kinds_of_series(capped.manifest.funnel) == kinds_of_series(whole.manifest.funnel)
    assert split_files(story_build(**EVERY_SOURCE).folder) == split_files(whole.folder)
    assert len(server.bodies) == calls


SETTINGS = {"rules": 1, "families": 2, "countries": 1, "operators": 0, "attacks": 1, "paraphrases": 1}
SETTINGS |= {"stages": ["seed", "refined", "attack", "paraphrases"], "refined_share": 0.5}


def test_a_setting_that_would_rewrite_or_lose_stories_needs_overwrite(server):
    before = split_files(story_build(**SETTINGS).folder)
    changes = {
        "has stories": {"situations": False},
        "edited: 0.8": {"edited": 1},
        "has no responses stage": {"stages": [*SETTINGS["stages"], "responses"]},
        "the refined stage would rewrite": {"refined_share": 1},
        "families in the refined stage": {"refined_share": 0.1},
        "families in the attack stage": {"attack_share": 0},
        "families in the paraphrases stage": {"paraphrase_share": 0.05},
        "countries: 1": {"countries": 0},
        "harmless: the default": {"harmless": 3},
    }
    for message, change in changes.items():
        with pytest.raises(InputError, match=f"{message}.*--overwrite"):
            story_build(**SETTINGS | change)
    assert split_files(Path("built")) == before


def test_adding_seeds_needs_overwrite_since_fewer_families_would_then_be_refined(server):
    story_build(rules=1, stages=["refined"], **ONLY_EDITS)
    with pytest.raises(InputError, match="families in the refined stage"):
        story_build(rules=1, stages=["seed", "refined"], **ONLY_EDITS)


def test_settings_that_only_add_stories_keep_every_earlier_row(server):
    def texts(**changes):
        return {row["id"]: (row["text"], row["response"]) for row in rows_of(story_build(**SETTINGS | changes))}

    assert texts().items() < texts(countries=2, operators=None, attack_share=1, paraphrase_share=1).items()
