import json
from collections import Counter
from pathlib import Path

import pytest

from mlbench.builder import Build, Recipe
from mlbench.core.errors import InputError, MlbenchError, RepliesPending
from support.builds import rows_of, small_build, some_policy, split_files
from support.fake_model import act, answer_batch, batch_line, open_requests
from support.server import completion

RECIPE = {"families": 4, "stages": ["seed", "refined", "attack"]}
ROWS_IN_A_FAMILY = 8
PLAIN = Recipe(situations=False, families=2)


def job(**flags):
    return Build("en", **{"out": "built", "policies": some_policy(), "model": "openai:writer", "recipe": PLAIN} | flags)


def tokens_of(built):
    return sum(row.input_tokens + row.output_tokens for row in built.manifest.spending)


def set_prices():
    Path("mlbench.yaml").write_text("endpoints:\n  openai:\n    prices:\n      writer: {input: 2, output: 10}\n")


def test_a_dry_run_sends_and_writes_nothing_and_is_close_to_the_real_thing(server):
    set_prices()
    estimate = job().estimate()
    assert (server.bodies, Path("built").exists()) == ([], False)

    built = job().run()
    assert (estimate.calls, estimate.rows) == (len(server.bodies), len(rows_of(built)))
    assert estimate.input_tokens + estimate.output_tokens == pytest.approx(tokens_of(built), rel=0.3)
    assert estimate.cost == pytest.approx((2 * estimate.input_tokens + 10 * estimate.output_tokens) / 1e6)
    assert job().estimate().calls == 0


def test_a_dry_run_needs_no_key_and_prices_a_law_that_is_not_yet_extracted():
    Path("act.md").write_text(
        "# Act\n\nArticle 1\nA host shall not film guests.\n\nArticle 2\nA host must not sell lists.\n"
    )
    estimate = job(policies=(), laws="act.md").estimate()

    assert {row.stage for row in estimate.spending} >= {"extract", "verify", "merge", "seed", "judge"}
    assert (estimate.rows, estimate.cost) == (2 * 2 * 32, None)


def test_the_full_build_reuses_the_pilots_calls(server):
    families = job(policies=some_policy(6)).pilot()
    assert [len(family.rows) for family in families] == [32, 32, 32]
    assert not Path("built/manifest.json").exists()

    job(policies=some_policy(6)).run()
    assert len(server.bodies) == 6 * 2 * 73


def test_a_pilot_teaches_the_dry_run_what_a_reasoning_model_uses(server):
    server.handler = lambda body: completion(act(body), usage={"prompt_tokens": 500, "completion_tokens": 1500})
    job().pilot()
    estimate = job().estimate()

    assert estimate.output_tokens == 1500 * estimate.calls


@pytest.mark.parametrize("reasoning", [0, 1500])
def test_a_capped_build_keeps_whole_families_evenly_and_resumes_to_the_same_files(server, reasoning):
    server.handler = lambda body: completion(
        act(body), usage={"prompt_tokens": 700, "completion_tokens": 50 + reasoning}
    )
    whole = small_build("whole", **RECIPE)
    cap, calls = tokens_of(whole) * 2 // 3, len(server.bodies)
    server.bodies.clear()

    capped = small_build(**RECIPE, flags={"max_tokens": cap})
    families = Counter(row["family"] for row in rows_of(capped))
    by_rule = Counter(family.split("/")[1] for family in families)
    assert capped.manifest.capped
    assert 0.7 * cap < tokens_of(capped) <= cap
    assert set(families.values()) == {ROWS_IN_A_FAMILY}
    assert len(server.bodies) == len(families) * calls // 12
    assert len(by_rule) == 3
    assert max(by_rule.values()) - min(by_rule.values()) <= 1

    assert tokens_of(small_build(**RECIPE, flags={"max_tokens": cap})) <= cap
    resumed = small_build(**RECIPE)
    assert (len(server.bodies), resumed.manifest.capped) == (calls, False)
    assert split_files(resumed.folder) == split_files(whole.folder)


def test_a_cap_on_cost_uses_the_configured_prices(server):
    set_prices()
    built = small_build(**RECIPE, flags={"max_cost": 0.2})

    assert built.manifest.capped
    assert 0.1 < sum(row.cost for row in built.manifest.spending) <= 0.2


def test_a_cap_on_cost_refuses_to_run_without_prices(server):
    with pytest.raises(InputError, match="needs the price of openai:writer"):
        small_build(flags={"max_cost": 5})
    assert server.bodies == []


def test_a_cap_too_small_for_one_family_spends_nothing_and_says_so(server):
    with pytest.raises(MlbenchError, match="cap was reached before anything was finished"):
        small_build(flags={"max_tokens": 5000})
    assert server.bodies == []


def test_a_cap_bounds_what_batch_files_ask_for(tmp_path):
    capped = job(model="batch:writer@files", recipe=Recipe(situations=False, **RECIPE), families=4, max_tokens=80_000)
    while True:
        try:
            built = capped.run()
            break
        except RepliesPending:
            answer_batch(tmp_path / "files")

    assert built.manifest.capped
    assert 40_000 < tokens_of(built) <= 80_000
    assert set(Counter(row["family"] for row in rows_of(built)).values()) == {ROWS_IN_A_FAMILY}


def test_every_batch_reply_counts_against_the_cap_even_if_its_family_no_longer_fits(tmp_path):
    capped = job(
        model="batch:writer@files", recipe=Recipe(situations=False, stages=["seed"]), families=8, max_tokens=60_000
    )
    billed = 0
    while True:
        try:
            built = capped.run()
            break
        except RepliesPending:
            lines = [batch_line(request, act(request["body"])) for request in open_requests(tmp_path / "files")]
            for line in lines:
                line["response"]["body"]["usage"] = {"prompt_tokens": 700, "completion_tokens": 1500}
            Path(f"files/output-{billed}.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
            billed += 2200 * len(lines)

    assert billed == tokens_of(built) <= 60_000


def test_a_cap_never_trades_finished_families_for_fewer(server):
    first = small_build(families=4, stages=["seed"])
    before, cap = split_files(first.folder), tokens_of(first) + 40_000

    with pytest.raises(MlbenchError, match=r"that dataset is unchanged\. Raise --max-cost"):
        small_build(**RECIPE, flags={"max_tokens": cap})
    assert split_files(first.folder) == before
    assert small_build(**RECIPE, flags={"max_tokens": cap, "overwrite": True}).manifest.capped


def test_a_dry_run_and_a_pilot_say_when_the_cap_is_too_low(server, caplog):
    job(max_tokens=10**8).estimate()
    assert "cap" not in caplog.text
    job(max_tokens=5000).estimate()
    assert "The cap would end it early" in caplog.text
    with pytest.raises(MlbenchError, match="cap was reached before a family was finished"):
        job(max_tokens=5000).pilot()
