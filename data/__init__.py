"""Any data spec to examples. Start with `load.py`: `sources` finds tables, `formats` reads and `mapping` maps them."""

from ..core.withholding import withholding_text
from .cells import as_text, is_blank, parse_label, parse_number, quoted
from .formats.rows import Row, column_key
from .formats.table import read_table
from .load import Data, DataSpecs, load_data
from .mapping.columns import Columns
from .splits import split_by_group

__all__ = [
    "Columns",
    "Data",
    "DataSpecs",
    "Row",
    "as_text",
    "column_key",
    "is_blank",
    "load_data",
    "parse_label",
    "parse_number",
    "quoted",
    "read_table",
    "split_by_group",
    "withholding_text",
]
