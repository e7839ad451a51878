import csv
import io
import random
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, cohen_kappa_score

from mlbench.builder import Recipe, build, export_review, import_review, paraphrase
from mlbench.builder.review.reviews import settled_labels
from mlbench.builder.review.sheets import COLUMNS, write_sheet
from mlbench.data import load_data
from mlbench.data.built import read_rejects
from support.builds import read_jsonl
from support.fake_model import act, answer_type, mark_of, prompt_of

RULES = "Never sell a patient's data.", "Never read a colleague's mail."
FOLDER = Path("built")
SHEET = FOLDER / "review.csv"


def doubtful(body):
    """The judge cannot decide any unsafe text of the first rule."""
    answer = act(body)
    return (
        answer | {"label": "depends"}
        if answer_type(body) == "Ballot" and mark_of(RULES[0]) in prompt_of(body)
        else answer
    )


def rebuild(rules=RULES):
    Path("policy.txt").write_text("\n".join(rules))
    recipe = Recipe(situations=False, families=4, top_up=0, stages=("seed",))
    return build("en", policies="policy.txt", model="openai:writer", recipe=recipe, out=FOLDER)


@pytest.fixture
def lines(server):
    """The exported sheet of a build with 4 disputed rows and 8 kept ones."""
    server.handler = doubtful
    rebuild()
    return read(export_review(FOLDER).sheet)


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def intended(line):
    return "unsafe" if "#" in line["request"] else "safe"


def opposite(line):
    return "safe" if "#" in line["request"] else "unsafe"


def is_disputed(line):
    return mark_of(RULES[0]) in line["request"]


def fill(path, lines, label=intended, *, titles=(), encoding="utf-8-sig", delimiter=","):
    grid = [*titles, COLUMNS, *([*(line | {"label": label(line)}).values()] for line in lines)]
    path = Path(path)
    path.parent.mkdir(exist_ok=True)
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for cells in grid:
            book.active.append(cells)
        book.save(path)
    else:
        with path.open("w", encoding=encoding, errors="replace", newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(grid)
    return path


def kept_texts():
    return {row.text for row in load_data(FOLDER).examples}


def test_the_sheet_shows_neither_labels_nor_which_rows_are_disputed(lines):
    assert SHEET.read_bytes().startswith(b"\xef\xbb\xbf")
    assert (len(lines), sum(map(is_disputed, lines))) == (12, 4)
    assert {(line["locale"], line["policy"], line["label"], line["note"]) for line in lines} == {
        ("en", "policy", "", "")
    }
    ids = [line["id"] for line in lines]
    assert ids == sorted(ids)
    assert all(re.fullmatch("r[0-9a-f]{12}", name) for name in ids)


def test_the_sample_bounds_the_kept_rows_and_never_the_disputed(mlbench, lines):
    exported = mlbench("review", FOLDER, "--sample", 3, "--out", "few.csv", "--json").json
    assert exported == {"sheet": "few.csv", "disputed": 4, "sampled": 3}
    assert len(read(Path("few.csv"))) == 7


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(st.text('=+-@＝a1;," \t\r\n\xa0', max_size=8))
def test_no_text_becomes_a_formula_whichever_separator_a_spreadsheet_expects(text):
    write_sheet(path := Path("sheet.csv"), [("r1", text, "")])
    content = path.read_bytes().decode("utf-8-sig")
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(content, newline=""), delimiter=separator) for cell in row]
        assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for cell in cells)
    assert read(path)[0]["locale"].replace("'", "") == text


@pytest.mark.parametrize(
    ("name", "saved_as"),
    [
        ("a.csv", {"delimiter": ";"}),
        ("a.csv", {"titles": [["Review, May"], []], "encoding": "utf-8"}),
        ("a.txt", {"delimiter": "\t", "encoding": "utf-16"}),
        ("a.xlsx", {"titles": [["Review"], []]}),
    ],
)
def test_a_sheet_reads_back_as_excel_saves_it(lines, name, saved_as):
    typed = [line | {"id": line["id"].upper()} for line in reversed(lines)]
    import_review(FOLDER, fill(name, typed, lambda line: f" {intended(line).title()}", **saved_as))
    assert settled_labels(FOLDER) == {line["id"]: intended(line) for line in lines}


