from pathlib import Path

import pytest

from mlbench.core.errors import InputError
from mlbench.core.folders import MANIFEST
from mlbench.data.built import DatasetManifest


def test_a_folder_from_a_newer_release_is_refused():
    Path(MANIFEST).write_text('{"kind": "dataset", "format_version": 3, "rows": "of another shape"}')
    with pytest.raises(InputError, match="format version 3, from a newer mlbench"):
        DatasetManifest.read(Path())
