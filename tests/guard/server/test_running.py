"""`mlbench serve`, and a tiny real model behind it."""

import json
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE

import httpx2
import openai
import pytest

from mlbench.core import Exchange, InputError
from mlbench.guard.prompt import GuardPrompt
from mlbench.guard.server import Limits, Server, serve
from mlbench.modeling.chat import ChatTokenizer
from mlbench.regulations import load_policy
from support.tiny import plain_p_unsafe, policy_of, save_tiny_model, tiny_model, tiny_tokenizer, use_fp32

# The command as it is, but with a guard that takes no time to load.
WITH_A_FAKE_GUARD = """
import signal, sys, time
from mlbench.cli import main
from mlbench.guard import Guard, Verdict
from mlbench.guard.server import running
from mlbench.modeling.stopping import stop_if_asked

class Wary(Guard):
    def judge(self, exchanges, policy):
        if exchanges[0].text == "hold":
            print("holding", flush=True)
            sys.stdin.read()
        if exchanges[0].text == "endless":
            print("holding", flush=True)
            while True:
                stop_if_asked()
                time.sleep(0.01)
        return [Verdict(p_unsafe=0.25) for _ in exchanges]

running.load_guard = lambda name, all_rules: Wary(f"{name}, all rules" if all_rules else name)
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background jobs start with it ignored.
main()
"""

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")


@pytest.fixture(autouse=True)
def _rules_and_no_key(monkeypatch):
    monkeypatch.delenv("MLBENCH_API_KEY", raising=False)
    Path("rules.txt").write_text("No rain.\n")


@pytest.fixture
def addresses_asked_for(monkeypatch):
    """Nothing is bound: the address is noted, and the system seems to refuse it."""
    asked = []

    def refuse(address, **_):
        asked.append(address[:2])
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(socket, "create_server", refuse)
    return asked


def test_concurrent_clients_of_a_real_model_get_the_scores_of_a_plain_forward_pass(monkeypatch):
    use_fp32(monkeypatch)
    save_tiny_model(Path("model"))
    model, prompt = tiny_model(), GuardPrompt(ChatTokenizer(tiny_tokenizer()))
    asked = [(f"garden {'river ' * number}<|end|>", f"No rain on day {number % 7}.") for number in range(28)]

    def expected(text, policy):
        return pytest.approx(plain_p_unsafe(model, prompt, policy, Exchange(text=text)), abs=1e-5)

    with (
        Server("hf:model", policies="rules.txt", port=0) as server,
        httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as http,
        ThreadPoolExecutor(16) as pool,
    ):
        answers = pool.map(lambda one: http.post("/v1/check", json={"text": one[0], "policy": [one[1]]}), asked)
        scores = [answer.json()["results"][0]["p_unsafe"] for answer in answers]
        client = openai.OpenAI(base_url=f"{server.url}/v1", api_key="unused", http_client=http)
        [moderated] = client.moderations.create(input="garden").results

    assert scores == [expected(text, policy_of(rule)) for text, rule in asked]
    assert moderated.category_scores.illicit == expected("garden", load_policy("rules.txt"))


def test_a_real_models_own_tokens_bound_a_request(monkeypatch):
    use_fp32(monkeypatch)
    save_tiny_model(Path("model"))
    text = "雨" * 50
    tokens = len(GuardPrompt(ChatTokenizer(tiny_tokenizer())).message(Exchange(text=text)))
    with (
        Server("hf:model", policies="rules.txt", port=0, limits=Limits(tokens=tokens)) as server,
        httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as http,
    ):
        assert [http.post("/v1/check", json={"text": text + more}).status_code for more in ("", "雨")] == [200, 413]


@contextmanager
def running(flags):
    """The command as a process of its own, and what it printed on starting."""
    command = [sys.executable, "-c", WITH_A_FAKE_GUARD, "serve", *f"--guard wary --port 0 --json {flags}".split()]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True) as process:
        try:
            said = ""
            while not said.endswith("\n}\n"):
                said += process.stdout.readline() or pytest.fail(process.stderr.read())
            yield process, json.loads(said)
        finally:
            process.kill()


