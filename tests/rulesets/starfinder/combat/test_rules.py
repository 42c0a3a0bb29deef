"""Attacks, defenses, dying and conditions, with the dice typed in."""

import pytest

from foewright.core.combat.fighter import DEAD, DOWN, UP
from tests.rulesets.starfinder.combat.samples import alien, bout, hero, lost

DR_SILVER = {"damage reduction": {"amount": 5, "bypass": "silver or magic"}}
DR_BOTH = {"damage reduction": {"amount": 5, "bypass": "silver and good"}}


def blow(damage):
    return {"name": "blow", "effects": [{"damage": damage}]}


def resolve(fight):
    return fight.battle.resources[fight["Hero"].first_resource].left


@pytest.mark.parametrize(
    ("type_", "d20", "expected"),
    [
        ("fire", 6, 0),
        ("fire", 7, 3),
        ("fire", 20, 7),
        ("fire and slashing", 19, 0),
        ("slashing", 20, 3),  # 25 does not reach KAC 26, so it is not critical
    ],
)
def test_attacks(type_, d20, expected):
    fight = bout(hero(type=type_), alien())
    fight.use("Hero", "attack", "Alien", attack=d20, damage=[3, 4])
    assert lost(fight, "Alien") == expected


@pytest.mark.parametrize(
    ("weapon", "foe", "through"),
    [
        ({"type": "piercing"}, alien(DR_SILVER), 6),
        ({"type": "piercing", "bypasses": "Silver"}, alien(DR_SILVER), 11),
        ({"type": "piercing", "bypasses": "silver"}, alien(DR_BOTH), 6),
        ({"type": "piercing", "bypasses": ["silver", "good"]}, alien(DR_BOTH), 11),
        ({"type": "bludgeoning, piercing"}, alien(DR_SILVER), 6),
        ({"type": "fire"}, alien(DR_SILVER), 11),
        ({"type": "fire"}, alien(resistances={"fire": 10}), 1),
        ({"type": "slashing, fire"}, alien(resistances={"fire": 10}), 6),
        ({"type": "fire"}, alien(subtypes=["fire"]), 0),
        ({"type": "cold"}, alien(subtypes=["fire"]), 16),
        ({"type": "slashing"}, alien("incorporeal"), 0),
        ({"type": "sonic"}, alien("incorporeal"), 5),
        ({"type": "force"}, alien("incorporeal"), 11),
        ({"type": "fire"}, alien("swarm defenses"), 0),
        ({"type": "fire"}, alien("troop defenses"), 5),
    ],
)
def test_defenses_against_11_damage(weapon, foe, through):
    fight = bout(hero(attack=30, **weapon), foe)
    fight.use("Hero", "attack", "Alien", attack=10, damage=11)
    assert lost(fight, "Alien") == through


@pytest.mark.parametrize("foe", [alien(type="ooze"), alien("amorphous")])
def test_some_take_no_double_damage(foe):
    fight = bout(hero(type="fire"), foe)
    fight.use("Hero", "attack", "Alien", attack=20, damage=[3, 4])
    assert lost(fight, "Alien") == 3


@pytest.mark.parametrize(
    ("damage", "left"),
    [(22, (0, 38, UP)), (60, (0, 0, DOWN)), (99, (0, 0, DOWN)), (100, (0, 0, DEAD))],
)
def test_stamina_then_hit_points(damage, left):
    fight = bout(hero(), alien(actions=[blow(damage)]))
    fight.use("Alien", "blow", "Hero")
    assert (fight["Hero"].stamina, fight["Hero"].hp, fight["Hero"].status) == left


@pytest.mark.parametrize(
    ("rp", "turns"),
    [
        (8, [(6, DOWN), (5, UP)]),  # a quarter to stabilize, and then 1 to get up
        (2, [(1, DOWN), (1, DOWN)]),  # getting up would leave it nothing to stabilize with
        (0, [(0, DEAD)]),
    ],
)
def test_a_dying_character_spends_resolve(rp, turns):
    fight = bout(hero(rp=rp), alien(actions=[blow(60)]))
    fight.use("Alien", "blow", "Hero")
    for expected in turns:
        fight.next_round()
        fight.turn("Hero")
        assert (resolve(fight) if rp else 0, fight["Hero"].status) == expected


