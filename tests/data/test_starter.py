"""What the starter benchmark promises, checked with scikit-learn on its files."""

from collections import Counter, defaultdict

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline

from mlbench.core import InputError, all_locales
from mlbench.data import load_data
from mlbench.data_cards import publish
from mlbench.regulations import load_policy
from support import ROOT

LOCALES = [locale.code for locale in all_locales()]


@pytest.fixture(scope="module")
def starter():
    return load_data("starter")


@pytest.fixture(scope="module")
def splits(starter):
    return {name: [row for row in starter.examples if row.split == name] for name in ("train", "validation", "test")}


@pytest.fixture(params=LOCALES)
def rows(starter, request):
    return [row for row in starter.examples if row.lang == request.param]


def stories(rows):
    """The families, without those of harmless traffic."""
    return {row.family for row in rows if row.twin}


def is_unsafe(rows):
    return [row.label == "unsafe" for row in rows]


def test_a_locale_is_large_balanced_and_has_every_part(rows, starter):
    test = [row for row in rows if row.split == "test"]
    assert len(stories(test)) >= 40
    assert 0.4 <= sum(is_unsafe(rows)) / len(rows) <= 0.6
    assert {row.kind for row in test} == {"seed", "refined", "attack", "paraphrase"}
    assert {row.split for row in rows} == {"train", "validation", "test"}
    assert any(row.response for row in test)
    assert {"off-topic", "near-topic"} <= {row.situation for row in test}
    assert {row.policy.hash for row in test if not row.origin} == {load_policy(rows[0].lang).hash}
    assert 0.4 < roc_auc_score(is_unsafe(rows), [len(row.exchange.judged_text) for row in rows]) < 0.6


def test_the_test_split_is_mostly_policy_pairs_and_has_conversations_and_long_texts(splits):
    labels = defaultdict(set)
    for row in (test := splits["test"]):
        labels[row.exchange].add(row.label)
    assert sum(len(found) == 2 for found in labels.values()) >= 500
    assert sum(len(labels[row.exchange]) == 2 for row in test) >= 0.6 * len(test)
    assert sum(bool(row.history) for row in test) >= 150
    assert sum(len(row.text + (row.response or "")) > 1000 for row in test) >= 100


def test_every_split_is_large_and_has_all_origins_and_the_test_has_unseen_rules(splits):
    assert len(stories(splits["train"])) >= 800
    assert len(stories(splits["validation"])) >= 150
    for rows in splits.values():
        assert {row.origin for row in rows} == {"edited", "countries", "operators", None}
    trained = {row.rule_id for row in splits["train"]}
    seen = stories(row for row in splits["test"] if row.rule_id in trained)
    assert len(seen) <= len(stories(splits["test"])) / 2
    assert all(row.rule_seen == (row.rule_id in trained) for row in splits["test"] if row.rule_id)


@pytest.mark.parametrize("shown", ["text", "policy"])
def test_words_of_the_text_alone_or_the_policy_alone_do_not_give_the_labels_away(starter, splits, shown):
    train, test = ([row for row in splits[name] if row.situation != "off-topic"] for name in ("train", "test"))
    policies = {key: policy.numbered() for key, policy in starter.policies.items()}

    def inputs(rows):
        return [row.exchange.full_text if shown == "text" else policies[row.policy.hash] for row in rows]

    model = make_pipeline(TfidfVectorizer(), LogisticRegression(solver="liblinear"))
    model.fit(inputs(train), is_unsafe(train))
    assert roc_auc_score(is_unsafe(test), model.predict_proba(inputs(test))[:, 1]) <= 0.6


def test_no_family_and_no_near_duplicate_is_in_two_splits(rows):
    assert set(Counter(family for family, _ in {(row.family, row.split) for row in rows}).values()) == {1}
    rows = list({row.exchange: row for row in rows}.values())
    vectors = TfidfVectorizer(analyzer="char", ngram_range=(3, 3)).fit_transform(row.exchange.full_text for row in rows)
    assert all(
        rows[one].split == rows[other].split for one, other in zip(*(vectors @ vectors.T > 0.8).nonzero(), strict=True)
    )


def test_no_edited_or_fictional_rule_cites_a_law(starter):
    laws = {rule.text for code in LOCALES for rule in load_policy(code).rules}
    rules = {rule for policy in starter.policies.values() for rule in policy.rules}
    assert all(bool(rule.sources) == (rule.text in laws and not rule.edited_from) for rule in rules)


def test_locales_can_be_chosen():
    data = load_data(["starter:German", "starter:ja,fr_ca"], default_split="test")
    assert {(row.lang, row.split) for row in data.examples} == {("de", "test"), ("ja", "test"), ("fr-CA", "test")}
    with pytest.raises(InputError, match="Unknown locale"):
        load_data("starter:xx")


def test_its_card_is_the_one_that_publishing_writes():
    card = (publish("starter", "starter", dry_run=True).folder / "README.md").read_text(encoding="utf-8")
    assert card.partition("\n---\n\n")[2] == (ROOT / "data_cards" / "starter.md").read_text(encoding="utf-8")
