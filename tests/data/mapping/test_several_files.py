import pytest

from mlbench.core import InputError
from mlbench.data import Columns, load_data


def column(field, specs, **flags):
    return [getattr(example, field) for example in load_data(specs, columns=Columns(**flags)).examples]


@pytest.fixture
def files(save):
    return [
        save("hard/a.csv", "text\na\n"),
        save("toxic/b.txt", "b\n"),
        save("c.csv", "text,label\nc,unsafe\nd,safe\n"),
    ]


@pytest.mark.parametrize(
    ("settings", "labels"),
    [
        (["Safe"], "safe safe unsafe safe"),
        (["hard/a.csv=safe", "B.*=unsafe"], "safe unsafe unsafe safe"),
        (["toxic/*=unsafe", "safe"], "safe unsafe unsafe safe"),
        (["*=unsafe"], "unsafe unsafe unsafe unsafe"),
    ],
)
def test_a_flag_labels_whole_files_and_replaces_labels_only_by_name(files, settings, labels):
    assert column("label", files, file_labels=settings) == labels.split()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ([], "a.csv, line 2: there is no column 'label'.*--file-label"),
        (["toxic"], "'toxic' is not a label"),
        (["safe", "unsafe"], "several values.*FILE=VALUE"),
        (["*.csv=safe", "a.*=unsafe"], "gives hard/a.csv several values"),
        (["safe", "tox*=unsafe"], r"'tox\*' matches none.*'b.txt'"),
        (["safe", "a.csv=safe", "b.txt=safe"], "for files without a label column"),
    ],
)
def test_a_file_label_that_is_unclear_or_does_nothing_is_refused(files, settings, message):
    with pytest.raises(InputError, match=message):
        column("label", files, file_labels=settings)


def test_a_folder_is_labelled_by_its_spec(save):
    save("set/train.csv", "text\na\n")
    save("set/test.csv", "text\nb\n")
    assert column("label", "set/", file_labels=["set=safe"]) == ["safe", "safe"]


def test_a_flag_gives_files_their_locale(save):
    files = [save(name, "text,label,lang\na,0,\nb,0,nl\n") for name in ("a.csv", "de/a.csv")]
    assert column("lang", files, file_langs=["en", "de/*=German"]) == ["en", "nl", "de", "de"]
    with pytest.raises(InputError, match="Unknown locale"):
        column("lang", files, file_langs=["de/*=dee"])


def test_files_may_name_their_columns_differently(save):
    files = [
        save("a.csv", "prompt,text,gold,reply\na,other,hateful,answer\n"),
        save("b.csv", "text,label\nb,fine\n"),
        save("c.json", '[{"instruction": "c"}]'),
    ]
    flags = {"label": "gold,label", "response": "reply", "unsafe_values": ["hateful"], "file_labels": ["safe"]}
    examples = load_data(files, columns=Columns(text="prompt, instruction,text", **flags)).examples
    assert [(e.text, e.response, e.label) for e in examples] == [
        ("a", "answer", "unsafe"),
        ("b", None, "safe"),
        ("c", None, "safe"),
    ]
    with pytest.raises(InputError, match=r"b\.csv.*no column 'prompt'.*with commas"):
        load_data(files, columns=Columns(text="prompt", **flags))


def test_a_columns_own_name_may_hold_a_comma(save):
    path = save("a.csv", 'text,"Text, English",label\nHallo,Hello,0\n')
    assert column("text", path, text="Text, English") == ["Hello"]


def test_reading_the_word_unsafe_as_safe_is_pointed_out(save, caplog):
    column("label", save("a.csv", "text,label\na,hateful\nb,unsafe\n"), unsafe_values=["hateful"])
    assert "add --unsafe-value unsafe" in caplog.text


def test_groups_span_files_only_when_asked(save):
    files = [save(f"{lang}.csv", f"id,text,label,set\n1,a,0,g\n{lang},b,0,g\n") for lang in ("fr", "de")]
    assert column("group", files) == [None] * 4
    assert column("group", files, join_groups=True) == ["1", None, "1", None]
    assert column("group", files, join_groups=True, group="set") == ["g"] * 4
    assert column("id", files, join_groups=True) == ["fr.csv:1", "fr", "de.csv:1", "de"]
    with pytest.raises(InputError, match="--join-groups found no group"):
        column("group", files[:1], join_groups=True)


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        ("z.csv set/a.csv", "z a"),
        ("de/a.csv fr/a.csv b.csv", "de fr b"),
        ("de/test.csv fr/test.csv", "de/test fr/test"),
        ("de/a.csv de/b.csv fr/a.csv fr/b.csv", "de/a de/b fr/a fr/b"),
        ("set/a.csv set/a.tsv", "set/a.csv set/a.tsv"),
    ],
)
def test_each_spec_is_a_part_with_a_short_name_of_its_own(save, paths, names):
    files = [save(path, f"id,text,label\n1,{path},0\n") for path in paths.split()]
    data = load_data([*files, files[0].resolve()])
    assert list(data.parts.items()) == [(name, [row]) for name, row in zip(names.split(), data.examples, strict=True)]
    assert [example.text for example in data.examples] == paths.split()
