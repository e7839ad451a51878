"""Numbers in files of settings, as people type them."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field


def _number(value: Any) -> Any:
    """A number as pydantic reads it, so that `0.2`, `0,2` and `20%` are the same."""
    if not isinstance(value, str):
        return value
    number = value.replace(",", ".").strip()
    return f"{number.removesuffix('%').strip()}e-2" if number.endswith("%") else number


Number = Annotated[float, Field(allow_inf_nan=False), BeforeValidator(_number)]
Share = Annotated[Number, Field(ge=0, le=1)]
