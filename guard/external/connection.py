"""A guard's requests to an OpenAI-compatible server, over the model client's transport and retries."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ...core.errors import MlbenchError
from ...llm.backends.base import Rejected, TransientError
from ...llm.backends.completions import Body, Dialect
from ...llm.backends.retries import Retrier
from ...llm.backends.transport import CHAT, MODERATIONS, Filtered, Transport
from ...llm.endpoints import Model
from ...llm.tasks import for_each, run
from ...modeling.stopping import stop_if_asked
from .answers import TOP_LOGPROBS
from .base import NoVerdict

Result = TypeVar("Result")

# What to ask for when a server refuses more. Azure gives five, and reasoning models none.
FEWER_TOP_LOGPROBS = 5


class Connection:
    def __init__(self, model: Model, route: str) -> None:
        self.transport, self._retrier, self._dialect = Transport(model, route), Retrier(model), Dialect(model)
        self._model, self._route, self._top_logprobs = model, route, TOP_LOGPROBS

    def ask(self, bodies: Sequence[Body], read: Callable[[Any, Body], Result | None]) -> list[Result | NoVerdict]:
        """For each body, what `read` makes of its reply, as in `Transport.post`, or why there is none."""
        results: dict[int, Result | NoVerdict] = {}

        async def ask_one(index: int) -> None:
            stop_if_asked()
            results[index] = await self._ask(bodies[index], read)

        async def ask_all() -> None:
            try:
                await for_each(range(len(bodies)), ask_one, self._model.concurrency)
            finally:
                await self.transport.close()

        run(ask_all())
        return [results[index] for index in range(len(bodies))]

    async def _ask(self, body: Body, read: Callable[[Any, Body], Result | None]) -> Result | NoVerdict:
        try:
            return await self._retrier.run(lambda: self.transport.post(lambda: self._complete(body), read, self._learn))
        except NoVerdict as error:
            return error
        except Filtered as error:
            return NoVerdict(f"The server's content filter refused the text ({error.args[0]}).")
        except Rejected as error:
            return NoVerdict(f"The server refused the text ({error}).")
        except TransientError as error:
            if not self._retrier.gives_up_after(error):
                return NoVerdict(f"The server failed ({error}).")
            raise MlbenchError(f"{self._model.name} keeps failing ({error}). Mend that, and run this again.") from None

    def _complete(self, body: Body) -> Body:
        """The body with our settings, less those that this server has refused."""
        sent: Body = {"model": self._model.model_name} | body
        if self._route == MODERATIONS:
            return sent
        sent |= self._dialect.sampling(sent.pop("max_tokens"), temperature=0)
        if count := self._top_logprobs:
            sent |= {"logprobs": True, "top_logprobs": count} if self._route == CHAT else {"logprobs": count}
        return sent | self._model.endpoint.options

    def _learn(self, complaint: str, sent: Body) -> None:
        if "logprobs" in complaint.lower() and (count := sent.get("top_logprobs") or sent.get("logprobs")):
            self._top_logprobs = min(self._top_logprobs, FEWER_TOP_LOGPROBS if count == TOP_LOGPROBS else 0)
        else:
            self._dialect.learn(complaint, sent)
