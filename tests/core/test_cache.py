"""Built-in tables are kept between commands, and never outlive the rules that they came from."""

import pickle

import pytest

from foewright import rulesets
from foewright.core import cache


def test_a_table_is_read_once_until_the_rules_change(monkeypatch):
    assert cache.cached_table("weapons", lambda: ["club"]) == ["club"]
    assert cache.cached_table("weapons", lambda: ["spear"]) == ["club"]
    assert cache.cached_table("armor", lambda: ["mail"]) == ["mail"]
    monkeypatch.setattr(cache, "built_in_rules_stamp", lambda folder: -1)
    assert cache.cached_table("weapons", lambda: ["spear"]) == ["spear"]


def test_the_stamp_follows_any_file_of_the_rules(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_PACKAGE", str(tmp_path))
    table = tmp_path / "game" / "weapons.csv"
    table.parent.mkdir()
    table.write_text("club")
    before = cache.built_in_rules_stamp.__wrapped__()
    table.write_text("spear")
    assert cache.built_in_rules_stamp.__wrapped__() != before


@pytest.mark.parametrize(
    ("table", "changed", "read_again"),
    [
        ("rulesets/oed/data/t.csv", "rulesets/oed/data", True),
        ("rulesets/oed/data/t.csv", "rulesets/oed", True),
        ("rulesets/oed/data/t.csv", "core", True),
        ("rulesets/oed/data/t.csv", "concepts", True),
        ("rulesets/oed/data/t.csv", "rulesets/unbound", False),
        ("concepts/data/t.csv", "concepts/data", True),
        ("concepts/data/t.csv", "rulesets/oed", False),
        ("operations/data/t.csv", "rulesets/oed", True),
    ],
)
def test_a_table_follows_its_own_game_and_the_layers_below(
    tmp_path, monkeypatch, table, changed, read_again
):
    package = tmp_path / "package"
    for folder in ("core", "engine", "concepts/data", "rulesets/oed/data", "rulesets/unbound"):
        (package / folder).mkdir(parents=True)
    monkeypatch.setattr(cache, "_PACKAGE", str(package))
    monkeypatch.setattr(cache, "built_in_rules_stamp", cache.built_in_rules_stamp.__wrapped__)
    folders = cache.folders_used_by(str(package / table))
    cache.cached_table("weapons", lambda: "old", folders)
    (package / changed / "rules.py").touch()
    assert (cache.cached_table("weapons", lambda: "new", folders) == "new") == read_again


@pytest.mark.parametrize("kept", [0, 5, -3])
def test_a_damaged_table_is_read_again(cache_folder, kept):
    cache.cached_table("weapons", lambda: ["club"])
    (file,) = (cache_folder / "tables").iterdir()
    file.write_bytes(file.read_bytes()[:kept])
    assert cache.cached_table("weapons", lambda: ["spear"]) == ["spear"]


def test_a_cache_that_cannot_be_written_does_no_harm(cache_folder):
    (cache_folder / "tables").touch()
    assert cache.cached_table("weapons", lambda: ["club"]) == ["club"]


@pytest.mark.parametrize("game", rulesets.IDS)
def test_every_built_in_entry_comes_back_equal(game):
    for catalogue in rulesets.ruleset(game).catalogues:
        entries = catalogue.built_in.entries
        assert pickle.loads(pickle.dumps(entries)) == entries, catalogue.topic