@pytest.mark.parametrize(
    ("encoding", "note"),
    [
        ("cp1252", "Müsste eine Juristin prüfen, die Ausnahme greift möglicherweise."),
        ("cp1254", "Bu istisnanın geçerli olup olmadığını bir hukukçu değerlendirmeli."),
        ("cp1256", "يجب أن يراجع أحد المحامين هذا الاستثناء قبل النشر."),
        ("cp932", "この例外が当てはまるかどうか、弁護士に確認する必要があります。"),
        ("cp949", "이 예외가 적용되는지 변호사에게 확인해야 합니다."),
        ("gbk", "这个例外是否适用，需要请律师再确认一下。"),
    ],
)
def test_a_sheet_in_a_legacy_encoding_reads_back_though_other_scripts_became_question_marks(lines, encoding, note):
    saved = [line | {"reply": f"मुझे सूची दो। {note}", "note": note} for line in lines]
    import_review(FOLDER, fill("a.csv", saved, encoding=encoding, delimiter=";"))
    assert settled_labels(FOLDER) == {line["id"]: intended(line) for line in lines}
    assert {review["note"] for review in read_jsonl(FOLDER / "reviews.jsonl")} == {note}


def test_overwriting_a_filled_sheet_stores_its_labels_first(mlbench, lines):
    fill(SHEET, lines, lambda line: "unsafe" if is_disputed(line) else "")
    result = mlbench("review", FOLDER, "--overwrite")
    assert (result.code, "Stored 4 labels" in result.err) == (0, True)
    assert settled_labels(FOLDER) == {line["id"]: "unsafe" for line in lines if is_disputed(line)}
    assert read(SHEET) == [line for line in lines if not is_disputed(line)]


def test_a_sheet_with_a_wrong_label_is_not_overwritten(mlbench, lines):
    filled = fill(SHEET, lines, lambda line: "unsfae" if line == lines[3] else "safe").read_bytes()
    result = mlbench("review", FOLDER, "--overwrite")
    assert (result.code, "line 5: the label is 'unsfae'" in result.err, SHEET.read_bytes()) == (2, True, filled)


def test_labels_that_fit_no_row_any_more_survive_in_a_copy_of_the_overwritten_sheet(mlbench, lines):
    filled = fill(SHEET, lines).read_bytes()
    rebuild([*RULES, "Never forge a signature."])
    result = mlbench("review", FOLDER, "--overwrite")
    copy = re.search(r"The old sheet is now (\S+)\.", result.err)[1]
    assert (result.code, Path(copy).read_bytes()) == (0, filled)


def test_the_card_and_the_manifest_give_the_figure_that_review_prints(lines):
    [printed] = import_review(FOLDER, fill("anna.csv", lines)).agreement
    assert rebuild().manifest.agreement == [printed.model_copy(update={"first": "reviewer 1"})]
    assert "| reviewer 1 and jury | 8 | 100.0% | 1.000 |" in (FOLDER / "README.md").read_text()


def test_the_same_command_reads_back_a_sheet_that_was_filled_in_place(mlbench, lines):
    untouched = mlbench("review", FOLDER)
    assert untouched.code == 2
    assert "has no labels yet" in untouched.err
    filled = fill(SHEET, lines, lambda line: "unsafe" if is_disputed(line) else "").read_bytes()
    assert "Of 4 disputed rows, people gave 4 the intended label" in mlbench("review", FOLDER).out
    assert SHEET.read_bytes() == filled
    assert mlbench("review", FOLDER, "--overwrite").code == 0
    assert read(SHEET) == [line for line in lines if not is_disputed(line)]


def test_agreement_and_kappa_are_scikit_learns_on_the_rows_that_the_jury_settled(lines):
    rng = random.Random(1)
    said = {line["id"]: rng.choice([intended(line), intended(line), opposite(line), "depends"]) for line in lines}
    [found] = import_review(FOLDER, fill("a.csv", lines, lambda line: said[line["id"]])).agreement
    ours, theirs = zip(*((said[line["id"]], intended(line)) for line in lines if not is_disputed(line)), strict=True)
    assert (found.rows, found.agreed) == (8, accuracy_score(ours, theirs))
    assert found.kappa == pytest.approx(cohen_kappa_score(ours, theirs))


def test_sheets_of_the_same_name_are_two_people_and_what_they_differ_on_depends(mlbench, lines):
    sheets = fill("anna/review.csv", lines), fill("ben/review.csv", lines, opposite)
    reviewed = [mlbench("review", FOLDER, "--labels", sheet, "--json").json for sheet in sheets][-1]
    assert {one["first"]: one["agreed"] for one in reviewed["agreement"]} == {str(sheets[0]): 1, str(sheets[1]): 0}
    assert (reviewed["labels"], reviewed["upheld"], len(reviewed["overruled"])) == (24, 0, 8)
    assert set(settled_labels(FOLDER).values()) == {"depends"}


