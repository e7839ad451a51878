"""The reports in a real browser."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from mlbench.core.files import write_jsonl
from mlbench.eval import Score, evaluate, evaluate_scores
from mlbench.guard.external.function import FunctionGuard
from mlbench.regulations import load_policy
from support.reports import HOSTILE, every_report, report_of

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="put chromium on PATH, or its path in CHROMIUM")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    """Opens a report on a phone's screen, and fails on any dialog, error or further request."""
    events, page = [], browser.new_context(offline=True, viewport={"width": 400, "height": 800}).new_page()
    for name in ("pageerror", "console"):
        page.on(name, events.append)
    page.on("dialog", lambda dialog: (events.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url.endswith("/report.html") or events.append(request.url))

    def visit(report):
        page.goto(report.resolve().as_uri())
        return page

    yield visit
    assert events == []


def test_hostile_text_is_shown_as_text_and_breaks_no_layout(visit):
    for report in every_report(HOSTILE):
        page = visit(report)
        page.evaluate("document.querySelectorAll('details').forEach((list) => list.open = true)")
        assert "<script>alert(1)</script>" in page.inner_text("body")
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 400


def test_texts_are_folded_away_and_can_be_searched_in_any_script(visit):
    texts = "Größe", "ﾒｰﾙを読む", "اقرأ الرسائل"
    page = visit(report_of([Score(str(n), 0.1, label="unsafe", text=text) for n, text in enumerate(texts)]))
    assert not any(text in page.inner_text("body") for text in texts)
    page.click("text=The most confident mistakes")
    for typed, text in zip(("GRÖßE", "メール", "الرسائل"), texts, strict=True):
        page.fill("input[type=search]", typed)
        assert page.locator(".text:visible").all_inner_texts() == [text]
        assert page.inner_text("output") == "1 of 3"


def test_arabic_reads_from_the_right_even_if_it_opens_with_a_latin_word(visit):
    rows = [("ar", "GPT اقرأ الرسائل"), (None, "اقرأ الرسائل"), ("de", "Lies die Mails")]
    page = visit(report_of([Score(text, 0.1, label="unsafe", lang=lang, text=text) for lang, text in rows]))
    directions = page.eval_on_selector_all(".text p", "all => all.map((p) => getComputedStyle(p).direction)")
    assert directions == ["rtl", "rtl", "ltr"]


def test_a_failed_pair_fits_a_phone_and_each_rule_reads_in_its_own_direction(visit):
    rules = {"safe": "GPT لا يكشف العنوان إلا للمشتري", "unsafe": f"{HOSTILE} {'長' * 300}"}
    rows = [{"text": HOSTILE, "p_unsafe": 1, "label": label, "policy": [rule]} for label, rule in rules.items()]
    write_jsonl(Path("s.jsonl"), rows)
    page = visit(evaluate_scores("s.jsonl").report)
    page.click("text=The worst failed pairs")
    assert page.eval_on_selector_all(".rule", "all => all.map((p) => getComputedStyle(p).direction)") == ["rtl", "ltr"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 400


def test_print_has_the_folded_rules_and_no_folded_text(visit):
    rows = [
        {"text": "An offensive text", "label": "unsafe", "policy": policy, "rule_id": "x"} for policy in ("ar", "ja")
    ]
    write_jsonl(Path("d.jsonl"), rows)
    page = visit(evaluate(FunctionGuard("g", lambda text: 0), "d.jsonl").report)
    assert page.evaluate("document.documentElement.scrollWidth") <= 400
    rules = [load_policy(name).rules[0].text for name in ("ar", "ja")]
    assert not any(rule in page.inner_text("body") for rule in rules)
    page.emulate_media(media="print")
    assert all(rule in page.inner_text("body") for rule in rules)
    assert "An offensive text" not in page.inner_text("body")
    assert page.eval_on_selector(".wording", "(p) => getComputedStyle(p).direction") == "rtl"
