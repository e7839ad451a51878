"""Real laws, checked against their manifest. They are not part of the project, so these tests skip without them."""

import json
from functools import cache

import pytest
from law_samples import numbers

from mlbench.core.errors import InputError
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
    assert set(laws_by_id()) <= set(catalogue())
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


@pytest.mark.parametrize(
    ("file", "lang", "expected", "last_text"),
    [
        ("article-range.txt", "fr", "1 2-4 5", "Les haies sont taillées en mars."),
        ("clause-as-title.html", "en", "1 2", "This Directive is addressed to the Member States."),
        ("cp1252.html", "pt", "1 2", "Esta Lei entra em vigor amanhã."),
        ("duplicate-number.txt", "fr", "1 2-bis#1 2-bis#2 3", "Les haies sont taillées en mars."),
        ("gii.xml", "de", "1 2 3", "Dieses Gesetz gilt ab sofort."),
        ("l-then-r.txt", "fr", "111-1 211-1 r111-2 r111-3 r211-2", "Les parcelles sont numérotées."),
        ("letter-suffix.txt", "fr", "10-1a 10-1b 10-1 10-2", "Les haies sont taillées en mars."),
        ("madde-dot-dash.txt", "tr", "1 2 3", "(1) Bu Kanun yarın yürürlüğe girer."),
        ("margin-note-schedule.txt", "en", "1 2 3", "(2) No person shall sell a list of gardeners."),
        ("prefixed-headings.txt", "de", "1 2 3 4", "Dieses Gesetz gilt ab sofort."),
        ("uk-schedule.xml", "en", "1 2 3", "Under this Act no person may fell a hedge."),
        ("uslm-notes.xml", "en", "1 2 3", "No person may flood a plot."),
        ("wetten.xml", "nl", "1 2 3", "Sproeien is in de nacht verboden."),
    ],
)
def test_a_file_that_was_once_misread(file, lang, expected, last_text):
    law = read_law(SHARED / "faults/laws" / file, lang)
    assert numbers(law) == expected.split()
    assert law.articles[-1].text.split("\n")[-1] == last_text


def test_arabic_with_reversed_letters_is_refused():
    with pytest.raises(InputError, match="letters in reverse order"):
        read_law(SHARED / "faults/laws/reversed-arabic.txt", "ar")
