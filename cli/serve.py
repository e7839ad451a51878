"""The `serve` command."""

import signal
import sys
from typing import Annotated

from typer import Option

from . import options
from .output import print_json, say


def serve(
    guard: options.GuardSpec = None,
    policy: Annotated[
        list[str] | None,
        Option(metavar="SPEC", help="A policy to offer beside the guard's own. Repeats; the first is the default."),
    ] = None,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Any but loopback needs a key in MLBENCH_API_KEY.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", help="0 takes any free port.")] = 8000,
    threshold: options.Threshold = None,
    all_rules: options.AllRules = False,
    max_body_bytes: Annotated[int | None, Option(metavar="N", help="A request's size. By default, 1 MiB.")] = None,
    max_policy_bytes: Annotated[
        int | None, Option(metavar="N", help="An inline policy's size. By default, 64 KiB.")
    ] = None,
    max_policy_rules: Annotated[int | None, Option(metavar="N", help="Its rules. By default, 100.")] = None,
    max_texts: Annotated[int | None, Option(metavar="N", help="Texts in a request. By default, 256.")] = None,
    max_tokens: Annotated[int | None, Option(metavar="N", help="Tokens in a request. By default, 100,000.")] = None,
    max_queue: Annotated[int | None, Option(metavar="N", help="Texts that may wait. By default, 1024.")] = None,
    max_batch: Annotated[int | None, Option(metavar="N", help="Texts scored together. By default, 32.")] = None,
    as_json: options.Json = False,
) -> None:
    """Serve a guard over HTTP, in OpenAI's moderation format and as a LiteLLM guardrail too.

    Example: mlbench serve --guard mlbench-out/guards/de-tiny --port 8000
    """
    from ..guard.server import Limits, Server, ServerConfig

    asked = {
        "body_bytes": max_body_bytes,
        "policy_bytes": max_policy_bytes,
        "policy_rules": max_policy_rules,
        "texts": max_texts,
        "tokens": max_tokens,
        "queue": max_queue,
        "batch": max_batch,
    }
    limits = Limits(**{name: value for name, value in asked.items() if value is not None})
    server = Server(guard, ServerConfig(policy or (), host, port, threshold, limits, all_rules))
    default = server.policies.default.id if server.policies.default else None
    if as_json:
        facts = {"url": server.url, "guard": server.guard.name, "needs_key": server.needs_key}
        print_json(facts | {"default_policy": default, "policies": server.policies.names})
    else:
        say(f"Serving {server.guard.name} at {server.url}, {'with a' if server.needs_key else 'with no'} key.")
        say(f"Policies: {', '.join(server.policies.names)}.")
        say(f"The default is {default}." if default else "There is no default: each request must name its policy.")
        say("POST to /v1/check or /v1/moderations, or give LiteLLM this address. Ctrl+C stops it.")
    # A program that started us waits for these lines.
    sys.stdout.flush()
    try:
        server.run()
    except KeyboardInterrupt:
        # Python now waits for the guard's thread. Interrupting that wait would abort in torch, so just end instead.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        raise
