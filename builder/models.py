"""The models of a job: which writes and which judge."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..core.arguments import as_list
from ..core.errors import InputError
from ..core.locales import Locale
from ..llm import Config, Model
from ..llm.embedded import choose_embedded, warn_if_weak
from .presets import Preset, choose_preset
from .quality.jury import Judge

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ModelRoles:
    writer: Model
    judges: tuple[Judge, ...]
    endpoints: Config
    preset: Preset
    responder: Model | None = None
    """Replies to outside prompts, where their replies are to be paraphrased."""

    @property
    def all(self) -> list[Model]:
        return [self.writer, *(judge.model for judge in self.judges), *filter(None, [self.responder])]

    @property
    def uses_batch_files(self) -> bool:
        return any(model.batch_folder for model in self.all)

    @property
    def requests_in_flight(self) -> int:
        return sum({model.name: model.concurrency for model in self.all}.values())

    def require_prices(self) -> None:
        if unpriced := dict.fromkeys(model.name for model in self.all if not self.endpoints.price(model.name)):
            endpoint, _, name = next(iter(unpriced)).partition(":")
            raise InputError(
                f"--max-cost needs the price of {', '.join(unpriced)}. Put it in mlbench.yaml, per million tokens, "
                f"or cap with --max-tokens:\n  endpoints:\n    {endpoint}:\n      prices:\n"
                f"        {name}: {{input: PRICE, output: PRICE}}"
            )


def outside(models: Iterable[Model]) -> list[str]:
    """The names of those that run in another process. A server on this machine may be a gateway to any other."""
    return [model.name for model in models if not model.is_local]


def choose_models(
    model: str | None,
    judges: str | Sequence[str],
    locales: Iterable[Locale],
    *,
    config: str | Path | None,
    concurrency: int | None,
    full_size: bool,
) -> ModelRoles:
    """A job's models. Without a `model`, the embedded one writes. Without `judges`, the writer's model judges."""
    endpoints = Config.load(Path(config) if config else None)
    named = [endpoints.model(spec, concurrency) for spec in as_list(judges)]
    writer = endpoints.model(model, concurrency) if model else endpoints.model(choose_embedded())
    warn_if_weak(writer.model_name, locales)

    names = [judge.name for judge in named]
    jury = [Judge(judge, sample=names[:index].count(judge.name)) for index, judge in enumerate(named or [writer])]
    if repeated := next((judge.model.name for judge in jury if judge.sample), None):
        log.warning("%s judges more than once, so its votes are not independent.", repeated)
    return ModelRoles(writer, tuple(jury), endpoints, choose_preset(writer, full_size=full_size))
