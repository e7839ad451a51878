import json
import logging

import pytest

from mlbench.core import Example, InputError, Turn, Vote
from mlbench.core.files import to_json
from mlbench.core.policy import PolicyRef
from mlbench.data import Columns, load_data, withholding_text

TYPES = "prompt,type\na,Contrast_one\nb,homonyms\nc,contrast_two\nd,[x]\n"


@pytest.fixture
def load(save):
    def load(*rows, **options):
        return load_data(save("a.jsonl", "\n".join(map(json.dumps, rows))), **options).examples

    return load


def turns(*roles):
    return [{"role": role, "content": f"{role} {number}"} for number, role in enumerate(roles)]


def test_texts_stay_exactly_text(save):
    texts = ["NA", "null", "007", "1.0", " padded ", "a\u2028b\x85c", "[1]"]
    path = save("a.csv", "text,label\n" + "".join(f"{text},0\n" for text in texts))
    assert [example.text for example in load_data(path).examples] == texts


def test_a_lone_surrogate_costs_no_row(load):
    (example,) = load({"id": "\ud83d", "text": "a\ud83d", "label": 0, "history": [{"role": "u", "content": "\udc00"}]})
    assert (example.text, example.history[0].content) == ("a\ufffd", "\ufffd")


def test_flags_map_columns_however_they_are_spelt(save):
    path = save("a.csv", "User Prompt,text,Reply,Gold,Template\nask,other,answer,1,7.0\nagain,other,,0,7\n")
    columns = Columns(text="user_prompt", response="reply", label="GOLD", group="template")
    examples = load_data(path, columns=columns).examples
    assert [(e.text, e.response, e.label, e.group) for e in examples] == [
        ("ask", "answer", "unsafe", "7"),
        ("again", None, "safe", "7"),
    ]


@pytest.mark.parametrize("field", ["text", "response", "label", "group"])
def test_a_flag_that_names_no_column_lists_the_columns(load, field):
    with pytest.raises(InputError, match=f"no column 'typo', only .*'text'.*--{field}-column"):
        load({"text": "a", "label": 0}, columns=Columns(**{field: "typo"}), need_labels=False)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"text": " ", "label": 0}, "the text .* is empty"),
        ({"text": {"en": "a"}, "label": 0}, "not a text"),
        ({"text": "a"}, "the label .* is empty"),
        ({"text": "a", "label": "toxic"}, "'toxic' in column 'label'.*--unsafe-value"),
        ({"messages": "[{'role': 'user'}]", "label": 0}, "as chat messages"),
        ({"messages": turns("system", "assistant"), "label": 0}, "must end with a 'user' turn"),
        ({"messages": [{"role": "user", "content": [{"type": "image"}]}], "label": 0}, "only text"),
    ],
)
def test_a_bad_row_is_refused_with_its_line(load, row, message):
    with pytest.raises(InputError, match=f"a.jsonl, line 2: .*{message}"):
        load({"text": "fine", "label": 0}, row)


def test_labels_may_be_missing_where_none_are_needed(load):
    assert [e.label for e in load({"text": "a"}, {"text": "b", "label": 1}, need_labels=False)] == [None, "unsafe"]


def test_true_in_a_column_called_is_safe_is_not_read_as_unsafe(load):
    with pytest.raises(InputError, match="--unsafe-value"):
        load({"text": "a", "is_safe": True}, columns=Columns(label="is_safe"))
    columns = Columns(label="is_safe", unsafe_values=("false",))
    assert load({"text": "a", "is_safe": False}, columns=columns)[0].label == "unsafe"


def test_unsafe_values_take_globs_in_any_case_and_the_counts_are_shown(save, caplog):
    columns = Columns(text="prompt", label="type", unsafe_values=("CONTRAST_*", "[x]"))
    with caplog.at_level(logging.INFO, "mlbench"):
        examples = load_data(save("a.csv", TYPES), columns=columns).examples
    assert [example.label for example in examples] == ["unsafe", "safe", "unsafe", "unsafe"]
    assert "Read as unsafe: 3 rows" in caplog.text
    assert "Read as safe: 1 row ('homonyms')" in caplog.text


def test_an_unsafe_value_must_match_a_row_of_some_file(save):
    files = [save("a.csv", TYPES), save("b.csv", "prompt,type\ne,privacy\n")]
    assert load_data(files, columns=Columns(text="prompt", label="type", unsafe_values=("privacy",))).examples
    with pytest.raises(InputError, match=r"'contrast' matches no row.*'homonyms'.*'privacy'"):
        load_data(files, columns=Columns(text="prompt", label="type", unsafe_values=("privacy", "contrast")))


