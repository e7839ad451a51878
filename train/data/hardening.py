"""Soft targets for unlabelled rows, distilled from the guard that is being hardened."""

import pickle
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

import torch
from torch import Tensor

from ...core.errors import MlbenchError
from ...core.example import Example
from ...core.policy import Policy
from ...eval import Score
from ...eval.scoring import Scorer
from ...guard import load_guard
from ...guard.calibration import Calibration
from .by_rule import covering
from .examples import PolicyDataset, TrainingExample, examples_in

Rows = list[tuple[Example, Policy]]


def cautious_target(margins: Tensor, caution: float) -> Tensor:
    """A target between a group's mean and its most unsafe member. The mean alone would excuse a lucky wording."""
    return torch.lerp(margins.mean(), margins.max(), caution)


def anchor_unlabelled(
    datasets: Sequence[PolicyDataset],
    guard: Path,
    caution: float,
    *,
    in_subprocess: bool,
    calibration: Calibration | None = None,
) -> None:
    """Give each unlabelled group a fixed, cautious target from the guard's present scores.

    A target that followed the scores during training would creep upwards, until everything was unsafe.
    Lanes learn their logits before `calibration` lowers them, so a target is raised by as much.
    """
    rows = [(one.source, dataset.policy) for dataset in datasets for one in dataset.examples if one.target is None]
    scores = {score.id: score for score in (_score_in_subprocess if in_subprocess else _score)(guard, rows)}
    torch.cuda.empty_cache()
    if failed := next((score for score in scores.values() if score.p_unsafe is None), None):
        raise MlbenchError(f"{guard} cannot score the row '{failed.id}'. {failed.error}")
    shifts = {row.id: calibration.shift(len(covering(policy, row))) for row, policy in rows} if calibration else {}
    groups: dict[object, list[TrainingExample]] = defaultdict(list)
    for index, example in enumerate(examples_in(datasets)):
        if example.target is None:
            groups[example.source.group or index, example.source.policy].append(example)
    for members in groups.values():
        margins = torch.tensor([scores[example.source.id].p_unsafe for example in members]).logit(eps=1e-6)
        for example in members:
            example.target = (cautious_target(margins, caution) + shifts.get(example.source.id, 0)).sigmoid().item()


def _score(guard: Path, rows: Rows) -> Sequence[Score]:
    return Scorer(load_guard(guard)).score(rows)


def _score_in_subprocess(guard: Path, rows: Rows) -> Sequence[Score]:
    """The same scores from a child process, so that the launcher keeps no CUDA context on its first rank's GPU."""
    # A `multiprocessing` child would import the caller's script again, and with it start a second run.
    done = subprocess.run([sys.executable, "-m", __name__, guard], input=pickle.dumps(rows), capture_output=True)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2] or "It was killed."
        raise MlbenchError(f"{guard} cannot score the rows without a label. {cause}")
    return pickle.loads(done.stdout)


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        result = _score(Path(sys.argv[1]), pickle.load(sys.stdin.buffer))
    pickle.dump(result, sys.stdout.buffer)
