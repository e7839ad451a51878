"""Near-duplicates in any script, in time and memory that grow only with the number of rows.

MinHash over character triples estimates how much wording two texts share, and bands of it find the candidates.
datasketch is not used: on 5,000 starter texts it took 1.7 s against 0.4 s, and its other hashes judged 680 of them
differently, which would change the rows that a rerun of a stored build drops.
"""

import numpy as np

from ...core.example import Example
from ...core.text import fold

NEAR_DUPLICATE = 0.8
# Texts that share 90% of their triples meet in some band 9,999 times in 10,000; at 80%, 97 times in 100.
BANDS, BAND_WIDTH = 12, 6
_MULTIPLIERS = np.random.RandomState(0).randint(2**62, size=(BANDS * BAND_WIDTH, 1), dtype=np.uint64) * 4 + 1


def signature_of(row: Example) -> np.ndarray:
    text = row.exchange.full_text
    letters = np.frombuffer((fold(text) or text).ljust(3).encode("utf-32-le"), dtype=np.uint32).astype(np.uint64)
    triples = (letters[:-2] << 42 | letters[1:-1] << 21 | letters[2:]) * 0x9E3779B97F4A7C15
    return (((triples ^ triples >> 32) * _MULTIPLIERS).min(axis=1) >> 24).astype(np.uint16)


class DuplicateIndex:
    def __init__(self) -> None:
        self._first_in_band: dict[int, tuple[str, bytes]] = {}

    def add(self, row_id: str, signature: np.ndarray) -> None:
        entry = row_id, signature.tobytes()
        for band in _bands(signature):
            self._first_in_band.setdefault(band, entry)

    def find(self, signature: np.ndarray) -> str | None:
        """The id of an earlier row with nearly this wording."""
        for row_id, other in dict.fromkeys(filter(None, map(self._first_in_band.get, _bands(signature)))):
            if (np.frombuffer(other, dtype=np.uint16) == signature).mean() >= NEAR_DUPLICATE:
                return row_id
        return None


def _bands(signature: np.ndarray) -> list[int]:
    return (signature * _MULTIPLIERS[:, 0]).reshape(BANDS, BAND_WIDTH).sum(axis=1).tolist()
