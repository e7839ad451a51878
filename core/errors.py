"""The errors that a caller may want to catch. Each message says what went wrong and what to do about it."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError


class MlbenchError(Exception):
    """A run failed for a reason that the user can mend."""

    exit_code = 1


class InputError(MlbenchError):
    """A flag, a file or a name is wrong."""

    exit_code = 2


class RepliesPending(MlbenchError):
    """Batch requests were written. Run the same command again once their replies are there."""

    exit_code = 3


@contextmanager
def located(location: object) -> Iterator[None]:
    """Put a file or a row in front of the message of any `InputError` from the block."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{location}: {error}") from error


def describe_invalid(error: ValidationError) -> str:
    """The first fault that pydantic found, on one line. List positions count from 1, as people do."""
    fault = error.errors()[0]
    location = " > ".join(str(step + 1) if isinstance(step, int) else step for step in fault["loc"])
    problem = {
        "extra_forbidden": "is not a known field; check its spelling or remove it",
        "missing": "is missing; add it",
    }.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    return f"{location}: {problem}" if location else problem
