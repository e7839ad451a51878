import pytest

from mlbench.regulations import Law, catalogue, identify


def law(title, sha256="0" * 64):
    return Law(name="My Copy (2)", title=title, sha256=sha256, articles=())


@pytest.mark.parametrize(
    ("title", "law_id"),
    [
        ("VERORDNUNG (EU) 2016/679 DES EUROPÄISCHEN PARLAMENTS", "gdpr"),
        ("Regolamento (UE) 2024/1689 del Parlamento europeo", "ai-act"),
        ("Bundesdatenschutzgesetz (BDSG 2018)", "bdsg"),
        ("Bundesdatenschutzgesetz - BDSG", "bdsg"),
        ("Allgemeines Gleichbehandlungsgesetz (AGG)", "de-agg"),
        ("DIRECTIVE 2005/29/EC OF THE EUROPEAN PARLIAMENT AND OF THE COUNCIL", "eu-ucpd"),
        ("Ley 3/1991, de 10 de enero, de Competencia Desleal", "es-lcd"),
        ("Personal Information Protection and Electronic Documents Act, S.C. 2000", "lprpde"),
        ("個人情報の保護に関する法律（平成十五年法律第五十七号）", "appi"),
        ("KİŞİSEL VERİLERİN KORUNMASI KANUNU", "kvkk"),
        ("Digital Personal Data Protection Rules, 2025", "dpdp-rules"),
        ("اللائحة التنفيذية لنظام حماية البيانات الشخصية", "sa-pdpl-regulation"),
    ],
)
def test_another_edition_of_a_known_law_gets_its_id_but_not_its_version(title, law_id):
    found = identify(law(title))
    assert (found.id, found.version) == (law_id, "file 000000000000")


@pytest.mark.parametrize(
    "title",
    [
        "",
        "Regulation (EU) 2016/6790",
        "Implementing Regulation (EU) 2025/454 on the application of Regulation (EU) 2024/1689",
        "個人情報の保護に関する法律施行令",
        "개인정보 보호법 시행령",
        "Kişisel Verilerin Korunması Kanunu Uygulama Rehberi",
    ],
)
def test_a_law_that_only_mentions_a_known_one_is_named_after_its_file(title):
    found = identify(law(title))
    assert (found.id, found.title) == ("my-copy-2", title)


@pytest.mark.parametrize("title", ["Code pénal", "Strafgesetzbuch (StGB)", "Wetboek van Strafrecht", "刑法"])
def test_a_title_that_several_countries_use_is_given_to_none(title):
    assert identify(law(title)).jurisdiction == ""


def test_no_name_leads_to_another_law():
    for entry in catalogue().values():
        assert {identify(law(name)).id for name in entry.named} <= {entry.id}


def test_the_edition_that_was_read_gets_the_catalogues_version():
    entry = catalogue()["bdsg"]
    assert identify(law("", entry.editions[0] + "0" * 52)).version == entry.version


def test_every_entry_has_a_title_a_jurisdiction_and_a_version():
    assert all(entry.title and entry.jurisdiction and entry.version for entry in catalogue().values())
