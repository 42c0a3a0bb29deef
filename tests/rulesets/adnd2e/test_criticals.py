import csv
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.roller import Roller
from foewright.core.shapes import load
from foewright.rulesets.adnd2e.catalogues import BODIES
from foewright.rulesets.adnd2e.combat import hits
from foewright.rulesets.adnd2e.combat.criticals.blow import BlowProfile
from foewright.rulesets.adnd2e.combat.criticals.effects import chart_row
from foewright.rulesets.adnd2e.combat.criticals.resolve import CriticalRolls, resolve
from foewright.rulesets.adnd2e.combat.criticals.words import aftercare, sentences
from foewright.rulesets.adnd2e.creature import anatomy_of
from foewright.rulesets.adnd2e.procedures.morale import MORALE
from foewright.rulesets.adnd2e.tables.terms import DamageType, Facing, Size
from tests.reference import reference
from tests.rulesets.adnd2e.samples import adult_copper, bulette, crit, monster


def effects(location, severity, type="S", **inputs):
    """What a huge weapon does to a medium target, in short."""
    data = crit(size="H", type=type, location=location, severity=severity, **inputs).data
    keys = ("condition", "kind", "grade", "share")
    return [" ".join(effect[key] for key in keys if key in effect) for effect in data["effects"]]


@pytest.mark.parametrize(("thac0", "best_ac"), [(20, 5), (13, -2)])
def test_the_best_armor_class_that_a_critical_can_beat(thac0, best_ac):
    assert hits.attack_outcome(20, 0, thac0, best_ac) == hits.CRITICAL
    assert hits.attack_outcome(20, 0, thac0, best_ac - 1) == hits.HIT


def test_natural_rolls():
    assert hits.attack_outcome(17, 10, 10, 10) == hits.HIT
    assert hits.attack_outcome(1, 10, 5, 10) == hits.MISS
    assert hits.attack_outcome(20, 0, 20, -10) == hits.HIT


def test_severity_dice_by_size():
    dice = [hits.severity_dice(size, 2) for size in range(6)]
    assert dice == [(1, 6), (1, 6), (2, 4), (2, 6), (2, 8), (2, 8)]


@pytest.mark.parametrize(
    ("inputs", "dice"),
    [
        ({"severity": 12}, "2d8+3"),
        ({"severity": 12, "charge": True}, "3d8+3"),
        ({"severity": 13, "target_save": 2, "save_roll": 20}, "3d8+3"),
        ({"severity": 14, "nature": "golem"}, "2d8+3"),
        ({"severity": 6, "type": "B", "armored": False}, "3d8+3"),
        ({"severity": 6, "type": "B", "armored": True}, "2d8+3"),
    ],
)
def test_dice_are_multiplied_and_the_bonus_is_not(inputs, dice):
    assert crit(size="H", damage="1d8+3", location=5, **inputs).data["damage_dice"] == dice


def test_a_save_cancels_the_injury():
    assert effects(10, 12, target_level=5, save_roll=11) == []
    assert effects(10, 12, target_level=5, save_roll=10) == ["wound severed", "dead"]


@pytest.mark.parametrize(
    ("attacker", "dice"),
    [("T", "1d6"), ("S", "1d10"), ("L", "1d10"), ("H", "1d6+4"), ("G", "1d6+4")],
)
def test_two_sizes_make_a_hit_low_or_high(attacker, dice):
    assert crit(attacker_size=attacker).data["rolls"][0]["dice"] == dice


def test_facing_and_ignored_armor_change_the_attack_roll():
    # The target is AC -2, or 7 without armor, or 8 from the rear; THAC0 20 needs 22, 13 or 12.
    def outcome(d20, **inputs):
        return crit(target=bulette(), thac0=20, d20=d20, **inputs).data["outcome"]

    assert (outcome(18), outcome(18, ignores_armor=True)) == ("miss", "critical")
    assert [outcome(d20, ignores_armor=True, facing="flank") for d20 in (11, 12)] == ["miss", "hit"]
    assert [outcome(d20, ignores_armor=True, facing="rear") for d20 in (9, 10)] == ["miss", "hit"]


