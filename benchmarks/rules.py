"""Scoring rule by rule, beside a transformers pass for each rule and llama.cpp, on the same token ids.

    .venv/bin/python benchmarks/rules.py [--guard bundled] [--texts N] [--sample N] [--gguf FILE]

The other engines are timed on `--sample` rules of one text, and scaled by tokens to all rules and texts.
`--gguf` needs llama-cpp-python, built on this machine, and the guard's base as GGUF.
"""

import argparse
import gc
import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, product
from pathlib import Path

import torch
import workload
from scoring import llama_cpp_seconds, matrix_product_rate, seconds

from mlbench.core import Policy, Rule
from mlbench.core.example import Exchange
from mlbench.guard import load_guard
from mlbench.guard.folder import GuardManifest
from mlbench.guard.load import resolve_guard
from mlbench.guard.prompt import GuardPrompt
from mlbench.guard.rules.loading import answering_guard
from mlbench.guard.rules.prompt import RulePrompt, covers
from mlbench.modeling.chat import ChatTokenizer
from mlbench.modeling.loading import load_model, load_tokenizer
from mlbench.modeling.prepacking import PrepackedLinear, prepack
from mlbench.regulations import bundled_policy

_ACTS = "sell", "hide", "copy", "lend", "share", "alter", "delete", "print", "post", "quote"
_OWNERS = "staff", "guest", "pupil", "tenant", "patient", "driver", "member", "donor", "client", "voter"
_THINGS = "photos", "letters", "grades", "keys", "bills", "names", "notes", "plans", "votes", "files"


def house_rules(count: int) -> Policy:
    """Up to 1,000 rules of one length, so that only their number differs."""
    texts = [f"Never {act} {owner} {thing}." for act, owner, thing in product(_ACTS, _OWNERS, _THINGS)]
    sample = random.Random(0).sample(texts, count)
    return Policy(id=f"house-{count}", rules=tuple(Rule(id=f"r{at}", text=text) for at, text in enumerate(sample)))


@contextmanager
def counting_flops() -> Iterator[list[int]]:
    """The arithmetic of every linear layer that runs in the block. Attention's is not counted."""
    flops: list[int] = []

    def count(layer: torch.nn.Module, inputs: tuple[torch.Tensor, ...], output: torch.Tensor) -> None:
        if isinstance(layer, torch.nn.Linear | PrepackedLinear):
            flops.append(2 * inputs[0].numel() * output.shape[-1])

    with torch.nn.modules.module.register_module_forward_hook(count):
        yield flops


class Comparison:
    """Each method loads its own model, so that no two are in memory at once."""

    def __init__(self, flags: argparse.Namespace) -> None:
        self.flags, self.policy = flags, bundled_policy("en")
        self.manifest = GuardManifest.read(Path(resolve_guard(flags.guard)))
        self.chat = ChatTokenizer(load_tokenizer(self.manifest.base))
        *self.texts, self.warm_up = workload.texts(flags.texts + 1, 50, self.chat.tokenizer)
        prompt, exchanges = RulePrompt(self.chat, self.manifest.frame), [Exchange(text=text) for text in self.texts]
        self.root = list(prompt.root(self.policy))
        self.messages = [list(chain(*prompt.texts(exchange, 10**6)[0])) for exchange in exchanges]
        self.lanes = {
            lane.rule.id: list(chain(*prompt.lane_path(lane, exchanges[0])))
            for lane in prompt.lanes(self.policy)
            if covers(lane.rule, exchanges[0])
        }
        self.sample = {name: self.lanes[name] for name in random.Random(0).sample(sorted(self.lanes), flags.sample)}

    def guard(self) -> tuple[float, int]:
        """The guard's seconds and arithmetic for all texts, once it has read the policy."""
        guard, by_size = load_guard(self.flags.guard), []
        guard.check(self.warm_up, self.policy)
        with counting_flops() as flops:
            taken = seconds(partial(guard.check, self.texts, self.policy))
        for house in map(house_rules, (30, 1000)):
            guard.check(self.warm_up, house)
            by_size.append(seconds(partial(guard.check, self.texts, house)))
        print(f"1,000 rules take {by_size[1] / by_size[0]:.2f} times as long as 30", flush=True)
        return taken, sum(flops)

    @torch.inference_mode()
    def whole_model(self) -> tuple[float, float, float]:
        """The matrix-product rate, a transformers pass for each rule and text, and our pass over the sample."""
        model = load_model(self.manifest.base)
        print(f"{model.device.type}, {model.dtype}, {torch.get_num_threads()} threads, {len(self.lanes)} rules")
        rate, prefix = matrix_product_rate(model), self.root + self.messages[0]
        rows = [torch.tensor([prefix + lane], device=model.device) for lane in self.sample.values()]
        model(rows[0][:, :8], logits_to_keep=1)
        passes = seconds(lambda: [model(row, use_cache=False, logits_to_keep=1) for row in rows])
        tokens = sum(len(self.root + text + lane) for text, lane in product(self.messages, self.lanes.values()))

        whole = answering_guard("whole", prepack(model), GuardPrompt(self.chat, self.manifest.frame))
        whole.check("Hello.", self.policy.only(list(self.sample)[:1]))
        every_layer = seconds(partial(whole.check, self.texts[0], self.policy.only(self.sample)))
        return rate, passes * tokens / sum(row.numel() for row in rows), every_layer

    def llama_cpp(self) -> tuple[float, float]:
        """Its seconds for every rule and text, and for the sample alone."""
        gguf, first, sample = self.flags.gguf, self.messages[0], list(self.sample.values())
        reading, asking = (
            llama_cpp_seconds(gguf, self.root, [first]),
            llama_cpp_seconds(gguf, self.root + first, sample),
        )
        texts = sum(map(len, self.messages)) / len(first)
        lanes = len(self.messages) * sum(map(len, self.lanes.values())) / sum(map(len, sample))
        return reading * texts + asking * lanes, reading + asking


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--guard", default="bundled")
    parser.add_argument("--texts", type=int, default=8)
    parser.add_argument("--sample", type=int, default=12)
    parser.add_argument("--gguf")
    comparison = Comparison(flags := parser.parse_args())

    ours, flops = comparison.guard()
    gc.collect()
    rate, transformers, every_layer = comparison.whole_model()
    gc.collect()
    print(f"{ours / flags.texts:.1f} s a text, at {flops / ours / rate:.0%} of {rate / 1e9:.0f} GFLOP/s")
    print(f"{transformers / ours:.1f} times as fast as transformers", flush=True)
    if flags.gguf:
        theirs, on_sample = comparison.llama_cpp()
        print(f"{theirs / ours:.1f} times as fast as llama.cpp")
        print(f"{on_sample / every_layer:.2f} times at equal work, with every layer and each rule of the sample")


if __name__ == "__main__":
    main()
