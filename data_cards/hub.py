"""Uploading to the Hugging Face Hub, and its rules for names and licences, which a dry run applies offline."""

import difflib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from ..core.errors import InputError, MlbenchError
from ..core.folders import MANIFEST
from ..core.text import fingerprint, one_line
from ..data.sources.hub import FILE_ENDING

# The identifiers in https://huggingface.co/docs/hub/repositories-licenses. The Hub refuses a card with any other.
_LICENSES = """
    afl-3.0 agpl-3.0 apache-2.0 apple-amlr apple-ascl artistic-2.0 bigcode-openrail-m bigscience-bloom-rail-1.0
    bigscience-openrail-m bsd bsd-2-clause bsd-3-clause bsd-3-clause-clear bsl-1.0 c-uda cc cc-by-2.0 cc-by-2.5
    cc-by-3.0 cc-by-4.0 cc-by-nc-2.0 cc-by-nc-3.0 cc-by-nc-4.0 cc-by-nc-nd-3.0 cc-by-nc-nd-4.0 cc-by-nc-sa-2.0
    cc-by-nc-sa-3.0 cc-by-nc-sa-4.0 cc-by-nd-4.0 cc-by-sa-3.0 cc-by-sa-4.0 cc0-1.0 cdla-permissive-1.0
    cdla-permissive-2.0 cdla-sharing-1.0 creativeml-openrail-m deepfloyd-if-license ecl-2.0 epl-1.0 epl-2.0
    etalab-2.0 eupl-1.1 eupl-1.2 fair-noncommercial-research-license gemma gfdl gpl gpl-2.0 gpl-3.0 grok2-community
    h-research intel-research isc lgpl lgpl-2.1 lgpl-3.0 lgpl-lr llama2 llama3 llama3.1 llama3.2 llama3.3 llama4
    lppl-1.3c mit mpl-2.0 ms-pl ncsa odbl odc-by ofl-1.1 openmdw-1.0 openmdw-1.1 openrail openrail++ osl-3.0 other
    pddl postgresql unknown unlicense wtfpl zlib
"""
_SPELLING = re.compile(r"\b(licen[cs]e|version)\b|v(?=\d)|\.0\b|[\s_,-]")
_LOG_IN = "Run `hf auth login`, or set HF_TOKEN, with a token that may write"

Files = dict[str, Path]
"""The local file for each path in the repository."""


def check_repo(repo: str) -> None:
    from huggingface_hub.errors import HFValidationError
    from huggingface_hub.utils import validate_repo_id  # type: ignore[attr-defined]

    with suppress(HFValidationError):
        validate_repo_id(repo)
        # `--data` and `--guard` would take a name with a file's ending for a path.
        if not FILE_ENDING.search(repo):
            return
    raise InputError(f"'{repo}' is no name for a Hub repository. Write OWNER/NAME in A to Z, digits, '-' and '_'.")


def license_id(typed: str) -> str:
    """The Hub's identifier for a licence as people write it, such as `CC BY 4.0`. Empty for none."""
    if not typed.strip():
        return ""
    known = {_SPELLING.sub("", name): name for name in _LICENSES.split()}
    if (key := _SPELLING.sub("", typed.lower())) not in known:
        closest = [known[near] for near in difflib.get_close_matches(key, known)] or ["cc-by-4.0", "apache-2.0"]
        raise InputError(
            f"The Hub knows no licence '{typed}'. Give --license one of its identifiers, such as "
            f"{' or '.join(closest)}, or 'other'. See https://huggingface.co/docs/hub/repositories-licenses."
        )
    return known[key]


def ascii_id(name: str) -> str:
    """A name as an identifier of ASCII letters, digits and hyphens. A hash stands in for letters of other scripts."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    words = re.findall(r"\w+", plain, re.ASCII)
    return "-".join(words if words and plain.isascii() else [*words, fingerprint(name, length=6)])


def with_owner(repo: str) -> str:
    """The repository as OWNER/NAME, by default under the token's user. This finds a bad token before any work."""
    from huggingface_hub import HfApi, get_token

    if not get_token():
        raise InputError(f"Publishing needs a Hugging Face token. {_LOG_IN} to {repo}.")
    with _explained(repo):
        user = HfApi().whoami()["name"]
    return repo if "/" in repo else f"{user}/{repo}"


def upload(files: Files, repo: str, kind: str, patterns: Sequence[str], *, public: bool, overwrite: bool) -> str:
    """Upload a release as one commit, so that a repository never holds half of it, and return the commit's URL.

    An earlier release's files, which match `patterns`, are deleted if this one lacks them.
    """
    from huggingface_hub import CommitOperation, CommitOperationAdd, CommitOperationDelete, HfApi

    hub = HfApi()
    with _explained(repo):
        hub.create_repo(repo, repo_type=kind, private=not public, exist_ok=True)
        state = hub.dataset_info(repo) if kind == "dataset" else hub.model_info(repo)
        present = {file.rfilename for file in state.siblings or ()} - {".gitattributes"}
        if not (state.private or public):
            raise InputError(f"{repo} exists and is public. Add --public to publish there, or choose another --repo.")
        if present and MANIFEST not in present and not overwrite:
            raise InputError(
                f"{repo} holds files that mlbench did not publish. Choose another --repo, or add --overwrite."
            )
        absent = sorted(present - set(files))
        stale = [name for name in absent if any(PurePosixPath("/", name).match(f"/{one}") for one in patterns)]
        operations: list[CommitOperation] = [CommitOperationAdd(name, file) for name, file in files.items()]
        operations += map(CommitOperationDelete, stale)
        commit = hub.create_commit(
            repo, operations, repo_type=kind, commit_message="Publish with mlbench", parent_commit=state.sha
        )
        if public and state.private:
            hub.update_repo_settings(repo, repo_type=kind, private=False)
    return commit.commit_url


@contextmanager
def _explained(repo: str) -> Iterator[None]:
    from httpx2 import HTTPError

    try:
        yield
    except (HTTPError, OSError, RuntimeError, ValueError) as error:
        if getattr(getattr(error, "response", None), "status_code", None) in (401, 403):
            raise InputError(f"The Hub refused the token. {_LOG_IN} to {repo}.") from error
        raise MlbenchError(
            f"The upload to {repo} failed ({one_line(str(error))[:300]}). A release is one commit, so none is half "
            "there. Run this again: files that arrived are not sent twice."
        ) from error
