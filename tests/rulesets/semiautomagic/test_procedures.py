from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from foewright.core.errors import InputError
from foewright.rulesets.semiautomagic.combat.wounds import hit_outcome, wound_regenerates
from tests.rulesets.semiautomagic.samples import monster, run, weak_to

VAMPIRE = monster(
    {"invulnerable": ["piercing", "wood", "heart"]}, "regeneration", {"immune": "cold"}
)
STAKE = {"type": "Piercing", "material": "wood", "location": "heart"}


def test_what_a_hit_comes_to_by_its_damage():
    assert [hit_outcome(n, 10, 4, False, False) for n in (3, 4, 9, 10)] == [0, 1, 1, 2]
    assert [hit_outcome(n, 10, 4, False, True) for n in (3, 4, 9, 10)] == [0, 0, 0, 1]
    assert hit_outcome(99, 10, 4, True, False) == 0
    assert not wound_regenerates(True, True, False)


@pytest.mark.parametrize(
    ("blow", "outcome", "regenerates"),
    [
        (STAKE, "kill", False),
        (STAKE | {"material": "iron"}, "wound", True),
        ({}, "wound", True),
        ({"type": "cold"}, "nothing", False),
        (STAKE | {"toughness_change": 1}, "wound", False),
    ],
)
def test_hit(blow, outcome, regenerates):
    data = run("hit", VAMPIRE, damage=9, **blow).data
    assert (data["outcome"], data["regenerates"]) == (outcome, regenerates)


def test_hit_odds_match_every_roll_played_out():
    target = monster(skills={"reflex": 2})
    played = Counter()
    for attack, defence, damage in product(range(1, 7), range(1, 7), range(1, 11)):
        dice = {"attack_roll": attack, "defence_roll": defence, "damage_roll": damage}
        data = run("hit", target, damage="1d10", attack=2, **dice).data
        played[data["outcome"]] += Fraction(1, 360)
    # It hits on 2 or more, is dodged on 5 or more, and faces Toughness 9 with a minimum of 3.
    by_hand = {"miss": "1/6", "defended": "5/18", "nothing": "1/9", "wound": "1/3", "kill": "1/9"}
    assert data["exact_odds"] == by_hand == {name: str(share) for name, share in played.items()}


@pytest.mark.parametrize(
    ("ability", "counters", "before"),
    [
        ({"invulnerable": "magic"}, "invulnerable", "wound"),
        ({"immune": "fire"}, "immune", "nothing"),
        ({"tough": 2}, "tough", "wound"),
    ],
)
def test_exposure_counters_an_ability(ability, counters, before):
    target = monster(ability, drawbacks=[weak_to("salt", "ability countered", counters=counters)])
    assert run("hit", target, damage=9, type="heat").data["outcome"] == before
    assert run("hit", target, damage=9, type="heat", exposed="salt").data["outcome"] == "kill"


def test_other_vulnerabilities():
    weaknesses = [
        weak_to("smoke", "cant heal"),
        weak_to("sunlight", "death"),
        weak_to("iron", "pain"),
    ]
    troll = monster("regeneration", drawbacks=weaknesses)
    assert run("hit", troll, damage=5).data["regenerates"]
    assert not run("hit", troll, damage=5, exposed="smoke").data["regenerates"]
    assert run("hit", troll, damage=0, exposed="sunlight").data["dies_of_exposure"]
    assert "Staggered" in run("hit", troll, damage=0, material="cold iron").data["notes"][0]


DEMON = monster(
    {"possession": 4},
    "dominate",
    level=4,
    scores={"str": 2, "dex": 4},
    speeds={"walk": 3, "fly": 2},
    skills={"charisma": 8},
)


def test_possessing_a_creature():
    horse = monster(scale=1, scores={"str": 4, "dex": 2}, speeds={"walk": 1, "swim": 1}, armour=1)
    assert not run("possess", DEMON, target=horse, roll=4).creatures
    report = run("possess", DEMON, target=horse, roll=5)
    (inside,) = report.creatures
    assert report.data["exact_odds"]["possessed"] == "1/3"
    numbers = [inside[stat] for stat in ("str", "dex", "scale", "toughness", "min_toughness")]
    assert numbers == [4, 4, 1, 13, 7]
    assert inside.speeds == {"walk": 1.5, "fly": 1, "swim": 1}


def test_possessing_an_object():
    report = run("possess", DEMON, toughness=20, object="a statue")
    (inside,) = report.creatures
    assert (inside["str"], inside["toughness"], inside["min_toughness"]) == (2, 20, 14)
    assert (report.data["rolls"], report.data["stunned_rounds_if_host_dies"]) == ([], 1)


@pytest.mark.parametrize(
    ("will", "roll", "outcome"),
    [(11, 1, "nothing"), (11, 2, "morale_penalty"), (9, 5, "morale_penalty"), (9, 6, "dominated")],
)
def test_dominate_must_beat_the_number(will, roll, outcome):
    assert run("dominate", DEMON, will=will, roll=roll).data["outcome"] == outcome


def test_dominate_odds():
    odds = run("dominate", DEMON, target=monster()).data["exact_odds"]
    assert odds == {"nothing": "0", "morale_penalty": "5/6", "dominated": "1/6"}


@pytest.mark.parametrize(
    ("name", "creature", "inputs", "cause"),
    [
        ("possess", VAMPIRE, {"will": 9}, "does not have Possession"),
        ("dominate", VAMPIRE, {"will": 9}, "does not have Dominate"),
        ("possess", DEMON, {}, "give a target"),
        ("dominate", DEMON, {}, "give a target"),
        ("hit", DEMON, {"damage": 3, "exposed": "salt"}, "unknown vulnerability"),
        ("hit", DEMON, {"damage": "1d6", "damage_roll": 7}, "1 to 6"),
        ("hit", DEMON, {"damage": 3, "attack_roll": 3}, "attack bonus"),
    ],
)
def test_refused(name, creature, inputs, cause):
    with pytest.raises(InputError, match=cause):
        run(name, creature, **inputs)
