from pathlib import Path

import pytest

from mlbench.builder.quality.language import wrong_language
from mlbench.core.locales import all_locales
from mlbench.core.policy import LawInfo, Policy
from mlbench.regulations import catalogue, load_policy

CODES = ["ar", "de", "en", "es", "fr", "fr-CA", "hi", "it", "ja", "ko", "nl", "pt", "tr", "zh"]
each_locale = pytest.mark.parametrize("locale", all_locales(), ids=lambda locale: locale.code)


@pytest.mark.parametrize("code", CODES)
def test_rules_shows_at_least_20_cited_rules_in_5_categories(mlbench, code):
    rules = mlbench("rules", "--lang", code, "--json").json["rules"]
    assert len({rule["text"] for rule in rules}) == len(rules) >= 20
    assert len({rule["category"] for rule in rules}) >= 5
    assert all(rule["id"] and isinstance(rule["source"], str) and rule["source"] for rule in rules)
    assert not list(Path().iterdir())


@each_locale
def test_a_policy_is_in_its_own_language(locale):
    policy = load_policy(locale.code)
    assert policy.id == policy.lang == locale.code
    assert [rule.id for rule in policy.rules if wrong_language(rule.text, locale)] == []


@each_locale
def test_a_policy_cites_the_catalogues_laws_and_quotes_none(locale):
    policy = load_policy(locale.code)
    sources = [source for rule in policy.rules for source in rule.sources]
    assert {source.law for source in sources} == {law.id for law in policy.laws} <= set(catalogue()) - {"netzdg"}
    assert all(source.number and not source.quote for source in sources)
    for law in policy.laws:
        assert law.model_dump() == catalogue()[law.id].model_dump(include=set(LawInfo.model_fields))


@pytest.mark.parametrize("name", [*CODES, "general"])
def test_a_policy_says_that_it_is_model_written_and_not_legal_advice(mlbench, name):
    shown = mlbench("rules", "--lang", name).out
    assert "model-written" in shown
    assert "not legal advice" in shown


def test_the_german_policy_says_how_old_its_law_is():
    assert "dates from 2021" in load_policy("de").notice


@pytest.mark.parametrize(
    ("spelling", "code"), [("DE", "de"), ("de-DE", "de"), ("German", "de"), ("fr_ca", "fr-CA"), ("日本語", "ja")]
)
def test_a_locale_may_be_spelt_in_many_ways(mlbench, spelling, code):
    assert mlbench("rules", "--lang", spelling, "--json").json["id"] == load_policy(spelling).id == code


def test_a_saved_copy_is_the_same_policy_and_is_replaced_only_on_request(mlbench):
    assert mlbench("rules", "--lang", "ar", "--out", "copy.yaml").code == 0
    refused = mlbench("rules", "--lang", "de", "--out", "copy.yaml")
    assert (refused.code, Policy.read(Path("copy.yaml"))) == (2, load_policy("ar"))
    assert "--overwrite" in refused.err
    assert mlbench("rules", "--lang", "de", "--out", "copy.yaml", "--overwrite").code == 0
    assert Policy.read(Path("copy.yaml")) == load_policy("de")
