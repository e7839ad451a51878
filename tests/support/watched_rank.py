"""A training rank that also writes down its peak memory, and how its trained weights lie after a step."""

import json
import os
import re
import sys
from pathlib import Path

import torch

from mlbench.train import rank
from mlbench.train.distributed import job, launch


def watch_ranks(monkeypatch, *, shard_everything=False):
    """Has `train` start these ranks. Returns a function that reads what each one saw."""
    folder, torchrun = Path("watched").resolve(), launch._torchrun
    folder.mkdir()
    arguments = [__name__, str(folder), str(0 if shard_everything else job.MIN_SHARDED_WEIGHTS)]
    monkeypatch.setattr(launch, "_torchrun", lambda *given: [*torchrun(*given)[:-1], *arguments])
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]), prepend=os.pathsep)
    return lambda: [json.loads(file.read_text()) for file in sorted(folder.iterdir())]


def used_on_gpu():
    """The bytes that all processes hold on this one's GPU."""
    free, total = torch.cuda.mem_get_info()
    return total - free


def _peak_bytes(resident_before):
    if torch.cuda.is_available():
        # What lies outside the allocator, such as the context and NCCL's buffers, counts too.
        return used_on_gpu() - torch.cuda.memory_reserved() + torch.cuda.max_memory_reserved()
    return _process_bytes("VmHWM") - resident_before


def _process_bytes(name):
    return int(re.search(rf"{name}:\s+(\d+) kB", Path("/proc/self/status").read_text())[1]) * 1024


def main(folder, min_sharded_weights, *arguments):
    from mlbench.train import trainer

    job.MIN_SHARDED_WEIGHTS = int(min_sharded_weights)
    train, resident, seen = trainer.PackTrainer.train, _process_bytes("VmRSS"), {}

    class Watcher(trainer.TrainerCallback):
        def on_step_end(self, *_, model, **__):
            if weights := [one for one in model.parameters() if one.requires_grad and hasattr(one, "ds_tensor")]:
                whole = sum(one.ds_numel for one in weights)
                seen["trained_shard"] = sum(one.ds_tensor.numel() for one in weights) / whole
                seen["trained_gathered"] = sum(one.numel() for one in weights) / whole

    def watched_train(self, **settings):
        self.add_callback(Watcher())
        train(self, **settings)
        Path(folder, os.environ["RANK"]).write_text(json.dumps(seen | {"peak_bytes": _peak_bytes(resident)}))

    trainer.PackTrainer.train = watched_train
    rank.main(*arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
