"""Single turns, with the dice typed in."""

import pytest

import foewright
from foewright.core.errors import InputError
from tests.combat.samples import GAMES
from tests.engine.samples import Bout

BANDIT = {"level": 1, "ac": 3, "hp": 30, "attack": 1, "damage": "1d6"}


def bout(*actions):
    return Bout(
        "oed", [BANDIT | {"name": "Ada"}], [BANDIT | {"name": "Foe", "actions": [*actions]}]
    )


def test_a_typed_die_must_be_possible():
    with pytest.raises(InputError, match="1d20 gives 1 to 20, not 21"):
        bout().use("Ada", "attack", "Foe", attack=21)


def test_a_statue_takes_no_turn():
    fight = bout({"name": "touch", "effects": [{"condition": "petrified"}]})
    fight.use("Foe", "touch", "Ada")
    said = len(fight.lines)
    fight.turn("Ada", plays=True)
    assert fight.conditions("Ada") == ["petrified"]
    assert fight.lines[said:] == []


SHUT_IN = {"name": "shut in", "loses_turn": 100, "defeats": True, "ends_on": "last ally"}
CAGE = {"name": "cage", "effects": [{"condition": SHUT_IN}]}


def test_one_who_is_shut_in_joins_the_fight_when_its_last_ally_falls():
    party = [BANDIT | {"name": "Ada"}, BANDIT | {"name": "Bo"}]
    slay = {"name": "slay", "effects": [{"kills": True}]}
    fight = Bout("oed", party, [BANDIT | {"name": "Foe", "actions": [CAGE, slay]}])
    fight.use("Foe", "cage", "Ada")
    fight.turn("Foe")
    assert not fight["Ada"].listed
    fight.use("Foe", "slay", "Bo")
    fight.turn("Foe")
    assert fight["Ada"].listed and fight.conditions("Ada") == []


def test_nobody_shuts_in_its_only_enemy():
    fight = bout(CAGE)
    fight.turn("Foe", plays=True, attack=20, damage=3)
    assert fight["Ada"].hp < 30


@pytest.mark.parametrize(("mobile", "hp"), [(True, 23), (False, 30)])
def test_a_mobile_creature_moves_and_takes_a_full_action(mobile, hp):
    quick = {"name": "quick", "summary": "It is quick.", "mobile": mobile}
    hasten = {"name": "hasten", "target": "self", "uses": 1, "effects": [{"condition": quick}]}
    maul = {"name": "maul", "timing": "full", "target": {"range": 5}, "effects": [{"damage": 7}]}
    foe = BANDIT | {"name": "Foe", "actions": [hasten, maul]}
    fight = Bout("oed", [BANDIT | {"name": "Ada"}], [foe], distance=30)
    fight.use("Foe", "hasten", "Foe")
    fight.turn("Foe", plays=True, attack=1)
    assert fight["Ada"].hp == hp


GULP = {"name": "gulp", "uses": 1, "effects": [{"condition": "swallowed"}]}
BLAST = {"name": "blast", "target": {"area": "cone", "range": 60}, "effects": [{"damage": 20}]}


@pytest.mark.parametrize("distance", [0, 10])
@pytest.mark.parametrize("actions", [[], [BLAST]])
@pytest.mark.parametrize("seed", range(4))
def test_one_who_is_swallowed_is_out_of_reach_and_strikes_only_the_swallower(
    seed, actions, distance
):
    party = [BANDIT | {"name": "Ada"}, BANDIT | {"name": "Bo"}]
    foes = [
        BANDIT | {"name": "Worm", "actions": [GULP]},
        BANDIT | {"name": "Imp", "actions": actions},
    ]
    fight = Bout("oed", party, foes, seed=seed, distance=distance, area_share=100, criticals=False)
    fight.use("Worm", "gulp", "Ada")
    fight.turn("Imp", plays=True, attack=19)
    assert fight["Ada"].hp == 30 > fight["Bo"].hp
    fight.turn("Ada", plays=True, attack=20)
    assert fight["Imp"].hp == 30 > fight["Worm"].hp


