from mlbench.core.example import Example
from mlbench.eval import Score, summarise


def test_naming_is_undefined_where_no_unsafe_row_says_which_rule_it_breaks():
    rows = [Example(id=label, text=label, label=label) for label in ("safe", "unsafe")]
    naming = summarise([Score.of(row, 0.9)._replace(named=("r1",)) for row in rows]).rule_naming
    assert (naming.rows, naming.f1) == (0, None)
