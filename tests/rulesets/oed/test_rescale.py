from random import Random

import pytest
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.recipes import creature_from, recipe_data
from foewright.operations.rescaling import without_stale_priorities
from foewright.rulesets.oed import RULESET
from tests.rulesets.oed.samples import build, npc, numbers, rolled, run, warnings

LEVELS = st.integers(0, 14) | st.integers(0, 100)


def rescaled(creature, level, seed=1):
    """Rescale, then save and reopen, since surplus rolls must survive a save."""
    recipe = RULESET.rescale(creature.recipe, str(level), Random(seed), BUILT_IN).recipe
    return creature_from(recipe_data(without_stale_priorities(build(recipe), BUILT_IN)))


@settings(max_examples=150)
@given(st.integers(0, 10**6), LEVELS, st.lists(LEVELS, min_size=1, max_size=3))
def test_there_and_back_restores_the_sheet(seed, level, stops):
    (start,) = rolled(1, seed, level=level)
    current = start
    for stop in stops:
        try:
            current = rescaled(current, stop, seed)
        except InputError as error:
            assert "limit" in str(error) and start.race.name != "human"
        else:
            assert current["level"] == stop
            assert not any("limit" in each for each in warnings(current))
    assert str(rescaled(current, level)) == str(start)


@pytest.mark.parametrize("level", [0, 1, 3, 12])
@pytest.mark.parametrize(
    "fields",
    [
        {"level": 2, "scores": {"str": 15, "con": 13}, "hit_rolls": [6, 4], "armor": "chain"},
        {"level": 1, "armor": "plate", "xp": 300, "adjust": {"hp": 2}},
        {"level": 8, "class": None, "scores": {"str": 4, "dex": 3, "con": 20}},
        {"level": 5, "class": "wizard", "memorized": "sleep, fireball"},
        {"level": 0, "class": None, "race": "elf", "weapons": "pike"},
    ],
)
def test_typed_recipes_come_back_too(fields, level):
    start = npc(**fields)
    assert numbers(rescaled(rescaled(start, level), start["level"])) == numbers(start)


def test_surplus_rolls_are_used_again():
    for start in rolled(20, level=2, race="human"):
        high = rescaled(start, 9, seed=1)
        assert str(rescaled(rescaled(high, 2), 9, seed=2)) == str(high)


def test_everything_that_follows_the_level_moves():
    start = npc(
        scores={"str": 15}, hit_rolls=[5], armor="chain", weapons="sword", adjust={"ac": -1}
    )
    high = rescaled(start, 8)
    assert sum(high.recipe.scores.values()) == 65 + 7
    assert (len(high.recipe.feats), high.recipe.armor, high["xp"]) == (2, "plate", 120_000)
    assert high.recipe.hit_rolls[0] == 5 and len(high.recipe.hit_rolls) == 8
    assert high.recipe.adjust == {"ac": -1}
    wizard = rescaled(npc(class_="wizard", spellbook="sleep", memorized="sleep"), 5)
    assert [spell.level for spell in wizard.memorized] == [1, 1, 1, 1, 2, 2, 3]
    assert "Sleep" in wizard.recipe.memorized


def test_rescaled_humans_keep_the_rules():
    for level, to in ((0, 6), (1, 12), (9, 1), (9, 0)):
        for each in rolled(25, level=level, race="human"):
            assert not warnings(rescaled(each, to))


def test_what_cannot_follow_is_listed():
    dwarf = npc(race="dwarf", level=5, magic_items="sword +1")
    assert "sword" in " ".join(RULESET.rescale(dwarf.recipe, "6", Random(1), BUILT_IN).unmoved)
    with pytest.raises(InputError):
        rescaled(dwarf, "1/2")


@pytest.mark.parametrize(
    ("race", "class_", "top"),
    [
        ("dwarf", "fighter", 6),
        ("halfling", "fighter", 4),
        ("elf", "fighter", 4),
        ("elf", "wizard", 8),
    ],
)
def test_a_racial_limit_holds(race, class_, top):
    (start,) = rolled(1, level=1, race=race, **{"class": class_})
    assert rescaled(start, top)["level"] == top
    with pytest.raises(InputError, match=f"limit of level {top}"):
        rescaled(start, top + 1)


def test_one_written_past_its_limit_can_come_down_and_go_back():
    start = npc(race="dwarf", level=8)
    assert numbers(rescaled(rescaled(start, 3), 8)) == numbers(start)


CLASS = st.sampled_from([None, "fighter", "thief", "wizard"])
TYPED = st.fixed_dictionaries(
    {"level": LEVELS},
    optional={
        "race": st.sampled_from(["elf", "dwarf", "halfling"]),
        "class": CLASS,
        "second_class": CLASS,
        "second_level": st.integers(1, 5),
        "graduated": st.booleans(),
        "scores": st.dictionaries(st.sampled_from(["str", "int", "con"]), st.integers(1, 30)),
        "hit_rolls": st.lists(st.integers(1, 8), max_size=4),
        "xp": st.integers(-1000, 10**6),
        "armor": st.sampled_from(["leather", "plate"]),
        "weapons": st.sampled_from(["pike", "sling, sword, sword"]),
        "feats": st.sampled_from(["toughness", "weapon specialization"]),
        "memorized": st.sampled_from(["fly", "sleep, sleep"]),
        "magic_items": st.sampled_from(["armor +1", "chain +2", "wand", "sword -1, odd hat +1"]),
    },
)


@settings(max_examples=300)
@given(TYPED, LEVELS)
def test_any_recipe_that_builds_goes_to_any_level_and_back(fields, level):
    try:
        start = npc(**fields)
    except InputError:
        reject()
    assume(not start.race.restriction(start.recipe.class_ or "fighter", level, False))
    assert numbers(rescaled(rescaled(start, level), start["level"])) == numbers(start)


def test_an_override_waits_while_its_attack_is_gone():
    sword = {"name": "sword", "hits": [5]}
    overrides = {"adjust": {"sword_attack": 2, "hp": 1}, "set": {"sword_damage": 7}}
    start = npc(level=6, magic_items=[sword], **overrides)
    low = rescaled(start, 2)
    assert (low.attacks, low.recipe.adjust) == ((), {"hp": 1})
    assert rescaled(low, 6).attacks[0][:3] == ("sword", 6 + 1 + 2, "1d8+7")


def test_graduating_away_from_an_overridden_weapon_still_builds():
    folk = npc(level=0, class_=None, weapons="pike, dagger", adjust={"pike_attack": 1})
    (wizard,) = run("advance", npc=folk, xp=1000, deed="read magic").creatures
    assert [attack.name for attack in wizard.attacks] == ["dagger"]
    assert wizard.recipe.surplus.adjust == {"pike_attack": 1}
