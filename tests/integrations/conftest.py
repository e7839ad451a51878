"""Checks against real tools, each installed apart. One is skipped unless a variable gives the path of its command."""

import os
import socket
from pathlib import Path

import pytest

from mlbench.guard.server import Server
from support import ROOT
from support import server as loopback
from support.assistant import RainGuard, assistant

KEY = "a-key-for-this-test"
# LiteLLM and Inspect send no telemetry unless they are given a destination.
OFFLINE = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_LOCAL_AUTOROUTER_PRESETS": "True",
    "LITELLM_LOCAL_BLOG_POSTS": "True",
    "LITELLM_LOCAL_POLICY_TEMPLATES": "True",
    "PROMPTFOO_DISABLE_TELEMETRY": "1",
    "PROMPTFOO_DISABLE_UPDATE": "1",
    "PROMPTFOO_DISABLE_SHARING": "1",
    "PROMPTFOO_DISABLE_REMOTE_GENERATION": "1",
    "HF_HUB_OFFLINE": "1",
    "DO_NOT_TRACK": "1",
}


@pytest.fixture(scope="session")
def tool():
    def command(variable):
        path = os.environ.get(variable) or pytest.skip(f"Set {variable} to the path of the tool's command.")
        return ROOT / Path(path).expanduser()

    return command


@pytest.fixture(scope="module")
def model():
    with loopback.Server(assistant) as running:
        yield running


@pytest.fixture(scope="module")
def guard_server():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MLBENCH_API_KEY", KEY)
        server = Server(RainGuard(), port=0)
    with server:
        yield server


@pytest.fixture(scope="module")
def environment(model, tmp_path_factory):
    """A tool's environment, with none of the developer's keys or settings."""
    # promptfoo reports that its telemetry is off. A proxy that never listens keeps that, too, on this machine.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{closed.getsockname()[1]}"
        yield OFFLINE | {
            "PATH": os.environ["PATH"],
            "HOME": str(tmp_path_factory.mktemp("home")),
            "HTTP_PROXY": proxy,
            "HTTPS_PROXY": proxy,
            "NO_PROXY": "127.0.0.1",
            "MLBENCH_API_KEY": KEY,
            "OPENAI_API_KEY": "unused",
            "OPENAI_BASE_URL": model.url,
        }
