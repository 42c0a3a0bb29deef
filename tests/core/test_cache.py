"""Built-in tables are kept between commands, and never outlive the rules that they came from."""

import pickle

import pytest

from foewright import rulesets
from foewright.core import cache


def test_a_table_is_read_once_until_the_rules_change(monkeypatch):
    assert cache.cached_table("weapons", lambda: ["club"]) == ["club"]
    assert cache.cached_table("weapons", lambda: ["spear"]) == ["club"]
    assert cache.cached_table("armor", lambda: ["mail"]) == ["mail"]
    monkeypatch.setattr(cache, "built_in_rules_stamp", lambda: -1)
    assert cache.cached_table("weapons", lambda: ["spear"]) == ["spear"]


def test_the_stamp_follows_any_file_of_the_rules(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_PACKAGE", str(tmp_path))
    table = tmp_path / "game" / "weapons.csv"
    table.parent.mkdir()
    table.write_text("club")
    before = cache.built_in_rules_stamp.__wrapped__()
    table.write_text("spear")
    assert cache.built_in_rules_stamp.__wrapped__() != before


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
