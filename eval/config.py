"""The options of `eval`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from ..core.arguments import as_list, check_fraction
from ..core.errors import InputError
from ..data import Columns
from ..regulations import PolicySpec
from .folder import OutputConfig
from .metrics.classification import FIXED_FPR
from .metrics.requirements import Requirement
from .probes.builtin import PROBE_ROWS


@dataclass(frozen=True)
class Analysis:
    """How scores become metrics."""

    threshold: float | None = None
    """The score above which a row is flagged. By default each verdict's own, or the one in the scores' file, or 0.5."""
    fit_thresholds: bool = False
    """Whether to fit a threshold for each locale, on the validation split."""
    fixed_fpr: float = FIXED_FPR
    require: Sequence[str] = ()
    keep_text: bool = True

    def __post_init__(self) -> None:
        check_fraction("--threshold", self.threshold)
        check_fraction("--fixed-fpr", self.fixed_fpr)
        if self.fit_thresholds and self.threshold is not None:
            raise InputError("--threshold and --fit-thresholds contradict each other. Give one.")
        self.requirements()

    def requirements(self) -> list[Requirement]:
        return list(map(Requirement.parse, as_list(self.require)))


@dataclass(frozen=True, kw_only=True)
class EvalConfig(OutputConfig):
    split: str | None = None
    columns: Columns = field(default_factory=Columns)
    analysis: Analysis = field(default_factory=Analysis)
    policy: PolicySpec | None = None
    probes: Collection[str] = ()
    probe_rows: int = PROBE_ROWS
    all_rules: bool = False
    sample: int | None = None
    """About how many rows to score, in whole families. By default, all."""
    seed: int = 0
    send_traffic: bool = False
    """Whether rows of real traffic may go to a guard on another machine."""

    def __post_init__(self) -> None:
        if self.sample is not None and self.sample < 1:
            raise InputError(f"--sample is {self.sample}. Give a number of rows, or leave it out to score all.")