@pytest.mark.parametrize("target", ["ally", {"who": "ally", "count": 2}])
def test_a_statue_gets_no_blessing_but_can_be_restored(target):
    blessed = {"condition": {"name": "blessed", "attack": 20}, "rounds": 5}
    bless = {"name": "bless", "target": target, "uses": 1, "effects": [blessed]}
    restore = {"name": "restore", "target": "ally", "effects": [{"remove": "petrified"}]}
    priorities = [{"use": "bless"}, {"use": "restore"}]
    party = [
        BANDIT | {"name": "Ada", "actions": [bless, restore], "priorities": priorities},
        BANDIT | {"name": "Giant", "damage": "9d6"},
    ]
    touch = {"name": "touch", "effects": [{"condition": "petrified"}]}
    fight = Bout("oed", party, [BANDIT | {"name": "Foe", "actions": [touch]}])
    fight.use("Foe", "touch", "Giant")
    fight.turn("Ada", plays=True)
    assert (fight.conditions("Ada"), fight.conditions("Giant")) == (["blessed"], ["petrified"])
    fight.turn("Ada", plays=True)
    assert fight.conditions("Giant") == []


FIREBALL = {
    "name": "fireball",
    "target": {"area": "burst", "radius": 10, "range": 200},
    "effects": [{"damage": 20, "tags": ["fire"]}],
}


def hurt_by_fireball(party, positions, seed, **options):
    foes = [BANDIT | {"name": "Mage", "actions": [FIREBALL]}, BANDIT | {"name": "Imp"}]
    fight = Bout("oed", party, foes, seed=seed, distance=60, **options)
    for name, position in positions.items():
        fight[name].position = position
    fight.turn("Mage", plays=True)
    return {name for name in positions if fight[name].hp < 30}


@pytest.mark.parametrize("seed", range(6))
def test_a_burst_is_aimed_where_it_catches_most(seed):
    party = [BANDIT | {"name": name} for name in ("Ada", "Bo", "Cy")]
    positions = {"Ada": 50, "Bo": 0, "Cy": 0, "Mage": 150, "Imp": 150}
    assert hurt_by_fireball(party, positions, seed, area_share=100) == {"Bo", "Cy"}


@pytest.mark.parametrize("seed", range(6))
def test_a_burst_is_aimed_away_from_an_ally(seed):
    party = [BANDIT | {"name": name} for name in ("Ada", "Bo")]
    positions = {"Ada": 50, "Bo": 0, "Mage": 150, "Imp": 50}
    assert hurt_by_fireball(party, positions, seed) == {"Bo"}


@pytest.mark.parametrize("seed", range(6))
def test_a_burst_is_not_spent_on_one_who_is_immune(seed):
    fireproof = {"name": "Ada", "protections": ["fire"]}
    party = [BANDIT | fireproof, BANDIT | {"name": "Bo"}]
    positions = {"Ada": 0, "Bo": 0, "Mage": 150, "Imp": 150}
    assert hurt_by_fireball(party, positions, seed, area_share=50) == {"Bo"}


def test_harm_to_an_ally_is_not_counted_as_dealt():
    party = [BANDIT | {"name": name} for name in ("Ada", "Bo", "Cy")]
    foes = [BANDIT | {"name": "Mage", "actions": [FIREBALL]}, BANDIT | {"name": "Imp"}]
    fight = Bout("oed", party, foes, distance=60, area_share=100)
    for name in ("Ada", "Bo", "Cy", "Imp"):
        fight[name].position = 0
    fight["Mage"].position = 150
    fight.turn("Mage", plays=True)
    assert (fight["Imp"].taken, fight["Mage"].dealt) == (20, 60)


@pytest.mark.parametrize(("gap", "is_used"), [(30, True), (35, False)])
def test_a_move_action_comes_with_no_move(gap, is_used):
    taunt = {
        "name": "taunt",
        "timing": "move",
        "target": {"range": 30},
        "effects": [{"damage": 1}],
    }
    archer = BANDIT | {"name": "Foe", "actions": [taunt, shot("bow", 20)]}
    fight = Bout("oed", [BANDIT | {"name": "Ada"}], [archer], distance=60)
    fight["Ada"].position, fight["Foe"].position = 0, gap
    fight.turn("Foe", plays=True)
    assert ("Foe uses taunt." in fight.lines) == is_used


@pytest.mark.parametrize(("lost", "is_used"), [(1, False), (9, False), (10, True)])
def test_a_quick_cure_is_kept_until_half_of_it_would_be_used(lost, is_used):
    cure = {"name": "cure", "timing": "extra", "target": "self", "uses": 1}
    numbers = {"level": 1, "hp": 20, "stamina": 40, "eac": 9, "kac": 9, "attack": 0, "damage": 1}
    medic = numbers | {"name": "Ada", "actions": [cure | {"effects": [{"heal": 20}]}]}
    fight = Bout("starfinder", [medic], [numbers | {"name": "Foe"}])
    fight["Ada"].stamina, fight["Ada"].hp = 0, 20 - lost
    fight.turn("Ada", plays=True)
    assert fight["Ada"].hp == (20 if is_used else 20 - lost)


