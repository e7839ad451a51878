"""Dry runs, which send nothing: they replay the ledger, and count what the missing replies would use."""

import hashlib
from collections.abc import Iterable

from .asker import Asker, request_key
from .endpoints import Model
from .ledger.store import Ledger, Usage
from .request import Answer, Answered, Call, Deferred, Reply, Request, estimate_tokens

_DIGITS = str.maketrans("abcdef", "048159")


def stand_in(characters: int, *seed: object) -> str:
    """A text for a `typical` answer. Digits are in no language and like no other text, so every gate passes them."""
    return hashlib.shake_128(repr(seed).encode()).hexdigest(characters // 2).translate(_DIGITS)


class DryRun(Asker):
    """An asker that gives a request's `typical` answer for a missing reply. What follows from it is never written."""

    def __init__(self, ledger: Ledger, past: Iterable[Usage] = ()) -> None:
        """`past` is what replies have really used, and beats an estimate: it includes a model's reasoning."""
        super().__init__(ledger)
        self._past = {(row.model, row.stage): row for row in past}
        self._needed: dict[tuple[str, str], Usage] = {}
        self._counted: set[str] = set()

    @property
    def needed(self) -> list[Usage]:
        return list(self._needed.values())

    async def _fetch(self, model: Model, call: Call) -> Reply:
        text = call.request.typical.model_dump_json()
        if call.key in self._counted:
            return Reply(text=text)  # A real run would find it in the ledger.
        self._counted.add(call.key)
        key = model.name, call.request.stage
        tokens = call.request.input_tokens, estimate_tokens(text)
        if past := self._past.get(key):
            tokens = max(tokens[0], past.input_tokens // past.calls), past.output_tokens // past.calls
        self._needed[key] = self._needed.get(key, Usage(*key)).plus(*tokens)
        return Reply(text=text)


class RecordingDryRun(DryRun):
    """A dry run that notes the key of every request, to find the stored replies that nothing asks for."""

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self.asked: set[str] = set()
        self.deferred_stage = ""
        """A stage whose requests are treated as if they waited in a batch file."""

    async def ask(self, model: Model, request: Request[Answer]) -> Answered[Answer]:
        self.asked.add(request_key(model, request))
        if request.stage == self.deferred_stage:
            raise Deferred
        return await super().ask(model, request)
