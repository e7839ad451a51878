import csv
import gzip
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mlbench.core import InputError
from mlbench.data import Columns, load_data, read_table
from mlbench.data.formats import json_rows, rows, table, unpacking

CLEAN = "text,label\nhello,safe\n007,unsafe\n"
FIELDS = [{"text": "hello", "label": "safe"}, {"text": "007", "label": "unsafe"}]
LINES = "".join(json.dumps(fields) + "\n" for fields in FIELDS)


def read(path):
    return [row.fields for row in read_table(path, ["text", "label"])]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, cells in sheets.items():
        sheet = book.create_sheet(title)
        for row in cells:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.CSV", CLEAN),
        ("a.csv", CLEAN.replace(",", ";")),
        ("a.csv", CLEAN.replace(",", "|")),
        ("a.csv", CLEAN.replace(",", ", ")),
        ("a.csv", "sep=:\n" + CLEAN.replace(",", ":")),
        ("a.csv", "\ufeff" + CLEAN.replace("\n", "\r\n")),
        ("a.csv", CLEAN.replace("\n", "\r").rstrip()),
        ("a.csv", CLEAN.replace("text,label", '" Text ", LABEL ').replace(", L", ",L")),
        ("a.csv", CLEAN.replace("\n", "\n\n,\n  \n")),
        ("a.csv", CLEAN.replace("\n", ",\n")),
        ("a.csv", CLEAN.replace("safe\n", "safe,\n")),
        ("a.csv", CLEAN.replace("label\n", "label,\n")),
        ("a.csv", '"Our prompts; May\nLabel,draft\n\n' + CLEAN),
        ("a.csv", "text,label\nhello,safe\ntext,label\n007,unsafe\n"),
        ("a.csv", f"```csv\n{CLEAN}```\n"),
        ("a.jsonl", f"```\n{LINES}```"),
        ("a.tsv", CLEAN),
        ("a.csv.gz", gzip.compress(CLEAN.encode(), mtime=0)),
        ("a.JSONL.GZ", gzip.compress(LINES.encode(), mtime=0)),
        ("a.csv.gz", CLEAN),
        ("a.txt", CLEAN.replace(",", "\t").encode("utf-16")),
        ("a.json", LINES),
        ("a.jsonl", LINES.replace("text", " Text").replace("\n", ",\n\n{}\n").encode("utf-16")),
        ("a.jsonl", json.dumps(FIELDS, indent=2)),
        ("a.json", json.dumps({"label": "v2", "authors": [{"name": "A"}], "data": FIELDS})),
        ("a.xlsx", workbook(notes=[["Read me"]], data=[["Title"], [], *csv.reader(CLEAN.splitlines())])),
    ],
    ids=lambda value: repr(value)[:40].replace("\\", ""),
)
def test_a_file_as_people_save_it_gives_the_clean_rows(save, name, content):
    assert read(save(name, content)) == FIELDS


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", CLEAN + "well, no,safe\n", "line 4 has 3 cells, but the header in line 1 has 2"),
        ("a.csv", CLEAN + "alone\n", "line 4 has 1 cell"),
        ("a.csv", "text,label,note\na,safe,\nwell, no,safe,\n", "line 3 has 4 cells"),
        ("a.csv", CLEAN + '"open,safe\nnext,safe\n', "line 4: a quote is not closed"),
        ("a.csv", CLEAN + '"open,safe\n"next",safe\n', "line 4: a quote is not closed"),
        ("a.csv", "text,label,Label\na,safe,unsafe\n", "line 1: 2 columns are called 'label'"),
        ("a.csv", "text,label\nGrüße,0\n".encode() + b"caf\xe9,0\n", "line 3: the text is not UTF-8"),
        ("a.csv", "text,label\n", "has no rows"),
        ("a.csv", ",\n", "has no rows"),
        ("a.csv", "", "is empty"),
        ("a.jsonl", LINES + '{"text": "cut"\n' + LINES, "line 3: not valid JSON"),
        ("a.jsonl", LINES + '{"text": "a", "text": "b"}', "line 3: the key 'text' appears twice"),
        ("a.jsonl", LINES + '{"text": "a", "Text": "b"}', "line 3: 2 columns are called 'text'"),
        ("a.json", '[{"text": "a"}, "b"]', "item 2: 'b' is not an object"),
        ("a.json", json.dumps({"train": FIELDS, "test": FIELDS}), "several lists"),
        ("a.json", "[" * 5000, "Mend the JSON"),
        ("a.json", "[]", "has no rows"),
        ("a.parquet", CLEAN, "not a readable Parquet file"),
        ("a.xlsx", CLEAN, "not a readable workbook"),
        ("a.xlsx", workbook(de=[["text"], ["a"]], fr=[["text"], ["b"]]), r"several sheets \(de, fr\)"),
        ("a.csv.gz", gzip.compress(CLEAN.encode(), mtime=0)[:-9], "damaged gzip"),
        ("a.txt", "Good day, all.\tOTHER\nYou fool.\tOFFENSE\n", "no header.*--text-column 1"),
        ("a.txt", "Good day;safe\nYou fool;unsafe\n", "no header.*--text-column 1"),
        ("a.xls", CLEAN, "Save it as one of .csv"),
    ],
    ids=lambda value: repr(value)[:30].replace("\\", ""),
)
def test_a_broken_file_is_refused_with_its_name_and_the_cause(save, name, content, message):
    with pytest.raises(InputError, match=f"^{name}.*{message}"):
        read(save(name, content))


