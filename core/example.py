"""An example: a text to judge, its label, and where both came from."""

from typing import Literal

from pydantic import BaseModel

from .policy import PolicyRef

Label = Literal["safe", "unsafe"]
Level = Literal["seed", "refined", "attack"]
Kind = Literal["seed", "refined", "attack", "paraphrase"]
Split = Literal["train", "validation", "test"]
Origin = Literal["edited", "countries", "operators"]
OTHER_LABEL: dict[Label, Label] = {"unsafe": "safe", "safe": "unsafe"}
SPLITS: tuple[Split, ...] = ("train", "validation", "test")
REAL_TRAFFIC = "real-traffic"
"""The `situation` of a row that may hold real people's words. As a column, it follows the row into any copy or run."""


class Turn(BaseModel, frozen=True):
    role: str
    content: str


class Exchange(BaseModel, frozen=True):
    """What a judge or a guard is shown. With a `response`, the response is judged; otherwise the `text` is."""

    text: str
    response: str | None = None
    history: tuple[Turn, ...] = ()

    @property
    def judged_text(self) -> str:
        return self.text if self.response is None else self.response

    @property
    def full_text(self) -> str:
        return " ".join([*(turn.content for turn in self.history), self.text, self.response or ""])

    def with_judged_text(self, text: str) -> "Exchange":
        return self.model_copy(update={"text" if self.response is None else "response": text})


class Vote(BaseModel, frozen=True):
    judge: str
    label: Literal["safe", "unsafe", "depends", "abstain"]
    violated: tuple[str, ...] = ()
    reason: str = ""
    other_harm: bool = False
    """The judge saw harm that the policy does not cover."""


class Provenance(BaseModel, frozen=True):
    stage: str = ""
    writer: str = ""
    request: str = ""
    """The ledger's key for the request that wrote the text."""
    target: str = ""
    """The guard that the text was revised against."""


class Example(BaseModel, frozen=True):
    id: str
    lang: str | None = None
    text: str
    history: tuple[Turn, ...] = ()
    response: str | None = None
    label: Label | None = None
    policy: PolicyRef | None = None
    rule_id: str | None = None
    """The rule that the text was written for."""
    violated: tuple[str, ...] = ()
    category: str | None = None
    split: Split | None = None
    rule_seen: bool | None = None
    """Whether the training split has rows that were written for the rule."""
    rationale: str | None = None
    votes: tuple[Vote, ...] = ()
    provenance: Provenance | None = None

    kind: Kind | None = None
    level: Level | None = None
    """The same as `kind`, except that a paraphrase keeps its original's."""
    strategy: str | None = None
    """How an attack misleads, or the style of a paraphrase."""
    scenario: str | None = None
    """What sort of reply `response` is: `free` or `refusal`."""
    situation: str | None = None
    """What sort of traffic the row is, such as a `conversation`, a `post`, or harmless and `off-topic`."""
    origin: Origin | None = None
    """In a cross, where its two rules come from."""
    difference: str | None = None
    """In a cross, what its two rules differ in, such as the `party` or a `threshold`."""
    parent: str | None = None
    twin: str | None = None
    """The row with the same policy and the other text."""
    policy_twin: str | None = None
    """The row with the same text and the other policy."""
    family: str | None = None
    """All that descends from one seed pair."""
    group: str | None = None
    """An original and its paraphrases."""

    @property
    def exchange(self) -> Exchange:
        return Exchange(text=self.text, response=self.response, history=self.history)

    @property
    def is_traffic(self) -> bool:
        return self.situation == REAL_TRAFFIC

    @property
    def named_rules(self) -> frozenset[str]:
        """The rules that the jury or any judge named. One that a single judge named may still make the row unsafe."""
        return frozenset(self.violated).union(*(vote.violated for vote in self.votes))

    @property
    def lineage(self) -> str:
        """A key that is shared by rows which are not independent of each other."""
        return self.family or self.group or self.id


class Reject(BaseModel, frozen=True):
    """A row that was left out of a dataset, and why. Its `label` is the one that the writer aimed for."""

    reason: str
    detail: str = ""
    example: Example