def test_the_first_damage_of_a_round_costs_the_dying_a_resolve_point():
    fight = bout(hero(rp=5), alien(actions=[blow(60), blow(1) | {"name": "nip"}]))
    for action in ("blow", "nip", "nip"):
        fight.use("Alien", action, "Hero")
    assert resolve(fight) == 4


@pytest.mark.parametrize(("type_", "healed"), [("cold", [45, 50]), ("acid", [40, 45])])
def test_regeneration_is_stopped_for_one_turn(type_, healed):
    fight = bout(hero(type=type_), alien({"regeneration": {"amount": 5, "stopped by": "acid"}}))
    fight.use("Hero", "attack", "Alien", attack=15, damage=10)
    for hp in healed:
        fight.turn("Alien")
        assert fight["Alien"].hp == hp


@pytest.mark.parametrize(("type_", "status"), [("cold", UP), ("acid", DEAD)])
def test_only_what_stops_regeneration_kills(type_, status):
    troll = alien({"regeneration": {"amount": 5, "stopped by": "acid"}})
    fight = bout(hero(type=type_, damage=70), troll)
    fight.use("Hero", "attack", "Alien", attack=15)
    fight.turn("Alien")
    assert fight["Alien"].status == status


def test_ferocity_gives_one_more_turn():
    fight = bout(hero(type="fire", damage=60), alien("ferocity"))
    fight.use("Hero", "attack", "Alien", attack=15)
    assert fight["Alien"].status == UP
    fight.turn("Alien")
    assert fight["Alien"].status == DEAD


def with_critical(critical, party=None):
    foe = alien(attacks=[{"name": "bite", "damage": 1, "critical": critical}])
    return bout(party or hero(), foe)


@pytest.mark.parametrize(
    ("critical", "dice", "conditions"),
    [
        ("knockdown", {}, ["prone"]),
        ("stunned", {}, ["stunned"]),
        ("staggered [DC 17]", {"save": 16}, ["staggered"]),
        ("staggered [DC 17]", {"save": 17}, []),
        ("wound", {"severity": 10}, ["bleeding wound"]),
        ("wound", {"severity": 14, "save": 12}, ["maimed leg"]),
        ("wound", {"severity": 14, "save": 13}, []),
        ("severe wound", {"severity": [12, 20], "save": 2}, ["stunned"]),
    ],
)
def test_critical_effects(critical, dice, conditions):
    fight = with_critical(critical)
    fight.use("Alien", "bite", "Hero", attack=19)
    assert fight.conditions("Hero") == []
    fight.use("Alien", "bite", "Hero", attack=20, **dice)
    assert fight.conditions("Hero") == conditions


def test_an_arc_reaches_a_second_creature():
    fight = with_critical("arc 1d6", [hero(), hero(name="Other")])
    fight.use("Alien", "bite", "Hero", attack=20, damage=5)
    assert (lost(fight), lost(fight, "Other")) == (2, 5)


def test_burning_ends_on_a_reflex_save_that_gets_easier():
    fight = with_critical("burn 1d4")
    fight.use("Alien", "bite", "Hero", attack=20)
    fight.turn("Hero", damage=4, save=13)  # DC 14
    assert (lost(fight), fight.conditions("Hero")) == (2 + 4, ["burning"])
    fight.next_round()
    fight.turn("Hero", damage=4, save=12)
    assert (lost(fight), fight.conditions("Hero")) == (2 + 8, [])


def test_a_prone_creature_spends_its_move_standing_up():
    fight = with_critical("knockdown")
    fight.use("Alien", "bite", "Hero", attack=20)
    fight.turn("Hero")
    assert fight.conditions("Hero") == ["standing up"]


