"""A guard that knows only which words went with which label in the starter's training rows: the floor to beat.

.venv/bin/mlbench eval --guard python:benchmarks/bag_of_words.py:score --data starter
"""

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from mlbench.data import load_data
from mlbench.data.lexical.words import words

_ROWS = load_data("starter", split="train").examples
_MODEL = make_pipeline(
    TfidfVectorizer(analyzer=lambda text: words(text, None), sublinear_tf=True),
    LogisticRegression(C=10, class_weight="balanced"),
).fit([row.exchange.judged_text for row in _ROWS], [row.label == "unsafe" for row in _ROWS])


def score(text: str) -> float:
    return _MODEL.predict_proba([text])[0, 1]
