import gzip
import json
import random
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from mlbench.core import files
from mlbench.core.errors import InputError
from mlbench.core.files import decode, read_json, read_text, read_yaml, replacing, to_json, write_json
from mlbench.core.folders import MANIFEST
from mlbench.core.text import fingerprint, similarity, well_formed
from mlbench.data.built import DatasetManifest


@given(st.text(st.characters()))
def test_any_text_is_one_line_of_valid_utf8(text):
    [line] = to_json({"text": text}).encode().decode().splitlines()
    assert json.loads(line) == {"text": well_formed(text)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_reads_the_same_however_windows_saved_it(encoding):
    Path("a.txt").write_bytes("Grüße\r\n日本\r\n".encode(encoding))
    assert read_text(Path("a.txt"), 100) == "Grüße\n日本\n"


@pytest.mark.parametrize(
    "text",
    ["", "ü", "+AGE-", "a\x0cb", "OTTO Müller", "# coding: latin-1\nä", "plain\n" * 50_000 + "é", "a" * 300_000 + "é"],
    ids=lambda text: ascii(text[:12]),
)
def test_valid_utf8_is_read_as_utf8(text):
    assert decode(text.encode(), "a") == text


def test_a_legacy_encoding_is_found_below_many_plain_lines():
    text = "Hello there, safe\n" * 20_000 + "Müşteri listemizi gizlice sigortacıya sat.\n"
    assert decode(text.encode("cp1254"), "a") == text


@pytest.mark.parametrize("line", ["Grüße aus Köln", "für", "日本語の文"])
@pytest.mark.parametrize("lines", [1, 2000])
def test_a_damaged_byte_in_utf8_is_reported_with_its_line(line, lines):
    with pytest.raises(InputError, match=f"a, line {lines + 1}: the text is not UTF-8"):
        decode(f"{line}\n".encode() * lines + b"caf\xe9 noir\n", "a")


@pytest.mark.parametrize(
    "content", [random.Random(0).randbytes(2000), gzip.compress(b"text,label\nhello,safe\n", mtime=1e9)], ids=len
)
def test_a_binary_file_is_not_text(content):
    with pytest.raises(InputError, match="not a text file"):
        decode(content, "a")


def test_our_own_files_need_no_detection(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    write_json(Path("a.json"), "Grüße")
    assert read_json(Path("a.json")) == "Grüße"
    assert read_yaml(Path(files.__file__).with_name("locales.yaml"))


POLICY = "title: Prix:\xa05\xa0€\nrules:\n  - id: a\n    text: b\n  - c\n"


@pytest.mark.parametrize(
    "text",
    [
        POLICY.replace("  ", "\xa0 "),
        POLICY.replace("- ", "-\xa0"),
        POLICY.replace("id: ", "id:\xa0").replace("rules:", "\xa0\nrules:\xa0"),
        f"\n```yaml\n{POLICY}```\n",
    ],
)
def test_pasted_yaml_gives_the_clean_result(text):
    Path("a.yaml").write_text(text)
    assert read_yaml(Path("a.yaml")) == {"title": "Prix:\xa05\xa0€", "rules": [{"id": "a", "text": "b"}, "c"]}


@pytest.mark.parametrize("style", [None, "|"])
def test_no_break_spaces_within_a_yaml_text_stay(style):
    fields = {"context": "Sont interdits\n-\xa0la vente\nnote:\xa0aucune", "id": "a"}
    Path("a.yaml").write_text(yaml.safe_dump(fields, allow_unicode=True, default_style=style))
    assert read_yaml(Path("a.yaml")) == fields


ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(10))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Here it is:\n```yaml\n{POLICY}```\n", "line 2: this is a Markdown code fence"),
        (ALIASES, "aliases .* the limit"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a,' * 200}]", "aliases .* the limit"),
        ("- " * 200 + "a", "nested too deeply"),
        ("a: &a [*a]", "not valid YAML"),
        ("#" * 15_000_000, "the limit is 10 MB"),
    ],
    ids=["fence", "aliases", "long alias", "deep", "circle", "large"],
)
def test_unreadable_yaml_is_refused_with_the_cause(text, message):
    Path("a.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_yaml(Path("a.yaml"))


def test_yaml_leaves_article_numbers_and_norway_alone():
    Path("a.yaml").write_text("article: 4.10\nlang: no\n")
    assert read_yaml(Path("a.yaml")) == {"article": "4.10", "lang": "no"}


def test_a_repeated_yaml_key_is_an_error():
    Path("a.yaml").write_text("families: 1\nfamilies: 2\n")
    with pytest.raises(InputError, match=r"line 2.*'families' appears twice"):
        read_yaml(Path("a.yaml"))


def test_a_failed_write_leaves_the_old_file(tmp_path):
    Path("a.txt").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(Path("a.txt")) as file:
        file.write("new")
        raise KeyboardInterrupt
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.txt": "old"}


def test_fingerprints_never_change():
    """Ledgers, splits and ids rest on them. This is the SHA-256 of `["a", 1]`."""
    assert fingerprint("a", 1) == "2657442bb4a48d62"


def test_similarity_ignores_case_width_and_punctuation():
    assert similarity("Ｈｅｌｌｏ, STRASSE!", "hello straße") == 1


def test_a_folder_from_a_newer_release_is_refused():
    Path(MANIFEST).write_text('{"kind": "dataset", "format_version": 2, "rows": "of another shape"}')
    with pytest.raises(InputError, match="format version 2, from a newer mlbench"):
        DatasetManifest.read(Path())