@pytest.mark.parametrize(("track", "harm"), [("Dexterity", 5), ("Constitution", 15)])
def test_a_poison_harms_at_once_worsens_and_stops_at_a_save(track, harm):
    dose = {"save": "fort", "dc": 15, "condition": f"{track} poison"}
    fight = bout(hero(), alien(actions=[{"name": "venom", "effects": [dose]}]))
    fight.use("Alien", "venom", "Hero", save=14)
    for save in (2, 20, 2):
        fight.turn("Hero", save=save)
        fight.next_round()
    assert (lost(fight), fight.conditions("Hero")) == (harm, [f"{track} poison 2"])


def test_a_grenade_halves_on_a_save_and_burns_on_a_failure():
    foe = alien(attacks=["incendiary grenade I"])
    fight = bout([hero(), hero(name="Other")], foe)
    fight.use("Alien", "incendiary grenade I", "Hero", "Other", damage=6, save=[12, 13])
    assert (lost(fight), lost(fight, "Other")) == (6, 3)
    assert (fight.conditions("Hero"), fight.conditions("Other")) == (["burning"], [])


SPELL = {"name": "zap", "tags": ["spell"], "caster_level": 4, "provokes": True}
ZAP = SPELL | {"effects": [{"damage": 30}]}


@pytest.mark.parametrize(("d20", "harm"), [(10, 0), (11, 30)])
def test_spell_resistance_is_met_by_a_caster_level_check(d20, harm):
    fight = bout(hero(actions=[ZAP]), alien({"spell resistance": 15}))
    fight.use("Hero", "zap", "Alien", resistance=d20)
    assert lost(fight, "Alien") == harm


@pytest.mark.parametrize(
    ("size", "d20", "harms"),
    [("Medium", 19, (0, 30)), ("Large", 19, (4, 0)), ("Large", 2, (0, 30))],
)
def test_a_spell_is_lost_to_the_attack_that_no_guarded_step_avoids(size, d20, harms):
    caster = hero(actions=[ZAP], priorities=["zap"], stands="front")
    fight = bout(caster, alien(size=size), distance=5)
    fight.turn("Hero", plays=True, attack=d20, damage=4)
    assert (lost(fight), lost(fight, "Alien")) == harms


@pytest.mark.parametrize(("d20", "harm"), [(6, 0), (7, 3)])
def test_a_charge_crosses_twice_its_speed_at_minus_two(d20, harm):
    fight = bout(hero(), alien(), distance=60)
    fight.turn("Alien", plays=True, attack=d20, damage=3)
    assert (lost(fight), fight.conditions("Alien")) == (harm, ["charging"])


@pytest.mark.parametrize(("feet", "needed"), [(30, 7), (35, 9), (65, 11)])
def test_each_range_increment_past_the_first_is_minus_two(feet, needed):
    for d20 in (needed - 1, needed):
        fight = bout(hero(type="fire", range=30, stands="front"), alien(), distance=feet)
        fight.use("Hero", "attack", "Alien", attack=d20, damage=1)
        assert lost(fight, "Alien") == int(d20 == needed)


def test_nonlethal_damage_leaves_a_character_stable_and_does_nothing_to_the_undead():
    sap = {"name": "sap", "damage": 200, "effect": "{damage} nonlethal"}
    party = [hero(), hero(name="Ghoul", protections=["nonlethal"])]
    fight = bout(party, alien(attacks=[sap]))
    for name in ("Hero", "Ghoul"):
        fight.use("Alien", "sap", name, attack=19)
    assert (fight["Hero"].status, fight["Hero"].stable, lost(fight, "Ghoul")) == (DOWN, True, 0)


def test_an_attack_that_says_plus_grab_grabs():
    fight = bout(hero(), alien(attacks=[{"name": "claw", "plus": "grab"}]))
    fight.use("Alien", "claw", "Hero", attack=12)
    assert fight.conditions("Hero") == ["grappled"]