@pytest.mark.parametrize(
    ("body", "facing", "roll", "extra", "chart", "location"),
    [
        (
            "human",
            "front",
            9,
            {"features": "extra limbs", "limb_roll": 6},
            "humanoid",
            "left idle arm",
        ),
        ("humanoid flyer", "front", 8, {"limb_roll": 4}, "humanoid", "right arm"),
        ("humanoid flyer", "flank", 8, {"limb_roll": 4}, "humanoid", "right wing"),
        ("avian", "rear", 2, {}, "animal", "left wing"),
        ("quadruped", "front", [5, 10], {"features": "tailless"}, "animal", "head"),
        ("serpent", "front", 3, {}, "animal", "tail"),
        ("fish", "front", 1, {}, "animal", "right fin"),
        ("fish", "front", 4, {}, "animal", "tail"),
        ("plant", "front", 1, {}, "humanoid", "trunk"),
        ("plant", "front", 1, {"features": "exposed roots"}, "humanoid", "right roots"),
        ("plant", "front", 10, {"features": "headless"}, "humanoid", "trunk"),
        ("dragon", "front", 1, {}, "humanoid", "right foreleg"),
        ("dragon", "flank", 1, {}, "monster", "right wing"),
        ("dragon", "rear", 10, {}, "monster", "tail"),
        (
            "dragon",
            "front",
            1,
            {"equals_use_monster_chart": True, "limb_roll": 5},
            "monster",
            "right wing",
        ),
        ("radial", "front", 10, {}, "monster", "torso"),
        ("insect", "front", 5, {}, "monster", "abdomen"),
        ("insect", "front", 5, {"features": "tailed"}, "monster", "tail"),
        ("worm", "front", 1, {}, "monster", "tail"),
        ("centaur", "front", 3, {}, "animal", "left foreleg"),
        ("centaur", "flank", 3, {}, "monster", "right hind leg"),
        ("merman", "front", [1, 4, 5], {}, "humanoid", "abdomen"),
        ("merman", "rear", 3, {}, "monster", "tail"),
        ("lizard man", "flank", 1, {}, "humanoid", "right arm"),
        ("other", "front", 10, {}, "monster", "abdomen"),
    ],
)
def test_relocations(body, facing, roll, extra, chart, location):
    data = crit(body=body, facing=facing, location=roll, **extra).data
    assert (data["chart"], data["location"]) == (chart, location)


def test_conditions_are_applied_when_known_and_spelled_out_when_not():
    assert effects(10, 6, "P", helm=True) == ["stunned"]
    assert effects(10, 6, "P", helm=False) == ["wound injured", "attack_penalty"]
    assert effects(10, 6, "P") == [
        "no_helm wound injured",
        "no_helm attack_penalty",
        "helm stunned",
    ]
    assert effects(1, 7, "B", armored=True) == ["gear"]
    assert effects(8, 4, "B") == ["wound struck", "drop"]
    assert effects(9, 4, "B", shield=False) == ["wound struck"]


def test_what_bodies_ignore():
    assert effects(1, 6) == ["wound injured", "bleeding major", "movement 1/2"]
    assert effects(1, 6, body="troll") == ["wound injured", "bleeding major", "movement 3/4"]
    assert effects(1, 8, body="troll")[2] == "movement 1/2"
    assert effects(6, 4, features="regenerates") == []
    assert effects(1, 6, nature="undead") == []
    assert effects(1, 10, body="undead") == ["wound shattered", "movement 0"]
    assert effects(1, 11, nature="undead") == ["wound severed", "movement 0", "no_attacks"]
    assert effects(1, 12, nature="golem") == effects(1, 10, nature="undead")
    assert effects(6, 12, "B", body="plant") == []
    assert effects(6, 8, body="plant")[1] == "bleeding minor"
    assert effects(3, 6, body="insect") == ["wound struck", "few_legs movement 2/3"]
    assert effects(1, 5, body="fish")[1] == "turning movement 2/3"
    assert effects(3, 5, body="radial", features="jointless") == ["wound struck", "bleeding minor"]
    assert effects(5, 9, body="fish")[-1] == "movement 2/3"
    assert "movement 2/3" not in effects(5, 9, body="quadruped")


@pytest.mark.parametrize(
    "inputs", [{"body": "amorphous"}, {"nature": "incorporeal"}, {"type": "none"}]
)
def test_some_criticals_only_double_the_dice(inputs):
    data = crit(**inputs).data
    assert (data["multiplier"], data["effects"], data["rolls"]) == (2, [], [])


def test_a_dragons_immunity_may_go_by_the_attacker():
    blow = {"target": adult_copper(), "weapon": "two-handed sword", "attacker_size": "M"}
    assert crit(**blow).data["location"]
    assert crit(**blow, immunity_by_attacker=True).data["location"] is None


def test_a_bite_pierces_a_target_immune_to_slashing():
    target = monster(special_defenses="immune to slashing")
    assert crit(attacker=bulette(), target=target, critical=True).data["type"] == "piercing"


def test_a_great_worm_swallows():
    worm = monster(body="worm", size="G", attacks=[{"form": "bite", "damage": "2d12"}])
    data = crit(attacker=worm, target_level=20).data
    assert ([e["kind"] for e in data["effects"]], data["damage_dice"]) == (["swallowed"], "4d12")


