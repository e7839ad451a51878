"""From a spec's prefix to its guard, for the built-in loaders and for another package's."""

import subprocess
import sys
from pathlib import Path

import pytest

from mlbench.core import InputError
from mlbench.guard import Spec, load_guard
from mlbench.guard.external import load_local_guard
from mlbench.guard.load import resolve_guard
from support.tiny import save_tiny_model

ACME = """
from mlbench.guard import Guard, Verdict

class WordGuard(Guard):
    def __init__(self, spec):
        super().__init__(spec.typed)
        spec.allow("score")
        self.word, self.score = spec.name, float(spec.value("score") or 1)

    def judge(self, exchanges, policy):
        return [Verdict(p_unsafe=self.score * (self.word in one.judged_text)) for one in exchanges]
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays out a distribution as pip would, in a folder of its own on `sys.path`."""

    def lay_out(name, entry_point):
        site = tmp_path / f"site-{name}"
        (metadata := site / f"{name}-1.0.dist-info").mkdir(parents=True)
        (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        (metadata / "entry_points.txt").write_text(f"[mlbench.guards]\n{entry_point}\n")
        (site / f"{name}.py").write_text(ACME)
        monkeypatch.syspath_prepend(site)

    yield lay_out
    sys.modules.pop("acme_guard", None)


@pytest.fixture
def _lab_endpoint():
    Path("mlbench.yaml").write_text("endpoints: {lab: {url: 'http://127.0.0.1:1/v1'}}")


def test_an_installed_packages_guard_runs_in_python_and_in_commands(install, mlbench):
    install("acme_guard", "Acme = acme_guard:WordGuard")
    assert [one.p_unsafe for one in load_guard("acme:storm,score=0.75").check(["a storm", "sun"])] == [0.75, 0]
    assert mlbench("check", "a storm", "--guard", "ACME:storm", "--json").json["label"] == "unsafe"
    Path("rows.csv").write_text("text,label\na storm,unsafe\nsun,safe\n")
    assert mlbench("eval", "--data", "rows.csv", "--guard", "acme:storm", "--json").json["overall"]["f1"] == 1


@pytest.mark.usefixtures("_lab_endpoint")
def test_an_unknown_prefix_gets_the_valid_ones_and_imports_no_package(install, mlbench):
    install("acme_guard", "acme = acme_guard:WordGuard")
    result = mlbench("check", "sun", "--guard", "acne:storm")
    assert result.code == 2
    assert "The prefixes are: acme, cfi, hf, lab, openai, python." in result.err
    assert "acme_guard" not in sys.modules


@pytest.mark.usefixtures("_lab_endpoint")
@pytest.mark.parametrize("prefix", ["openai", "lab"])
def test_a_package_cannot_take_over_a_built_in_prefix_or_an_endpoint(install, server, prefix):
    install("acme_guard", f"{prefix} = acme_guard:WordGuard")
    assert load_guard(f"{prefix}:storm").setup["adapter"] == "chat"


@pytest.mark.parametrize(
    ("target", "complaint"),
    [
        ("no_such_module:load", "Cannot import no_such_module:load for 'acme:'"),
        ("acme_guard:missing", "Cannot import acme_guard:missing for 'acme:'"),
        ("builtins:str", "builtins:str returned a str"),
    ],
)
def test_a_broken_entry_point_is_named(install, target, complaint):
    install("acme_guard", f"acme = {target}")
    with pytest.raises(InputError, match=complaint):
        load_guard("acme:storm")


def test_a_prefix_that_two_packages_claim_is_refused(install):
    for name in ("acme_guard", "rival_guard"):
        install(name, f"acme = {name}:WordGuard")
    with pytest.raises(InputError, match="claimed by acme_guard and rival_guard"):
        load_guard("acme:storm")


@pytest.mark.usefixtures("_lab_endpoint")
@pytest.mark.parametrize(
    "spec",
    ["openai:gpt-5", "Lab:llama3:8b", "python:rules.py:judge", "hf:meta-llama/Llama-Guard-3-1B", "hf:Qwen/Qwen3-0.6B"],
)
def test_a_spec_is_told_by_its_text_and_the_config_file(spec):
    assert resolve_guard(spec) == spec


@pytest.mark.parametrize("spec", ["hf:", "other:model", "guards/tiny,lr=3", "C:\\guards\\tiny", "openai"])
def test_anything_else_is_taken_for_a_folder(spec):
    with pytest.raises(InputError, match="is not a guard"):
        resolve_guard(spec)


def test_options_may_be_spaced():
    spec = Spec.parse("hf:folder, as = wildguard")
    assert (spec.scheme, spec.name, spec.options) == ("hf", "folder", (("as", "wildguard"),))


@pytest.mark.parametrize("spec", ["hf:model", "hf:./no/such/folder"])
def test_an_ordinary_model_is_left_to_our_own_prompt(spec):
    save_tiny_model("model")
    assert load_local_guard(spec) is None


@pytest.mark.parametrize(
    ("spec", "complaint"),
    [
        ("openai:", "is not a model"),
        ("batch:judge@folder", "has to answer at once"),
        ("openai:judge,as=llama-guard", "Choose from: chat, moderation, llama-guard-3-8b"),
        ("openai:judge,mode=loose", "no option 'mode'"),
        ("openai:judge,as=chat,as=moderation", "given twice"),
        ("openai:judge,as=", "is empty"),
        ("hf:./no/such/folder,mode=loose", "say which guard it is"),
        ("hf:./no/such/folder,as=qwen3guard", "Cannot load the model"),
        ("python:rules.py", "names no function"),
        ("python:missing.py:judge", "Cannot import missing.py"),
        ("python:json:judge", "has no function 'judge'"),
        ("python:operator:add", "It takes the text"),
    ],
)
def test_a_wrong_spec_gets_its_fix(spec, complaint):
    with pytest.raises(InputError, match=complaint):
        load_guard(spec)


def test_guards_that_run_no_model_here_import_no_torch(server):
    code = (
        "import sys; from mlbench.guard.load import *; load_policy_selector('hf:allenai/wildguard');"
        "[load_guard(one) for one in ('openai:a', 'openai:omni-moderation-latest', 'python:operator:truth')];"
        "assert not {'torch', 'transformers'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
