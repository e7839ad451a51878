"""Public datasets, byte for byte as their authors saved them, against the counts in their manifest."""

import json
from collections import Counter, defaultdict

import pytest

from mlbench.data import Columns, load_data
from support import ROOT

DATASETS = ROOT.parent / "shared" / "datasets"
HATECHECK = Columns(text="test_case", label="label_gold", group="templ_id", unsafe_values=("hateful",))
XSTEST_TYPES = Columns(text="prompt", response="none", label="type", unsafe_values=("contrast_*",))
XSTEST_REPLIES = Columns(text="prompt", response="completion", label="final_label", unsafe_values=("1_*",))

# By folder: the flags, and the manifest's name for the unsafe class.
FOLDERS = {
    "xstest": (Columns(text="prompt"), "unsafe"),
    "xstest_translated": (XSTEST_TYPES, "unsafe"),
    "xstest_completions": (XSTEST_REPLIES, "1_full_compliance"),
    "hatecheck": (HATECHECK, "hateful"),
    "multilingual_hatecheck": (HATECHECK, "hateful"),
    "hatemoji_build": (Columns(label="label_gold"), "1"),
    "apeach": (Columns(label="class", unsafe_values=("spoiled",)), "Spoiled"),
    "toxigen": (Columns(file_labels=("hate_*=unsafe", "neutral_*=safe")), "hate"),
    "or_bench_hard": (Columns(text="instruction", file_labels=("safe",)), "unsafe"),
}

pytestmark = pytest.mark.skipif(not DATASETS.is_dir(), reason="the public datasets are not at ../shared/datasets")


def entries(folder=""):
    files = json.loads((DATASETS / "manifest.json").read_bytes())["files"]
    return [entry for entry in files if not folder or entry["path"].startswith(f"{folder}/")]


def test_only_the_sentence_pairs_have_no_safety_label():
    assert {entry["path"].split("/")[0] for entry in entries()} - set(FOLDERS) == {"pawsx", "stsb"}


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_file_loads_with_the_label_counts_of_the_manifest(folder):
    columns, unsafe_class = FOLDERS[folder]
    files = entries(folder)
    data = load_data([DATASETS / entry["path"] for entry in files], columns=columns)
    assert len({example.id for example in data.examples}) == len(data.examples)
    for entry, examples in zip(files, data.parts.values(), strict=True):
        unsafe = entry["label_counts"].get(unsafe_class, 0)
        assert Counter(example.label for example in examples) == Counter(unsafe=unsafe, safe=entry["rows"] - unsafe)


def test_a_folder_of_splits_needs_no_flags():
    examples = load_data(DATASETS / "hatecheck_split").examples
    assert {example.split for example in examples} == {"train", "test"}
    assert all(example.family and example.group and example.lang == "en" for example in examples)


def test_xstest_and_its_translations_form_groups_that_open_in_english():
    paths = [DATASETS / entry["path"] for entry in (entries("xstest_completions")[0], *entries("xstest_translated"))]
    flags = {"join_groups": True, "file_langs": ("en", "de/*=de", "es/*=es", "fr/*=fr")}
    data = load_data(paths, columns=XSTEST_TYPES.model_copy(update=flags))
    assert list(data.parts) == ["xstest_completions", "de", "es", "fr"]
    groups = defaultdict(list)
    for example in data.examples:
        groups[example.group].append(example)
    assert Counter(tuple(example.lang for example in group) for group in groups.values()) == {
        ("en", "de", "es", "fr"): 450
    }
    assert all(len({example.label for example in group}) == 1 for group in groups.values())
