"""How much a server takes on."""

from dataclasses import asdict, dataclass

from ...core.errors import InputError


@dataclass(frozen=True)
class Limits:
    body_bytes: int = 1024 * 1024
    policy_bytes: int = 64 * 1024
    """An inline policy, as JSON in UTF-8."""
    policy_rules: int = 100
    """In an inline policy. Explaining a verdict can take a pass for each."""
    texts: int = 256
    """In one request."""
    tokens: int = 100_000
    """That the guard reads for one request, without those of the policy."""
    queue: int = 1024
    """Texts that wait for the guard, over all requests."""
    batch: int = 32
    """Texts in one call to the guard. Their answers leave together."""
    upload_seconds: float = 60
    busy_seconds: float = 5
    """On one batch, before `/health` says that the guard is busy."""
    stall_seconds: float = 120
    """Without a sign of progress, before `/health` fails."""

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not value > 0:
                raise InputError(f"The limit on {name.replace('_', ' ')} is {value}. Give a number above 0.")
