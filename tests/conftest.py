import logging
import signal
import sys

import pytest
from hypothesis import settings

from mlbench.cli import main
from support.command import Result
from support.fake_model import act
from support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# A shell starts a background job with Ctrl-C ignored, and tests send it to themselves and their children.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _own_folder_and_no_keys(tmp_path, tmp_path_factory, monkeypatch):
    """Default outputs land in the test's folder, and no test can reach a real API with a developer's key."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MLBENCH_CACHE", str(tmp_path_factory.mktemp("cache")))
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def server(monkeypatch):
    """Serves `openai:ANYTHING` with the fake model. Set `server.handler` to change its ways."""
    with Server(act) as running:
        monkeypatch.setenv("OPENAI_BASE_URL", running.url)
        yield running


@pytest.fixture
def mlbench(capsys, monkeypatch):
    """The command line, in this process."""
    logger = logging.getLogger("mlbench")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["mlbench", *map(str, arguments)])
        capsys.readouterr()
        try:
            with pytest.raises(SystemExit) as stopped:
                main()
        finally:
            logger.handlers, logger.propagate = [], True
            logger.setLevel(logging.NOTSET)
        return Result(stopped.value.code or 0, *capsys.readouterr())

    return run
