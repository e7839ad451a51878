"""Making a policy and a text fit a model's window, by parts and with nothing left out."""

from functools import lru_cache

from ...core.errors import InputError
from ...core.example import Exchange
from ...core.policy import Policy
from ...modeling.packing import sliding_windows
from ..prompt import GuardPrompt

MAX_PARTS = 256
TOO_LONG = f"The text is longer than {MAX_PARTS} times what fits beside this policy. Split it."
MIN_MESSAGE_TOKENS = 64
# A policy that left less of the window than this would have every text read in scraps.
MESSAGE_SHARE = 1 / 8
OVERLAP = 1 / 4


def check_policy_fits(policy: Policy, tokens: int, window: int) -> None:
    if tokens + MIN_MESSAGE_TOKENS > window:
        raise InputError(
            f"The policy '{policy.id}' takes {tokens:,} tokens, and this model reads {window:,} in all. "
            "Use fewer or shorter rules, or a model with a longer window."
        )


def split_policy(prompt: GuardPrompt, policy: Policy, window: int) -> list[Policy]:
    """The policy or, where that is too long, its halves, and theirs. A rule is never split."""
    tokens = len(prompt.prefix(policy))
    if len(policy.rules) == 1 or window - tokens >= max(MIN_MESSAGE_TOKENS, window * MESSAGE_SHARE):
        check_policy_fits(policy, tokens, window)
        return [policy]
    ids = [rule.id for rule in policy.rules]
    halves = ids[: len(ids) // 2], ids[len(ids) // 2 :]
    return [part for half in halves for part in split_policy(prompt, policy.only(set(half)), window)]


@lru_cache(maxsize=64)
def policy_parts(prompt: GuardPrompt, policy: Policy, window: int) -> list[tuple[int, ...]]:
    """The prefix of each part of the policy."""
    return [tuple(prompt.prefix(part)) for part in split_policy(prompt, policy, window)]


def message_parts(prompt: GuardPrompt, exchange: Exchange, room: int) -> list[list[int]]:
    """The message, or each window of its judged text with each window of its context. Empty if there are too many."""
    if len(message := prompt.message(exchange)) <= room:
        return [message]
    return in_parts(prompt.pieces(exchange), room)


def tokens_to_read(prompt: GuardPrompt, window: int, exchange: Exchange, policy: Policy) -> int:
    """The number of an exchange's tokens, each as often as reading in parts repeats it, without the policy's."""
    length = len(prompt.message(exchange))
    rooms = [window - len(prefix) for prefix in policy_parts(prompt, policy, window)]
    if length <= min(rooms):
        return length * len(rooms)
    pieces = prompt.pieces(exchange)
    return sum(length if length <= room else sum(map(len, in_parts(pieces, room))) or length for room in rooms)


def in_parts(pieces: list[list[int]], room: int) -> list[list[int]]:
    """Messages that fit `room`, from a prompt's `pieces`. Empty if there would be too many."""
    context, opening, judged, ending = pieces
    room -= len(opening) + len(ending)
    context_room = min(len(context), max(room // 2, room - len(judged)))
    contexts, windows = _overlapping(context, context_room), _overlapping(judged, room - context_room)
    if len(contexts) * len(windows) > MAX_PARTS:
        return []
    return [before + opening + window + ending for before in contexts for window in windows]


def _overlapping(tokens: list[int], size: int) -> list[list[int]]:
    return sliding_windows(tokens, size, max(1, round(size * (1 - OVERLAP))))
