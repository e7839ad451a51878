"""The guard that attacks are revised against."""

import asyncio
from pathlib import Path

from ...core.errors import MlbenchError
from ...core.example import Example
from ...core.folders import MANIFEST
from ...core.policy import Policy
from ...core.text import fingerprint
from ...core.verdict import Verdict
from ...guard import Guard, GuardSpec, load_guard
from ...guard.load import resolve_guard
from ...llm import Asker, DryRun, Reply


class TargetGuard:
    def __init__(self, spec: GuardSpec) -> None:
        self._source = spec if isinstance(spec, Guard) else resolve_guard(spec)
        self._loading = asyncio.Lock()
        if isinstance(self._source, Path):
            self.name = self._source.resolve().name
            self._identity = fingerprint((self._source / MANIFEST).read_text(encoding="utf-8"))
        else:
            self.name = self._identity = self._source if isinstance(self._source, str) else self._source.name

    async def verdict(self, asker: Asker, row: Example, policy: Policy) -> Verdict:
        """The guard's verdict, kept in the ledger: a score that changed in its last digit would make a new request."""
        key = fingerprint("target", self._identity, policy.hash, row.exchange.model_dump(), length=32)
        if stored := asker.ledger.get(key):
            return Verdict.model_validate_json(stored.text)
        if isinstance(asker, DryRun):
            # As if the guard were never fooled, which prices every round.
            return Verdict(p_unsafe=1)
        async with self._loading:
            self._source = guard = await asyncio.to_thread(load_guard, self._source)
            [verdict] = await asyncio.to_thread(guard.check, row.exchange, policy)
        if verdict.error:
            raise MlbenchError(f"The target {self.name} cannot score an attack: {verdict.error}")
        asker.ledger.put(key, f"hf:{self.name.removeprefix('hf:')}", "target", Reply(text=verdict.model_dump_json()))
        return verdict
