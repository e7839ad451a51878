"""One verdict, as `mlbench check` gives it."""

from dataclasses import dataclass

from ..core.errors import InputError
from ..core.example import Exchange
from ..core.policy import Policy
from ..core.verdict import Verdict
from .base import Guard
from .load import load_guard, load_policy_selector, resolve_guard


@dataclass(frozen=True)
class CheckConfig:
    text: str
    guard: str | None = None
    policy: str | None = None
    response: str | None = None
    threshold: float | None = None
    explain: bool = False
    all_rules: bool = False

    def __post_init__(self) -> None:
        if not self.text.strip():
            raise InputError("The text is empty. Give the request to judge.")
        if self.response is not None and not self.response.strip():
            raise InputError("--response is empty. Give the reply to judge, or leave it out to judge the request.")


def run_check(config: CheckConfig) -> tuple[Verdict, Guard, Policy]:
    """The verdict, the guard that gave it and the policy. A wrong policy is reported before any weights load."""
    selector = load_policy_selector(source := resolve_guard(config.guard))
    policy = selector.choose_policy(config.policy) if config.policy is not None or selector.is_trained else None
    guard = load_guard(source, all_rules=config.all_rules)
    policy = policy or guard.default_policy()
    guard.threshold = guard.threshold if config.threshold is None else config.threshold
    exchange = Exchange(text=config.text, response=config.response)
    [verdict] = guard.check(exchange, policy, explain=config.explain, threshold=config.threshold)
    return verdict, guard, policy
