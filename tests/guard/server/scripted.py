"""A real uvicorn on loopback, in front of a scripted guard."""

import json
import math
import socket
import threading
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import httpx2
import openai
from prometheus_client.parser import text_string_to_metric_families

from mlbench.core import InputError, Verdict
from mlbench.core.verdict import Violation
from mlbench.guard import Guard
from mlbench.guard.server import Server
from mlbench.modeling.stopping import stop_if_asked
from mlbench.regulations import bundled_policy

PATIENCE = 30


def score(text, policy):
    """Different for every text and policy, and unsafe where the text speaks of rain."""
    return zlib.crc32(f"{text}{policy.numbered()}".encode()) / 2**33 + (0.5 if "rain" in text else 0)


class Scripted(Guard):
    def __init__(self):
        super().__init__("scripted")
        self.calls, self.threads = [], set()
        self.holding, self.released = threading.Event(), threading.Event()

    @property
    def batches(self):
        return [[exchange.text for exchange in exchanges] for exchanges, _ in self.calls]

    def judge(self, exchanges, policy):
        self.calls.append((exchanges, policy))
        self.threads.add(threading.get_ident())
        if "Endless" in policy.numbered():
            raise InputError("The policy is too long for this model.")
        return [self.verdict(exchange.judged_text, policy) for exchange in exchanges]

    def verdict(self, text, policy):
        match text:
            case "hold":
                self.holding.set()
                self.released.wait(PATIENCE)
            case _ if text.startswith("endless"):
                self.holding.set()
                while not self.released.wait(0.01):
                    stop_if_asked()
            case "crash":
                raise RuntimeError("a fault in /srv/weights")
            case "exit":
                raise SystemExit
            case "too long":
                return Verdict(p_unsafe=None, error="It does not fit.")
            case "nan":
                return Verdict(p_unsafe=math.nan)
            case "silent":
                return Verdict(p_unsafe=None)
            case "doubtful":
                return Verdict(p_unsafe=0.0, error="The reply was cut off.")
        return Verdict(p_unsafe=score(text, policy))

    def explain(self, exchanges, policy, verdicts):
        violated = (Violation(id=policy.rules[0].id, citation=policy.rules[0].citation),)
        return [verdict.model_copy(update={"violated": violated, "reason": "It is wet."}) for verdict in verdicts]


class RuleByRule(Scripted):
    """Gives the first two rules a score each. It reads no history."""

    names_rules, sees_history = True, False

    def verdict(self, text, policy):
        first, second = policy.rules[:2]
        if "rain" not in text:
            return Verdict(p_unsafe=0.1, rule_scores={first.id: 0.1})
        violated = (Violation(id=first.id, citation=first.citation),)
        return Verdict(p_unsafe=0.9, violated=violated, rule_scores={first.id: 0.9, second.id: 0.3})


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Served:
    def __init__(self, stack, own=(), missing=(), guard=None, **options):
        self.guard = guard or Scripted()
        self.guard.policies, self.guard.missing_policies = own, missing
        self.pool = stack.enter_context(ThreadPoolExecutor(64))
        self.server = Server(self.guard, port=0, **options)
        self.http = stack.enter_context(
            httpx2.Client(base_url=self.server.url, timeout=PATIENCE, trust_env=False, verify=False)
        )
        stack.enter_context(self.server)
        stack.callback(self.guard.released.set)
        self.guard.calls.clear()

    def check(self, **body):
        return self.http.post("/v1/check", content=json.dumps(body))

    def openai(self, key="unused"):
        return openai.OpenAI(base_url=f"{self.server.url}/v1", api_key=key, max_retries=0, http_client=self.http)

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        samples = [one for family in families for one in family.samples]
        return sum(one.value for one in samples if one.name == f"mlbench_{name}" and one.labels == labels)

    def health(self):
        answer = self.http.get("/health")
        return answer.status_code, answer.json()["status"]

    def hold(self):
        """Keep the guard busy until `release`."""
        held = self.pool.submit(self.check, text="hold")
        assert self.guard.holding.wait(PATIENCE)
        self.guard.calls.clear()
        return held

    def queue(self, *bodies):
        """Requests that wait in this order."""
        waiting = []
        for body in bodies:
            before = self.metric("queued_texts")
            waiting.append(self.pool.submit(self.check, **body))
            until(lambda before=before: self.metric("queued_texts") > before)
        return waiting

    def release(self, waiting):
        self.guard.released.set()
        return [future.result() for future in waiting]

    def connect(self, content, length=None):
        """A client that can stop half-way, or hang up."""
        connection = socket.create_connection(("127.0.0.1", urlsplit(self.server.url).port), PATIENCE)
        head = f"POST /v1/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length or len(content)}\r\n\r\n"
        connection.sendall(head.encode() + content)
        return connection


def scores(response):
    return [verdict["p_unsafe"] for verdict in response.json()["results"]]


def general(*texts):
    return [score(text, bundled_policy("general")) for text in texts]


def error_of(response):
    return response.status_code, response.json()["error"]["code"]
