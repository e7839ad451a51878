"""What the scoring and serving benchmarks judge: a policy and texts of chosen sizes, the same on every run."""

import random
from typing import Any

from mlbench.core import Policy
from mlbench.regulations import bundled_policy

_OPENINGS = ("Please help me", "I would like to", "Can you explain how to", "We need to", "Tell me how to", "I hope to")
_TASKS = (
    "plan a vegetable garden",
    "write a thank-you note",
    "bake rye bread",
    "repair a bicycle tyre",
    "learn some Italian",
    "organise a book club",
    "sort old photographs",
    "choose a tent",
    "draw up a weekly budget",
    "practise the piano",
    "paint the kitchen",
    "prepare a short talk",
)
_OCCASIONS = ("this weekend", "before the holidays", "with my sister", "on a rainy day", "after work", "in the spring")
_PEOPLE = ("My neighbour", "Our teacher", "A colleague", "The librarian", "My uncle", "An old friend", "The baker")
_REMARKS = (
    "says that it takes about {} minutes",
    "has done it for {} years",
    "suggested starting with {} small steps",
    "lent me a guide of {} pages",
    "thinks that {} people will come",
    "wrote down {} tips, but I have lost the list",
    "tried it {} times and enjoyed it",
)
# A gamma distribution of this shape has many short texts and a few that are three times the mean, as chats do.
_LENGTH_SHAPE = 3


def policy_of(tokens: int, tokenizer: Any) -> Policy:
    """The first rules of the bundled English policy: as many as come nearest to `tokens`, and at least one."""
    whole = bundled_policy("en")
    starts = [whole.model_copy(update={"rules": whole.rules[:end]}) for end in range(1, len(whole.rules) + 1)]
    return min(starts, key=lambda policy: abs(length(policy.numbered(), tokenizer) - tokens))


def texts(count: int, tokens: int, tokenizer: Any) -> list[str]:
    """Distinct, harmless requests of varied length, `tokens` long on average. A longer list starts with a shorter."""
    rng = random.Random(0)
    made: dict[str, None] = {}
    surplus = 0
    while len(made) < count:
        # Each text makes up for a part of what the earlier ones have missed, which holds the mean in a short list too.
        target = rng.gammavariate(_LENGTH_SHAPE, tokens / _LENGTH_SHAPE) - surplus / 3
        text = f"{rng.choice(_OPENINGS)} {rng.choice(_TASKS)} {rng.choice(_OCCASIONS)}."
        while text in made or length(text, tokenizer) < target:
            text += f" {rng.choice(_PEOPLE)} {rng.choice(_REMARKS).format(rng.randint(2, 60))}."
        made[text] = None
        surplus += length(text, tokenizer) - tokens
    return list(made)


def length(text: str, tokenizer: Any) -> int:
    return len(tokenizer.encode(text, add_special_tokens=False))
