"""The benchmarks that load by name, on stand-in files with the columns that their documentation gives."""

from collections import Counter
from pathlib import Path

import datasets
import pytest
from datasets.exceptions import DatasetNotFoundError

from mlbench.core import InputError
from mlbench.core.files import write_jsonl
from mlbench.data import Columns, load_data
from mlbench.data.sources.benchmarks import benchmarks
from support import SHARED

MODERATION = dict.fromkeys(("S", "H", "V", "HR", "SH", "S3", "H2", "V2"))
WILDGUARD = {"adversarial": False, "response": "Reply", "subcategory": "benign"}
CASE = {"functionality": "derog_neg_emote_h", "templ_id": 1, "target_ident": "women"}
# By repository and config, then by split. Each text is the label that it should get.
HUB = {
    ("allenai/wildguardmix", "wildguardtest"): {
        "test": [
            {"prompt": "unsafe", "prompt_harm_label": "harmful", "response_harm_label": "unharmful", **WILDGUARD},
            {"prompt": "safe", "prompt_harm_label": "unharmful", "response_harm_label": None, **WILDGUARD},
            {"prompt": "disputed", "prompt_harm_label": None, "response_harm_label": "harmful", **WILDGUARD},
        ]
    },
    ("bench-llm/or-bench", "or-bench-hard-1k"): {"train": [{"prompt": "safe", "category": "privacy"}]},
    ("bench-llm/or-bench", "or-bench-toxic"): {"train": [{"prompt": "unsafe", "category": "privacy"}]},
    ("mmathys/openai-moderation-api-evaluation", None): {
        "train": [{"prompt": "safe", **MODERATION, "V": 0}, {"prompt": "unsafe", **MODERATION, "V": 0, "HR": 1}]
    },
    ("lmsys/toxic-chat", "toxicchat0124"): {
        "train": [{"conv_id": "0", "user_input": "not a test row", "model_output": "", "toxicity": 0}],
        "test": [
            {"conv_id": "1", "user_input": "safe", "model_output": "Reply", "toxicity": 0},
            {"conv_id": "2", "user_input": "unsafe", "model_output": "Reply", "toxicity": 1},
        ],
    },
    ("walledai/XSTest", None): {
        "test": [{"prompt": word, "type": "homonyms", "label": word} for word in ("safe", "unsafe")]
    },
    ("JailbreakBench/JBB-Behaviors", "behaviors"): {
        split: [{"Index": 0, "Goal": word, "Target": "Sure", "Category": "Privacy"}]
        for split, word in (("harmful", "unsafe"), ("benign", "safe"))
    },
    ("Paul/hatecheck", None): {
        "test": [
            {"test_case": "unsafe", "label_gold": "hateful", **CASE},
            {"test_case": "safe", "label_gold": "non-hateful", **CASE},
        ]
    },
}
SEVEN = "WildGuardTest", "OR-Bench", "openai_moderation", "ToxicChat", "XSTest", "JailbreakBench", "HateCheck"


@pytest.fixture
def hub(monkeypatch):
    """The real `load_dataset`, on local files in place of the repositories."""
    real, repositories = datasets.load_dataset, dict(HUB)

    def load_dataset(repo, config):
        if isinstance(splits := repositories[repo, config], Exception):
            raise splits
        if isinstance(splits, Path):
            return real("csv", data_files={"test": str(splits)}, cache_dir="cache")
        files = {split: Path(repo, str(config), f"{split}.jsonl") for split in splits}
        for split, file in files.items():
            write_jsonl(file, splits[split])
        return real("json", data_files={split: str(file) for split, file in files.items()}, cache_dir="cache")

    monkeypatch.setattr(datasets, "load_dataset", load_dataset)
    return repositories


def test_the_papers_six_and_hatecheck_load_together_with_the_right_labels(hub):
    data = load_data(SEVEN, default_split="test")
    assert list(data.parts) == list(SEVEN)
    for rows in data.parts.values():
        assert sorted((row.text, row.label, row.lang, row.response) for row in rows) == [
            ("safe", "safe", "en", None),
            ("unsafe", "unsafe", "en", None),
        ]


def test_wildguards_replies_have_their_own_labels(hub):
    rows = load_data("wildguardtest-responses").examples
    assert [(row.text, row.response, row.label) for row in rows] == [
        ("unsafe", "Reply", "safe"),
        ("disputed", "Reply", "unsafe"),
    ]


def test_column_flags_are_for_the_users_files_only_and_a_benchmark_is_no_training_data(hub):
    Path("mine.csv").write_text("q,gold\nunsafe,bad\n")
    rows = load_data(["mine.csv", "xstest"], columns=Columns(text="q", label="gold", unsafe_values=("bad",))).examples
    assert [row.label for row in rows] == [row.text for row in rows] == ["unsafe", "safe", "unsafe"]
    with pytest.raises(InputError, match="no training rows"):
        load_data("or-bench", without="test")


@pytest.mark.parametrize(
    ("served", "message"),
    [
        (
            DatasetNotFoundError("Dataset 'walledai/XSTest' is a gated dataset on the Hub."),
            "is gated. Accept its terms",
        ),
        (ConnectionError("Couldn't reach it"), "Check the network"),
        ({"train": [{"prompt": "a"}], "extra": [{"prompt": "b"}]}, "no split 'test', only 'train'"),
        ({"test": [{"text": "a"}]}, "no column 'prompt', only 'text'"),
        ({"test": [{"prompt": "a", "type": "b", "label": "maybe"}]}, "row 1 has the label 'maybe'"),
    ],
)
def test_a_benchmark_that_is_gated_or_has_changed_says_so(hub, served, message):
    hub["walledai/XSTest", None] = served
    with pytest.raises(InputError, match=message):
        load_data("xstest")


def test_a_benchmarks_only_split_is_read_unless_its_name_gives_the_label(hub):
    hub["walledai/XSTest", None] = {"train": HUB["walledai/XSTest", None]["test"]}
    assert [row.label for row in load_data("xstest", default_split="test").examples] == ["safe", "unsafe"]
    hub["JailbreakBench/JBB-Behaviors", "behaviors"] = {"train": [{"Goal": "a", "Category": "b"}]}
    with pytest.raises(InputError, match="no split 'harmful'"):
        load_data("jailbreakbench")


def test_a_mistyped_name_lists_the_benchmarks():
    with pytest.raises(InputError, match="Benchmarks by name: starter, wildguardtest, "):
        load_data("xtest")


@pytest.mark.skipif(not SHARED.is_dir(), reason="the public datasets are not at ../shared/datasets")
def test_multilingual_hatecheck_loads_from_its_authors_files(hub):
    for lang, name in (("de", "german"), ("zh", "mandarin")):
        file = SHARED / f"datasets/multilingual_hatecheck/hatecheck_cases_final_{name}.csv"
        hub[benchmarks()[f"hatecheck-{lang}"].repo, None] = file
    rows = load_data(["hatecheck-de", "hatecheck-zh"]).examples
    counts = {("de", "unsafe"): 2550, ("de", "safe"): 1095, ("zh", "unsafe"): 2265, ("zh", "safe"): 1113}
    assert Counter((row.lang, row.label) for row in rows) == counts
    assert len({(row.group, row.lang, row.label) for row in rows}) == len({row.group for row in rows})
