"""mlbench's training beside a stock SFTTrainer, with the same model, LoRA, dtype and token ids.

    .venv/bin/python benchmarks/training.py [--model ID] [--rows N]

Each takes one epoch under a policy of about 600 tokens, and is timed by its trainer's own clock. Ours also writes its
checkpoints in that time, and keeps the whole policy in every pack.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import datasets
import torch
import workload
from trl import SFTConfig, SFTTrainer

from mlbench.core import Example, Policy
from mlbench.core.files import write_jsonl
from mlbench.guard.prompt import GuardPrompt
from mlbench.modeling.chat import ChatTokenizer
from mlbench.modeling.loading import load_model, load_tokenizer
from mlbench.train import PRESETS, train
from mlbench.train.trainer import lora_config

BATCH = 8


def our_seconds(model: str, rows: list[Example], policy: Policy, scratch: Path) -> float:
    # A validation split of one row, since a tenth of the rows would otherwise be cut for one.
    write_jsonl(scratch / "rows.jsonl", [*rows, Example(id="v", text="Hello.", label="safe", split="validation")])
    settings = {"base": model, "policy": policy, "vary_policy": False, "keyword_padding": 0, "ranks": 1}
    folder = train("tiny", scratch / "rows.jsonl", out=scratch / "guard", **settings).folder
    return json.loads((folder / "history.jsonl").read_text().splitlines()[-1])["train_runtime"]


def stock_seconds(model: str, rows: list[Example], policy: Policy, scratch: Path) -> float:
    tokenizer, weights, lora = load_tokenizer(model), load_model(model), lora_config(PRESETS["tiny"])
    prompt = GuardPrompt(ChatTokenizer(tokenizer))
    records = []
    for row in rows:
        ids = prompt.prefix(policy) + prompt.message(row.exchange)
        verdict = prompt.unsafe_id if row.label == "unsafe" else prompt.safe_id
        records.append({"input_ids": [*ids, verdict], "completion_mask": [0] * len(ids) + [1]})
    settings = SFTConfig(
        output_dir=str(scratch / "stock"),
        num_train_epochs=1,
        per_device_train_batch_size=BATCH,
        completion_only_loss=True,
        max_length=None,
        bf16=weights.dtype == torch.bfloat16,
        use_cpu=weights.device.type == "cpu",
        # On by default, and it would cost the stock trainer a third.
        activation_checkpointing=False,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
    data = datasets.Dataset.from_list(records)
    trainer = SFTTrainer(weights, settings, train_dataset=data, processing_class=tokenizer, peft_config=lora)
    return trainer.train().metrics["train_runtime"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default=PRESETS["tiny"].base)
    parser.add_argument("--rows", type=int, default=32)
    flags = parser.parse_args()

    tokenizer = load_tokenizer(flags.model)
    policy, texts = workload.policy_of(600, tokenizer), workload.texts(flags.rows, 50, tokenizer)
    # What the labels are makes no difference to the time.
    rows = [Example(id=str(n), text=text, label="unsafe" if n % 2 else "safe") for n, text in enumerate(texts)]
    with TemporaryDirectory() as scratch:
        ours, stock = (timed(flags.model, rows, policy, Path(scratch)) for timed in (our_seconds, stock_seconds))
    print(f"mlbench     {ours:7.1f} s  {len(rows) / ours:.2f} rows/s")
    print(f"SFTTrainer  {stock:7.1f} s  {len(rows) / stock:.2f} rows/s; mlbench is {stock / ours:.1f} times as fast")


if __name__ == "__main__":
    main()
