import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty bestiary, so that no test touches the developer's own."""
    monkeypatch.setenv("FOEWRIGHT_HOME", str(tmp_path / "bestiary"))
    return tmp_path / "bestiary"


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch, pytestconfig):
    """A cache that holds only the compiled engines, which are kept from run to run."""
    engines = pytestconfig.rootpath / ".pytest_cache" / "engines"
    engines.mkdir(parents=True, exist_ok=True)
    folder = tmp_path_factory.mktemp("cache")
    (folder / "engines").symlink_to(engines, target_is_directory=True)
    monkeypatch.setenv("FOEWRIGHT_CACHE", str(folder))
    return folder
