from collections import Counter
from itertools import product
from math import comb
from random import Random

import pytest

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.operations.rerolling import generated, generated_roster
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.catalogues import WORDS, WordTable
from foewright.rulesets.oed.generate.spellbooks import book_sizes
from tests.rulesets.oed.samples import assert_odds, npc, recipes, rolled
from tests.samples import cli

LIMITS = {("dwarf", "fighter"): 6, ("elf", "fighter"): 4, ("halfling", "fighter"): 4}
LIMITS |= {("elf", "wizard"): 8, ("dwarf", "wizard"): 0, ("halfling", "wizard"): 0}
LIGHT = {"dagger", "crude club", "spear", "hand axe", "mace", "hammer", "military pick"}
HEAVY = {"two-handed sword", "lance", "pike", "halberd", "flail"}
BIG_BOWS = {"heavy crossbow", "long bow", "composite bow"}
BOTH_HANDS = HEAVY - {"lance"} | {"staff", "polearm"}
THREE_D6 = Counter(map(sum, product(range(1, 7), repeat=3)))


def test_race_and_class_dice():
    humans = {("human", "fighter"): 45, ("human", "thief"): 30, ("human", "wizard"): 15}
    others = {
        (race, name): weight
        for race in ("halfling", "dwarf", "elf")
        for name, weight in (("fighter", 18), ("thief", 12))
    }
    made = recipes(6000, level=1)
    assert_odds([(each.race, each.class_) for each in made], humans | others)
    assert all(each.second_class == ("wizard" if each.race == "elf" else None) for each in made)


def test_alignment_die_and_public_alignment():
    made = recipes(6000, level=1)
    assert_odds([each.alignment for each in made], {"lawful": 1, "neutral": 4, "chaotic": 1})
    masks = [each.public_alignment for each in made if each.alignment == "chaotic"]
    assert_odds(masks, {"lawful": 1, "neutral": 4})


def test_a_high_level_is_rolled_among_those_who_can_reach_it():
    odds = {("human", "fighter"): 45, ("human", "thief"): 30, ("human", "wizard"): 15}
    odds |= {(race, "thief"): 12 for race in ("halfling", "dwarf", "elf")}
    assert_odds([(each.race, each.class_) for each in recipes(3000, level=9)], odds)


def test_small_wizards_need_the_optional_rule():
    made = recipes(600, level=4, race="dwarf", optional_wizards=True)
    assert_odds([each.class_ for each in made], {"fighter": 3, "thief": 2, "wizard": 1})
    with pytest.raises(InputError, match="optional"):
        recipes(1, race="dwarf", **{"class": "wizard"})
    with pytest.raises(InputError, match="limit of level 4"):
        recipes(1, level=5, race="elf", **{"class": "fighter"})


def test_normal_folk():
    made = recipes(2000, level=0)
    assert_odds([score for each in made for score in each.scores.values()], THREE_D6)
    assert_odds([each.hit_rolls for each in made], {(face,): 1 for face in range(1, 7)})
    assert {len(each.weapons) for each in made} == {1, 2, 3}


def test_level_points_are_added_to_3d6():
    made = recipes(3000, level=9)
    assert {len(each.points) for each in made} == {11}
    assert max(score for each in made for score in each.scores.values()) == 18
    unraised = [n - each.points.count(name) for each in made for name, n in each.scores.items()]
    assert_odds(unraised, THREE_D6)


def test_the_first_level_points_lift_a_strength_penalty():
    """Three points lift a 6 to 9, and 3d6 show less than 6 only 10 times in 216."""
    assert_odds([each.scores["str"] < 9 for each in recipes(6000, level=1)], {True: 10, False: 206})


@pytest.mark.parametrize("level", [0, 1, 2])
def test_no_one_takes_a_weapon_that_could_deal_nothing(level):
    made = rolled(1000, seed=level, level=level)
    assert any(each["str"] < 9 for each in made)
    for each in made:
        assert each.strikes or each.levels.keys() == {"wizard"}
        dice = [e.damage for action in each.all_actions() for e in action.effects if e.damage]
        assert all(damage.lowest >= 1 for damage in dice)


def test_a_weak_arm_that_is_given_a_sword_still_deals_at_least_one():
    weakling = npc(scores={"str": 7}, weapons=["sword"])
    for text in (str(weakling), weakling.ruleset.roster_line(weakling)):
        assert "(1d8-1, min 1)" in text
        (back,) = foewright.read(text).creatures
        assert (str(back.strikes[0].damage), back.recipe.unread) == ("1d8-1", ())


@pytest.mark.parametrize(("class_", "sides"), [("fighter", 8), ("thief", 6), ("wizard", 4)])
def test_hit_dice_below_three_are_rolled_again(class_, sides):
    rolls = [n for each in recipes(3000, level=9) if each.class_ == class_ for n in each.hit_rolls]
    assert_odds(rolls, dict.fromkeys(range(3, sides + 1), 1))


def category(item):
    if item.name.startswith(("potion", "mithridate")):
        return 3
    return {"sword": 1, "wand": 1, "armor": 2, "scroll": 2}.get(item.name, 4)


@pytest.mark.parametrize("which", [1, 2, 3, 4])
def test_magic_item_hits_are_binomial(which):
    hits = [
        sum(len(item.hits) for item in each.magic_items if category(item) == which)
        for each in recipes(3000, level=9)
    ]
    assert_odds(hits, {n: comb(9, n) * 5 ** (9 - n) for n in range(10)})


