"""What the Hub accepts as a name and in a card's header, so that a dry run needs no network to agree with it."""

import difflib
import re
import unicodedata

from ..core.errors import InputError
from ..core.text import fingerprint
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
_REPO = re.compile(r"(?!.*(--|\.\.))(\w([\w.-]{0,94}\w)?/)?\w([\w.-]{0,94}\w)?", re.ASCII)


def check_repo(repo: str) -> None:
    if not _REPO.fullmatch(repo) or FILE_ENDING.search(repo):
        raise InputError(
            f"'{repo}' is no name for a Hub repository. Write OWNER/NAME with only A to Z, digits, '-' and '_'."
        )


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
