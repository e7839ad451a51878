"""Files for `eval` to read, and the runs and reports that it writes."""

import json
import tempfile
from pathlib import Path

from mlbench.core import Example
from mlbench.core.files import write_jsonl
from mlbench.eval import Score, audit, compare, evaluate_scores
from mlbench.eval.scores import write_scores
from mlbench.guard.external.function import FunctionGuard

HOSTILE = '"><script>alert(1)</script><img src=x onerror=alert(1)></table></details></title>{{ 7*7 }}&amp;\u202e'
SCORES = "id,p_unsafe,label,group\na,0.9,unsafe,1\nb,0.25,unsafe,1\nc,0.75,safe,2\nd,0.1,safe,3\ne,,safe,3\n"


def saved(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def lines(run):
    return [json.loads(line) for line in (run.folder / "scores.jsonl").read_text().splitlines()]


def report_of(scores):
    folder = Path(tempfile.mkdtemp(dir="."))
    write_scores(folder / "scores.jsonl", scores)
    return evaluate_scores(folder / "scores.jsonl", out=folder / "run").report


def every_report(text):
    """Of a run, a comparison and an audit, with the text in every place that a user can fill."""
    fields = dict.fromkeys(("text", "lang", "category", "strategy", "scenario", "group", "dataset"), text)
    scores = [
        Score(id=text, p_unsafe=0.1, label="unsafe", kind="seed", **fields),
        Score(id="rewrite", p_unsafe=0.9, label="safe", response=f"{text} more", **fields),
        Score(id=f"{text} 2", p_unsafe=None, error=text),
        Score(id="other", p_unsafe=0.9, label="unsafe", lang="x", category="x", strategy="x", dataset="x"),
    ]
    run, other = report_of(scores), report_of([scores[0]._replace(p_unsafe=1), *scores[1:]])
    data = run.parent.with_name("data.jsonl")
    write_jsonl(
        data,
        [Example(id=str(n), text=(text, "ok")[n % 2], lang=text, label=("unsafe", "safe")[n % 2]) for n in range(40)],
    )
    audited = audit(data, FunctionGuard(text, lambda seen: 0.9), samples=2, out=data.with_name("audit"))
    return run, compare([run.parent, other.parent]).report, audited.report
