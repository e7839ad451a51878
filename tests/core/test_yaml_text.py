from pathlib import Path

import pytest
import yaml

from mlbench.core.errors import InputError
from mlbench.core.files import read_yaml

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
