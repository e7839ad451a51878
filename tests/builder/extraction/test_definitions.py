import pytest

from mlbench.builder.extraction.definitions import MAX_LENGTH, GlossaryEntry, definitions_for, find_definitions
from mlbench.regulations import Article

GLOSSARY = """1. In this Act:
(a) ‘kite’ means a tethered craft;
(b) ‘open ground’ means any of these:
(i) a beach;
(ii) a meadow;
(c) ‘pilot’ means whoever holds the line;
(d) ‘subject’, for the purpose of trials, means a passenger;
(e) ‘line’ means the tether.
2. The Minister may add terms."""


def defined(text):
    return {entry.term: entry.text for entry in find_definitions([Article(label="2", number="2", text=text)])}


def test_a_definition_takes_its_own_list_but_not_the_next_paragraph():
    found = defined(GLOSSARY)
    assert found["open ground"] == "‘open ground’ means any of these: (i) a beach; (ii) a meadow;"
    assert found["line"] == "‘line’ means the tether."


def test_a_term_that_is_defined_for_one_purpose_is_left_out():
    assert list(defined(GLOSSARY)) == ["kite", "open ground", "pilot", "line"]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("I - pipa: um brinquedo;\nII - linha: um fio;\nIII - vento: o ar.", ["pipa", "linha", "vento"]),
        ("（一）风筝，是指玩具。\n（二）绳索，是指线。\n（三）场地，是指草地。", ["风筝", "绳索", "场地"]),
        ("cerf-volant Jouet léger.\nfil Lien du jouet.\nvent Air qui bouge.", ["cerf volant", "fil", "vent"]),
        ("1. die Art der Daten,\n2. den Zweck der Nutzung,\n3. eine Liste der Empfänger.", []),
        ("Case 1: A flies a kite.\nCase 2: B holds it.\nCase 3: C cuts it.", []),
        ("(1) ‘kite’ is a toy;\n(2) ‘line’ is a cord;\n(3) ‘mast’ is a pole.\n(4) " + "Nobody shall fly. " * 9, []),
    ],
)
def test_only_a_list_of_terms_and_meanings_defines(text, terms):
    assert list(defined(text)) == terms


def test_a_long_definition_is_cut_between_words_and_says_so():
    text = defined(GLOSSARY.replace("a tethered craft", "tethered " * 200))["kite"]
    assert text.endswith(" tethered […]")
    assert len(text) <= MAX_LENGTH + 3


@pytest.mark.parametrize(
    ("term", "text", "used"),
    [
        ("dado pessoal sensível", "O uso de dados pessoais sensíveis", True),
        ("verantwortlicher", "Pflichten des Verantwortlichen", True),
        ("kişisel veri", "Kişisel verilerin silinmesi", True),
        ("kurul", "Kurulun kararı", True),
        ("kurul", "sözleşmenin kurulması", False),
        ("act", "a contract in practice", False),
        ("個人情報", "その個人情報を", True),
        ("개인정보", "개인정보를 수집", True),
        ("البيانات", "حفظ وبالبيانات", True),
    ],
)
def test_a_term_is_found_with_its_endings_but_not_inside_another_word(term, text, used):
    assert bool(definitions_for(text, [GlossaryEntry(term, "2", "Its meaning.")], 100)) == used


def test_longer_terms_come_first_when_room_is_short():
    entries = [GlossaryEntry("kite", "2", "x" * 60), GlossaryEntry("box kite", "2", "y" * 60)]
    assert definitions_for("a box kite", entries, 100) == entries[1:]
