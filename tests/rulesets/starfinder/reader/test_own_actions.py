"""What a creature does by its own actions survives being printed and imported again."""

import textwrap
from random import Random

import pytest

import foewright
from foewright.files.recipes import creature_from
from foewright.operations.rerolling import generated
from foewright.rulesets.starfinder import RULESET

ACTIONS = [
    {
        "name": "sonic howl",
        "recharge": "1d4",
        "target": {"area": "cone", "range": 30},
        "effects": [
            {"save": "fortitude", "damage": "4d6", "tags": ["sonic"], "on_save": "half"}
            | {"condition": "staggered", "rounds": 1}
        ],
    },
    {
        "name": "patch up",
        "uses": 2,
        "target": "self",
        "timing": "move",
        "effects": [{"heal": "2d8"}],
        "note": "It needs a free hand.",
    },
    {
        "name": "harpoon",
        "target": {"range": 60},
        "effects": [
            {"attack": "ranged", "damage": "2d6+5", "tags": ["piercing"]},
            {"save": "reflex", "dc": 19, "push": -10},
        ],
    },
    {
        "name": "hex",
        "timing": "reaction",
        "trigger": "hit",
        "target": {"range": 30, "count": 2},
        "effects": [{"save": "will", "condition": {"name": "jinxed", "ac": -2}, "rounds": "1d4"}],
    },
]


def creature(*actions):
    notes = {"description": "A test.", "loot": "A key.", "tactics": "Howls."}
    recipe = {"ruleset": "starfinder", "name": "Howler", "cr": 5, "actions": list(actions)}
    return creature_from(recipe | notes)


def wrapped(made):
    return "\n".join(textwrap.fill(line, 70) for line in str(made).splitlines())


def markdown(made):
    return foewright.export(made, "markdown").data


@pytest.mark.parametrize("printed", [str, wrapped, markdown])
def test_the_lines_of_the_actions_section_come_back_as_actions(printed):
    made = creature(*ACTIONS)
    (back,) = foewright.read(printed(made)).creatures
    assert back.recipe.unread == ()
    assert [each.name for each in back.recipe.actions] == [each["name"] for each in ACTIONS]
    assert back.recipe.actions[:2] == made.recipe.actions[:2]
    assert str(back) == str(made)


def test_a_line_that_is_not_understood_is_kept_unread_and_the_others_are_read():
    doom = {"name": "doom", "effects": [{"save": "will", "kills": True}]}
    (back,) = foewright.read(str(creature(doom, ACTIONS[0]))).creatures
    assert [each.name for each in back.recipe.actions] == ["sonic howl"]
    assert [each.partition(":")[0] for each in back.recipe.unread] == ["Doom"]


def test_the_tricks_of_random_creatures_come_back_whole():
    def effects(made):
        return {each.name.lower(): each.effects for each in made.recipe.actions if each.effects}

    rolled = list(generated(RULESET, {}, Random(2), count=40))
    assert sum(len(effects(each)) for each in rolled) > 40
    for made in rolled:
        (back,) = foewright.read(str(made)).creatures
        assert effects(back) == effects(made), str(made)


def test_an_edited_trick_is_not_taken_for_the_one_that_was_rolled():
    made = foewright.generate("starfinder", seed=3, words="frost wolf leader", cr=9)
    edited = str(made).replace("20-foot-radius burst within 60", "10-foot-radius burst within 60")
    (back,) = foewright.read(edited).creatures
    assert all(each.target.radius != 20 for each in back.recipe.actions if each.name == "blizzard")