def shot(name, damage):
    return {
        "name": name,
        "target": {"range": 90},
        "effects": [{"attack": "ranged", "damage": damage}],
    }


@pytest.mark.parametrize(("bows", "hp"), [([], 24), ([shot("bow", 9)], 20)])
def test_a_flier_keeps_to_its_weaker_shot_only_against_walkers_who_cannot_shoot(bows, hp):
    harpy = BANDIT | {"name": "Harpy", "damage": 10, "actions": [shot("dart", 6)]}
    fight = Bout("oed", [BANDIT | {"name": "Ada", "actions": bows}], [harpy], distance=10)
    fight["Harpy"].flies = fight["Harpy"].keeps_aloft = True
    fight.turn("Harpy", plays=True, attack=19)
    assert fight["Ada"].hp == hp


def test_one_who_pushes_itself_moves_back():
    fight = Bout(
        "oed",
        [
            BANDIT
            | {
                "name": "Ada",
                "actions": [{"name": "leap", "target": "self", "effects": [{"push": 20}]}],
            }
        ],
        [BANDIT],
        distance=10,
    )
    fight.use("Ada", "leap", "Ada")
    assert (fight.lines[-1], fight["Ada"].position) == ("Ada moves 20 ft. back.", -20)


@pytest.mark.parametrize("game", GAMES)
def test_a_summons_that_could_not_fight_is_refused_as_its_summoner_is_built(game):
    creature = foewright.generate(game, seed=1)
    call = {"name": "call", "effects": [{"summon": {"name": "Wolf"}}]}
    with pytest.raises(InputError, match=r"Wolf needs '.*' to fight") as refusal:
        foewright.build(creature.ruleset.recipe_data(creature.recipe) | {"actions": [call]})
    assert refusal.value.problems[0].path == ("actions", 0, "effects", 0, "summon")


def test_a_priority_is_not_followed_against_one_that_is_immune_to_it():
    spark = {"name": "spark", "effects": [{"attack": "ranged", "damage": 9, "tags": ["fire"]}]}
    imp = BANDIT | {
        "name": "Imp",
        "damage": 2,
        "actions": [spark],
        "priorities": [{"use": "spark"}],
    }
    fight = Bout("oed", [BANDIT | {"name": "Ada", "protections": ["fire"]}], [imp])
    fight.turn("Imp", plays=True, attack=19)
    assert fight["Ada"].hp == 28


@pytest.mark.parametrize("seed", range(6))
def test_a_priority_goes_for_an_enemy_that_it_can_harm(seed):
    spark = {"name": "spark", "effects": [{"attack": "ranged", "damage": 9, "tags": ["fire"]}]}
    imp = BANDIT | {"name": "Imp", "actions": [spark], "priorities": [{"use": "spark"}]}
    party = [BANDIT | {"name": "Ada", "protections": ["fire"]}, BANDIT | {"name": "Bo"}]
    fight = Bout("oed", party, [imp], seed=seed)
    fight.turn("Imp", plays=True, attack=19)
    assert (fight["Ada"].hp, fight["Bo"].hp) == (30, 21)


def test_a_shorter_second_dose_does_not_cut_a_condition_short():
    long, short = (
        {"name": f"grip {rounds}", "effects": [{"condition": "held", "rounds": rounds}]}
        for rounds in (3, 1)
    )
    fight = bout(long, short)
    fight.use("Foe", "grip 3", "Ada")
    fight.use("Foe", "grip 1", "Ada")
    held = []
    for _ in range(3):
        fight.next_round()
        fight.turn("Ada")
        held.append(fight.conditions("Ada"))
    assert held == [["held"], ["held"], []]


def test_only_damage_that_gets_through_ends_a_condition():
    resists = {"against": "fire", "less": 5}
    dozing = {"name": "dozing", "loses_turn": 100, "ends_on": "damage", "protections": [resists]}
    fight = bout(
        {"name": "lull", "effects": [{"condition": dozing}]},
        {"name": "scorch", "effects": [{"damage": 5, "tags": ["fire"]}]},
        {"name": "chill", "effects": [{"damage": 5, "tags": ["cold"]}]},
    )
    fight.use("Foe", "lull", "Ada")
    fight.use("Foe", "scorch", "Ada")
    assert fight.conditions("Ada") == ["dozing"]
    fight.use("Foe", "chill", "Ada")
    assert fight.conditions("Ada") == []
