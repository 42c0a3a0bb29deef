"""A first listing gives the same cards whether it builds the creatures or not."""

import shutil

import pytest

import foewright
from foewright import Bestiary
from foewright.files import saved_cards
from foewright.files.saved_bases import SavedBases
from foewright.rulesets import IDS

VEX = "ruleset: starfinder\nname: Vex\ncr: 5\ntype: aberration\n"
TOUGHER = "ruleset: starfinder\ntypes: [{name: aberration, summary: s, adjustments: {hp: 5}}]\n"


@pytest.fixture
def built(monkeypatch):
    """The ids of the saved creatures that have been built."""
    ids, review = [], SavedBases.review
    monkeypatch.setattr(
        SavedBases, "review", lambda self, stored: ids.append(stored.id) or review(self, stored)
    )
    return ids


def brew(home):
    (home / "homebrew").mkdir(parents=True)
    (home / "homebrew" / "mine.yaml").write_text(TOUGHER)


def test_saved_cards_are_those_that_building_gives(home, tmp_path, built):
    Bestiary().save_all(foewright.generate(game, seed=n) for game in IDS for n in range(12))
    saved = Bestiary().search()
    assert (len(saved.cards), built) == (60, [])
    shutil.copytree(home, tmp_path / "bare", ignore=shutil.ignore_patterns(".*"))
    assert Bestiary(tmp_path / "bare").search() == saved
    assert len(built) == 60


def test_an_edited_file_is_built(home):
    Bestiary().save(foewright.build(VEX))
    (home / "vex.yaml").write_text(VEX.replace("5", "6"))
    assert [card.rating for card in Bestiary().search().cards] == ["6"]


def test_other_rules_build_it_again(built, monkeypatch):
    Bestiary().save(foewright.build(VEX))
    monkeypatch.setattr(saved_cards, "built_in_rules_checksum", lambda: -1)
    Bestiary().search()
    assert built == ["vex"]


@pytest.mark.parametrize("brewed_before_saving", [False, True])
def test_homebrew_that_it_was_not_built_with_is_noticed(home, brewed_before_saving):
    vex = foewright.build(VEX)
    if brewed_before_saving:
        brew(home)
    Bestiary().save(vex)
    if not brewed_before_saving:
        brew(home)
    (card,) = Bestiary().search().cards
    assert ("70", "75") in [(move["old"], move["new"]) for move in card.moves]


def test_a_damaged_card_is_not_used(home):
    Bestiary().save(foewright.build(VEX))
    record = home / ".numbers" / "vex.json"
    record.write_text(record.read_text().replace('"vex", "Vex"', '"vex", 7'))
    assert [card.name for card in Bestiary().search().cards] == ["Vex"]
