from contextlib import ExitStack
from pathlib import Path

import pytest

from mlbench.regulations import load_policy

from .scripted import Served


@pytest.fixture
def start(monkeypatch):
    monkeypatch.delenv("MLBENCH_API_KEY", raising=False)
    with ExitStack() as stack:
        yield lambda **options: Served(stack, **options)


@pytest.fixture
def served(start):
    return start()


@pytest.fixture
def house():
    Path("house.txt").write_text("No rain.\n")
    return load_policy("house.txt")


@pytest.fixture(scope="module")
def shared():
    """One server for the many requests that never reach its guard."""
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.delenv("MLBENCH_API_KEY", raising=False)
        yield Served(stack)
