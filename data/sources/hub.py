"""Reading from the Hugging Face Hub."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...core.errors import InputError
from ...core.folders import OUTPUT_ROOT
from ...core.text import one_line
from ...core.withholding import unless_withheld
from ..formats.arrow import BATCH_ROWS, read_batches
from ..formats.rows import Row, check_row_count

_HUB_ID = re.compile(r"(?P<repo>(?P<owner>\w[\w.-]*)/[\w.-]+)(?::(?P<config>[\w.-]+))?", re.ASCII)
FILE_ENDING = re.compile(r"\.(?:[a-z]{3,}|gz)$", re.IGNORECASE)


def as_hub_id(spec: str | Path) -> tuple[str, str | None] | None:
    """The repository and the config, unless the spec is, or looks like, a local path."""
    if not (isinstance(spec, str) and (found := _HUB_ID.fullmatch(spec))):
        return None
    first_folder = Path(found["owner"])
    is_local = first_folder == OUTPUT_ROOT or first_folder.exists() or FILE_ENDING.search(found["repo"])
    return None if is_local else (found["repo"], found["config"])


def fetch(repo: str, kind: str, patterns: list[str] | None = None) -> Path:
    """A repository's files, in the Hub's cache."""
    from huggingface_hub import snapshot_download

    with _hub_errors(repo, kind):
        return Path(snapshot_download(repo, repo_type=kind, allow_patterns=patterns))


def fetch_file(repo: str, kind: str, name: str) -> Path | None:
    """One file of a repository, or None if it has no such file."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import RemoteEntryNotFoundError

    with _hub_errors(repo, kind), suppress(RemoteEntryNotFoundError):
        return Path(hf_hub_download(repo, name, repo_type=kind))
    return None


@contextmanager
def _hub_errors(repo: str, kind: str) -> Iterator[None]:
    from httpx2 import HTTPError

    try:
        yield
    except (OSError, ValueError, HTTPError) as error:
        raise InputError(
            f"{repo} is no folder here, and did not load from the Hugging Face Hub. Check the name; for a private "
            f"{kind}, run `hf auth login`. ({one_line(str(error))[:200]})"
        ) from error


def download(repo: str, config: str | None, advice: str) -> dict[str, Iterator[Row]]:
    """The rows of each split. `advice` opens the error if the dataset does not load."""
    import datasets

    try:
        splits = datasets.load_dataset(repo, config)
    except Exception as error:  # Its failures share no base class, and a gated dataset has no class of its own.
        if "gated" in str(error).split():
            raise InputError(
                f"{repo} is gated. Accept its terms at https://huggingface.co/datasets/{repo}, "
                "and then run `hf auth login` or set HF_TOKEN."
            ) from error
        raise InputError(f"{advice} ({one_line(unless_withheld(error))})") from error
    rows = {}
    for name, dataset in splits.items():
        origin = f"{repo} ({name})"
        check_row_count(len(dataset), origin)
        batches = dataset.with_format("arrow").iter(BATCH_ROWS)
        rows[str(name)] = read_batches(batches, dataset.features.arrow_schema, origin)
    return rows
