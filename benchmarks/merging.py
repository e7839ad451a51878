"""How far merging a LoRA adapter into bf16 weights moves a guard's scores.

    python benchmarks/merging.py GUARD --data starter:en --rows 64

The reference is the adapter beside its base in fp32. Each other way is compared with it by the logit of `p_unsafe`.
"""

import argparse
from pathlib import Path

import torch

from mlbench.data import load_data
from mlbench.guard import load_prompt
from mlbench.guard.folder import GuardManifest
from mlbench.guard.scoring.packed import PackedGuard
from mlbench.modeling.loading import load_model
from mlbench.modeling.lora import attach_adapter, merge_adapter


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("guard", type=Path)
    parser.add_argument("--data", default="starter:en")
    parser.add_argument("--rows", type=int, default=64)
    flags = parser.parse_args()
    manifest, data = GuardManifest.read(flags.guard), load_data(flags.data, split="test")
    rows = data.examples[: flags.rows]
    policies = [data.policies[row.policy.hash] for row in rows if row.policy]

    def logits(dtype: torch.dtype, way: str) -> torch.Tensor:
        model = load_model(manifest.base, dtype)
        if way != "base alone":
            model = (merge_adapter if way == "merged" else attach_adapter)(model, flags.guard)
        guard = PackedGuard(way, model, load_prompt(flags.guard))
        return torch.tensor([one.p_unsafe for one in guard.check([row.exchange for row in rows], policies)]).logit()

    exact, cut = logits(torch.float32, "beside"), torch.tensor(manifest.threshold).logit()
    print(f"The logits of {len(rows)} rows have a standard deviation of {exact.std():.3f}.")
    for way in ("beside", "merged", "base alone"):
        found = logits(torch.bfloat16, way)
        gap, changed = found - exact, int(((found > cut) != (exact > cut)).sum())
        print(f"bf16, {way}: shift {gap.mean():+.3f}, mean error {gap.abs().mean():.3f}, {changed} labels change")


if __name__ == "__main__":
    main()
