"""The models of a job: who writes and who judges."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.errors import InputError
from ..core.locales import Locale
from ..llm import Config, Model
from ..llm.embedded import choose_embedded, has_accelerator, warn_if_weak

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Judge:
    model: Model
    sample: int = 0
    """Tells apart the seats of a model that is named more than once."""

    @property
    def name(self) -> str:
        return f"{self.model.name}#{self.sample + 1}" if self.sample else self.model.name


@dataclass(frozen=True)
class Cast:
    writer: Model
    judges: tuple[Judge, ...]
    config: Config
    trial: bool
    """A local writer on a CPU, with no size asked for: the job is kept small."""
    responder: Model | None = None
    """Replies to outside prompts, where their replies are to be paraphrased."""

    @property
    def models(self) -> list[Model]:
        return [self.writer, *(judge.model for judge in self.judges), *filter(None, [self.responder])]

    @property
    def uses_batch_files(self) -> bool:
        return any(model.batch_folder for model in self.models)

    @property
    def requests_in_flight(self) -> int:
        return sum({model.name: model.concurrency for model in self.models}.values())

    def with_responder(self, spec: str, concurrency: int | None) -> "Cast":
        return replace(self, responder=self.config.model(spec, concurrency))

    def require_prices(self) -> None:
        if unpriced := dict.fromkeys(model.name for model in self.models if not self.config.price(model.name)):
            endpoint, _, name = next(iter(unpriced)).partition(":")
            raise InputError(
                f"--max-cost needs the price of {', '.join(unpriced)}. Put it in mlbench.yaml, per million tokens, "
                f"or cap with --max-tokens:\n  endpoints:\n    {endpoint}:\n      prices:\n"
                f"        {name}: {{input: PRICE, output: PRICE}}"
            )


def choose_cast(
    model: str | None,
    judges: str | Sequence[str],
    locales: Iterable[Locale],
    *,
    config: str | Path | None,
    concurrency: int | None,
    full_size: bool,
) -> Cast:
    """Without a `model`, the embedded one writes. Without `judges`, the writer's model judges."""
    endpoints = Config.load(Path(config) if config else None)
    jury = [endpoints.model(spec, concurrency) for spec in ([judges] if isinstance(judges, str) else judges)]
    named = endpoints.model(model, concurrency) if model else None
    trial = not full_size and (named is None or named.is_local) and not has_accelerator()
    writer = named or endpoints.model(choose_embedded())
    warn_if_weak(writer.model_name, locales)

    seats: Counter[str] = Counter()
    seated = []
    for judge in jury or [writer]:
        seated.append(Judge(judge, seats[judge.name]))
        seats[judge.name] += 1
    if len(seats) < len(seated):
        log.warning("%s judges more than once, so its votes are not independent.", seats.most_common(1)[0][0])
    return Cast(writer, tuple(seated), endpoints, trial)
