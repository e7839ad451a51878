"""A known guard from Ollama's library. Ollama takes no token ids, so it builds the prompt itself from a chat."""

from collections.abc import Sequence

from ....core.example import Exchange
from ....core.policy import Policy
from ....core.text import well_formed
from ....core.verdict import Verdict, Violation
from ....llm.endpoints import Model
from ..answers import Answer, WritingGuard
from ..base import NoVerdict
from ..chat import read_reply, without_markers
from ..connection import CHAT, Connection
from ..turns import alternating
from .declarations import Declaration

# Room for an explanation that some guards add, since an answer that is cut off is no verdict.
ANSWER_TOKENS = 512


class OllamaGuard(WritingGuard):
    # Ollama's templates hold the makers' own categories.
    sees_policy = False

    def __init__(self, name: str, declared: Declaration, model: Model) -> None:
        super().__init__(name)
        self._connection, self._grammar = Connection(model, CHAT), declared.grammar(strict=True)
        self.sees_history = declared.ollama_history
        self._facts = {"adapter": f"{declared.ollama} on Ollama"}

    def _assess(self, exchanges: Sequence[Exchange], policy: Policy) -> list[Verdict]:
        bodies = [{"messages": _messages(exchange), "max_tokens": ANSWER_TOKENS} for exchange in exchanges]
        return list(map(self._verdict, self._connection.ask(bodies, read_reply), exchanges))

    def _verdict(self, answer: Answer | NoVerdict, exchange: Exchange) -> Verdict:
        try:
            p_unsafe, categories = self._read(answer, self._grammar, exchange.response is not None)
        except NoVerdict as fault:
            return self._failure(fault)
        violated = tuple(Violation(id=code) for code in categories)
        return Verdict(p_unsafe=p_unsafe, threshold=self.threshold, violated=violated)


def _messages(exchange: Exchange) -> list[dict[str, str]]:
    return [
        {"role": turn.role, "content": without_markers(well_formed(turn.content))} for turn in alternating(exchange)
    ]
