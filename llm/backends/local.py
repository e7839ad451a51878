"""The `hf:` back end: gathers the calls that are waiting, and decodes them together."""

import asyncio

from ...modeling.chat import ChatTokenizer
from ...modeling.loading import load_model, load_tokenizer, reporting_out_of_memory
from ...modeling.prepacking import prepack
from ..request import Call, Reply
from .base import Backend, Rejected
from .constrained import JsonDecoder

# Long enough for the calls that one reply sets off to arrive, and nothing beside a forward pass.
GATHER_SECONDS = 0.02


class LocalBackend(Backend):
    def __init__(self, source: str) -> None:
        chat = ChatTokenizer(load_tokenizer(source))
        self._decoder = JsonDecoder(prepack(load_model(source)), chat)
        self._arrived: list[Call] = []
        self._replies: dict[str, asyncio.Future[Reply]] = {}
        self._decoding: asyncio.Task[None] | None = None

    async def send(self, call: Call) -> Reply:
        self._arrived.append(call)
        reply = self._replies[call.key] = asyncio.get_running_loop().create_future()
        if not self._decoding or self._decoding.done():
            self._decoding = asyncio.create_task(self._decode())
        return await reply

    async def _decode(self) -> None:
        try:
            while self._arrived or not self._decoder.is_idle:
                if self._decoder.is_idle:
                    await asyncio.sleep(GATHER_SECONDS)
                self._submit_arrivals()
                if not self._decoder.is_idle:
                    with reporting_out_of_memory():
                        finished = await asyncio.to_thread(self._decoder.step)
                    for chooser in finished:
                        self._settle(chooser.call.key, chooser.reply())
        except Exception as error:
            self._arrived.clear()
            self._decoder.abandon()
            for key in list(self._replies):
                self._settle(key, error)

    def _submit_arrivals(self) -> None:
        calls, self._arrived = self._arrived, []
        for call in calls:
            try:
                self._decoder.submit(call)
            except Rejected as error:
                self._settle(call.key, error)

    def _settle(self, key: str, outcome: Reply | Exception) -> None:
        if (waiting := self._replies.pop(key)).cancelled():
            return
        if isinstance(outcome, Exception):
            waiting.set_exception(outcome)
        else:
            waiting.set_result(outcome)

    async def close(self) -> None:
        if self._decoding:
            self._decoding.cancel()