def test_the_fourth_category_is_a_d3_and_wands_go_to_wizards():
    kinds = []
    for each in recipes(3000, level=9):
        for item in each.magic_items:
            if category(item) == 4:
                kinds.append("weapon" if item.name in each.weapons else item.name[:4] == "ring")
            elif category(item) < 3:
                assert (item.name in ("wand", "scroll")) == (each.class_ == "wizard")
            assert (item.charges in range(11, 21)) == (item.name == "wand")
    assert_odds(kinds, {"weapon": 1, True: 1, False: 1})


def test_feats_are_a_d12():
    feats = [pick.name for each in recipes(3000, level=9) for pick in each.feats]
    assert len(set(feats)) == 12
    assert_odds(feats, dict.fromkeys(feats, 1))


@pytest.mark.parametrize(
    ("level", "intelligence", "sizes"),
    [
        (1, 11, [6]),
        (5, 11, [6, 5, 4]),
        (9, 15, [10, 9, 8, 7, 6]),
        (5, 18, [10, 12, 8]),
        (6, 3, [4, 3, 2]),
    ],
)
def test_book_sizes(level, intelligence, sizes):
    assert list(book_sizes(level, intelligence, BUILT_IN)) == sizes


def test_wizards_fill_their_slots_from_their_books():
    for wizard in rolled(100, level=9, **{"class": "wizard"}):
        assert Counter(spell.level for spell in wizard.memorized) == {1: 4, 2: 3, 3: 3, 4: 2, 5: 1}
        assert set(wizard.recipe.memorized) <= set(wizard.recipe.spellbook)
        assert "Read Magic" in wizard.recipe.spellbook


@pytest.mark.parametrize("level", [0, 1, 2, 3, 4, 5, 7, 9, 12, 20])
def test_none_of_ten_thousand_breaks_a_rule(level):
    for each in rolled(1000, seed=level, level=level):
        race, classes, kit = each.race.name, each.levels.keys(), each.kit
        weapons = {weapon.name for weapon, _ in kit.weapons}
        assert each["level"] == level
        assert all(n <= LIMITS.get((race, name), level) for name, n in each.levels.items())
        if race == "halfling":
            assert not weapons & (HEAVY | BIG_BOWS)
            assert not kit.shield or weapons <= LIGHT | {"sling", "short bow", "light crossbow"}
        if classes == {"wizard"}:
            assert weapons <= {"dagger", "staff"}
            assert kit.armor.name == "none"
        elif "wizard" in classes:
            assert not weapons & BOTH_HANDS
            assert kit.armor.name != "plate"
        if "thief" in classes:
            assert weapons <= LIGHT | {"sword", "sling", "light crossbow"}
            assert kit.armor.name == "leather"
        assert not kit.shield or (classes == {"fighter"} and not weapons & BOTH_HANDS)
        assert each["move"] >= 6
        assert not each.findings


def test_a_town_does_not_feel_repeated():
    town = recipes(400, level=0)
    assert len({each.name for each in town}) >= 398
    assert len({each.personality for each in town}) == 400
    assert len({each.name.split()[0] for each in town}) > 250
    assert all(len(set(t.rows)) == len(t.rows) for t in BUILT_IN[WORDS] if "kins" not in t.name)


def test_what_is_given_is_kept():
    (made,) = recipes(1, name="Odo", level=3, race="elf", alignment="lawful", **{"class": "wizard"})
    assert (made.name, made.race, made.class_, made.level) == ("Odo", "elf", "wizard", 3)
    assert made.second_class in ("fighter", "thief")


def test_a_seed_gives_the_same_roster_whether_or_not_it_is_saved():
    arguments = ("new", "oed", "--count", "8", "--seed", "3")
    assert cli(*arguments).stdout == cli(*arguments, "--save").stdout
    assert all(each.recipe.description for each in foewright.Bestiary().creatures_of("oed"))


@pytest.mark.parametrize("level", [0, 1, 4, 9, 14])
def test_a_new_rosters_lines_are_those_of_the_whole_npcs(level):
    whole = generated(RULESET, {"level": level}, Random(5), count=60)
    batches = generated_roster(RULESET, {"level": level}, Random(5), BUILT_IN, 60)
    assert [line for each in batches for line in each] == list(map(RULESET.roster_line, whole))


def test_a_roster_for_players_shows_no_true_alignment():
    shown = cli("new", "oed", "--count", "5", "--alignment", "chaotic", "--roster", "--players")
    assert shown.stdout.count("\n") == 5 and "Chaotic" not in shown.stdout


def test_a_lawful_npc_is_no_raider_or_cultist():
    for each in recipes(60, level=3, alignment="lawful"):
        assert not {"raider", "cultist"} & {*each.tags}


def test_gear_lets_a_fighter_use_its_feats():
    made = [each for each in rolled(80, level=12, **{"class": "fighter"}) if each["str"] >= 9]
    shooters = [each for each in made if "Rapid Shot" in dict(each.feats)]
    fencers = [each for each in made if "Two-Weapon Fighting" in dict(each.feats)]
    assert shooters and all(any(strike.missile for strike in each.strikes) for each in shooters)
    assert fencers and not any(each.kit.shield for each in fencers)


def test_a_personality_does_not_deny_the_scores():
    words = [
        WordTable(name="virtues", rows=("clever", "loyal")),
        WordTable(name="flaws", rows=("clumsy", "vain")),
    ]
    options, content = {"scores": {"int": 5, "dex": 16}}, BUILT_IN.adding(WORDS, words)
    for each in generated(RULESET, options, Random(0), content, count=12):
        assert each.recipe.personality.startswith("loyal but vain")
