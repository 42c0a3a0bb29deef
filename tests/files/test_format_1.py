"""A bestiary as release 0.1.0 saved it. Its files are never rewritten: they must always open."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

from foewright import Bestiary, build, combat
from foewright.fight import Fights
from foewright.files.recipes import recipe_data
from tests.samples import RELEASED_GAMES

SAVED = Path(__file__).parent / "format-1"


@pytest.fixture
def bestiary(home):
    shutil.copytree(SAVED, home)
    return Bestiary()


def without_format(data):
    """The data without what the upgrade to a later format changes."""
    if isinstance(data, list):
        return [without_format(item) for item in data]
    if not isinstance(data, dict):
        return data
    marks = ("format", "imported", "kept_numbers")
    return {key: without_format(value) for key, value in data.items() if key not in marks}


def stored(path):
    return yaml.safe_load(path.read_text("utf-8"))


@pytest.mark.parametrize("path", sorted(SAVED.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_creature_keeps_every_choice(bestiary, path):
    assert bestiary.homebrew.problems == ()
    choices = without_format(stored(path))
    assert choices.items() <= recipe_data(bestiary.get(path.stem)).items()


@pytest.mark.parametrize("game", RELEASED_GAMES)
def test_an_encounter_keeps_every_member(bestiary, game):
    opened = combat.open_encounter(game, bestiary).data()
    assert without_format(opened) == without_format(stored(SAVED / f"encounters/{game}.yaml"))


@pytest.mark.parametrize("game", RELEASED_GAMES)
def test_a_fight_resumes_at_its_last_step_and_goes_on(bestiary, game):
    (log,) = SAVED.glob(f"fights/{game}.*")
    _header, _start, *actions = map(json.loads, log.read_text("utf-8").splitlines())
    fight = Fights(bestiary).open(game)
    last = fight.step
    fight.undo(len(actions))
    fight.redo(len(actions))
    fight.act("next", {})
    assert fight.step == last + 1
    assert {each["name"] for each in fight.data()["combatants"]} == {"Hero", "Foe 1", "Foe 2"}


FORMAT_1 = {"format": 1, "ruleset": "starfinder", "name": "Leech", "cr": 6, "type": "aberration"}


@pytest.mark.parametrize("name", ["strangle", "Self-Destruct", "paragon's toll", "ghoul paralysis"])
def test_an_own_ability_is_not_taken_for_a_later_one_of_its_name(name):
    old = build(FORMAT_1 | {"abilities": [{name: {"text": "It hums."}}]})
    plain = build(FORMAT_1 | {"abilities": [{"hum": {"text": "It hums."}}]})
    assert str(old).lower().replace(name.lower(), "hum") == str(plain).lower()
    assert str(build(recipe_data(old))) == str(old)


@pytest.mark.parametrize("spell", ["wall of fire", "dimensional anchor"])
def test_an_import_keeps_the_dc_that_it_printed(spell):
    spells = {"array": "spellcaster", "spells": [{"name": spell, "level": 4}], "unread": ["x"]}
    assert re.search(rf"{spell} \(.*DC \d+\)", str(build(FORMAT_1 | spells)))