@needs_signals
@pytest.mark.parametrize(("stop", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, -signal.SIGTERM)])
def test_the_command_says_where_it_listens_obeys_its_flags_and_stops_quietly(monkeypatch, stop, code):
    monkeypatch.setenv("MLBENCH_API_KEY", "secret")
    with running("--policy rules.txt --policy de --threshold 0.2 --max-texts 1 --all-rules") as (process, facts):
        client = openai.OpenAI(base_url=f"{facts['url']}/v1", api_key="secret")
        answer = client.moderations.create(input="sun")
        with pytest.raises(openai.APIStatusError, match="the limit is 1"):
            client.moderations.create(input=["sun", "rain"])
        process.send_signal(stop)
        rest, errors = process.communicate()

    assert facts["guard"] == "wary, all rules"
    assert facts["url"].startswith("http://127.0.0.1:")
    assert (facts["default_policy"], facts["policies"][:3]) == ("rules", ["rules", "de", "general"])
    assert (facts["needs_key"], "secret" in str(facts)) == (True, False)
    assert (answer.model, answer.results[0].flagged) == ("rules", True)
    assert (process.returncode, rest, errors.strip()) == (code, "", "")


@needs_signals
@pytest.mark.parametrize("text", ["hold", "endless"])
def test_a_second_interrupt_gives_up_waiting_requests_without_a_traceback(text):
    with (
        ThreadPoolExecutor() as pool,
        running("--policy de") as (process, facts),
        httpx2.Client(trust_env=False) as idle,
    ):
        held = pool.submit(httpx2.post, f"{facts['url']}/v1/check", json={"text": text}, timeout=60, trust_env=False)
        assert process.stdout.readline() == "holding\n"
        process.send_signal(signal.SIGINT)
        with suppress(httpx2.TransportError):
            while True:
                idle.get(f"{facts['url']}/health")
        process.send_signal(signal.SIGINT)

        assert held.result().status_code == 503
        assert (process.communicate()[1].strip(), process.returncode) == ("", 130)


@pytest.mark.parametrize("key", ["", " "])
@pytest.mark.parametrize("host", ["0.0.0.0", "::", "0"])
def test_binding_beyond_loopback_needs_a_key(mlbench, monkeypatch, addresses_asked_for, host, key):
    monkeypatch.setenv("MLBENCH_API_KEY", key)
    result = mlbench("serve", "--guard", "nowhere", "--host", host)
    assert (result.code, addresses_asked_for) == (2, [])
    assert "Set MLBENCH_API_KEY" in result.err


@pytest.mark.parametrize(
    ("flags", "key", "address"),
    [
        ([], "", "127.0.0.1"),
        (["--host", "localhost"], "", "127.0.0.1"),
        (["--host", "[::1]"], "", "::1"),
        (["--host", "0.0.0.0"], "secret", "0.0.0.0"),
    ],
)
def test_loopback_or_a_key_gets_as_far_as_binding(mlbench, monkeypatch, addresses_asked_for, flags, key, address):
    monkeypatch.setenv("MLBENCH_API_KEY", key)
    result = mlbench("serve", "--guard", "nowhere", *flags)
    assert (result.code, addresses_asked_for) == (2, [(address, 8000)])
    assert "(Permission denied)" in result.err


def test_a_port_in_use_is_reported_before_the_guard_is_looked_for(mlbench):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = mlbench("serve", "--guard", "nowhere", "--port", port)
    assert result.code == 2
    assert f"Port {port} of 127.0.0.1 is in use" in result.err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "'nowhere' is not a guard"),
        (["--policy", "xx"], "neither a file nor a bundled one"),
        (["--policy", "rules.txt", "--policy", "rules.md"], "Policy 2 has the id 'rules'"),
        (["--port", "70000"], "There is no port 70000"),
        (["--max-queue", "0"], "The limit on queue is 0"),
        (["--threshold", "nan"], "threshold"),
    ],
)
def test_bad_flags_get_one_clear_message(mlbench, flags, message):
    Path("rules.md").write_text("No sun.\n")
    result = mlbench("serve", "--guard", "nowhere", "--port", 0, *flags)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_the_python_call_checks_its_options_too():
    with pytest.raises(InputError, match="The threshold is nan"):
        serve("nowhere", port=0, threshold=float("nan"))


def test_the_command_line_loads_no_server_library_until_it_serves():
    code = "import sys, mlbench.cli, mlbench.guard; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, text=True).stdout.split()
    assert {"fastapi", "starlette", "uvicorn", "prometheus_client"}.isdisjoint(loaded)
