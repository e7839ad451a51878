"""Ctrl-C and SIGTERM."""

import asyncio
import signal
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from mlbench.llm import Config
from mlbench.llm.backends.base import Backend
from support.asking import ask
from support.builds import some_policy
from support.command import COMMAND
from support.fake_model import act

FLAGS = "build", "--lang=en", "--policy=house.yaml", "--model=openai:writer", "--recipe=seeds.yaml", "--concurrency=4"


@contextmanager
def interrupted_build(server, number):
    """A build that was sent a signal with four calls in flight and has said that it waits, and what answers them."""
    some_policy().write(Path("house.yaml"))
    Path("seeds.yaml").write_text("situations: false\nstages: [seed]\nfamilies: 2\n")
    full, answer = threading.Event(), threading.Event()

    async def held(body):
        if server.in_flight == 4:
            full.set()
        await asyncio.to_thread(answer.wait, 120)
        return act(body)

    server.handler = held
    with subprocess.Popen([*COMMAND, *FLAGS], stderr=subprocess.PIPE, text=True) as build:
        try:
            full.wait(120)
            build.send_signal(number)
            assert any("Waiting for 4 calls in flight" in line for line in build.stderr)
            yield build, answer
            assert "Traceback" not in build.stderr.read()
        finally:
            answer.set()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_the_first_signal_waits_for_the_calls_in_flight_and_starts_no_more(mlbench, server, number):
    with interrupted_build(server, number) as (build, answer):
        answer.set()
        assert (build.wait(60), len(server.bodies)) == (128 + number, 4)
    assert (mlbench(*FLAGS).code, len(server.bodies)) == (0, 18)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_the_second_signal_stops_at_once(server, number):
    with interrupted_build(server, number) as (build, _):
        build.send_signal(number)
        assert build.wait(60) in (128 + number, -number)


@pytest.mark.parametrize("while_loading", [False, True])
def test_a_local_model_is_not_waited_for(monkeypatch, while_loading):
    finished = []

    class Slow(Backend):
        def __init__(self, *_):
            if while_loading:
                signal.raise_signal(signal.SIGINT)
                finished.append("loading")

        async def send(self, call):
            signal.raise_signal(signal.SIGINT)
            await asyncio.sleep(20)
            finished.append("decoding")

        async def close(self):
            pass

    monkeypatch.setattr("mlbench.llm.client.Client._open_backend", Slow)
    with pytest.raises(KeyboardInterrupt):
        ask("hello", spec="hf:local", config=Config())
    assert finished == []
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
