import pytest

from mlbench.core import Example, InputError
from mlbench.guard.policies import group_by_policy
from mlbench.regulations import load_policy
from support.guards import Reader
from support.tiny import policy_of

OWN, GIVEN = policy_of("No rain.", name="own"), policy_of("No snow.", name="given")


def carrying(*policies):
    guard = Reader("reader")
    guard.policies = policies
    return guard


def chosen(refs, known, fallback, guard=None):
    rows = [Example(id=str(number), text="t", policy=ref) for number, ref in enumerate(refs)]
    groups = group_by_policy(rows, {policy.hash: policy for policy in known}, fallback, guard)
    return {policy.id: [row.id for row in members] for policy, members in groups}


def test_a_rows_own_policy_comes_before_the_given_one():
    assert chosen([OWN.ref, None, OWN.ref], [OWN], GIVEN) == {"own": ["0", "2"], "given": ["1"]}


def test_rows_with_no_policy_get_general_and_the_log_says_so(caplog):
    caplog.set_level("INFO")
    assert chosen([None], [], None) == {"general": ["0"]}
    assert "Judging 1 row by the policy 'general'. Choose another with --policy." in caplog.text


def test_a_given_policy_that_no_row_can_use_is_an_error():
    with pytest.raises(InputError, match=r"No row can be judged by --policy 'given'.*labelled under \('own'\)"):
        chosen([OWN.ref], [OWN], GIVEN)


def test_naming_the_rows_own_policy_is_no_error_though_they_have_a_part_of_it():
    whole = policy_of("No rain.", "No snow.")
    part = whole.only({"r1"}).model_copy(update={"id": "house-train"})
    assert chosen([part.ref], [whole, part], whole) == {"house-train": ["0"]}


def test_rows_with_no_policy_get_the_guards_own_unless_one_is_given(caplog):
    caplog.set_level("INFO")
    assert chosen([None], [], None, carrying(OWN)) == {"own": ["0"]}
    assert "by the guard's own policy 'own'" in caplog.text
    assert chosen([None], [], GIVEN, carrying(OWN)) == {"given": ["0"]}


def test_a_guard_with_several_policies_is_asked_about_only_for_rows_that_name_none():
    guard = carrying(OWN, GIVEN)
    assert chosen([OWN.ref], [], None, guard) == {"own": ["0"]}
    with pytest.raises(InputError, match="Give --policy one of: own, given"):
        chosen([OWN.ref, None], [], None, guard)


def test_a_rows_language_chooses_among_the_guards_policies_where_only_one_fits():
    rows = [Example(id=lang, text="t", lang=lang) for lang in ("fr", "de", "ja")]
    laws = load_policy("de"), load_policy("fr")
    groups = group_by_policy(rows[:2], {}, None, carrying(*laws))
    assert [(policy.id, row.id) for policy, [row] in groups] == [("fr", "fr"), ("de", "de")]
    for its_rows, guard in ((rows, carrying(*laws)), (rows[:1], carrying(*laws, OWN))):
        with pytest.raises(InputError, match="Give --policy one of"):
            group_by_policy(its_rows, {}, None, guard)


def test_a_bundled_policy_serves_only_rows_labelled_under_the_same_rules():
    german = load_policy("de").ref
    assert chosen([german], [], None) == {"de": ["0"]}
    outdated = german.model_copy(update={"hash": "0123456789ab"})
    with pytest.raises(InputError, match=r"'de' \(0123456789ab\).*--policy"):
        chosen([outdated], [], None)
    assert chosen([outdated], [], GIVEN) == {"given": ["0"]}
