import pytest


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr("mlbench.llm.backends.retries.FIRST_PAUSE_SECONDS", 0.0001)
    monkeypatch.setattr("mlbench.llm.backends.transport.FIRST_CONTACT_SECONDS", 0)
