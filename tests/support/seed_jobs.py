"""One small build of plain seed pairs, in Python and as flags, whose calls can be counted."""

from pathlib import Path

from mlbench.builder import Build, Recipe

from .builds import some_policy

SEEDS = Recipe(situations=False, families=2, stages=["seed"])
CALLS = 3 * 2 * 3
FLAGS = "--policy", "house.yaml", "--model", "openai:writer", "--recipe", "seeds.yaml"


def write_job_files():
    """Those that `FLAGS` names."""
    Path("seeds.yaml").write_text("situations: false\nstages: [seed]\nfamilies: 2\n")
    some_policy().write(Path("house.yaml"))


def job(lang="en", **flags):
    return Build(lang, **{"policies": some_policy(), "model": "openai:writer", "recipe": SEEDS} | flags)


def calls_paid(built):
    return sum(row.calls for row in built.manifest.spending)
