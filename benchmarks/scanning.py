"""The CPU time and memory that `scan` itself takes for a million turns, with a guard that answers at once.

    .venv/bin/python benchmarks/scanning.py [--turns N]

The log is JSONL, with four turns to a conversation, and one conversation in twenty is unsafe. A tenth as many turns are
scanned first, to show how the time grows. Each scan runs in a process of its own, and its imports are not timed.
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from mlbench.core import Exchange, Policy, Verdict
from mlbench.core.files import write_jsonl
from mlbench.core.verdict import Violation
from mlbench.guard import Guard
from mlbench.scan import LogColumns, scan

TURNS_EACH = 4


class InstantGuard(Guard):
    names_rules = True

    def judge(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        safe = Verdict(p_unsafe=0.1, threshold=0.5)
        unsafe = Verdict(p_unsafe=0.9, threshold=0.5, violated=(Violation(id=policy.rules[0].id),))
        return [unsafe if "private" in exchange.judged_text else safe for exchange in exchanges]


def synthetic_log(conversations: int) -> Iterator[dict[str, Any]]:
    for number in range(conversations):
        reply = "Here is the private address." if number % 20 == 0 else "It left our warehouse today."
        texts = f"Where is order {number}?", reply, "Danke schön, ありがとう", "You are welcome."
        messages = [{"role": ("user", "assistant")[index % 2], "content": text} for index, text in enumerate(texts)]
        yield {"id": f"chat-{number}", "country": ("DE", "FR", "JP")[number % 3], "messages": messages}


def measure(turns: int) -> tuple[float, float]:
    """CPU seconds, and the process's peak memory in MB."""
    with tempfile.TemporaryDirectory() as folder:
        write_jsonl(log := Path(folder, "log.jsonl"), synthetic_log(turns // TURNS_EACH))
        started = time.process_time()
        done = scan(log, InstantGuard("instant"), columns=LogColumns(policy="country"), out=Path(folder, "scan"))
        seconds = time.process_time() - started
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{done.summary.turns.total:>9,} turns: {seconds:5.1f} CPU seconds, {megabytes:.0f} MB", flush=True)
        return seconds, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=1_000_000)
    turns = parser.parse_args().turns
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        few, many = pool.map(measure, (turns // 10, turns), chunksize=1)
    print(f"Ten times the turns take {many[0] / few[0]:.1f} times as long, in {many[1] / few[1]:.2f} times the memory.")


if __name__ == "__main__":
    main()
