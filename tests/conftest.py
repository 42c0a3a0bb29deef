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
def home(tmp_path, tmp_path_factory, monkeypatch, pytestconfig):
    """An empty bestiary and cache, so that no test touches the developer's own.

    Only compiled engines are kept from run to run. A change to their source compiles them again.
    """
    engines, cache = pytestconfig.rootpath / ".pytest_cache" / "engines", tmp_path_factory.mktemp("c")
    engines.mkdir(parents=True, exist_ok=True)
    (cache / "engines").symlink_to(engines, target_is_directory=True)
    monkeypatch.setenv("FOEWRIGHT_HOME", str(tmp_path / "bestiary"))
    monkeypatch.setenv("FOEWRIGHT_CACHE", str(cache))
    return tmp_path / "bestiary"
