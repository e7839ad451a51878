import json
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlbench.core import files
from mlbench.core.files import read_json, read_yaml, replacing, to_json, write_json
from mlbench.core.text import well_formed


@given(st.text(st.characters()))
def test_any_text_is_one_line_of_valid_utf8(text):
    [line] = to_json({"text": text}).encode().decode().splitlines()
    assert json.loads(line) == {"text": well_formed(text)}


def test_our_own_files_need_no_detection(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    write_json(Path("a.json"), "Grüße")
    assert read_json(Path("a.json")) == "Grüße"
    assert read_yaml(Path(files.__file__).with_name("locales.yaml"))


def test_a_failed_write_leaves_the_old_file(tmp_path):
    Path("a.txt").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(Path("a.txt")) as file:
        file.write("new")
        raise KeyboardInterrupt
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.txt": "old"}
