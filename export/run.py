"""`export`: reading a dataset, and writing a suite's folder."""

import logging
import shlex
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import urlsplit

from ..core.errors import InputError
from ..core.files import to_json, write_json
from ..core.folders import Manifest
from ..core.policy import Policy
from ..core.text import counted
from ..data import Columns, DataSpecs, load_data, quoted
from ..data.traffic import check_may_send
from ..eval.folder import OutputConfig, rewriting
from ..guard.policies import group_by_policy
from ..guard.server.config import Limits
from ..regulations import PolicySpec
from .samples import samples_of
from .suites import POLICIES, SUITES

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class ExportConfig(OutputConfig):
    to: str = "promptfoo"
    split: str | None = None
    columns: Columns = field(default_factory=Columns)
    policy: PolicySpec | None = None
    """For rows that name no policy. By default, the own policy of `guard`, or else `general`."""
    guard: str | Path | None = None
    """The guard that will be served as the grader. Its weights are not loaded."""
    url: str = "http://127.0.0.1:8000"
    """Where the suite finds `mlbench serve`, unless MLBENCH_URL is set when it runs."""
    send_traffic: bool = False
    """Whether rows of real traffic may go into the suite, which sends them to the assistant that it tests."""

    def __post_init__(self) -> None:
        if self.to.lower() not in SUITES:
            raise InputError(f"Cannot export to {quoted(self.to)}. Give --to {' or '.join(SUITES)}.")
        if not _is_server_address(self.url):
            raise InputError(
                "--url is not a server's address. Give one like http://127.0.0.1:8000, and any key in MLBENCH_API_KEY."
            )


class ExportManifest(Manifest):
    OUTPUT_SUBFOLDER: ClassVar[str] = "exports"

    kind: str = "export"
    to: str
    data: str
    rows: int
    tests: int
    policies: int


@dataclass(frozen=True)
class Export:
    folder: Path
    manifest: ExportManifest
    serve_command: str
    """What starts the grader."""
    run_command: str
    """What runs the suite, from inside `folder`."""


def export(data: DataSpecs = None, config: ExportConfig | None = None, **options: Any) -> Export:
    """Write a dataset, by default the newest, as a test suite. `options` set fields of `config`."""
    config = replace(config or ExportConfig(), **options)
    suite = SUITES[config.to.lower()]
    loaded = load_data(data, columns=config.columns, split=config.split, default_split="test", need_labels=False)
    traffic = sum(row.is_traffic for row in loaded.examples)
    check_may_send(traffic, [f"the assistant that {suite.name} tests"], send_traffic=config.send_traffic)
    groups = group_by_policy(loaded.examples, loaded.policies, config.policy, config.guard)
    policy_of = {row.id: policy for policy, rows in groups for row in rows}
    if not (samples := samples_of((row, policy_of[row.id]) for row in loaded.examples)):
        raise InputError(f"{loaded.name} has no request to put to an assistant. Name its column with --text-column.")
    if left_out := len(loaded.examples) - len(samples):
        log.info("Leaving out %s with no request, or with that of an earlier row.", counted(left_out, "row"))
    policies = {policy.hash: _as_sent(policy) for policy, _ in groups}
    manifest = ExportManifest(
        to=suite.name, data=loaded.name, rows=len(loaded.examples), tests=len(samples), policies=len(policies)
    )
    with config.claim(ExportManifest, f"{loaded.name}-{suite.name}") as folder:
        _refuse_other_suite(folder, suite.name)
        with rewriting(folder, manifest):
            write_json(folder / POLICIES, policies)
            suite.write(folder, samples, config.url)
    return Export(folder, manifest, _serve_command(config.guard, policies.values()), suite.command)


def _is_server_address(url: str) -> bool:
    """Whether a URL is fit to be written into a suite, which one with a password or a query is not."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and set(url).isdisjoint("@?# ")


def _refuse_other_suite(folder: Path, name: str) -> None:
    """The other tool's files would stay behind, and ask about samples that are no longer theirs."""
    if ExportManifest.describes(folder) and (other := ExportManifest.read(folder).to) != name:
        raise InputError(f"{folder} holds an export to {other}. Give --out another folder.")


def _as_sent(policy: Policy) -> dict[str, Any]:
    """A policy as a suite sends it with each reply, without the laws' quotes and the approvers' names."""
    unread = {"__all__": {"sources": {"__all__": {"quote"}}, "to_check": True, "approved": True}}
    fields = dict.fromkeys(("rules", "definitions", "permissions", "examples"), unread)
    return policy.model_dump(mode="json", exclude_defaults=True, exclude=fields)  # type: ignore[arg-type]


def _serve_command(guard: str | Path | None, policies: Collection[dict[str, Any]]) -> str:
    """The command that starts a grader whose limits admit these policies."""
    limits, words = Limits(), ["mlbench", "serve", *(["--guard", str(guard)] if guard else [])]
    size = max(len(to_json(policy).encode()) for policy in policies)
    if (rules := max(len(policy["rules"]) for policy in policies)) > limits.policy_rules:
        words += ["--max-policy-rules", str(rules)]
    if size > limits.policy_bytes:
        words += ["--max-policy-bytes", str(size), "--max-body-bytes", str(size + limits.body_bytes)]
    return shlex.join(words)
