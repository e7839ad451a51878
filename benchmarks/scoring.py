"""mlbench's scoring beside padded batches in plain transformers, llama.cpp and vLLM, on the same token ids.

    .venv/bin/python benchmarks/scoring.py [--model ID] [--texts N] [--gguf FILE] [--vllm URL]

It runs on a GPU where there is one. `--gguf` needs llama-cpp-python, built on this machine, and the same model as GGUF.
`--vllm` is the base URL of a server that has the same model.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import openai
import torch
import workload

from mlbench.core.example import Exchange
from mlbench.core.policy import Policy
from mlbench.guard import Guard, load_guard
from mlbench.guard.prompt import GuardPrompt
from mlbench.guard.scoring.packed import PackedGuard
from mlbench.modeling.chat import ChatTokenizer
from mlbench.modeling.head import VerdictHead
from mlbench.modeling.loading import load_model, load_tokenizer
from mlbench.modeling.prepacking import PrepackedLinear, prepack
from mlbench.modeling.scorers import PlainScorer

BATCH = 8


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    if torch.accelerator.is_available():
        torch.accelerator.synchronize()
    return time.perf_counter() - started


@torch.inference_mode()
def padded_batches(model: Any, rows: list[list[int]]) -> None:
    for start in range(0, len(rows), BATCH):
        batch = rows[start : start + BATCH]
        width = max(map(len, batch))
        ids = torch.tensor([[0] * (width - len(row)) + row for row in batch], device=model.device)
        mask = torch.tensor([[0] * (width - len(row)) + [1] * len(row) for row in batch], device=model.device)
        positions = (mask.cumsum(1) - 1).clamp(min=0)
        model(input_ids=ids, attention_mask=mask, position_ids=positions, use_cache=False, logits_to_keep=1)


def llama_cpp_seconds(gguf: str, prefix: list[int], messages: list[list[int]]) -> float:
    from llama_cpp import Llama

    threads = torch.get_num_threads()
    model = Llama(gguf, n_ctx=2048, n_threads=threads, n_threads_batch=threads, n_gpu_layers=-1, verbose=False)
    model.eval(prefix)

    def score() -> None:
        for message in messages:
            model.n_tokens = len(prefix)  # Keeps the prefix's cache, and drops the last message's.
            model.eval(message)

    return seconds(score)


def vllm_seconds(url: str, rows: list[list[int]]) -> float:
    client = openai.OpenAI(base_url=url, api_key="none")
    name = client.models.list().data[0].id

    def score(row: list[int]) -> None:
        client.completions.create(model=name, prompt=row, max_tokens=1, logprobs=5)

    score(rows[0])  # Fills its prefix cache.
    with ThreadPoolExecutor(64) as pool:
        return seconds(lambda: list(pool.map(score, rows)))


@torch.inference_mode()
def matrix_product_rate(model: Any) -> float:
    """The FLOP/s of the best of several large square products in the model's dtype, prepacked too on a CPU."""
    size = 2048 if model.device.type == "cpu" else 8192
    stock = torch.nn.Linear(size, size, bias=False, dtype=model.dtype, device=model.device)
    layers = [stock, PrepackedLinear(stock)] if model.device.type == "cpu" else [stock]
    inputs = stock.weight.detach().clone()
    return 2 * size**3 / min(seconds(partial(layer, inputs)) for layer in layers * 8)


class Comparison:
    def __init__(self, flags: argparse.Namespace) -> None:
        self.flags, self.stock, self.guard = flags, load_model(flags.model), load_guard(f"hf:{flags.model}")
        self.tokenizer = load_tokenizer(flags.model)
        self.prompt = GuardPrompt(ChatTokenizer(self.tokenizer))
        *self.texts, self.warm_up = workload.texts(flags.texts + 1, 50, self.tokenizer)
        self.messages = [self.prompt.message(Exchange(text=text)) for text in self.texts]

    def speed(self, policy: Policy) -> None:
        """Times each contender on texts that are new to it. All but the padded batches have the policy cached."""
        prefix, messages, flags = self.prompt.prefix(policy), self.messages, self.flags
        rows = [prefix + message for message in messages]
        caching = seconds(lambda: self.guard.check(self.warm_up, policy))
        ours = seconds(lambda: self.guard.check(self.texts, policy))
        weights = sum(matrix.numel() for name, matrix in self.stock.named_parameters() if ".layers." in name)
        share = 2 * weights * sum(map(len, messages)) / ours / matrix_product_rate(self.stock)
        print(f"\nA prefix of {len(prefix)} tokens; {len(rows)} messages of {statistics.mean(map(len, messages)):.0f}")
        print(
            f"  mlbench         {ours:7.2f} s  {len(rows) / ours:.1f} texts/s, {share:.0%} of the matrix-product rate"
        )
        print(f"  (a first text)  {caching:7.2f} s  which also caches the policy")

        padded_batches(self.stock, [rows[0][:64]])
        others = {"padded batches": seconds(lambda: padded_batches(self.stock, rows))}
        if flags.gguf:
            others["llama.cpp"] = llama_cpp_seconds(flags.gguf, prefix, messages)
        if flags.vllm:
            others["vLLM"] = vllm_seconds(flags.vllm, rows)
        for name, theirs in others.items():
            print(f"  {name:15} {theirs:7.2f} s  mlbench is {theirs / ours:.1f} times as fast")

    def drift(self, policy: Policy) -> None:
        prompt, count = self.prompt, self.flags.drift_texts

        def plain(model: Any) -> torch.Tensor:
            scorer = PlainScorer(model, VerdictHead(model.get_output_embeddings(), [prompt.safe_id, prompt.unsafe_id]))
            return scorer.logits(prompt.prefix(policy), self.messages[:count]).softmax(-1)[:, 1].cpu()

        def packed(guard: Guard) -> torch.Tensor:
            return torch.tensor([verdict.p_unsafe for verdict in guard.check(self.texts[:count], policy)])

        scores = {f"mlbench, {self.stock.dtype}": packed(self.guard)}
        expected = plain(self.stock)
        if self.stock.dtype != torch.float32:
            scores[f"plain, {self.stock.dtype}"] = expected
            exact = load_model(self.flags.model, torch.float32)
            expected = plain(exact)
            scores["mlbench, torch.float32"] = packed(PackedGuard("exact", prepack(exact), prompt))
        print(f"\nDifference from plain fp32 probabilities, on {len(expected)} texts")
        for name, found in scores.items():
            off = (found - expected).abs()
            print(f"  {name:24} largest {off.max():.1e}, mean {off.mean():.1e}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--texts", type=int, default=64)
    parser.add_argument("--drift-texts", type=int, default=16)
    parser.add_argument("--gguf")
    parser.add_argument("--vllm")
    comparison = Comparison(parser.parse_args())

    stock, policy = comparison.stock, workload.policy_of(600, comparison.tokenizer)
    print(f"{stock.name_or_path} on {stock.device.type} in {stock.dtype}, {torch.get_num_threads()} threads")
    comparison.speed(policy)
    comparison.speed(workload.policy_of(1, comparison.tokenizer))
    comparison.drift(policy)


if __name__ == "__main__":
    main()
