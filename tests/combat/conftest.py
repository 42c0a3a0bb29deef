import pytest


@pytest.fixture(autouse=True)
def engines(home, monkeypatch, pytestconfig):
    """Keep compiled engines between test runs. A change to their source compiles them again."""
    monkeypatch.setenv("FOEWRIGHT_CACHE", str(pytestconfig.rootpath / ".pytest_cache" / "engines"))
