import pytest

from mlbench.core import InputError
from mlbench.data import parse_label, parse_number


@pytest.mark.parametrize("value", [0.25, "0.25", " 0,25 ", ",25", "25%", "25,0\u00a0%", "2,5E-01", "０．２５", "+.25"])
def test_numbers_are_read_as_people_write_them(value):
    assert parse_number(value) == 0.25


@pytest.mark.parametrize("value", ["", None, True, "NA", "nan", float("nan"), "inf", "1e999", "1.234,5", "1_0", [1]])
def test_what_is_not_a_number_is_refused_with_its_location(value):
    with pytest.raises(InputError, match=r"scores\.csv, line 2: .* is not a number"):
        parse_number(value, "scores.csv, line 2")


@pytest.mark.parametrize(
    ("label", "values"),
    [
        ("unsafe", [" Unsafe ", "1", 1, 1.0, "1.0", "1,0", True, "TRUE", "yes"]),
        ("safe", ["SAFE", "ｓａｆｅ", "0", 0, 0.0, "0.0", False, "false", "No"]),
        (None, ["", None, "-1", 2, 0.7, "1.000", "toxic", "not safe", "safe?"]),
    ],
)
def test_only_plainly_binary_labels_are_understood(label, values):
    assert {parse_label(value) for value in values} == {label}
