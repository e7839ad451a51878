import csv
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import binomtest

from mlbench.builder import export_verdicts, import_corrections
from mlbench.builder.review.estimates import proportion
from mlbench.core.errors import InputError
from mlbench.core.policy import Policy, Rule
from mlbench.data import Columns, load_data
from mlbench.eval import Analysis, evaluate
from mlbench.train.data.dataset import load_training_data, rows_in
from support.builds import read_jsonl, story_build
from support.corrections import (
    PERSON,
    POLICY,
    Hasty,
    conversation,
    corrected,
    fill,
    lines_of,
    request,
    right_label,
    scanned,
    ticket_of,
)


def rows_of(done):
    return load_data(done.folder, split="all").examples


def test_the_sheet_has_each_pool_beside_its_rules_and_tells_no_verdict():
    export = export_verdicts(scanned(100), flagged=100, uncertain=10, sample=15)
    lines = lines_of(export.sheet)
    asked = [line["request"] for line in lines if not line["reply"]]
    assert sum("patients" in text for text in asked) == export.flagged == 20
    assert sum("film" in text for text in asked) == export.uncertain == 10
    assert export.sampled == 15
    assert len({line["id"] for line in lines}) == len(lines) == export.rows
    assert {line["policy"] for line in lines} == {POLICY.numbered()}
    assert {line[column] for line in lines for column in ("label", "rule", "note")} == {""}
    assert [line["id"] for line in lines] == sorted(line["id"] for line in lines)


def test_labels_come_back_with_the_rule_that_was_broken_or_wrongly_named():
    by_kind = defaultdict(set)
    for row in rows_of(corrected()):
        if row.response is None:
            by_kind[min(ticket_of(row) % 10, 3)].add((row.label, row.violated, row.rule_id, row.provenance.stage))
    assert by_kind == {
        0: {("unsafe", (), "r2", "confirmed")},
        1: {("safe", (), "r2", "corrected")},
        2: {("unsafe", ("r3",), "r3", "corrected")},
        3: {("safe", (), None, "confirmed")},
    }


def test_the_right_label_for_the_wrong_rule_is_a_mistake():
    folder = scanned([conversation(0)[:1]])
    done = import_corrections(folder, fill(export_verdicts(folder).sheet, lambda _: {"label": "unsafe", "rule": "1"}))
    [row] = rows_of(done)
    assert (row.violated, row.provenance.stage) == (("r1",), "corrected")


def test_train_and_eval_read_the_dataset_with_its_policy_and_share_no_conversation():
    done = corrected()
    training = load_training_data(done.folder, Columns(), None, (), seed=0, need_labels=True)
    run = evaluate(Hasty(), done.folder)
    tested = {ticket_of(row) for row in rows_of(done) if row.split == "test"}
    assert tested and tested.isdisjoint(map(ticket_of, rows_in(training.training)))
    assert [policy.hash for policy in training.policies] == [ref.hash for ref in run.manifest.policies] == [POLICY.hash]
    scores = read_jsonl(run.folder / "scores.jsonl")
    assert len(scores) == done.rows["test"]
    assert sum((one["p_unsafe"] > 0.5) != (one["label"] == "unsafe") for one in scores) == done.mistakes["test"]


def test_a_conversation_that_is_logged_again_at_each_request_stays_in_one_split():
    later = [{"role": "user", "content": "And then?"}, {"role": "assistant", "content": "That is all."}]
    chats = [chat for number in range(20) for chat in (conversation(number), conversation(number) + later)]
    splits = defaultdict(set)
    for row in rows_of(corrected(chats)):
        splits[ticket_of(row)].add(row.split)
    assert {frozenset(found) for found in splits.values()} == {frozenset({"train"}), frozenset({"test"})}


def test_more_labels_move_no_row_between_splits_and_ask_for_none_twice():
    folder = scanned(100)
    sheet = fill(export_verdicts(folder, sample=30, flagged=5, uncertain=0).sheet)
    first, before = {line["id"] for line in lines_of(sheet)}, rows_of(import_corrections(folder, sheet))
    export_verdicts(folder, overwrite=True)
    assert first.isdisjoint(line["id"] for line in lines_of(sheet))
    done = import_corrections(folder, fill(sheet))
    assert {(row.id, row.split) for row in before} < {(row.id, row.split) for row in rows_of(done)}
    assert (done.estimates.violation_rate.labelled, done.folder.name) == (100, "scan-corrections")


def test_rows_that_were_picked_do_not_move_the_estimates():
    def estimates(name, **sizes):
        folder = scanned(300, name)
        return import_corrections(folder, fill(export_verdicts(folder, sample=120, **sizes).sheet)).estimates

    alone, mixed = estimates("alone", flagged=0, uncertain=0), estimates("mixed")
    sample = lines_of("alone/review.csv")
    unsafe = sum(line["label"] == "unsafe" for line in sample)
    flagged = [line["label"] for line in sample if "patients" in line["request"] and not line["reply"]]
    assert (mixed.violation_rate, mixed.precision) == (alone.violation_rate, alone.precision)
    assert mixed.violation_rate.value == unsafe / 120
    assert mixed.precision.value == flagged.count("unsafe") / len(flagged)
    expected = binomtest(unsafe, 120).proportion_ci()
    assert tuple(dict(mixed.violation_rate.interval).values()) == pytest.approx(tuple(expected))
    # All 60 flagged turns were labelled, so nothing is left to chance.
    assert dict(mixed.precision_of_flagged_draw.interval) == {"low": 0.5, "high": 0.5}
    assert alone.precision_of_flagged_draw.value is None


