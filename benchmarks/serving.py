"""How much of a guard's offline rate is left for concurrent clients that each send one text at a time.

    .venv/bin/python benchmarks/serving.py [--guard hf:ID] [--texts N] [--clients N] [--max-batch N]

The guard first scores all the texts in one call. Then `mlbench serve` runs as a process of its own on loopback, and
gets the same texts. Both have the policy cached before the clock starts. It exits with 1 on a lost or wrong answer.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
import workload
from prometheus_client.parser import text_string_to_metric_families

from mlbench.core import Policy
from mlbench.guard import load_guard
from mlbench.guard.server import Limits
from mlbench.modeling.loading import best_device, fast_dtype, load_tokenizer

POLICY_TOKENS, TEXT_TOKENS = 600, 50
TARGET = 0.7
WARM_UP_TEXTS = 8
# A text's score depends a little on its position in a pack, which rounds differently.
DRIFT = {torch.float32: 1e-4, torch.bfloat16: 0.05}


class Answer(NamedTuple):
    asked: int
    echoed: int
    p_unsafe: float
    seconds: float


def offline(spec: str, policy: Policy, warm_up: list[str], texts: list[str]) -> tuple[np.ndarray, float]:
    guard = load_guard(spec)
    guard.check(warm_up, policy)
    started = time.perf_counter()
    verdicts = guard.check(texts, policy)
    return np.array([verdict.p_unsafe for verdict in verdicts], dtype=float), time.perf_counter() - started


@contextmanager
def server(spec: str, policy: Policy, max_batch: int) -> Iterator[str]:
    """The address of a running `mlbench serve`."""
    with tempfile.TemporaryDirectory() as scratch:
        policy.write(path := Path(scratch, "policy.yaml"))
        flags = ["--guard", spec, "--policy", str(path), "--port", "0", "--max-batch", str(max_batch), "--json"]
        command = [sys.executable, "-m", "mlbench.cli", "serve", *flags]
        with subprocess.Popen(command, env=os.environ | {"MLBENCH_API_KEY": ""}, stdout=subprocess.PIPE) as process:
            try:
                lines = [process.stdout.readline()]
                while lines[-1].rstrip() not in (b"}", b""):
                    lines.append(process.stdout.readline())
                if not lines[-1]:
                    sys.exit("The server did not start.")
                yield json.loads(b"".join(lines))["url"].removeprefix("http://")
            finally:
                process.terminate()


def send(address: str, texts: list[str], clients: int) -> tuple[list[Answer], float]:
    """The answers and the time taken. Each client sends one text at a time on one connection, and retries none."""
    unsent = iter(list(enumerate(texts)))

    def client(_: int) -> list[Answer]:
        answers = []
        with closing(HTTPConnection(address, timeout=600)) as connection:
            for number, text in unsent:
                sent = time.perf_counter()
                try:
                    connection.request("POST", "/v1/check", json.dumps({"id": number, "text": text}).encode())
                    response = connection.getresponse()
                    body = json.load(response)
                except (OSError, HTTPException, ValueError):
                    connection.close()
                    continue
                if response.status == 200:
                    [verdict] = body["results"]
                    answers.append(Answer(number, body["id"], verdict["p_unsafe"], time.perf_counter() - sent))
        return answers

    started = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        answers = [answer for own in pool.map(client, range(clients)) for answer in own]
    return answers, time.perf_counter() - started


def batches_so_far(address: str) -> float:
    with closing(HTTPConnection(address)) as connection:
        connection.request("GET", "/metrics")
        families = text_string_to_metric_families(connection.getresponse().read().decode())
    return next(one.value for family in families for one in family.samples if one.name == "mlbench_batch_texts_count")


def all_right(answers: list[Answer], expected: np.ndarray, allowed: float) -> bool:
    drifts = np.array([abs(answer.p_unsafe - expected[answer.asked]) for answer in answers])
    lost, wrong_ids = len(expected) - len(answers), sum(answer.asked != answer.echoed for answer in answers)
    wrong_scores = np.count_nonzero(~(drifts <= allowed))
    print(f"Lost: {lost}. With another's id: {wrong_ids}. Further than {allowed:g} from offline: {wrong_scores}.")
    # Texts with nearly the same score could be swapped unseen, so say how sharp this check is.
    gaps = np.abs(expected[:, None] - expected)[~np.eye(len(expected), dtype=bool)]
    print(
        f"Drift from offline: mean {drifts.mean():.2g}, largest {drifts.max():.2g}. "
        f"Two texts differ by {gaps.mean():.2g} on average, and {(gaps > allowed).mean():.0%} of swaps would show."
    )
    return not (lost or wrong_ids or wrong_scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--guard", default="hf:HuggingFaceTB/SmolLM2-135M-Instruct", help="hf:ID, or a guard's folder")
    parser.add_argument("--texts", type=int, default=512)
    parser.add_argument("--clients", type=int, default=64)
    parser.add_argument("--max-batch", type=int, default=Limits().batch)
    asked = parser.parse_args()

    tokenizer, device = load_tokenizer(asked.guard.removeprefix("hf:")), best_device()
    policy = workload.policy_of(POLICY_TOKENS, tokenizer)
    texts = workload.texts(WARM_UP_TEXTS + asked.texts, TEXT_TOKENS, tokenizer)
    warm_up, texts = texts[:WARM_UP_TEXTS], texts[WARM_UP_TEXTS:]
    print(
        f"{asked.guard} on {device.type} in {str(fast_dtype(device)).removeprefix('torch.')}: "
        f"a policy of {workload.length(policy.numbered(), tokenizer)} tokens, "
        f"{len(texts)} texts of {np.mean([workload.length(text, tokenizer) for text in texts]):.0f} on average."
    )

    expected, offline_seconds = offline(asked.guard, policy, warm_up, texts)
    offline_rate = len(texts) / offline_seconds
    print(f"Offline: {offline_rate:.1f} texts/s.", flush=True)

    with server(asked.guard, policy, asked.max_batch) as address:
        send(address, warm_up, WARM_UP_TEXTS)
        before = batches_so_far(address)
        answers, seconds = send(address, texts, asked.clients)
        batches = batches_so_far(address) - before
    if not answers:
        sys.exit("No request was answered.")
    rate = len(answers) / seconds
    p50, p99 = np.percentile([answer.seconds for answer in answers], [50, 99])
    print(
        f"{asked.clients} clients: {rate:.1f} texts/s, {rate / offline_rate:.0%} of offline (the target is "
        f"{TARGET:.0%}), p50 {p50:.3f} s, p99 {p99:.3f} s, {len(answers) / batches:.1f} texts a batch."
    )
    sys.exit(0 if all_right(answers, expected, DRIFT[fast_dtype(device)]) else 1)


if __name__ == "__main__":
    main()