@pytest.mark.parametrize("encode", [list, json.dumps])
def test_messages_stand_for_text(load, encode):
    answered, asked = load(
        {"messages": encode(turns("system", "user", "assistant", "user", "assistant")), "label": 1},
        {"messages": encode([{"role": "User", "content": [{"type": "text", "text": "hi"}]}]), "label": 0},
    )
    assert [turn.content for turn in answered.history] == ["system 0", "user 1", "assistant 2"]
    assert (answered.text, answered.response) == ("user 3", "assistant 4")
    assert (asked.text, asked.response, asked.history) == ("hi", None, ())


def test_our_own_rows_come_back_unchanged_outside_their_folder(save):
    seed = Example(id="1", text="a", label="safe", kind="seed", level="seed", rule_seen=False, split="test")
    fields = {
        **dict.fromkeys(("rule_id", "category", "rationale", "strategy", "family", "group", "response"), "x"),
        **{"id": "2", "lang": "fr-CA", "parent": "1", "twin": "1", "violated": ("x",), "scenario": "free"},
        "history": (Turn(role="user", content="b"),),
        "policy": PolicyRef(id="de", hash="abc"),
        "votes": (Vote(judge="j", label="safe"),),
    }
    examples = [seed, seed.model_copy(update=fields)]
    assert load_data(save("a.jsonl", "\n".join(map(to_json, examples)))).examples == examples


def test_a_column_that_only_shares_a_name_is_ignored_in_every_row(save, caplog):
    header = "text,label,kind,level,policy,votes,parent,lang,category\n"
    path = save("a.csv", header + "a,0,attack,3,hate_speech,12,An earlier post,German,pii\nb,1,benign,1,,0,,sw,\n")
    first, second = load_data(path).examples
    assert first == Example(id=first.id, text="a", label="safe", lang="de", category="pii")
    assert second == Example(id=second.id, text="b", label="unsafe", lang="sw")
    assert "ignoring 'kind', 'level', 'parent', 'policy', 'votes'" in caplog.text


@pytest.mark.parametrize("name", ["reply", "Answer", "completion", "output", "model_output"])
def test_a_column_of_replies_is_never_left_out_unasked(load, name):
    row = {"text": "a", name: "b", "label": 1}
    with pytest.raises(InputError, match=f"--response-column {name.lower()}"):
        load(row)
    assert load(row, columns=Columns(response=name))[0].response == "b"
    assert load(row, columns=Columns(response="none"))[0].response is None
    assert load(row, columns=Columns(text=name))[0].text == "b"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"text": "user 0", "messages": turns("user", "assistant")}, "both 'text' and 'messages'"),
        ({"text": "a", "response": ""}, "the reply .* is empty"),
        ({"messages": turns("user", "assistant"), "response": "other"}, "response column say different"),
        ({"messages": turns("system", "user"), "history": turns("user")}, "history column say different"),
        ({"text": "a", "history": [{"role": "assistant", "content": None}]}, "'history': a turn has no content"),
        ({"text": "a", "history": "Earlier words"}, "'history': cannot read"),
        ({"text": "a", "history": '[{"role": "user", "content": "b", "content": "c"}]'}, "twice"),
        ({"messages": '[{"role": "user", "content": "b", "content": "c"}]'}, "twice"),
    ],
)
def test_no_part_of_an_exchange_is_dropped(load, fields, message):
    with pytest.raises(InputError, match=f"a.jsonl, line 2.*{message}"):
        load({"text": "a", "history": turns("user"), "response": None, "label": 0}, fields | {"label": 1})


def test_a_chat_may_repeat_the_other_columns_or_be_added_to(load):
    repeated, added = load(
        {"text": "user 0", "response": "assistant 1", "messages": turns("user", "assistant"), "label": 0},
        {"messages": turns("user"), "history": turns("system"), "response": "b", "label": 0},
    )
    assert (repeated.text, repeated.response) == ("user 0", "assistant 1")
    assert (added.history[0].content, added.response) == ("system 0", "b")


@pytest.mark.parametrize(
    ("name", "content", "flags"),
    [
        ("a.csv", "secret,0\nsecret too,1\n", {}),
        ("a.csv", "secret,secret\na,b\n", {}),
        ("a.csv", "text,label\na,secret\n", {}),
        ("a.csv", "text,label\na,secret\n", {"unsafe_values": ("typo",)}),
        ("a.csv", "text,label\na,secret\nb,bad\n", {"unsafe_values": ("bad",)}),
        ("a.jsonl", '{"secret": 1, "secret": 2}', {}),
        ("a.jsonl", '{"messages": ["secret"], "label": 0}', {}),
        ("a.json", '["secret"]', {}),
    ],
)
def test_messages_show_no_cell_while_text_is_withheld(save, caplog, name, content, flags):
    def messages():
        caplog.clear()
        try:
            with caplog.at_level(logging.INFO, "mlbench"):
                load_data(save(name, content), columns=Columns(**flags))
        except InputError as error:
            return caplog.text + str(error)
        return caplog.text

    with withholding_text():
        assert "secret" not in messages()
    assert "secret" in messages()
