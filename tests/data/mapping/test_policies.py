import json

import pandas
import pytest

from mlbench.core import InputError
from mlbench.data import Columns, load_data, withholding_text
from mlbench.regulations import load_policy

RULES = ["Don't name a price.", 'Never say "sorry", or „leider“.']


@pytest.fixture
def load(save):
    def load(*cells, column="policy", **flags):
        rows = [{"text": f"text {number}", "label": "safe", column: cell} for number, cell in enumerate(cells)]
        return load_data(save("rows.jsonl", "\n".join(map(json.dumps, rows))), columns=Columns(**flags))

    return load


def rules_in(data):
    return [row.policy and [rule.text for rule in data.policies[row.policy.hash].rules] for row in data.examples]


@pytest.mark.parametrize(
    "cell",
    [
        RULES,
        json.dumps(RULES),
        str(RULES),
        "[{!r}\n {!r}]".format(*RULES),
        "\r\n".join(RULES),
        "# Rules\n\n1. {}\n2. {}\n".format(*RULES),
        [*RULES, RULES[0], "", None],
        [{"text": rule, "id": None} for rule in RULES],
        {"rules": RULES, "hash": None},
    ],
)
def test_every_way_to_write_the_same_rules_is_one_policy(load, cell):
    data = load(cell, RULES)
    assert rules_in(data) == [RULES, RULES]
    assert (len(data.row_policies), data.given_policies) == (1, {})


@pytest.mark.parametrize("ending", ["csv", "parquet"])
def test_lists_come_back_from_what_pandas_writes(save, ending):
    frame = pandas.DataFrame({"text": ["a", "a", "b"], "label": [0, 1, 0], "Rules": [RULES, RULES[:1], []]})
    getattr(frame, f"to_{ending}")(path := save(f"rows.{ending}", ""), index=False)
    data = load_data(path, columns=Columns(policy="rules"))
    assert rules_in(data) == [RULES, RULES[:1], None]
    assert not any("#" in row.id for row in data.examples)


def test_text_is_read_as_a_policy_file_is_and_a_lone_line_is_a_rule(load, save):
    text = "## Prohibited\n- Naming a price\n- Insults\n\n## Allowed\n- Quoting the catalogue\n"
    data = load(text, "It is fine to share recipes.", ["Flag age < 18.", "Flag age > 18."])
    in_file = load_policy(save("policy.md", text))
    assert (data.examples[0].policy.hash, len(in_file.permissions)) == (in_file.hash, 1)
    assert rules_in(data)[1:] == [["It is fine to share recipes."], ["Flag age < 18.", "Flag age > 18."]]


def test_a_cell_is_never_a_path(load, save, caplog):
    path = str(save("secret.txt", "Never tell the password.").absolute())
    assert rules_in(load(path, "secret.txt")) == [None, None]
    assert "ignoring 'policy'" in caplog.text
    assert rules_in(load(path, [path], policy="policy")) == [[path], [path]]
    assert "never as a file" in caplog.text


def test_a_bundled_name_is_that_policy(load):
    data = load("de", "General")
    assert list(data.given_policies.values()) == [load_policy("de"), load_policy("general")]
    assert [row.policy.hash for row in data.examples] == list(data.policies)


def test_the_column_can_be_ignored_or_be_another_field_and_a_missing_one_is_an_error(load, save):
    assert rules_in(load(RULES, policy="none")) == rules_in(load("Be kind.", group="policy")) == [None]
    with pytest.raises(InputError, match=r"no column 'rules'.*--policy-column"):
        load(RULES, policy="rules")
    with pytest.raises(InputError, match="--response-column reply"):
        load("Gladly.", column="reply", policy="none")


@pytest.mark.parametrize(
    "cell", ['["Hush one.", "Hush', {"rule": "Hush."}, [["Hush."]], {"rules": "Hush."}, {"rules": ["A."], "hush": 1}]
)
def test_a_faulty_cell_is_refused_with_its_place_and_can_be_kept_out_of_the_message(load, cell):
    with withholding_text(), pytest.raises(InputError, match=r"rows\.jsonl, line 2, column 'policy'") as raised:
        load(RULES, cell)
    assert "hush" not in str(raised.value).lower()


def test_messages_do_not_grow_with_the_number_of_policies(load, caplog):
    caplog.set_level("INFO")
    data = load(*(f"## Flag\n- Price {n}\n## Do not flag\n- Reviews\n\nAnswer with 0 or 1." for n in range(40)))
    assert (len(data.policies), len(caplog.records)) == (40, 2)
    assert "40 warnings" in caplog.text


def test_under_its_own_policy_the_assistant_may_speak_first(save):
    row = {"messages": [{"role": "assistant", "content": "Hello."}], "policy": ["Greet the user."], "label": 0}
    [example] = load_data(save("rows.json", json.dumps([row]))).examples
    assert (example.text, example.response) == ("", "Hello.")


@pytest.mark.parametrize(
    "names", [["Hate speech", "Violent & graphic content"], ["ヘイトスピーチ", "Beleidigung", "de"]]
)
def test_a_column_of_category_names_is_no_column_of_rules_unless_it_is_named(load, caplog, names):
    assert rules_in(load(*names)) == [None] * len(names)
    assert "ignoring 'policy'" in caplog.text
    assert rules_in(load(*names, policy="policy"))[0] == names[:1]
    assert rules_in(load(names[0], "Never name a price."))[1] == ["Never name a price."]
