"""Real laws, checked against their manifest. They are not part of the project, so these tests skip without them."""

import json
from functools import cache

import pytest
from law_samples import numbers

from mlbench.core.locales import all_locales
from mlbench.core.text import one_line
from mlbench.regulations import catalogue, identify, load_policy, read_law, select_articles
from support import SHARED

LAWS = SHARED / "laws"
MANIFEST = LAWS / "manifest.json"
if not MANIFEST.is_file():
    pytest.skip("the real laws are not in ../shared/laws", allow_module_level=True)
ENTRIES = json.loads(MANIFEST.read_bytes())
MORE = json.loads((LAWS / "more/manifest.json").read_bytes())


@cache
def laws_by_id():
    sound = {"hi/in-dpdp-rules.pdf": "en"}
    laws = (read_law(LAWS / each["path"], sound.get(each["path"], each["locale"]), annexes=True) for each in ENTRIES)
    return {identify(law).id: law for law in laws}


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry["path"])
def test_a_law_gives_exactly_the_manifests_articles(entry):
    law = read_law(LAWS / entry["path"], entry["locale"])
    assert [article.label for article in law.articles] == entry["ground_truth"]["article_labels"]
    assert len(set(numbers(law))) == len(law.articles)
    for check in entry["ground_truth"]["spot_checks"]:
        holders = [article.label for article in law.articles if check["phrase"] in one_line(article.text)]
        assert holders == [check["article"]]
    assert law.garbled != entry.get("text_layer_usable", True)


@pytest.mark.parametrize("entry", MORE, ids=lambda entry: entry["file"])
def test_a_law_of_another_publisher_gives_the_manifests_count_and_phrases(entry):
    law = read_law(LAWS / "more" / entry["file"], entry["locale"])
    single = [article for article in law.articles if not article.label.startswith("§§")]  # Ranges are not counted.
    assert (len(single), law.garbled) == (entry["article_count"], False)
    for spot in entry["spots"]:
        (article,) = select_articles(law, [spot["article"]])
        assert spot["phrase"].removeprefix("1 ").strip() in one_line(article.text)  # That 1 refers to a footnote.


def test_the_english_half_of_the_hindi_gazette_is_sound():
    law = read_law(LAWS / "hi/in-dpdp-rules.pdf", "en")
    assert numbers(law) == [str(number) for number in range(1, 24)]
    assert not law.garbled
    assert law.title == "Digital Personal Data Protection Rules, 2025"


def test_an_eu_act_has_the_same_numbers_in_every_language():
    english = read_law(LAWS / "en/eu-ai-act.txt", "de", annexes=True)
    dutch = read_law(LAWS / "nl/eu-ai-act.html", "nl", annexes=True)
    assert numbers(english) == numbers(dutch)
    assert numbers(dutch)[-1] == "annex-13"


def test_every_repeal_notice_of_the_italian_code_is_found():
    assert sum(article.repealed for article in read_law(LAWS / "it/it-cad.xml", "it").articles) == 33


def test_the_catalogue_knows_each_law_by_its_file_and_by_its_title():
    assert set(laws_by_id()) == set(catalogue())
    for law_id, law in laws_by_id().items():
        assert identify(law.model_copy(update={"sha256": "another edition"})).id == law_id


@pytest.mark.parametrize("locale", all_locales(), ids=lambda locale: locale.code)
def test_bundled_rules_cite_articles_that_are_in_force(locale):
    laws = laws_by_id().items()
    in_force = {f"{law_id}/{each.number}" for law_id, law in laws for each in law.articles if not each.repealed}
    cited = {provision for rule in load_policy(locale.code).rules for provision in rule.provisions}
    checkable = {provision for provision in cited if provision.partition("/")[0] in laws_by_id()}
    assert checkable
    assert checkable <= in_force
