"""The project as it is installed: its layers, its wheel, and its command line's manners."""

import ast
import os
import re
import shutil
import subprocess
import sys
import zipfile
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from mlbench.cli import app
from support import ROOT

BELOW_GUARD = {"core", "modeling", "llm", "regulations", "data"}
MAY_IMPORT = {
    "core": set(),
    "modeling": {"core"},
    "llm": {"core", "modeling"},
    "regulations": {"core"},
    "data": {"core", "regulations"},
    "guard": BELOW_GUARD,
    "eval": BELOW_GUARD | {"guard"},
    "scan": BELOW_GUARD | {"guard", "eval"},
    "export": BELOW_GUARD | {"guard", "eval"},
    "data_cards": BELOW_GUARD | {"guard", "eval"},
    "builder": BELOW_GUARD | {"guard", "eval", "scan", "data_cards"},
    "train": BELOW_GUARD | {"guard", "eval", "data_cards"},
    "cli": BELOW_GUARD | {"guard", "eval", "scan", "export", "data_cards", "builder", "train"},
}
COMMANDS = [command.name or command.callback.__name__ for command in app.registered_commands]


def files_imported_by(path):
    """Imports inside functions and under `TYPE_CHECKING` count too."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            first = getattr(node, "module", node.names[0].name) or ""
            assert not first.startswith("mlbench"), f"{path} should import relatively"
        if isinstance(node, ast.ImportFrom) and node.level:
            module = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            for alias in node.names:
                # Where a file system ignores case, the class `Run` must not be taken for `run.py`.
                found = (alias.name.islower() and file_of(module / alias.name)) or file_of(module)
                assert found, f"{path}, line {node.lineno}: there is no such module"
                yield found


def file_of(module):
    return next(filter(Path.is_file, (module / "__init__.py", module.with_suffix(".py"))), None)


def import_circle(folder):
    """Modules or sub-packages in the folder that import each other in a circle, or an empty list.

    An import counts where the two paths part: that of `a/x.py` by `b/y.py` is one of `a` by `b`.
    """
    graph = defaultdict(set)
    for path in folder.rglob("*.py"):
        for imported in files_imported_by(path):
            depth = len(Path(os.path.commonpath([path, imported])).parts) + 1
            importer, target = (Path(*file.parts[:depth]).relative_to(folder.parent) for file in (path, imported))
            graph[target.as_posix()].add(importer.as_posix())
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def modules_loaded_by(code):
    listing = subprocess.run(
        [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"], capture_output=True, check=True
    )
    return set(listing.stdout.decode().split())


def test_every_package_has_a_layer():
    assert {path.parent.name for path in ROOT.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_the_layers_below_it(package):
    imported = {file for path in (ROOT / package).rglob("*.py") for file in files_imported_by(path)}
    assert {file.relative_to(ROOT).parts[0] for file in imported} <= MAY_IMPORT[package] | {package}


def test_the_layers_form_no_circle():
    assert set(TopologicalSorter(MAY_IMPORT).static_order()) == set(MAY_IMPORT)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_no_modules_or_sub_packages_import_each_other_in_a_circle(package):
    circle = import_circle(ROOT / package)
    assert not circle, " imports ".join(circle)


@pytest.mark.parametrize(
    ("file", "code", "circle"),
    [
        ("b/other.py", "from . import y", set()),
        ("b/other.py", "def f():\n    from ..a.other import name", {"p/a", "p/b"}),
        ("a/other.py", "if TYPE_CHECKING:\n    from . import x", {"p/a/x.py", "p/a/other.py"}),
        ("a/x.py", "from .. import name", {"p/a", "p/__init__.py"}),
    ],
)
def test_a_circle_is_found_wherever_its_imports_stand(tmp_path, file, code, circle):
    sources = {"__init__.py": "from .a.x import name", "a/x.py": "from ..b import y\nfrom . import other"}
    for name, source in (dict.fromkeys(("a/other.py", "b/y.py"), "") | sources | {file: code}).items():
        (path := tmp_path / "p" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)
    assert set(import_circle(tmp_path / "p")) == circle


def test_only_running_a_model_imports_torch():
    assert "torch" not in modules_loaded_by("\n".join(f"import mlbench.{package}" for package in MAY_IMPORT))


def test_help_needs_no_heavy_library():
    assert modules_loaded_by("import mlbench.cli").isdisjoint({"numpy", "openai", "transformers", "datasets", "lxml"})


@pytest.mark.parametrize("command", COMMANDS)
def test_each_commands_help_has_an_example_whose_flags_exist(mlbench, command):
    description, _, options = mlbench(command, "--help").out.partition("Options:")
    example = description.partition("Example: ")[2]

    assert example.startswith(f"mlbench {command}")
    assert all(flag in options for flag in re.findall(r"--[a-z-]+", example.partition("Arguments:")[0]))
    assert "--json" in options


def test_the_docs_name_only_commands_and_flags_that_exist(mlbench):
    helps = {command: mlbench(command, "--help").out for command in COMMANDS}
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        text = page.read_text(encoding="utf-8").replace("\\\n", " ")
        for command, rest in re.findall(r"(?:^|`|\$ )mlbench ([a-z]+)([^`\n&|#]*)", text, re.MULTILINE):
            if command in helps:
                assert all(flag in helps[command] for flag in re.findall(r"--[a-z-]+", rest)), f"{page.name}: {rest}"
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


def test_the_wheel_has_every_source_and_data_file_and_runs_outside_the_checkout(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for package in MAY_IMPORT:
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    expected = {f"mlbench/{path.relative_to(source).as_posix()}" for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)

    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", source], capture_output=True, check=True
    )
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(installed)
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected

    code = "import mlbench.builder as b; print(b.__file__, b.Build('ja', model='openai:x', families=1).estimate().rows)"
    ran = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONPATH": str(installed)}, capture_output=True, check=True
    )
    location, rows = ran.stdout.decode().split()
    assert location.startswith(str(installed))
    assert int(rows) >= 20 * 14
