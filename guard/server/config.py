"""The settings of a server."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from ...core.arguments import check_fraction
from ...core.errors import InputError
from ...regulations import PolicySpec


@dataclass(frozen=True)
class Limits:
    body_bytes: int = 1024 * 1024
    policy_bytes: int = 64 * 1024
    """The size of an inline policy, as JSON in UTF-8."""
    policy_rules: int = 100
    """Rules in an inline policy. Explaining a verdict can take a pass for each."""
    texts: int = 256
    """Texts in one request."""
    tokens: int = 100_000
    """Tokens that the guard reads for one request, without those of the policy."""
    queue: int = 1024
    """Texts that wait for the guard, over all requests."""
    batch: int = 32
    """Texts in one call to the guard. Their answers leave together."""
    prompt_bytes: int = 64 * 1024 * 1024
    """Memory for the prompts that wait for their replies from a gateway."""
    prompt_seconds: float = 600
    """Time for which such a prompt is kept."""
    upload_seconds: float = 60
    busy_seconds: float = 5
    """Time on one batch, before `/health` says that the guard is busy."""
    stall_seconds: float = 120
    """Time without a sign of progress, before `/health` fails."""

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not value > 0:
                raise InputError(f"The limit on {name.replace('_', ' ')} is {value}. Give a number above 0.")


@dataclass(frozen=True)
class ServerConfig:
    policies: PolicySpec | Sequence[PolicySpec] = ()
    """Policies to offer beside the guard's own and the bundled ones. The first is the default, or else the guard's."""
    host: str = "127.0.0.1"
    port: int = 8000
    """0 takes any free port."""
    threshold: float | None = None
    limits: Limits = field(default_factory=Limits)
    all_rules: bool = False
    """Whether to ask every rule, in a guard that otherwise asks only those near the text."""

    def __post_init__(self) -> None:
        check_fraction("The threshold", self.threshold)
