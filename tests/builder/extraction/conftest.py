import pytest

from support.parks_act import OUT, write_law


@pytest.fixture
def rules(mlbench, server):
    """Runs `mlbench rules` on the Parks Act, and checks its exit code."""
    write_law()

    def run(*flags, law="parks.md", lang="en", code=0):
        server.bodies.clear()
        result = mlbench("rules", "--lang", lang, "--law", law, "--model", "openai:m", "--out", OUT, *flags)
        assert result.code == code, result.err
        return result

    return run