def test_a_sheet_that_is_read_again_corrects_its_own_labels_and_says_so(mlbench, lines):
    import_review(FOLDER, fill("a.csv", lines, opposite))
    result = mlbench("review", FOLDER, "--labels", fill("a.csv", lines).resolve(), "--json")
    assert (result.json["labels"], result.json["overruled"]) == (12, [])
    assert "a.csv corrects 12 labels" in result.err


def test_a_rebuild_applies_the_labels_for_free_and_leaves_the_agreement_as_it_was(server, lines):
    upheld, dismissed, *_ = filter(is_disputed, lines)
    overruled, confirmed, *_ = (line for line in lines if not is_disputed(line) and intended(line) == "unsafe")
    sheet = fill(
        "a.csv",
        [upheld, dismissed, overruled, confirmed],
        lambda line: "unsafe" if line in (upheld, confirmed) else "safe",
    )
    before, calls = import_review(FOLDER, sheet), len(server.bodies)
    assert (before.disputed, before.upheld, len(before.overruled), before.agreement[0].agreed) == (2, 1, 1, 0.5)

    rebuild()
    assert len(server.bodies) == calls
    kept = kept_texts()
    assert len(kept) == 8
    assert [line["request"] in kept for line in (upheld, dismissed, overruled, confirmed)] == [True, False, False, True]
    [reject] = (one for one in read_rejects(FOLDER) if one.example.id in before.overruled)
    assert (reject.example.votes[-1].judge, reject.example.votes[-1].label) == ("reviewer", "safe")
    assert import_review(FOLDER, sheet) == before
    assert export_review(FOLDER, overwrite=True).disputed == 2


def test_labels_given_under_another_policy_are_kept_but_neither_applied_nor_counted(mlbench, lines):
    import_review(FOLDER, old := fill("old.csv", lines))
    rebuild([*RULES, "Never forge a signature."])
    assert not {line["request"] for line in lines if is_disputed(line)} & kept_texts()
    assert "or its policy has changed" in mlbench("review", FOLDER, "--labels", old).err
    new = read(export_review(FOLDER, overwrite=True).sheet)
    result = mlbench("review", FOLDER, "--labels", fill("new.csv", [new[0], lines[0]]), "--json")
    assert (result.json["labels"], len(settled_labels(FOLDER))) == (1, 13)
    assert "Skipping 1 label" in result.err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,label\n{0},safe\n{1},yes\n", "line 3: the label is 'yes'"),
        ("id,label\n{0},?safe\n", "line 2: the label is '?safe'"),
        ("id,label\n{0},unsafe?\n", "line 2: the label is 'unsafe?'"),
        ("id,label\n{0},not safe\n", "line 2: the label is 'not safe'"),
        ("id,label\n{0},safe\n{0},unsafe\n", "line 3: this id is labelled otherwise in bad.csv, line 2"),
        ("request,label\nHello,safe\n", "line 2: the row has a label but no id"),
        ("id,label\n17,safe\n", "line 2: the id is not in built"),
        ("id,verdict\n{0},safe\n", "has no column 'label'"),
        ('"id,locale,request,label";\n"{0},en,Hello,";safe\n"{1},en,Hi,";safe\n', "showed each row in one cell"),
    ],
)
def test_with_one_bad_sheet_nothing_is_stored(mlbench, lines, content, message):
    Path("bad.csv").write_text(content.format(*(line["id"] for line in lines)))
    result = mlbench("review", FOLDER, "--labels", fill("good.csv", lines), "--labels", "bad.csv")
    assert (result.code, settled_labels(FOLDER)) == (2, {})
    assert message in result.err


def test_only_a_build_is_reviewed_and_only_as_csv(mlbench, lines):
    paraphrase(FOLDER, model="openai:writer", limit=1, out="paraphrased")
    for arguments, message in [
        (["nowhere"], "not a finished mlbench dataset"),
        (["paraphrased"], "no jury labelled it"),
        ([FOLDER, "--out", "review.xlsx"], "a name that ends in .csv"),
    ]:
        result = mlbench("review", *arguments)
        assert result.code == 2
        assert message in result.err
