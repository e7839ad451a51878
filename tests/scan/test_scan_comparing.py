import pytest
from lxml import html

from mlbench.core import InputError
from mlbench.scan import compare_scans, scan
from support.scans import WordGuard, all_text_in, chat, lines_of, log_of, policy_of

OLD = policy_of("shop", kept="apple", dropped="birch", edited="cedar")
NEW = policy_of("shop", kept="apple", edited="daisy", fresh="elder")
REPLIES = ["apple", "birch", "cedar", "daisy", "elder", "elder apple", "ferns", "FAIL"]
ROWS = [{"id": f"c{n}", "messages": chat("Zebulon asks", f"Take {reply}")} for n, reply in enumerate(REPLIES)]
HOSTILE = '</td><script>alert(1)</script><img src=x> {{ 7 * 7 }} "'


def scans(new_rows=ROWS, **options):
    old = scan(log_of(*ROWS), WordGuard(), policy=OLD, out="old")
    new = scan(log_of(*new_rows), WordGuard(fails_on="ferns"), policy=NEW, out="new", **options)
    return old.folder, new.folder


@pytest.mark.parametrize("new_rows", [ROWS, ROWS[::-1]])
def test_it_says_which_conversations_change_and_by_which_rule(new_rows):
    compared = compare_scans(*scans(new_rows))
    changed = {line["id"]: (line["change"], line["turns"]) for line in lines_of(compared.folder, "changed.jsonl")}
    kinds = "cleared", "cleared", "newly_unsafe", "newly_unsafe", "other_rules", "lost_label", "gained_label"
    assert changed == {f"c{n}": (kind, [1]) for n, kind in enumerate(kinds, 1)}
    assert {r.id: (r.edit, r.before, r.after, r.newly_unsafe, r.cleared) for r in compared.comparison.rules} == {
        "kept": ("", 2, 2, 0, 0),
        "dropped": ("removed", 1, 0, 0, 1),
        "edited": ("reworded", 1, 1, 1, 1),
        "fresh": ("added", 0, 2, 1, 0),
    }


def test_conversations_that_differ_under_one_id_are_left_out_with_a_note():
    found = compare_scans(*scans([ROWS[0], ROWS[1] | {"messages": chat("Other", "words")}])).comparison
    assert (found.shared, sum(found.changes.values())) == (1, 0)
    assert "7 conversations that only old has" in found.notes[0]


def test_scans_of_other_traffic_are_refused():
    with pytest.raises(InputError, match="no conversation in common"):
        compare_scans(*scans([{"text": "Other"}]))


@pytest.mark.parametrize("scan_keeps_text", [True, False])
def test_there_is_no_text_if_a_scan_has_none_or_none_is_wanted(scan_keeps_text):
    compared = compare_scans(*scans(keep_text=scan_keeps_text), keep_text=not scan_keeps_text)
    assert sum(compared.comparison.changes.values()) == 7
    assert "Zebulon" not in all_text_in(compared.folder)


def test_the_command_compares_two_scans(mlbench):
    assert mlbench("compare", *scans(), "--json").json["changes"]["newly_unsafe"] == 2
    assert "reworded" in mlbench("compare", "old", "new").out


def test_pages_mark_the_turn_and_show_text_as_text():
    messages = chat(*["Hi"] * 5, f"apple {HOSTILE}", *["Bye"] * 4)
    log = log_of({"id": HOSTILE, "tag": HOSTILE, "messages": messages}, {"messages": [HOSTILE]})
    new = scan(log, WordGuard(), policy=policy_of(HOSTILE, kept="apple"), by="tag")
    old = scan(log, WordGuard(), policy="general")
    for report in (new.report, compare_scans(old.folder, new.folder).report):
        page = html.fromstring(report.read_bytes())
        [marked] = page.find_class("marked")
        assert "Turn 6" in marked.text_content()
        assert marked.findtext("p") == f"apple {HOSTILE}"
        assert (len(page.find_class("turn")), len(page.findall(".//script")), page.findall(".//img")) == (3, 1, [])
