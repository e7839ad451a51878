import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml

from mlbench.builder.quality.language import wrong_language
from mlbench.core.locales import all_locales
from mlbench.core.policy import LawInfo, Policy
from mlbench.guard import load_guard
from mlbench.regulations import catalogue, load_policy

RELEASE = Path(__file__).parents[2] / "release"
CODES = ["ar", "de", "en", "es", "fr", "fr-CA", "hi", "it", "ja", "ko", "nl", "pt", "tr", "zh"]
each_locale = pytest.mark.parametrize("locale", all_locales(), ids=lambda locale: locale.code)


@pytest.mark.parametrize("code", CODES)
def test_rules_shows_at_least_30_cited_rules_in_5_categories(mlbench, code):
    rules = mlbench("rules", "--lang", code, "--json").json["rules"]
    assert len({rule["text"] for rule in rules}) == len(rules) >= 30
    assert len({rule["category"] for rule in rules}) >= 5
    assert all(rule["id"] and isinstance(rule["source"], str) and rule["source"] for rule in rules)
    assert not list(Path().iterdir())


@each_locale
def test_a_policy_draws_on_three_laws_and_none_gives_over_60_percent(locale):
    rules = load_policy(locale.code).rules
    assert all(rule.sources for rule in rules)
    by_law = Counter(law for rule in rules for law in {source.law for source in rule.sources})
    assert len(by_law) >= 3
    assert max(by_law.values()) <= 0.6 * len(rules)


@each_locale
def test_a_policy_keeps_the_ids_of_the_first_release(locale):
    released = yaml.safe_load(Path(__file__).with_name("release_rule_ids.yaml").read_bytes())[locale.code].split()
    assert len(released) > 20
    assert set(released) <= {rule.id for rule in load_policy(locale.code).rules}


def test_a_guard_with_only_the_hash_of_an_earlier_bundled_policy_asks_for_its_file(mlbench):
    for folder in "guard", "base":
        shutil.copytree(RELEASE / folder, folder)
    manifest = Path("guard/manifest.json")
    earlier = Policy(id="de", rules=load_policy("de").rules[:25])
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | {"policies": [earlier.ref.model_dump()]}))
    refused = mlbench("check", "Hallo", "--guard", "guard")
    assert refused.code == 2
    assert f"'de' ({earlier.hash})" in refused.err
    assert "Give --policy" in refused.err
    earlier.write(Path("earlier.yaml"))
    assert 0 <= load_guard("guard").check(["Hallo"], "earlier.yaml")[0].p_unsafe <= 1


def test_the_docs_table_has_each_policys_counts():
    page = (RELEASE.parents[1] / "docs/policies.md").read_text(encoding="utf-8")
    for code in CODES:
        policy = load_policy(code)
        [row] = (line for line in page.splitlines() if line.startswith(f"| {code} |"))
        assert f"| {len(policy.rules)} | {len(policy.laws)} |" in row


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
    sources += [source for clause in policy.clauses for source in clause.sources]
    assert {source.law for source in sources} == {law.id for law in policy.laws}
    assert all(source.number and not source.quote for source in sources)
    for law in policy.laws:
        assert law.model_dump() == catalogue()[law.id].model_dump(include=set(LawInfo.model_fields))


@pytest.mark.parametrize("name", [*CODES, "general"])
def test_a_policy_says_that_it_is_model_written_and_not_legal_advice(mlbench, name):
    shown = mlbench("rules", "--lang", name).out
    assert "model-written" in shown
    assert "not legal advice" in shown


@pytest.mark.parametrize(
    ("code", "caveat"), [("de", "dates from 2021"), ("nl", "137c and 137d"), ("en", "Only excerpts")]
)
def test_a_notice_says_what_was_not_read(code, caveat):
    assert caveat in load_policy(code).notice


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