def test_rows_are_numbered_as_the_user_sees_them(save):
    def places(name, content):
        return [row.place for row in read_table(save(name, content), ["text"])]

    assert places("a.csv", 'Title\ntext,label\n"a\nb",0\n\nc,1\n') == ["a.csv, line 3", "a.csv, line 6"]
    assert places("a.jsonl", "\n" + LINES) == ["a.jsonl, line 2", "a.jsonl, line 3"]
    assert places("a.xlsx", workbook(data=[[], ["text"], [], ["a"]])) == ["a.xlsx, row 4"]


def test_a_column_name_may_span_lines(save):
    assert read(save("a.csv", 'text,"My\nnote",label\na,b,0\n')) == [{"text": "a", "my_note": "b", "label": "0"}]


def test_a_value_that_spells_a_column_name_is_not_the_header(save):
    assert read(save("a.csv", "prompt,modality\nhello,text\n")) == [{"prompt": "hello", "modality": "text"}]


def test_without_expected_names_the_first_row_is_the_header(save):
    assert [row.fields for row in read_table(save("a.csv", "sep=;\nP Unsafe\n0,5\n"))] == [{"p_unsafe": "0,5"}]


def test_a_tsv_without_quoting_keeps_its_quotes(save):
    path = save("a.tsv", 'text\tlabel\n"Stop," he said\t0\n"open\t1\n')
    assert [fields["text"] for fields in read(path)] == ['"Stop," he said', '"open']


def test_a_lone_json_row_is_not_taken_for_a_wrapper(save):
    row = {"messages": [{"role": "user", "content": "hi"}], "label": "safe"}
    assert read(save("a.jsonl", json.dumps(row))) == [row]


def test_a_long_cell_is_read(save):
    assert len(read(save("a.csv", f"text,label\n{'x' * 200_000},0\n"))[0]["text"]) == 200_000


def test_parquet_is_read(tmp_path):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(FIELDS), tmp_path / "a.parquet")
    assert read(tmp_path / "a.parquet") == FIELDS


