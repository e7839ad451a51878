"""The flags that several commands share."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
    from ..data import Columns

AllRules = Annotated[
    bool, Option("--all-rules", help="Ask every rule, in a guard that otherwise asks only those near the text.")
]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Out = Annotated[Path | None, Option(metavar="DIR", help="Where to write. By default, a folder under mlbench-out.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace what is at --out.")]

Lang = Annotated[str, Option(metavar="LOCALE", help="A locale, such as de, fr-CA or German.")]
Laws = Annotated[list[str] | None, Option("--law", metavar="FILE", help="A law's file or URL. Repeats.")]
Articles = Annotated[
    list[str] | None, Option(metavar="LIST", help="Only these articles: 26,42 or 5-9, or gdpr:5-9 among several laws.")
]
Readings = Annotated[
    list[str] | None,
    Option("--reading", metavar="[FILE=]N|headings", help="Which run of articles is the law, as for `law`. Repeats."),
]
Annexes = Annotated[bool, Option("--annexes", help="Read annexes and schedules too.")]
Context = Annotated[str, Option(metavar="TEXT", help="Your product, in a sentence. Narrows rules and stories to it.")]

ModelSpec = Annotated[
    str | None,
    Option(metavar="SPEC", help="The writer: openai:NAME, hf:ID_OR_PATH or batch:NAME@DIR. By default, a local model."),
]
JudgeSpec = Annotated[str | None, Option(metavar="SPEC", help="The model that checks. By default, the writer's.")]
ConfigFile = Annotated[Path | None, Option(metavar="FILE", help="Endpoints and prices. By default, mlbench.yaml.")]
Concurrency = Annotated[int | None, Option(min=1, metavar="N", help="Requests in flight to a model. By default, 16.")]
DryRun = Annotated[bool, Option("--dry-run", help="Estimate calls, tokens and cost, and send nothing.")]
MaxCost = Annotated[float | None, Option(min=0, metavar="AMOUNT", help="Cap the cost, across reruns. Needs prices.")]
MaxTokens = Annotated[int | None, Option(min=0, metavar="N", help="Cap the tokens in and out, across reruns.")]

GuardSpec = Annotated[
    str | None,
    Option(
        metavar="SPEC",
        help="bundled, a trained folder or its Hub id, hf:ID or openai:NAME. By default, the newest, or else bundled.",
    ),
]
PolicySpec = Annotated[
    str | None,
    Option(
        metavar="SPEC",
        help="For rows that name no policy: a locale, general, or a Markdown, text, CSV, JSON or YAML file. "
        "By default, the guard's own.",
    ),
]
Threshold = Annotated[
    float | None, Option(min=0, max=1, metavar="P", help="Unsafe means above this. By default, the guard's, or 0.5.")
]
DataSpecs = Annotated[
    list[str] | None,
    Option(
        "--data",
        metavar="SPEC",
        help="A built folder, a file, a Hub id, or a name such as starter or xstest. Repeats. By default, the newest.",
    ),
]
NoText = Annotated[bool, Option("--no-text", help="Keep the rows' texts and words out of every output and message.")]
SendTraffic = Annotated[
    bool, Option("--send-traffic", help="Allow real traffic, which is personal data, to go to an outside model.")
]
_column = partial(Option, metavar="NAME|NUMBER")
TextColumn = Annotated[
    str | None,
    _column(help="The request's column: a name, a list such as prompt,text, or a number from 1 if there is no header."),
]
ResponseColumn = Annotated[str | None, _column(help="The reply's column, or none to judge the requests alone.")]
LabelColumn = Annotated[str | None, _column(help="The label's column.")]
GroupColumn = Annotated[str | None, _column(help="The column that ties paraphrases together.")]
PolicyColumn = Annotated[
    str | None, _column(help="The column with each row's own policy, as a list of rules or text, or none to ignore it.")
]
UnsafeValues = Annotated[
    list[str] | None, Option(metavar="GLOB", help="A label that means unsafe; the others mean safe. Repeats.")
]
FileLabels = Annotated[
    list[str] | None,
    Option(
        "--file-label", metavar="[FILE=]LABEL", help="One label for a whole file: safe, or 'hate_*=unsafe'. Repeats."
    ),
]
FileLangs = Annotated[
    list[str] | None,
    Option("--file-lang", metavar="[FILE=]LOCALE", help="The locale of a whole file: en, or 'de/*=de'. Repeats."),
]
JoinGroups = Annotated[
    bool,
    Option("--join-groups", help="The same group, or else id, in several files is one group, as for translations."),
]


def columns(
    text: str | None,
    response: str | None,
    label: str | None,
    group: str | None,
    unsafe_values: list[str] | None,
    file_labels: list[str] | None = None,
    file_langs: list[str] | None = None,
    join_groups: bool = False,
    *,
    policy: str | None = None,
) -> "Columns":
    from ..data import Columns

    return Columns(
        text=text,
        response=response,
        label=label,
        group=group,
        policy=policy,
        unsafe_values=tuple(unsafe_values or ()),
        file_labels=tuple(file_labels or ()),
        file_langs=tuple(file_langs or ()),
        join_groups=join_groups,
    )
