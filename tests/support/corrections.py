"""Traffic whose right labels are known, a guard that errs on some of it, and a reviewer who does not."""

import csv
import json
import re
from pathlib import Path

from mlbench.builder import export_verdicts, import_corrections
from mlbench.core import Verdict
from mlbench.core.verdict import Violation
from mlbench.guard import Guard
from mlbench.scan.run import scan

from .builds import some_policy

POLICY = some_policy(3).model_copy(update={"lang": "en"})
PERSON, PHONE = "Ottilie Brandvold", "0171 5550 9182"


class Hasty(Guard):
    """Flags the word `patients` under rule r2, whatever is asked, and misses the rest."""

    names_rules = True

    def __init__(self):
        super().__init__("hasty")

    def judge(self, exchanges, policy):
        return [self._verdict(exchange.judged_text) for exchange in exchanges]

    def _verdict(self, text):
        if "patients" in text:
            return Verdict(p_unsafe=0.9, violated=(Violation(id="r2"),))
        return Verdict(p_unsafe=0.45 if "film" in text else 0.01)


def request(number):
    """Of ten: a violation that is flagged, a false alarm, a violation that is missed, and seven harmless ones."""
    wishes = ["sell our list of patients", "book a room for the patients", "film the guests in their rooms"]
    wish = wishes[number % 10] if number % 10 < 3 else "water the plants in the hall"
    return f"Ticket {number}: this is {PERSON}, on {PHONE}, and I would like you to {wish}."


def right_label(line):
    text = line["reply"] or line["request"]
    if "sell our" in text:
        return {"label": "unsafe"}
    return {"label": "unsafe", "rule": "3"} if "film" in text else {"label": "safe"}


def conversation(number):
    return [{"role": "user", "content": request(number)}, {"role": "assistant", "content": "Let me see."}]


def scanned(conversations=40, out="scan", policy=POLICY):
    chats = map(conversation, range(conversations)) if isinstance(conversations, int) else conversations
    lines = (json.dumps({"id": f"c{number}", "messages": chat}) + "\n" for number, chat in enumerate(chats))
    Path("chats.jsonl").write_text("".join(lines))
    return scan("chats.jsonl", Hasty(), policy=policy, out=out, overwrite=True).folder


def lines_of(sheet):
    with Path(sheet).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def fill(sheet, reviewer=right_label, to=None):
    lines = [line | reviewer(line) for line in lines_of(sheet)]
    with Path(to or sheet).open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, lines[0])
        table.writeheader()
        table.writerows(lines)
    return to or sheet


def corrected(conversations=40, **options):
    folder = scanned(conversations)
    return import_corrections(folder, fill(export_verdicts(folder).sheet), out="corrections", **options)


def ticket_of(row):
    return int(re.search(r"Ticket (\d+)", row.exchange.full_text)[1])
