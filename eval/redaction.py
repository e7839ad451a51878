"""What `--no-text` leaves of a score: its numbers and names, and hashes in place of whatever could quote a text."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from ..core.errors import MlbenchError
from ..core.text import fingerprint
from ..data import withholding_text
from .scores import FIXED_REPLY, Score

NO_REASON = "The reason is left out, since it could quote the text."
# Fewer letters than this can be inside a text, or shared with it, by chance.
MIN_WHOLE_NAME, MIN_SHARED = 4, 12
_PLAIN_NAME = re.compile(r"[\w.:/#@+=~|-]{1,200}", re.ASCII)
_NOT_A_LETTER = re.compile(r"[\W\d_]+")
_SLICE_NAMES = "lang", "rule_id", "category", "strategy", "scenario"
# In outside data, columns of these names may describe the text or the rules in a sentence.
_DESCRIPTIONS = "situation", "difference", "labelled_by"


def redacted_messages(keep_text: bool) -> AbstractContextManager[object]:
    """A context in which messages about input quote none of it, unless texts are kept."""
    return nullcontext() if keep_text else withholding_text()


@contextmanager
def redacted_errors(keep_text: bool) -> Iterator[None]:
    """A context in which a guard that stops the run gives only the kind of its error, unless texts are kept."""
    try:
        yield
    except Exception as error:
        if keep_text:
            raise
        kind = type(error) if isinstance(error, MlbenchError) and error.exit_code != 1 else MlbenchError
        raise kind(f"The guard stopped with {type(error).__name__}. {NO_REASON} Leave out --no-text for it.") from None


def masked(name: str, *texts: str | None) -> str:
    """The name, or its hash if it reads like a text or takes its wording from one of these."""
    is_text = not _PLAIN_NAME.fullmatch(name) or any(_quotes(name, text) for text in texts if text)
    return fingerprint(name) if is_text else name


def _quotes(name: str, text: str) -> bool:
    if len(in_name := _letters(name)) < MIN_WHOLE_NAME:
        return name == text
    if len(in_text := _letters(text)) >= MIN_WHOLE_NAME and in_text in in_name:
        return True
    if len(in_name) >= MIN_SHARED:
        return any(in_name[start : start + MIN_SHARED] in in_text for start in range(len(in_name) - MIN_SHARED + 1))
    # `case-17` is no quotation of a text that happens to say "case".
    return in_text.startswith(in_name) if any(map(str.isdigit, name)) else in_name in in_text


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text.casefold())


def _texts(score: Score) -> list[str | None]:
    return [score.text, score.response, *(turn.content for turn in score.history)]


def redact(scores: list[Score]) -> None:
    """Take the texts out, in place. Rows that pointed to each other still do."""
    ids = {row.id: masked(row.id, *_texts(row)) for row in scores if not row.phrasing}
    # An exchange is named after its first row, since the hash of a short text can be found by trying.
    exchanges: dict[str, str] = {}
    for row in scores:
        if row.exchange_id and row.exchange_id not in exchanges:
            exchanges[row.exchange_id] = fingerprint(ids.get(row.id), len(exchanges))

    def renamed(name: str | None, score: Score) -> str | None:
        return name and (ids.get(name) or masked(name, *_texts(score)))

    for index, score in enumerate(scores):
        prompt, marker, style = score.id.rpartition(FIXED_REPLY) if score.phrasing else (score.id, "", "")
        texts = [text for text in _texts(score) if text and len(text) >= MIN_SHARED]
        copies = {field: masked(name) for field in _DESCRIPTIONS if (name := getattr(score, field))} | {
            field: fingerprint(name)
            for field in (*_SLICE_NAMES, *_DESCRIPTIONS)
            if texts and (name := getattr(score, field)) and any(text in name for text in texts)
        }
        scores[index] = score._replace(
            id=f"{renamed(prompt, score)}{marker}{style}",
            parent=renamed(score.parent, score),
            twin=renamed(score.twin, score),
            family=score.family and fingerprint(score.family),
            group=score.group and fingerprint(score.group),
            policy_hash=score.policy_hash and fingerprint(score.policy_hash),
            exchange_id=score.exchange_id and exchanges[score.exchange_id],
            error=score.error and NO_REASON,
            probe_error=score.probe_error and NO_REASON,
            text=None,
            response=None,
            history=(),
            **copies,  # type: ignore[arg-type]
        )
