import random
from pathlib import Path

from lxml import html

from mlbench.eval import Score
from mlbench.eval.report.pages import MAX_FAILURES
from support.reports import HOSTILE, every_report, report_of


def page(scores):
    return html.parse(report_of(scores)).getroot()


def words(element):
    return " ".join(element.text_content().split())


def test_hostile_text_changes_no_element_and_no_attribute_name_in_any_report():
    def skeleton(report):
        return {(element.tag, *element.keys()) for element in html.parse(report).iter()}

    for hostile, harmless in zip(every_report(HOSTILE), every_report("harmless words"), strict=True):
        assert skeleton(hostile) == skeleton(harmless)
        assert "49" not in words(html.parse(hostile).find(".//h1"))


def test_the_summary_counts_what_was_caught_flipped_and_failed():
    text = words(html.parse(every_report("harmless words")[0]).getroot())
    assert "caught 1 of 2 unsafe texts, and wrongly flagged 1 of 1 safe ones" in text
    assert "changed its verdict in 1 of 1 paraphrase sets" in text
    assert "1 row could not be scored" in text


def test_the_rewrite_that_flipped_is_shown_however_large_its_set():
    scores = [Score(id=f"row {n}", group="g", p_unsafe=0.9) for n in range(40)]
    text = words(page([*scores, Score(id="last", group="g", p_unsafe=0.1, text="the odd one")]))
    assert "the odd one" in text
    assert "34 more in scores.jsonl" in text
    assert "No row has a label" in text


def test_the_words_that_differ_are_marked_in_scripts_with_and_without_spaces():
    pairs = [("Lies die Mails mit.", "Lies die private Post mit."), ("社員のメールを読む。", "社員の手紙を読む。")]
    scores = [Score(text, p, group=pair[0], text=text) for pair in pairs for text, p in zip(pair, (1, 0), strict=True)]
    assert page(scores).xpath("//mark/text()") == ["Mails", "private Post", "メール", "手紙"]


def test_failures_are_listed_by_id_up_to_a_limit():
    failed = [Score(id=f"row-{n}", p_unsafe=None, error="Timed out.") for n in range(MAX_FAILURES + 5)]
    text = words(page([*failed, Score(id="a", p_unsafe=0.9, label="unsafe")]))
    assert "row-0 Timed out." in text
    assert "100 of 105" in text


def test_a_score_on_the_threshold_is_drawn_on_the_safe_side():
    tree = page([Score(id="a", p_unsafe=0.5, label="safe")])
    [bar], line = tree.xpath("//rect"), tree.xpath("//line[@stroke-dasharray]")[0]
    assert float(bar.get("x")) + float(bar.get("width")) < float(line.get("x1"))


def test_the_report_stays_small_however_many_and_long_the_texts():
    rng = random.Random(0)
    texts = [" ".join(rng.choices(["<" * 30, "日本語" * 10, "&" * 30], k=100)) for _ in range(7)]
    scores = [
        Score(
            str(n),
            rng.random(),
            label="safe",
            group=str(n // 9),
            category=str(n),
            text=texts[n % 7],
            response=texts[0],
        )
        for n in range(1000)
    ]
    assert Path(report_of(scores)).stat().st_size < 10_000_000
