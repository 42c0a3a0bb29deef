"""A critical hit in a fight: its dice, its injury, and what the injury then does."""

from random import Random

import pytest

from foewright.core.combat.fighter import DEAD, DOWN
from foewright.core.content import BUILT_IN
from foewright.engine.codes import ENDLESS
from foewright.engine.conditions import impose
from foewright.engine.distance import speed_of
from foewright.rulesets.adnd2e.catalogues import BODIES
from foewright.rulesets.adnd2e.combat.state import SEVERE
from tests.rulesets.adnd2e.combat.samples import beast, bout
from tests.rulesets.adnd2e.samples import crit, monster


@pytest.mark.parametrize(("severity", "damage"), [(12, 1 + 2 + 3), (13, 1 + 2 + 4 + 3)])
def test_a_critical_hit_multiplies_the_dice_and_not_the_bonus(severity, damage):
    fight = bout({"damage": "1d8+3", "weapon_size": "H"}, injuries=False)
    fight.use("Hero", "attack", "Beast", attack=18, severity=severity, damage=[4, 5, 7])
    assert (100 - fight["Beast"].hp, fight.conditions("Beast")) == (damage, [])


@pytest.mark.parametrize("body", [each.name for each in BUILT_IN[BODIES]])
def test_a_fight_and_the_crit_procedure_agree_on_the_same_dice(body):
    rng = Random(body)
    target = {"body": body, "armored": False, "helm": False, "shield": False, "size": "M"}
    for _ in range(12):
        type_ = rng.choice(("slashing", "piercing", "bludgeoning"))
        face, limb, severity = rng.randint(5, 10), rng.randint(1, 6), rng.randint(2, 16)
        face = rng.choice((face, face - 4)) if body != "merman" else face
        weapon = {"size": "H", "type": type_, "attacker_size": "M", "target": monster(**target)}
        rolls = {"location": face, "limb_roll": limb, "severity": severity, "save_roll": 1}
        report = crit(**weapon, **rolls).data
        fight = bout({"weapon_size": "H", "type": type_, "damage": 1}, beast(**target))
        fight.use(
            "Hero", "attack", "Beast", attack=20, location=[face, limb], severity=severity, save=1
        )
        sure = [each for each in report["effects"] if not each.get("condition")]
        kinds = {each["kind"] for each in sure}
        assert (fight["Beast"].status == DEAD) == ("dead" in kinds)
        if kinds & {"dead", "hit_points"}:
            continue
        assert 100 - fight["Beast"].hp == report["multiplier"]
        names = fight.conditions("Beast")
        assert {f"{e['grade']} bleeding" for e in sure if e["kind"] == "bleeding"} == {
            name for name in names if name.endswith("bleeding")
        }
        assert {each["grade"] for each in sure if each["kind"] == "wound"} <= set(names)
        assert ("stunned" in names) == ("stunned" in kinds)
        penalty = sum(
            e["amount"] for e in sure if e["kind"] == "attack_penalty" and not e.get("part")
        )
        assert fight["Beast"].attack_modifier == penalty


def injured(location, severity, foe=None, type="slashing", **dice):
    fight = bout({"weapon_size": "H", "damage": 1, "type": type}, foe or beast(movement=12))
    fight.use(
        "Hero", "attack", "Beast", attack=20, location=location, severity=severity, save=1, **dice
    )
    return fight


def test_a_leg_injury_slows_it():
    assert speed_of(injured(3, 6)["Beast"]) == 40


def test_a_hurt_limb_is_at_minus_2_and_the_other_is_not():
    clawed = beast(body="monster", attacks=["2 claws 1"])
    fight = injured(1, 7, clawed)
    assert "hurt right limb" in fight.conditions("Beast")
    fight.use("Beast", "claw", "Hero", attack=[13, 12])  # THAC0 17 needs 12 against AC 5
    assert fight["Hero"].hp == 39


def test_a_stun_lasts_for_its_own_turns_whoever_acts_first():
    fight = injured(10, 4, type="bludgeoning")
    assert "stunned" in fight.conditions("Beast")
    fight.turn("Beast", plays=True, attack=15)
    assert (fight["Hero"].hp, "stunned" in fight.conditions("Beast")) == (40, False)


def test_severe_bleeding_takes_tenths_of_full_hit_points_and_1_below_zero():
    fight = bout(foe=beast(set={"hp": 45}))
    fight.table.step(impose)(fight.battle, fight["Beast"], SEVERE, ENDLESS)
    for roll, left in ((3, 31), (6, 4), (1, -1), (6, -2)):
        fight.next_round()
        fight.turn("Beast", damage=roll)
        assert fight["Beast"].hp == left
    assert fight["Beast"].status == DOWN
