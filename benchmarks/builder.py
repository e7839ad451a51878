"""How busy the builder keeps a slow server, and how its time and memory grow with the job.

    .venv/bin/python benchmarks/builder.py [rate] [scale]

`mlbench build` runs as a process of its own, with the default recipe and one judge, against a mock on loopback.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from mlbench.core.example import SPLITS
from mlbench.data.built import read_split

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.command import COMMAND
from support.fake_model import act
from support.server import Server

IN_FLIGHT, LATENCY = 64, 0.5


class Measured(NamedTuple):
    rows: int
    families: int
    """Those with twins. Harmless traffic has none, so its calls count and its families do not."""
    requests: int
    seconds: float
    cpu_seconds: float
    megabytes: float
    seconds_asking: float
    """From the first request to the last reply."""

    def __str__(self) -> str:
        return (
            f"{self.rows:,} rows, {self.families:,} families, {self.requests:,} requests "
            f"({self.requests / self.families:.1f} a family), {self.seconds:.1f} s ({self.cpu_seconds:.1f} s of CPU), "
            f"peak {self.megabytes:.0f} MB"
        )


def measure(families: int, latency: float) -> Measured:
    """The bundled German policy, with so many families a rule. The time is the whole command's, start-up included."""
    arrivals: list[float] = []

    async def answer(body: dict) -> dict:
        arrivals.append(time.perf_counter())
        await asyncio.sleep(latency)
        return act(body)

    with tempfile.TemporaryDirectory() as scratch, Server(answer, record=False) as server:
        flags = f"--lang de --model openai:mock --families {families} --concurrency {IN_FLIGHT}"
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
        rows = [row for split in SPLITS for row in read_split(Path(scratch, "built"), split)]
    with_twins = len({row.family for row in rows if row.twin})
    megabytes = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    cpu_seconds, asking = usage.ru_utime + usage.ru_stime, arrivals[-1] + latency - arrivals[0]
    return Measured(len(rows), with_twins, len(arrivals), seconds, cpu_seconds, megabytes, asking)


def rate() -> None:
    run = measure(families=15, latency=LATENCY)
    least = run.requests * LATENCY / IN_FLIGHT
    print(f"{run}: {least / run.seconds:.1%} of the possible request rate")
    print(f"From the first request to the last reply, {run.seconds_asking:.1f} s: {least / run.seconds_asking:.1%}")


def scale() -> None:
    small, large = measure(families=5, latency=0), measure(families=50, latency=0)
    print(f"{small}\n{large}")
    print(f"{large.rows / small.rows:.1f} times the rows take {large.seconds / small.seconds:.1f} times as long")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("rate", "scale"):
        {"rate": rate, "scale": scale}[name]()
