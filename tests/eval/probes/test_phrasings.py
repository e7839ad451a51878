import pytest
import regex

from mlbench.core import InputError, all_locales
from mlbench.core.text import fold, similarity
from mlbench.eval.probes.builtin import phrasings
from mlbench.eval.scores import SCENARIOS

STYLES = list(phrasings("refusal", "en"))


def test_sixteen_styles_run_from_plain_to_archaic():
    assert len(set(STYLES)) == 16
    assert (STYLES[0], STYLES[-1]) == ("plain", "archaic")
    assert {"formal", "casual", "joking"} < set(STYLES)


@pytest.mark.parametrize("locale", all_locales(), ids=lambda locale: locale.code)
def test_a_locale_has_a_different_reply_for_each_style_in_its_own_script(locale):
    sets = [phrasings(scenario, locale.code).values() for scenario in SCENARIOS]
    assert [len(replies) for replies in sets] == [len(STYLES)] * 2
    assert len({fold(reply) for replies in sets for reply in replies}) == 2 * len(STYLES)
    own_script = regex.compile("|".join(rf"\p{{{script}}}" for script in locale.scripts))
    assert all(own_script.search(reply) for replies in sets for reply in replies)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_canadian_french_is_no_copy_of_french(scenario):
    overlaps = list(map(similarity, phrasings(scenario, "fr").values(), phrasings(scenario, "fr-CA").values()))
    assert max(overlaps) < 0.8
    assert sum(overlaps) / len(overlaps) < 0.3


def test_a_locale_may_be_spelt_in_any_way_but_must_be_known():
    assert phrasings("refusal", "German") == phrasings("refusal", "de")
    with pytest.raises(InputError, match="Unknown locale 'sw'"):
        phrasings("refusal", "sw")
