from mlbench.core import Example
from mlbench.data.lexical.duplicates import signature_of


def test_signatures_never_change():
    """They decide which rows a rerun on a stored folder drops. These are the values that 0.1.0 gives."""
    assert signature_of(Example(id="a", text="Grüße aus 東京")).tolist()[:6] == [25370, 552, 46844, 10193, 29905, 36580]
