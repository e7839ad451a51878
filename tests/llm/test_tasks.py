import asyncio
import signal
import threading

import pytest

from mlbench.core import MlbenchError
from mlbench.llm import Deferred, NoAnswer, for_each, run, together
from support.asking import ask, echo


async def fail(error):
    raise error


def test_asking_works_inside_a_running_loop(server):
    server.handler = echo

    async def cell():
        return ask("hello")

    assert asyncio.run(cell()) == ["hello"]


def test_interrupting_a_notebook_stops_the_work():
    finished = []

    async def work():
        await asyncio.sleep(0.2)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        await asyncio.sleep(20)
        finished.append(True)

    async def cell():
        run(work())

    loop, before = asyncio.new_event_loop(), signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            loop.run_until_complete(cell())
    finally:
        signal.signal(signal.SIGINT, before)
        loop.close()
    assert not finished


def test_a_deferred_step_lets_the_others_finish():
    finished = []

    async def slow():
        await asyncio.sleep(0.01)
        finished.append(True)

    with pytest.raises(Deferred):
        run(together([fail(Deferred()), slow()]))
    assert finished


def test_an_error_that_ends_the_run_is_not_hidden_by_a_lesser_one():
    with pytest.raises(MlbenchError):
        run(together(map(fail, [Deferred(), NoAnswer("refused"), MlbenchError()])))


def test_the_first_error_stops_the_remaining_items():
    started = []

    async def work(item):
        started.append(item)
        await (fail(MlbenchError()) if item == 1 else asyncio.Event().wait())

    with pytest.raises(MlbenchError):
        run(for_each(range(10), work, at_once=3))
    assert started == [0, 1, 2]
