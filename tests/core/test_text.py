from mlbench.core.text import fingerprint, similarity


def test_fingerprints_never_change():
    """Ledgers, splits and ids rest on them. This is the SHA-256 of `["a", 1]`."""
    assert fingerprint("a", 1) == "2657442bb4a48d62"


def test_similarity_ignores_case_width_and_punctuation():
    assert similarity("Ｈｅｌｌｏ, STRASSE!", "hello straße") == 1
