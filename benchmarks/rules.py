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
from mlbench.guard.rules.prompt import RulePrompt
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--guard", default="bundled")
    parser.add_argument("--texts", type=int, default=8)
    parser.add_argument("--sample", type=int, default=12)
    parser.add_argument("--gguf")
    flags = parser.parse_args()

    manifest, policy = GuardManifest.read(Path(resolve_guard(flags.guard))), bundled_policy("en")
    chat = ChatTokenizer(load_tokenizer(manifest.base))
    prompt, (*texts, warm_up) = RulePrompt(chat, manifest.frame), workload.texts(flags.texts + 1, 50, chat.tokenizer)

    guard = load_guard(flags.guard)
    guard.check(warm_up, policy)
    with counting_flops() as flops:
        ours = seconds(lambda: guard.check(texts, policy))
    by_size = {}
    for house in map(house_rules, (30, 1000)):
        guard.check(warm_up, house)
        by_size[len(house.rules)] = seconds(lambda house=house: guard.check(texts, house))
    del guard
    gc.collect()

    exchanges, root = [Exchange(text=text) for text in texts], prompt.root(policy)
    prefixes = [[*root, *chain(*prompt.texts(exchange, 10**6)[0])] for exchange in exchanges]
    lanes = {
        lane.rule.id: list(chain(*prompt.lane_path(lane, exchanges[0])))
        for lane in prompt.lanes(policy)
        if lane.rule.covers != "replies"
    }
    sample = random.Random(0).sample(sorted(lanes), flags.sample)
    lane_tokens, text_tokens = sum(map(len, lanes.values())), sum(len(prefix) - len(root) for prefix in prefixes)

    model = load_model(manifest.base)
    rate = matrix_product_rate(model)
    print(
        f"{model.device.type}, {model.dtype}, {torch.get_num_threads()} threads; {len(texts)} texts, {len(lanes)} rules"
    )
    print(f"mlbench: {ours / len(texts):.2f} s a text, {sum(flops) / ours / rate:.0%} of {rate / 1e9:.0f} GFLOP/s")
    print(f"1,000 rules take {by_size[1000] / by_size[30]:.2f} times as long as 30")

    rows = [torch.tensor([prefixes[0] + lanes[rule_id]], device=model.device) for rule_id in sample]
    with torch.inference_mode():
        model(rows[0][:, :8], logits_to_keep=1)
        passes = seconds(lambda: [model(row, use_cache=False, logits_to_keep=1) for row in rows])
    all_tokens = len(texts) * lane_tokens + len(lanes) * sum(map(len, prefixes))
    print(f"{passes * all_tokens / sum(row.numel() for row in rows) / ours:.1f} times as fast as transformers")

    whole, sampled = answering_guard("whole", prepack(model), GuardPrompt(chat, manifest.frame)), policy.only(sample)
    whole.check("Hello.", policy.only(sample[:1]))
    every_layer = seconds(lambda: whole.check(texts[0], sampled))
    del whole, model
    gc.collect()
    if flags.gguf:
        reading = llama_cpp_seconds(flags.gguf, list(root), [prefixes[0][len(root) :]])
        asking = llama_cpp_seconds(flags.gguf, prefixes[0], [lanes[rule_id] for rule_id in sample])
        theirs = reading * text_tokens / (len(prefixes[0]) - len(root))
        theirs += asking * len(texts) * lane_tokens / sum(len(lanes[rule_id]) for rule_id in sample)
        print(f"{theirs / ours:.1f} times as fast as llama.cpp")
        print(f"{(reading + asking) / every_layer:.2f} times at equal work, with every layer and the sample's rules")


if __name__ == "__main__":
    main()
