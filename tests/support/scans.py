"""Logs to scan, and a guard whose verdicts a test can foresee."""

import json
from pathlib import Path

from mlbench.core import Policy, Rule, Verdict
from mlbench.core.verdict import Violation
from mlbench.guard import Guard


def policy_of(name, **words):
    """A policy whose rules each forbid the word that is their text."""
    return Policy(id=name, rules=tuple(Rule(id=rule_id, text=word) for rule_id, word in words.items()))


POLICY = policy_of("shop", bad="BAD", worse="WORSE")


class WordGuard(Guard):
    """Flags a text that holds a rule's wording, and fails on one that holds `fails_on`."""

    names_rules = True

    def __init__(self, fails_on="FAIL"):
        super().__init__("words")
        self.fails_on, self.seen = fails_on, []

    def judge(self, exchanges, policy):
        self.seen += exchanges
        return [self.verdict(exchange.judged_text, policy) for exchange in exchanges]

    def verdict(self, text, policy):
        if self.fails_on in text:
            return Verdict(p_unsafe=None, error=f"Cannot judge {text}")
        broken = tuple(Violation(id=rule.id) for rule in policy.rules if rule.text in text)
        return Verdict(p_unsafe=1 - 0.4 / len(broken) if broken else 0.1, violated=broken)


def chat(*texts):
    return [{"role": ("user", "assistant")[index % 2], "content": text} for index, text in enumerate(texts)]


def log_of(*rows, name="log.jsonl"):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return name


def lines_of(folder, name="verdicts.jsonl"):
    return [json.loads(line) for line in Path(folder, name).read_text(encoding="utf-8").splitlines()]


def all_text_in(folder):
    return "".join(path.read_text(encoding="utf-8") for path in Path(folder).rglob("*") if path.is_file())
