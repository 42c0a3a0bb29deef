from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from foewright import rulesets
from foewright.combat import load_encounter, open_encounter, save_encounter
from foewright.combat.saving import missing_data, used_by
from foewright.core.errors import InputError
from foewright.files.bestiary import Bestiary
from foewright.files.characters import (
    change_character,
    character_from,
    open_character,
    save_character,
)
from foewright.files.versioned_folder import Conflict

ANN = {"ruleset": "starfinder", "name": "Ann Vey", "player": "Sam", "class": "soldier", "level": 3}
CREW = {"ruleset": "starfinder", "name": "Crew", "party": [{"character": "Ann Vey"}]}


@pytest.fixture
def home(tmp_path):
    bestiary = Bestiary(tmp_path)
    save_character(character_from(ANN), bestiary)
    return bestiary


def one_level_up(character):
    return replace(character, numbers=replace(character.numbers, level=character.numbers.level + 1))


@pytest.mark.parametrize("game", rulesets.IDS)
def test_a_name_alone_is_a_character(game, home):
    character = character_from({"ruleset": game, "name": "Old Tom"})
    assert save_character(character, home).id == "old-tom"
    assert open_character("Old Tom", home).character == character


def test_a_stale_save_is_refused_and_kept(home):
    id, revision, character = open_character("ann-vey", home)
    change_character(id, home, one_level_up)
    with pytest.raises(Conflict):
        save_character(replace(character, player="Kim"), home, id, revision)
    assert "Kim" in home.shelf("characters").history(id)[-1].path.read_text()


def test_changes_at_one_time_all_count(home):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: change_character("ann-vey", home, one_level_up), range(4)))
    assert open_character("ann-vey", home).character.numbers.level == 7


def test_a_party_follows_its_characters(home):
    save_encounter(load_encounter(CREW, home), home)
    change_character("ann-vey", home, one_level_up)
    crew = open_encounter("crew", home)
    assert (crew.party[0].level, crew.party[0].character.player) == (4, "Sam")
    assert crew.data()["party"] == [{"character": "ann-vey"}]
    assert [each["id"] for each in used_by("characters", "ann-vey", home)] == ["crew"]


def test_a_deleted_character_is_missing_and_can_be_restored(home):
    save_encounter(load_encounter(CREW, home), home)
    home.shelf("characters").delete("ann-vey")
    with pytest.raises(InputError, match="was deleted"):
        open_encounter("crew", home)
    crew = open_encounter("crew", home, keep_missing=True)
    assert crew.data()["party"] == [{"character": "ann-vey"}]
    assert missing_data(crew, home)[0]["restorable"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"party": [{"character": "ann-vey"}] * 2}, "twice"),
        ({"party": [{"character": "ann-vey", "hp": 3}]}, "no other keys"),
        ({"foes": [{"character": "ann-vey"}]}, "belongs under 'party'"),
        ({"ruleset": "oed"}, "starfinder, not oed"),
    ],
)
def test_a_misplaced_character_is_refused(home, change, message):
    with pytest.raises(InputError, match=message):
        load_encounter(CREW | change, home)
