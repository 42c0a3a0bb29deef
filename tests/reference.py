"""The rule texts and published stat blocks, which are not ours to ship."""

import gzip
import os
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared"


def reference(name):
    """The text of a reference file. Without the file, the test is skipped, or in CI fails."""
    if not (FOLDER / name).exists():
        if os.environ.get("CI"):
            pytest.fail(f"the reference file {FOLDER / name} is missing")
        pytest.skip(f"the reference file {name} is not distributed with the project")
    if name.endswith(".gz"):
        return gzip.decompress((FOLDER / name).read_bytes()).decode()
    return (FOLDER / name).read_text(encoding="utf-8")
