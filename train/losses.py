"""The training loss on a pack: its verdicts, their explanations, and consistency within its groups."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from ..modeling.forward import Batch
from ..modeling.head import VerdictHead
from .data.hardening import cautious_target
from .data.packs import Pack

# A row's rules and reason together count this much beside its verdict, however long they are.
EXPLANATION_WEIGHT = 0.5
# The pull is constant down to this gap in logits, since near the threshold a small gap is enough for a flip.
HUBER_BETA = 0.1


@dataclass(frozen=True)
class Objective:
    verdict_ids: tuple[int, int]
    """The tokens for safe and for unsafe."""
    device: torch.device
    dtype: torch.dtype
    shares_prefix: bool = True
    is_blockwise: bool = False
    """Whether the model has been given `BLOCKWISE` attention."""
    consistency: float = 0
    caution: float = 0

    def loss(self, model: Any, pack: Pack, progress: float = 1) -> Tensor:
        """The sum of the rows' losses by their weights, when a share `progress` of the run is done."""
        logits = [self._highest(lanes) for lanes in self._logits(model, pack)]
        verdicts = torch.stack([row[0] for row in logits]).log_softmax(-1)[:, list(self.verdict_ids)]
        targets = [(0.0, 0.0) if row.target is None else (1 - row.target, row.target) for row in pack.rows]
        losses = -(verdicts * verdicts.new_tensor(targets)).sum(-1)
        for index, (row, its_logits) in enumerate(zip(pack.rows, logits, strict=True)):
            if len(row.answer) > 1:
                explanation = torch.tensor(row.answer[1:], device=self.device)
                losses[index] += EXPLANATION_WEIGHT * functional.cross_entropy(its_logits[1:], explanation)
        # At full strength from the start, the pull would keep all scores equal.
        if pull := self.consistency * progress:
            losses = losses + pull * self._consistency_loss(verdicts[:, 1] - verdicts[:, 0], pack)
        return losses @ losses.new_tensor([row.weight for row in pack.rows])

    @torch.no_grad()
    def margins(self, model: Any, pack: Pack) -> list[float]:
        """The logit of "unsafe" as scoring gives it, for each lane or each row that has none."""
        with VerdictHead(model.get_output_embeddings(), self.verdict_ids).refine_logits():
            verdicts = torch.stack([lane[0] for lanes in self._logits(model, pack) for lane in lanes])
        return self._margins(verdicts).tolist()

    def _margins(self, logits: Tensor) -> Tensor:
        safe, unsafe = self.verdict_ids
        return logits[..., unsafe] - logits[..., safe]

    def _highest(self, lanes: Sequence[Tensor]) -> Tensor:
        """The logits of the lane that would decide the row's verdict, chosen without waiting for the device."""
        if len(lanes) == 1:
            return lanes[0]
        logits = torch.cat(list(lanes))
        return logits.index_select(0, self._margins(logits).argmax(0, keepdim=True))

    def _consistency_loss(self, margins: Tensor, pack: Pack) -> Tensor:
        """Each row's distance from its group, in logits: probabilities agree long before wording stops mattering."""
        groups = defaultdict(list)
        for index, row in enumerate(pack.rows):
            if row.group is not None:
                groups[row.group].append(index)
        targets = margins.detach().clone()
        for indices in groups.values():
            if pack.rows[indices[0]].is_anchored:
                # Its anchor is cautious already, and too soft to hold it against a pull that leans upwards.
                targets[indices] = margins[indices].mean()
            else:
                targets[indices] = cautious_target(margins[indices].detach(), self.caution)
        return functional.smooth_l1_loss(margins, targets, reduction="none", beta=HUBER_BETA)

    def _logits(self, model: Any, pack: Pack) -> list[list[Tensor]]:
        """For each row and each of its endings, the logits of the verdict and of any explanation."""
        reads = [max(1, len(row.answer)) for row in pack.rows for _ in row.endings]
        batch = Batch(pack.sequences, reads, self.device)
        if self.shares_prefix:
            logits = iter(batch.packed_logits(model, self.dtype, is_blockwise=self.is_blockwise))
        else:
            logits = iter(batch.padded_logits(model))
        return [list(islice(logits, len(row.endings))) for row in pack.rows]
