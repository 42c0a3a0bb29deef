"""Each special attack and defense, with typed dice."""

from random import Random

import pytest

from foewright.core.combat.fighter import DEAD, DOWN, FOES, UP
from foewright.core.combat.members import Member
from foewright.core.content import BUILT_IN
from foewright.rulesets.adnd2e import RULESET
from foewright.rulesets.adnd2e.combat.encounters import COMBAT
from foewright.rulesets.adnd2e.options import GeneratorOptions
from tests.combat.samples import near, odds
from tests.rulesets.adnd2e.combat.samples import HERO, beast, bout


def bitten(special, attack=12, **dice):
    """The bite deals 1. It needs 12."""
    fight = bout(foe=beast(specials=[special]))
    fight.use(
        "Beast", "bite", "Hero", attack=attack, **dice | {"damage": [1, *dice.get("damage", ())]}
    )
    return fight


def rounds_pass(fight, count, name="Hero", **dice):
    for _ in range(count):
        fight.next_round()
        fight.turn(name, **dice)


@pytest.mark.parametrize(
    ("special", "dice", "hp", "conditions"),
    [
        ("petrification", {"save": 13}, 39, ["petrified"]),
        ("petrification", {"save": 14}, 39, []),
        ("paralysis", {"save": 12}, 39, ["paralyzed"]),
        ("paralysis", {"save": 13}, 39, []),
        ({"name": "paralysis", "save_bonus": -2}, {"save": 14}, 39, ["paralyzed"]),
        ({"name": "poison", "class": "E"}, {"save": 13}, 19, []),
        ({"name": "poison", "class": "G"}, {"save": 1}, 39, []),
        ({"name": "poison", "damage": "2d6", "half": True}, {"save": 13, "damage": [9]}, 35, []),
        ("weak poison", {"save": 12, "damage": [5]}, 34, []),
        ("swallowing", {"attack": 15}, 39, []),
        ("swallowing", {"attack": 16}, 39, ["swallowed"]),
        ("grab", {"attack": 16}, 39, ["grabbed"]),
        ("sweep", {"save": 12}, 39, ["prone"]),
        ("weakness", {}, 39, ["weakened"]),
        ("blood drain", {}, 39, ["losing blood"]),
        ({"name": "energy", "type": "cold"}, {"damage": [6]}, 33, []),
        ("energy drain", {}, 39 - 13, ["drained"]),
        ({"name": "energy drain", "amount": 2}, {}, 39 - 13 - 13, ["drained"]),
        ("disease", {}, 39, []),
    ],
)
def test_what_a_hit_does(special, dice, hp, conditions):
    fight = bitten(special, **dice)
    assert (fight["Hero"].hp, fight.conditions("Hero")) == (hp, conditions)


@pytest.mark.parametrize(
    "special",
    [
        "poison",
        "deadly touch",
        {"name": "poison", "class": "F"},
        {"name": "energy drain", "amount": 4},
    ],
)
def test_what_kills(special):
    assert bitten(special, save=12)["Hero"].status == DEAD


@pytest.mark.parametrize(
    ("class_", "save", "onset", "hp"),
    [("A", 1, 10, 24), ("B", 1, 2, 19), ("C", 1, 5, 14), ("D", 1, 1, 9), ("M", 20, 3, 34)],
)
def test_a_poison_takes_effect_once_after_its_onset(class_, save, onset, hp):
    fight = bitten({"name": "poison", "class": class_}, save=save, duration=onset + 1)
    rounds_pass(fight, onset - 1)
    assert fight["Hero"].hp == 39
    rounds_pass(fight, 1)
    assert fight["Hero"].hp == hp
    rounds_pass(fight, 2)
    assert fight["Hero"].hp == hp


def test_the_swallowed_strike_ac_9_ever_more_weakly_and_die_in_six_rounds():
    fight = bitten("swallowing", attack=16)
    rounds_pass(fight, 2)
    fight.use("Hero", "attack", "Beast", attack=6, damage=7)
    assert fight["Beast"].hp == 100 - (7 - 2)
    rounds_pass(fight, 3)
    assert fight["Hero"].status == UP
    rounds_pass(fight, 1)
    assert fight["Hero"].status == DEAD


def test_constriction_goes_on_until_the_victim_breaks_free():
    fight = bitten("constriction")
    rounds_pass(fight, 2, chance=6, damage=4)
    rounds_pass(fight, 1, chance=5)
    assert (fight["Hero"].hp, fight.conditions("Hero")) == (31, [])


def test_the_helpless_are_always_hit():
    fight = bitten("paralysis", save=1)
    fight.use("Beast", "bite", "Hero", attack=2, damage=3)
    assert fight["Hero"].hp == 36


@pytest.mark.parametrize(("rolls", "hp"), [([12, 12], 40 - 3), ([12, 11], 40 - 1)])
def test_a_rend_needs_both_claws(rolls, hp):
    fight = bout(foe=beast(attacks=["2 claws 1"], specials=["rend"]))
    fight.use("Beast", "claw", "Hero", attack=rolls)
    assert fight["Hero"].hp == hp


