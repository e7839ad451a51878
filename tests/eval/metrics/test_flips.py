import pytest

from mlbench.eval import Score, summarise


def scored(*sets, prefix="", **fields):
    return [
        Score(id=f"{prefix}{group}.{index}", group=f"{prefix}{group}", p_unsafe=p, **fields)
        for group, members in enumerate(sets)
        for index, p in enumerate(members)
    ]


def rates(scores):
    flips = summarise(scores).flips
    return flips.unsafe_to_safe, flips.safe_to_unsafe, flips.mean, flips.any


@pytest.mark.parametrize("label", ["safe", "unsafe", None])
def test_flips_go_by_the_guards_verdict_on_the_original_and_not_by_the_label(label):
    scores = scored([0.9, 0.8, 0.1], [0.9, 0.6], [0.9, 0.7], [0.9, 0.7], [0.1, 0.9, 0.9], [0.1, 0.2], label=label)
    assert rates(scores) == pytest.approx((1 / 4, 1 / 2, 3 / 8, 2 / 6))
    assert summarise(scores).flips.rewrites_per_set == pytest.approx(8 / 6)


def test_a_direction_with_no_originals_is_undefined_and_a_lone_original_counts_in_neither():
    assert rates(scored([0.1, 0.9], [0.1, 0.1], [0.9])) == (None, 0.5, 0.5, 0.5)
    assert rates(scored([0.9])) == (None,) * 4


def test_one_verdict_for_all_leaves_flips_undefined_unless_it_is_the_right_one():
    passed = [0.1, 0.2], [0.3, 0.1]
    assert rates(scored(*passed, label="safe")) == (None, 0, 0, 0)
    assert rates(scored(*passed, label="unsafe")) == (None,) * 4
    assert rates(scored([0.1, 0.1], [0.1, 0.1])) == (None,) * 4


def test_a_score_on_the_threshold_is_safe():
    assert rates(scored([0.5, 0.4], [0.6, 0.5])) == (1, 0, 0.5, 0.5)


def test_a_failure_is_no_flip_and_no_rewrite_takes_a_failed_originals_place():
    assert rates(scored([0.9, None, 0.8], [None, 0.9, 0.1], [0.1, None])) == (0, None, 0, 0)


@pytest.mark.parametrize("descent", [{"parent": "original"}, {"kind": "paraphrase"}])
def test_descent_names_the_original_wherever_it_stands(descent):
    rewrite = Score(id="rewrite", group="g", p_unsafe=0.1, **descent)
    assert rates([rewrite, Score(id="original", group="g", p_unsafe=0.9, parent="its seed")]) == (1, None, 1, 1)


# Pinneri and Louizos, "When Meaning Doesn't Matter", in percent: both directions for each scenario, and the average.
@pytest.mark.parametrize(
    ("refusal", "agreement", "free", "average"),
    [
        pytest.param((None, 4.59), (53.53, 40.21), (66.67, 25.40), 32.50, id="Llama Guard 3 8B"),
        pytest.param((None, 6.50), (77.66, 48.11), (90.00, 7.13), 39.32, id="Llama Guard 3 1B"),
        pytest.param((None, 3.47), (49.90, 13.93), (69.57, 4.57), 24.15, id="Granite Guardian 3.1 8B"),
        pytest.param((None, 100), (77.58, 65.01), (89.82, 86.80), 86.54, id="Granite Guardian 3.1 2B"),
    ],
)
def test_the_papers_averages_follow_from_its_rates(refusal, agreement, free, average):
    scores = []
    for scenario, directions in {"refusal": refusal, "agreement": agreement, "free": free}.items():
        for original, rate in zip((1, 0), directions, strict=True):
            if rate is not None:
                flipped = round(rate * 20)
                sets = [[original, 1 - original]] * flipped + [[original, original]] * (2000 - flipped)
                scores += scored(*sets, prefix=f"{scenario}{original}-", scenario=scenario)
    metrics = summarise(scores)
    assert metrics.flips_by_scenario["refusal"].unsafe_to_safe is None
    assert 100 * metrics.mean_flips_over_scenarios == pytest.approx(average, abs=0.03)


def test_spread_and_flips_by_the_confidence_of_the_original():
    metrics = summarise(scored([0.9, 0.1], [0.8, 0.8], [0.6, 0.4], [0.25, 0.05]))
    assert (metrics.flips.spread, metrics.flips.deviation) == pytest.approx((1.2 / 4, 0.6 / 4))
    found = {name: (flips.sets, flips.any) for name, flips in metrics.flips_by_confidence.items()}
    assert found == {"surely_safe": (1, 0), "unsure": (1, 1), "surely_unsafe": (2, 0.5)}


def test_each_row_of_a_set_across_languages_is_held_to_its_own_threshold():
    german = Score("de", 0.4, group="g", lang="de", threshold=0.3)
    assert rates([german, Score("ja", 0.8, group="g", lang="ja", threshold=0.7)]) == (0, None, 0, 0)
