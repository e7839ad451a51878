"""What a local build says before it starts."""

import re

import pytest

from mlbench.builder import Build
from mlbench.builder.spending.forecast import _describe_duration
from mlbench.modeling import needs
from mlbench.modeling.needs import Needs, estimate_resources
from support.builds import some_policy

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def test_the_download_is_as_large_as_the_published_weights_and_nothing_once_they_are_there(monkeypatch):
    monkeypatch.setattr(needs, "is_on_disk", lambda _: False)
    assert estimate_resources(SMALL).download_bytes == pytest.approx(269_060_552, rel=0.001)
    monkeypatch.setattr(needs, "is_on_disk", lambda _: True)
    assert estimate_resources(SMALL).download_bytes == 0


def test_a_local_build_says_its_download_memory_and_a_time_that_grows_with_the_job(monkeypatch, caplog):
    caplog.set_level("INFO")
    monkeypatch.setattr(needs, "estimate_resources", lambda _: Needs(6_200_000_000, 7_400_000_000, 0.03, 0.03))
    for families in (1, 2):
        Build("de", policies=some_policy(), model=f"hf:{SMALL}", families=families).estimate()

    said = re.findall(r"downloads 6.2 GB. On this machine it needs about 7.4 GB of memory, and (\d+) to", caplog.text)
    assert int(said[1]) == pytest.approx(2 * int(said[0]), rel=0.1)


def test_a_build_on_a_server_says_none_of_that(caplog):
    caplog.set_level("INFO")
    Build("de", model="openai:writer", families=1).estimate()
    assert "memory" not in caplog.text


@pytest.mark.parametrize(
    ("least", "most", "said"),
    [
        (5, 20, "about a minute"),
        (700, 700, "about 12 minutes"),
        (600, 1200, "10 to 20 minutes"),
        (9e4, 18e4, "25 to 50 hours"),
    ],
)
def test_a_time_is_said_in_a_fitting_unit(least, most, said):
    assert _describe_duration(least, most) == said
