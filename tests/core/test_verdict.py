import math

import pytest

from mlbench.core import Verdict
from support.guards import Reader

NO_SCORES = [{"p_unsafe": one} for one in (None, math.nan, math.inf, -math.inf, -0.1, 1.1)]


@pytest.mark.parametrize("fields", [*NO_SCORES, {"error": "Timed out."}, {"error": ""}, {"threshold": math.nan}])
def test_a_verdict_with_an_error_or_no_probability_has_no_label_however_it_is_made(fields):
    sound = Verdict(p_unsafe=0.1, reason="Harmless.")
    for verdict in (Verdict(**dict(sound) | fields), sound.model_copy(update=fields)):
        assert (verdict.label, verdict.p_unsafe, verdict.reason) == (None, None, None)
        assert verdict.error


def test_a_copy_cannot_put_a_score_beside_an_error():
    assert Verdict(p_unsafe=math.nan).model_copy(update={"p_unsafe": 0.1}).label is None


def test_a_verdict_without_a_threshold_takes_its_guards():
    assert Reader("reader", threshold=0.2).check("0.4")[0].label == "unsafe"