def test_durations_are_rolled_once_for_a_row():
    data = crit(
        size="H", type="B", body="animal", location=10, severity=10, duration_roll=[5, 2]
    ).data
    lengths = [(e["duration"]["rolled"], e["duration"]["unit"]) for e in data["effects"][1:]]
    assert lengths == [(5, "hour"), (2, "month"), (2, "month")]


def test_a_wound_lowers_the_most_hit_points_rounding_up():
    report = crit(target=monster(hp=25), size="H", location=6, severity=7, save_roll=1)
    assert "at most 13 hp" in str(report.sheet)


@pytest.mark.parametrize(
    "body", [body for body in BODIES.built_in if body.front], ids=lambda b: b.name
)
def test_every_combination_resolves(body):
    roller, target = Roller(Random(0)), anatomy_of(body, Size.SMALL)
    for facing, type_, face, severity in product(
        Facing, list(DamageType)[:3], range(1, 11), range(1, 15)
    ):
        blow = BlowProfile(
            size=Size.TINY if severity == 1 else Size.LARGE, type=type_, facing=facing
        )
        result = resolve(blow, target, None, roller, CriticalRolls([face], severity=severity))
        assert result.multiplier == 3 if result.severity >= 13 else result.multiplier in (2, 3)
        assert bool(sentences(result.effects, result.spot)) is bool(result.effects)
        assert all(text for _, text in aftercare(result.effects, result.spot, 20))
        assert result.severity > 3 or not result.effects


def test_the_charts_have_the_reference_wounds_and_as_many_effects():
    for row in csv.DictReader(reference("rules/adnd2e/crit-effects.csv").splitlines()):
        ours = chart_row(row["damage_type"], row["body"], row["location"], int(row["severity"]))
        tokens = [token for token in row["effects"].split() if token != "none"]
        assert [e.condition for e in ours] == [token.rpartition("?")[0] for token in tokens]
        wounds = [f"wound:{e.grade}:{e.part}" for e in ours if e.kind == "wound"]
        assert wounds == [t.rpartition("?")[2] for t in tokens if "wound:" in t]


def test_exact_odds():
    data = crit(size="H", thac0=15, ac=5, target_save=11, odds=True).data
    assert [data[key]["exact"] for key in ("miss", "hit", "critical")] == ["9/20", "2/5", "3/20"]
    given = {name: Fraction(each["exact"]) for name, each in data["given_critical"].items()}
    assert given["triple"] == Fraction(10, 64)
    # Slashing kills at 12+ on abdomen and torso (15/64), and at 11+ on the head (21/64).
    assert given["death"] == (Fraction(3 * 15, 640) + Fraction(21, 640)) / 2
    assert sum(Fraction(each["given_critical"]["exact"]) for each in data["outcomes"]) == 1


def test_odds_leave_out_a_location_that_is_rolled_again():
    data = crit(body="quadruped", features="tailless", odds=True).data
    heads = (each for each in data["outcomes"] if each["location"] == "head")
    assert sum(Fraction(each["given_critical"]["exact"]) for each in heads) == Fraction(13, 16 * 9)


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({"severity": 9}, "severity_roll"),
        ({"location": 3, "height": "high"}, "location_roll"),
        ({"d20": 19}, "thac0"),
        ({"called": "tail"}, "called"),
        ({"attack": "spoon"}, "attack"),
        ({"save_roll": 3}, "target_save"),
        ({"odds": True, "severity": 4}, "severity_roll"),
    ],
)
def test_bad_input_names_its_field(inputs, field):
    with pytest.raises(InputError) as caught:
        crit(**inputs)
    assert caught.value.problems[0].path == (field,)


def test_a_target_with_nowhere_to_hit_is_refused():
    everywhere = ["foreleg", "hind leg", "tail", "abdomen", "torso", "head"]
    with pytest.raises(InputError, match="rolled again"):
        crit(target=monster(relocations=[{"from": everywhere}]))


@pytest.mark.parametrize(("roll", "result"), [(8, "holds"), (10, "withdraws"), (11, "flees")])
def test_morale_check(roll, result):
    inputs = load(MORALE.inputs, {"rating": 12, "situation": "half lost", "roll": roll})
    data = MORALE.run(inputs, Random(0), BUILT_IN).data
    assert (data["result"], data["chance"]) == (result, 0.28)


@pytest.mark.parametrize(
    ("weapon", "size", "type_"),
    [("mace", "M", "bludgeoning"), ("Halberd", "L", "slashing"), ("longbow", "M", "piercing")],
)
def test_a_weapon_by_name(weapon, size, type_):
    data = crit(attack=weapon).data
    assert (data["attack_size"], data["type"]) == (size, type_)
