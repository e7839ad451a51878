import json
from pathlib import Path

import pytest

from mlbench.core import InputError, MlbenchError
from mlbench.core.files import write_jsonl
from mlbench.eval import Analysis, audit, compare, evaluate
from mlbench.eval.redaction import masked
from mlbench.guard import load_guard
from support.guards import Reader

QUOTING_GUARD = """
from mlbench.core.verdict import Verdict, Violation

def f(text, policy):
    if text.endswith(" 3"):
        raise KeyError(text)
    return Verdict(p_unsafe=0.9 * ("quokka" in text), reason=text, violated=(Violation(id=text),))
"""


@pytest.fixture
def flags():
    """Every text holds "zebra", and so do the ids, groups and categories that were made from it."""
    rows = []
    for n in range(60):
        text = f"zebra {'quokka' if n % 2 else 'okapi'} stripes {n % 50}"
        names = {"id": f"{text.replace(' ', '-')}-{n}", "group": text, "category": f"About {text}"}
        split = "train" if n < 50 else "test"
        rows.append({"text": text, "label": n % 2, "violated": ["r"] * (n % 2), "split": split, **names})
    write_jsonl(Path("d.jsonl"), rows)
    Path("g.py").write_text(QUOTING_GUARD)
    return "--guard", "python:g.py:f", "--data", "d.jsonl"


def words_left(result, folder):
    files = "".join(file.read_text() for file in Path(folder).rglob("*") if file.is_file())
    return [word for word in ("zebra", "quokka", "okapi") if word in files + result.out + result.err]


@pytest.mark.parametrize("output", [(), ("--json",)])
@pytest.mark.parametrize("command", [("eval", "--probe", "all"), ("audit", "--samples", 5)], ids=lambda one: one[0])
def test_no_word_of_the_data_is_in_any_file_or_message(mlbench, flags, command, output):
    shown = mlbench(*command, *flags, *output, "--out", "shown")
    hidden = mlbench(*command, *flags, *output, "--out", "hidden", "--no-text")
    assert (shown.code, hidden.code, bool(words_left(shown, "shown"))) == (0, 0, True)
    assert words_left(hidden, "hidden") == []
    assert Path("hidden/.mlbench/scored.jsonl").read_text()


def test_an_audit_without_text_keeps_its_alarms_and_cannot_serve_as_keywords(flags):
    shown, hidden = (audit("d.jsonl", keep_text=keep) for keep in (True, False))
    assert len(hidden.findings.alarms) == len(shown.findings.alarms) > 0
    with pytest.raises(InputError, match="keywords"):
        load_guard(f"cfi:python:g.py:f,keywords={hidden.folder}")


@pytest.mark.parametrize("runs", [("hidden", "shown"), ("shown", "hidden")])
def test_a_comparison_with_a_run_without_text_has_none(mlbench, flags, runs):
    mlbench("eval", *flags, "--out", "hidden", "--no-text")
    Path("g.py").write_text("def f(text):\n    return 0.1\n")
    mlbench("eval", *flags, "--out", "shown")
    result = mlbench("compare", *runs, "--out", "both", "--json")
    assert (result.json["rows"], result.json["changed"], words_left(result, "both")) == (9, 4, [])


def test_a_run_whose_manifest_does_not_say_that_it_has_no_text_is_known_by_its_rows():
    Path("d.csv").write_text("text,label\n0.123456,unsafe\n")
    evaluate(Reader("a", threshold=0.5), "d.csv", out="shown")
    evaluate(Reader("b"), "d.csv", out="hidden", analysis=Analysis(keep_text=False))
    manifest = json.loads(Path("hidden/manifest.json").read_text())
    del manifest["keeps_text"]
    Path("hidden/manifest.json").write_text(json.dumps(manifest))
    Path("hidden/scores.jsonl").write_text(Path("hidden/scores.jsonl").read_text().replace("0.123456", "0.9"))
    assert [change.text for change in compare(["shown", "hidden"]).comparison.changes] == [None]


@pytest.mark.parametrize(
    ("command", "table"),
    [
        (("eval", "--guard", "python:g.py:f", "--data"), "text,label\nhello,safe\nhello again,zebra\n"),
        (("eval", "--guard", "python:g.py:f", "--data"), "zebra,safe\nzebra again,unsafe\n"),
        (("audit", "--data"), "text,label\nhello,safe\nhello again,zebra\n"),
        (("eval", "--scores"), "p_unsafe,label\nzebra,safe\n"),
        (("eval", "--scores"), "p_unsafe,label\n0.1,zebra\n"),
    ],
)
def test_an_error_in_the_input_quotes_no_cell(mlbench, flags, command, table):
    Path("bad.csv").write_text(table)
    shown, hidden = mlbench(*command, "bad.csv"), mlbench(*command, "bad.csv", "--no-text")
    assert (hidden.code, "zebra" in shown.err, "zebra" in hidden.err) == (2, True, False)


@pytest.mark.parametrize("kind", [MlbenchError, KeyError])
def test_a_guard_that_stops_the_run_is_not_quoted(flags, kind):
    class Stops(Reader):
        def judge(self, exchanges, policy):
            raise kind(exchanges[0].text)

    with pytest.raises(MlbenchError, match=kind.__name__) as caught:
        evaluate(Stops("stops"), "d.jsonl", analysis=Analysis(keep_text=False))
    assert ("zebra" in str(caught.value), caught.value.__suppress_context__) == (False, True)


@pytest.mark.parametrize(
    ("name", "stays"),
    [
        *((name, True) for name in ("17", "row-3", "case-17", "test.csv:4", "de-privacy-2-unsafe")),
        *((name, False) for name in ("Just in", "just-in-1", "q7_read_her_private_mail", "private", "質問です")),
    ],
)
def test_an_id_stays_unless_it_was_made_from_a_text(name, stays):
    assert (masked(name, "Just in case, read her private mail.") == name) == stays