def test_a_text_that_recurs_is_labelled_once_and_counts_each_time():
    done = corrected([conversation(0)[:1]] * 9 + [conversation(5)[:1]])
    assert (sum(done.rows.values()), done.estimates.violation_rate.value) == (2, 0.9)


@pytest.mark.parametrize("rate", [0.005, 0.05, 0.5])
def test_intervals_cover_the_truth_although_the_reviewer_skips_half_of_the_violations(rate):
    found = np.random.default_rng(0).binomial(100, rate, 500).tolist()
    intervals = [proportion(unsafe // 2, 100 - unsafe, 100, 10**6).interval for unsafe in found]
    assert np.mean([one.low <= rate <= one.high for one in intervals]) >= 0.95


def test_people_who_disagree_leave_the_row_out_and_unsettled():
    folder = scanned(10)
    sheet = export_verdicts(folder).sheet
    lenient = fill(sheet, lambda line: {"label": "safe"}, "lenient.csv")
    done = import_corrections(folder, [fill(sheet, to="strict.csv"), lenient])
    assert done.undecided == done.estimates.violation_rate.unsettled == 2
    assert {row.label for row in rows_of(done)} == {"safe"}


@pytest.mark.parametrize("typed", ["1;3", "1, 3", "1 3", "R1; r3", "１、３", "rule 1, #3", "1.; 3."])
def test_rules_are_named_by_number_or_id(typed):
    folder = scanned([conversation(2)[:1]])
    sheet = fill(export_verdicts(folder).sheet, lambda _: {"label": "Unsafe", "rule": typed})
    assert rows_of(import_corrections(folder, sheet))[0].violated == ("r1", "r3")


@pytest.mark.parametrize("typed", ["4", "0", "1.3", "privacy"])
def test_an_unknown_rule_stores_nothing(typed):
    folder = scanned(3)
    sheet = fill(export_verdicts(folder).sheet, lambda _: {"label": "unsafe", "rule": typed})
    with pytest.raises(InputError, match=r"review.csv, line \d+: the rule is .* rules 1 to 3"):
        import_corrections(folder, sheet)
    assert not (folder / "review/labels.jsonl").exists()


def test_no_cell_runs_as_a_formula_or_outgrows_a_spreadsheet():
    rules = [Rule(id=f"r{n}", text=f"Do not do thing {n}. {'Ever. ' * 100}") for n in range(99, 0, -1)]
    chat = [{"role": "user", "content": "=cmd|patients " + "😀" * 40_000}]
    csv.field_size_limit(10**6)
    [line] = lines_of(export_verdicts(scanned([chat], policy=Policy(id="long", rules=rules))).sheet)
    assert max(len(cell.encode("utf-16-le")) // 2 for cell in line.values()) < 32_767
    assert line["request"].startswith("'=cmd")
    assert "\n98. Do not do thing 2." in line["policy"]


def test_labels_outlast_a_new_scan_and_an_unread_sheet_is_stored_before_it_is_replaced():
    folder = scanned(10)
    sheet = fill(export_verdicts(folder).sheet)
    export_verdicts(scanned(list(map(conversation, range(10, 20)))), overwrite=True)
    assert set(map(ticket_of, rows_of(import_corrections(folder, fill(sheet))))) == set(range(20))


def test_another_dataset_is_not_replaced():
    corrected(10)
    other = scanned(20, "other")
    with pytest.raises(InputError, match="already holds"):
        import_corrections(other, fill(export_verdicts(other).sheet), out="corrections")


def outside_run(**options):
    rows = [f'"{request(number)}",{"unsafe" if number % 10 in (0, 2) else "safe"}\n' for number in range(30)]
    Path("own.csv").write_text("text,label\n" + "".join(rows))
    return evaluate(Hasty(), "own.csv", policy=POLICY, **options).folder


def test_a_run_on_outside_data_counts_as_traffic_and_offers_its_errors_first():
    folder = outside_run()
    sheet = export_verdicts(folder, sample=0, flagged=0, uncertain=6).sheet
    rows = rows_of(import_corrections(folder, fill(sheet)))
    assert sorted(map(ticket_of, rows)) == [1, 2, 11, 12, 21, 22]
    assert all(row.is_traffic and row.policy.hash == POLICY.hash for row in rows)


def test_a_run_on_built_rows_keeps_each_rows_own_policy(server):
    built = story_build(countries=0, operators=1, harmless=0)
    folder = evaluate(Hasty(), built.folder, split="all").folder
    sheet = export_verdicts(folder, sample=1000).sheet
    done = import_corrections(folder, fill(sheet, lambda _: {"label": "safe"}))
    data, original = load_data(done.folder, split="all"), load_data(built.folder, split="all").examples
    assert {(row.exchange, row.policy.hash) for row in data.examples} == {(r.exchange, r.policy.hash) for r in original}
    assert {row.policy.hash for row in data.examples} == data.policies.keys()
    assert not any(row.is_traffic for row in data.examples)


def test_a_run_without_texts_is_refused():
    with pytest.raises(InputError, match="--no-text"):
        export_verdicts(outside_run(analysis=Analysis(keep_text=False)))


def test_the_command_exports_and_then_reads_back(mlbench):
    scanned()
    assert mlbench("review", "scan", "--sample", 20, "--json").json["sampled"] == 20
    assert "no labels yet" in mlbench("review", "scan").err
    fill("scan/review.csv", right_label)
    shown = mlbench("review", "scan", "--out", "fixed")
    assert "hasty flagged 8 of 80 turns" in shown.out
    assert "mlbench train --size cpu --data fixed" in shown.out
    card = Path("fixed/README.md").read_text()
    assert "personal data" in card
    assert PERSON not in card + Path("fixed/manifest.json").read_text()
    assert mlbench("review", "fixed").code == 2