@pytest.mark.parametrize(
    ("special", "action", "dice", "hp", "conditions"),
    [
        ("breath weapon", "breath weapon", {"damage": 12, "save": 15}, 28, []),
        ("breath weapon", "breath weapon", {"damage": 11, "save": 16}, 35, []),
        (
            {"name": "petrification", "with": "breath"},
            "breath (petrification)",
            {"save": 13},
            40,
            ["petrified"],
        ),
        ("charge", "charge", {"attack": 12, "damage": [2, 5]}, 33, []),
        ("missiles", "missiles", {"attack": 12, "damage": 5}, 35, []),
        ("fear", "fear", {"save": 15}, 40, ["afraid"]),
        ("stench", "stench", {"save": 12}, 40, ["nauseated"]),
        ("charm", "charm", {"save": 15}, 40, ["charmed"]),
        ("web", "web", {"save": 15}, 40, ["webbed"]),
    ],
)
def test_an_action_of_its_own(special, action, dice, hp, conditions):
    fight = bout(foe=beast(specials=[special]))
    fight.use("Beast", action, "Hero", **dice)
    assert (fight["Hero"].hp, fight.conditions("Hero")) == (hp, conditions)


@pytest.mark.parametrize(("d100", "conditions"), [(20, ["petrified"]), (21, [])])
def test_a_gaze_is_met_one_round_in_five(d100, conditions):
    fight = bout(foe=beast(special_attacks=["Gaze turns to stone"]))
    fight.turn("Hero", chance=d100, save=1)
    assert fight.conditions("Hero") == conditions


@pytest.mark.parametrize(
    ("hero", "defense", "d20", "through"),
    [
        ({}, "+2 weapon to hit", 10, 0),
        ({"plus": 2}, "+2 weapon to hit", 10, 6),
        ({"type": "fire"}, "+2 weapon to hit", 10, 6),
        ({"silver": True}, "Hit only by silver or +1 weapons", 10, 6),
        ({}, "immune to edged weapons", 10, 0),
        ({"type": "blunt"}, "immune to edged weapons", 10, 6),
        ({"type": "cold"}, "immune to sleep, cold, and charm", 10, 0),
        ({}, "half damage from edged weapons", 10, 3),
        ({"type": "fire"}, "vulnerable to fire", 10, 12),
        ({}, "camouflage", 13, 0),
        ({}, "invisibility", 14, 6),
    ],
)
def test_what_gets_through_a_defense(hero, defense, d20, through):
    fight = bout(hero, beast(special_defenses=[defense]))
    fight.use("Hero", "attack", "Beast", attack=d20, damage=6)
    assert 100 - fight["Beast"].hp == through


@pytest.mark.parametrize(
    ("special", "hero", "through"),
    [
        ("magic to hit", {}, 0),
        ("magic to hit", {"plus": 1}, 6),
        ({"name": "magic to hit", "amount": 3}, {"plus": 2}, 0),
        ({"name": "immunity", "against": ["cold"]}, {"type": "cold"}, 0),
        ({"name": "immunity", "against": ["cold"]}, {"type": "fire"}, 6),
        ({"name": "resistance", "against": ["acid"]}, {"type": "acid"}, 3),
        ({"name": "vulnerability", "against": ["cold"]}, {"type": "cold"}, 12),
        ({"name": "vulnerability", "against": ["cold"]}, {"type": "fire"}, 6),
    ],
)
def test_a_defense_given_as_data(special, hero, through):
    fight = bout(hero, beast(specials=[special]))
    fight.use("Hero", "attack", "Beast", attack=12, damage=6)
    assert 100 - fight["Beast"].hp == through


def test_an_ambush_adds_4_to_its_first_attack_only():
    fight = bout(foe=beast(specials=["ambush"]))
    for _ in range(2):
        fight.use("Beast", "bite", "Hero", attack=8, damage=1)
    assert fight["Hero"].hp == 39


def test_a_troll_regenerates_from_the_third_round_and_gets_up():
    troll = beast(body="troll", special_defenses=["regeneration 3"], set={"hp": 5})
    fight = bout({"damage": 16}, troll)
    fight.use("Hero", "attack", "Beast", attack=10)
    rounds_pass(fight, 2, "Beast")
    assert (fight["Beast"].hp, fight["Beast"].status) == (-11, DOWN)
    rounds_pass(fight, 4, "Beast")
    assert (fight["Beast"].hp, fight["Beast"].status) == (1, UP)


def test_generated_monsters_are_played_whole():
    for seed in range(150):
        creature = RULESET.build(
            RULESET.generate(GeneratorOptions(), Random(seed), BUILT_IN), BUILT_IN
        )
        member, options = (
            Member(COMBAT.numbers_type(), creature),
            COMBAT.options_type(injuries=False),
        )
        assert COMBAT.combatant(member, FOES, options, BUILT_IN).unmodelled == ()


def test_a_deadly_bite_in_one_simulated_round():
    snake = beast(specials=[{"name": "poison", "class": "F"}])
    found = odds("adnd2e", [HERO], [snake], max_rounds=1, initiative="foes", criticals=False)
    assert found["any_dies"] == near(9 / 20 * 12 / 20)


def test_a_basilisk_and_two_ghasts_are_a_danger():
    party = [{"class": name, "level": 5} for name in ("fighter", "cleric", "mage", "thief")]
    ghast = {"name": "Ghast", "count": 2, "hit_dice": 4, "ac": 4, "movement": 15, "body": "undead"}
    ghast["attacks"] = ["2 claws 1d4", "bite 1d8"]
    basilisk = {"name": "Basilisk", "hit_dice": "6+1", "ac": 4, "attacks": ["bite 1d10"]}
    armed = [
        ghast | {"specials": [{"name": "paralysis", "rounds": "1d6+4"}, "stench"]},
        basilisk | {"specials": [{"name": "petrification", "with": "gaze"}]},
    ]
    bare, whole = (odds("adnd2e", party, foes, 5_000) for foes in ([ghast, basilisk], armed))
    assert whole["party_wins"] < min(0.9, bare["party_wins"] - 0.1)
