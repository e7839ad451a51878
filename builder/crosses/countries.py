"""Crosses of two countries' real rules that differ on the same act."""

from pydantic import BaseModel

from ...llm import Asker, Model, Request, stand_in
from ..prompts.rendering import conversation
from .cross import Cross, RuleSource, Side

PAIRS_PER_COUNTRY = 4


class CountryPair(BaseModel):
    first: int
    second: int
    breaks_first: str
    breaks_second: str


class CountryPairs(BaseModel):
    pairs: list[CountryPair]


async def pair_countries(asker: Asker, writer: Model, ours: RuleSource, theirs: RuleSource, seed: str) -> list[Cross]:
    """The crosses that the writer finds between two policies. There may be none."""
    first, second = ours.law, theirs.law
    messages = conversation("countries", (PAIRS_PER_COUNTRY,), first=first.numbered(), second=second.numbered())
    sketch = stand_in(120)
    typical = [
        CountryPair(first=number, second=number, breaks_first=sketch, breaks_second=sketch)
        for number in range(1, PAIRS_PER_COUNTRY + 1)
    ]
    answer = (await asker.ask(writer, Request("countries", messages, CountryPairs(pairs=typical), 1200))).value
    crosses = []
    for number, pair in enumerate(answer.pairs[:PAIRS_PER_COUNTRY]):
        if not (0 < pair.first <= len(first.rules) and 0 < pair.second <= len(second.rules)):
            continue
        one, other = first.rules[pair.first - 1], second.rules[pair.second - 1]
        # A law that both countries have is the same in both, and no one text is both a request and a reply.
        if not one.provisions & other.provisions and {one.covers, other.covers} != {"requests", "replies"}:
            sides = (ours, one, pair.breaks_first), (theirs, other, pair.breaks_second)
            both = [Side(source.around(rule), rule, breach, f"{seed}/{number}") for source, rule, breach in sides]
            crosses.append(Cross(both[0], both[1], "countries", "country"))
    return crosses
