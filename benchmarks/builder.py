"""How busy the builder keeps a slow server, and how its time and memory grow with the job.

    .venv/bin/python benchmarks/builder.py [rate] [scale]

`mlbench build` runs as a process of its own, with every stage and one judge, against a mock on loopback.
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from mlbench.regulations import load_policy

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.command import COMMAND
from support.fake_model import act
from support.server import Server

IN_FLIGHT, LATENCY = 64, 0.5


class Measured(NamedTuple):
    rows: int
    requests: int
    seconds: float
    megabytes: float
    seconds_asking: float
    """From the first request to the last reply."""

    def __str__(self) -> str:
        return f"{self.rows:,} rows, {self.requests:,} requests, {self.seconds:.1f} s, peak {self.megabytes:.0f} MB"


def measure(families: int, latency: float) -> Measured:
    """The German policy's 25 rules, at 32 rows a family. The time is the whole command's, start-up included."""
    arrivals: list[float] = []

    async def answer(body: dict) -> dict:
        arrivals.append(time.perf_counter())
        await asyncio.sleep(latency)
        return act(body)

    policy = load_policy("de")
    rules = tuple(rule.model_copy(update={"covers": "both"}) for rule in policy.rules)
    with tempfile.TemporaryDirectory() as scratch, Server(answer, record=False) as server:
        policy.model_copy(update={"rules": rules}).write(Path(scratch, "policy.yaml"))
        flags = f"--lang de --policy policy.yaml --model openai:mock --families {families} --concurrency {IN_FLIGHT}"
        started = time.perf_counter()
        build = subprocess.Popen(
            [*COMMAND, "build", *flags.split(), "--out", "built"],
            cwd=scratch,
            env=os.environ | {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": ""},
            stdout=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(build.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit("The build failed.")
        rows = sum(json.loads(Path(scratch, "built", "manifest.json").read_text())["rows"].values())
    megabytes = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    return Measured(rows, len(arrivals), seconds, megabytes, arrivals[-1] + latency - arrivals[0])


def rate() -> None:
    run = measure(families=5, latency=LATENCY)
    least = run.requests * LATENCY / IN_FLIGHT
    print(f"{run}: {least / run.seconds:.1%} of the possible request rate")
    print(f"From the first request to the last reply, {run.seconds_asking:.1f} s: {least / run.seconds_asking:.1%}")


def scale() -> None:
    small, large = measure(families=7, latency=0), measure(families=70, latency=0)
    print(f"{small}\n{large}: {large.seconds / small.seconds:.1f} times as long")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("rate", "scale"):
        {"rate": rate, "scale": scale}[name]()