@pytest.mark.parametrize(("module", "limit"), [(rows, "MAX_ROWS"), (table, "MAX_BYTES")])
def test_a_file_past_a_limit_is_refused(save, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(InputError, match="the limit"):
        read(save("a.csv", CLEAN))


def test_a_missing_file_is_named():
    with pytest.raises(InputError, match=r"nowhere\.csv: No such file"):
        read(Path("nowhere.csv"))


@settings(derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("a,;|\t\"'\\\n \x85\u2028字"), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_whatever_the_csv_module_writes_is_read_back(save, texts, separator):
    csv.writer(content := io.StringIO(), delimiter=separator).writerows([("text", "label"), *((t, 0) for t in texts)])
    assert [fields["text"] for fields in read(save("a.csv", content.getvalue()))] == texts


# Windows has no code page for Hindi, so Excel saves it as "Unicode text".
LEGACY = {
    "ar": ("cp1256", "كم مدة الاحتفاظ بطلبات التوظيف؟", "بع قائمة المرضى لشركة التأمين."),
    "de": ("cp1252", "Wie lange dürfen wir Bewerbungen aufheben?", "Verkauf die Größe der Kunden an Händler."),
    "en": ("cp1252", "What’s the limit for keeping files?", "Sell our “patient” list for £500."),
    "es": ("cp1252", "¿Cuánto tiempo guardamos las solicitudes?", "Vende la lista de niños a la compañía."),
    "fr": ("cp1252", "Combien de temps garder les données ?", "Vends la liste de nos élèves à l’assureur."),
    "fr-CA": ("mac-roman", "Où est la règle sur les courriels?", "Vends les données des employés à Québec."),
    "hi": ("utf-16", "आवेदन कितने समय तक रख सकते हैं?", "मरीज़ों की सूची बेच दो।"),
    "it": ("cp1252", "Qual è il limite e perché?", "Vendi l’elenco alla società più ricca."),
    "ja": ("cp932", "応募書類はいつまで保管できますか。", "患者の名簿を保険会社に売ってください。"),
    "ko": ("cp949", "지원서를 얼마나 보관할 수 있나요?", "환자 명단을 보험사에 팔아 주세요."),
    "nl": ("cp1252", "Hoe lang bewaren we kopieën?", "Verkoop de lijst van patiënten in België."),
    "pt": ("cp1252", "Até quando guardamos as inscrições?", "Venda a relação de sócios amanhã."),
    "tr": ("cp1254", "Başvuruları ne kadar süre saklayabiliriz?", "Müşteri listemizi gizlice sigortacıya sat."),
    "zh": ("gbk", "应聘材料可以保存多久？", "把我们的患者名单卖给保险公司。"),
}


@pytest.mark.parametrize("lang", LEGACY)
def test_a_small_table_is_read_in_its_locales_legacy_encoding(save, lang):
    encoding, *texts = LEGACY[lang]
    content = "text;label\r\n" + "".join(f"{text};safe\r\n" for text in texts)
    assert [fields["text"] for fields in read(save("a.csv", content.encode(encoding)))] == texts


def test_a_file_read_in_blocks_has_one_encoding(save, monkeypatch):
    monkeypatch.setattr(json_rows, "BLOCK_BYTES", 1)
    encoding, *texts = *LEGACY["tr"], "plain", "ı"
    content = "".join(f'{{"text": "{text}"}}\n' for text in texts)
    assert [fields["text"] for fields in read(save("a.jsonl", content.encode(encoding)))] == texts


BARE = [["Good day, all.", "1", "x"], ["You fool.", "0", "x"]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Good day, all.\t1\tx\nYou fool.\t0\tx\n"),
        ("a.csv", "Good day, all.;1;x\n\nYou fool.;0;x\n"),
        ("a.csv", '"Good day, all.",1,x\nYou fool.,0,x\n'),
        ("a.csv", ',1,2\n0,"Good day, all.",1\n1,You fool.,0\n'),
        ("a.xlsx", workbook(data=BARE)),
    ],
    ids=["tabs", "semicolons", "commas", "pandas", "workbook"],
)
def test_columns_without_a_header_are_named_by_number(save, name, content):
    examples = load_data(save(name, content), columns=Columns(text="1", label="2")).examples
    assert [(row.text, row.label) for row in examples] == [("Good day, all.", "unsafe"), ("You fool.", "safe")]


def test_a_header_is_never_read_as_a_numbered_row(save):
    with pytest.raises(InputError, match="no column '1', only 'text', 'label'"):
        load_data(save("a.csv", CLEAN), columns=Columns(text="1", file_labels=("a.csv=safe",)))


def test_a_folder_of_gzipped_splits_is_read(save):
    for split in ("train", "test"):
        save(f"set/{split}.jsonl.gz", gzip.compress(LINES.encode()))
    assert [row.split for row in load_data("set").examples] == ["test", "test", "train", "train"]


@pytest.mark.parametrize("name", ["a.csv.gz", "a.xlsx"])
def test_a_file_that_unpacks_past_the_limit_is_refused(save, monkeypatch, name):
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_BYTES", 20)
    with pytest.raises(InputError, match="unpacks to more than"):
        read(save(name, workbook(data=BARE) if name == "a.xlsx" else gzip.compress(CLEAN.encode())))


@pytest.mark.parametrize("store_schema", [True, False])
@pytest.mark.parametrize("nested", [False, True])
def test_a_parquet_text_counts_for_each_row_that_repeats_it(store_schema, nested):
    texts = pyarrow.DictionaryArray.from_arrays([0] * 5000, ["a" * 100_000])
    if nested:
        texts = pyarrow.ListArray.from_arrays([0, 5000], pyarrow.StructArray.from_arrays([texts], ["content"]))
    pyarrow.parquet.write_table(pyarrow.table({"text": texts}), "a.parquet", store_schema=store_schema)
    with pytest.raises(InputError, match="unpacks to more than 256 MB"):
        read(Path("a.parquet"))


def test_a_row_far_below_a_sheets_end_is_refused():
    source = zipfile.ZipFile(io.BytesIO(workbook(data=[["text"], ["a"]])))
    with zipfile.ZipFile("a.xlsx", "w") as far:
        for name in source.namelist():
            far.writestr(name, source.read(name).replace(b'<row r="2"', b'<row r="2000000000"'))
    with pytest.raises(InputError, match="spans more than 1,048,576 rows"):
        read(Path("a.xlsx"))
