"""Each rule and trait of an Unbound Legends fight, with the dice typed in."""

import pytest

from foewright import combat
from foewright.core.combat.members import Member
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.rulesets.unbound.catalogues import TRAITS
from foewright.rulesets.unbound.combat.combatants import is_played
from foewright.rulesets.unbound.combat.encounters import COMBAT
from tests.combat.samples import encounter
from tests.engine.samples import Bout
from tests.rulesets.unbound.samples import make, rolled

GUARD = {"name": "Guard", "health": 20, "vitality": 4, "passive_armor": 6}
GUARD |= {"action_points": 12, "attack": 4, "damage": "1d8+2"}
SHOVE = {"name": "shove", "effects": [{"save": "str", "dc": 12, "condition": "prone"}]}


def wolf(*traits, **more):
    """It bites at +2 for 1d8. It has Passive Armor 2, Health 5, Vitality 4 and 12 Action Points."""
    numbers = {"action_points": 12, "armored_defense": 0}
    recipe = {"name": "Wolf", "level": 1, "traits": traits, "attacks": ["bite"], "set": numbers}
    return recipe | more


def bout(foe, guard=(), **options):
    return Bout("unbound", [GUARD | dict(guard)], [foe], **options)


def left(fighter):
    return fighter.vitality + fighter.health


def points(fight, name):
    return fight.battle.resources[fight[name].first_resource].left


def unmodelled(creature):
    member = Member(COMBAT.numbers_type(), creature)
    return COMBAT.combatant(member, 1, COMBAT.options_type(), BUILT_IN).unmodelled


def test_it_dodges_until_its_action_points_run_out():
    fight = bout(wolf(), {"dodge": 7, "action_points": 5, "armored_defense": 3})
    for _ in range(3):
        fight.use("Wolf", "bite", "Guard", attack=5, defense=10, damage=5)
    assert (left(fight["Guard"]), points(fight, "Guard")) == (24 - (5 - 3), 1)


def test_a_creature_with_no_shield_blocks_if_that_is_its_better_roll():
    fight = bout(wolf(attributes={"str": 4}))
    fight.use("Guard", "attack", "Wolf", attack=5, defense=10)  # 1d6+4 can give 10; Dodge cannot
    assert fight.lines[-1] == "Guard (attack) is fended off by Wolf."


@pytest.mark.parametrize(("wolves", "dealt"), [(1, 0), (2, 3)])
def test_pack_tactics_needs_an_ally(wolves, dealt):
    fight = bout(wolf("pack tactics", count=wolves))
    fight.use("Wolf 1" if wolves > 1 else "Wolf", "bite", "Guard", attack=[1, 19], damage=3)
    assert left(fight["Guard"]) == 24 - dealt


def test_pack_tactics_needs_the_ally_beside_the_target():
    fight = bout(wolf("pack tactics", count=2), distance=30)
    fight.use("Wolf 1", "bite", "Guard", attack=[1, 19])
    assert left(fight["Guard"]) == 24


def test_blood_frenzy_and_a_stated_attack_cost():
    fight = bout(wolf("blood frenzy"), attack_cost=5)
    fight.use("Wolf", "bite", "Guard", attack=20, damage=4)  # Winded
    fight.use("Wolf", "bite", "Guard", attack=1)
    assert points(fight, "Wolf") == 12 - 5 - 4


@pytest.mark.parametrize(("damage", "cost"), [(7, 4), (8, 3)])
def test_half_of_its_health_is_bloodied(damage, cost):
    fight = bout(wolf("blood frenzy"), {"health": 16, "vitality": 0}, attack_cost=4)
    fight.use("Wolf", "bite", "Guard", attack=20, damage=damage)
    fight.use("Wolf", "bite", "Guard", attack=1)
    assert points(fight, "Wolf") == 12 - 4 - cost


@pytest.mark.parametrize(("weapon", "pricked"), [("spear", 1), ("halberd", 0), ("sling", 0)])
def test_bone_armor_pricks_an_attacker_within_five_feet(weapon, pricked):
    fight = Bout("unbound", [wolf(name="Hunter", attacks=[weapon])], [wolf("bone armor")])
    fight.use("Hunter", weapon, "Wolf", attack=20, damage=1)
    assert left(fight["Hunter"]) == 9 - pricked


def test_a_charge_adds_its_die_and_meets_armor_once():
    fight = bout(wolf("charge"), {"armored_defense": 3})
    fight.use("Wolf", "charge", "Guard", attack=20, damage=16)
    assert left(fight["Guard"]) == 24 - 13


@pytest.mark.parametrize(("distance", "charges"), [(0, 1), (24, 0), (25, 1)])
def test_a_charge_needs_a_run_of_twenty_feet(distance, charges):
    fight = bout(wolf("charge"), {"health": 200}, distance=distance)
    for _ in range(2):
        fight.turn("Wolf", plays=True)
        fight.next_round()
    assert sum("(charge)" in each for each in fight.lines) == charges


@pytest.mark.parametrize(("d20", "conditions"), [(7, ["prone"]), (8, [])])
def test_pounce_is_resisted_with_body_and_strength(d20, conditions):
    victim = wolf(name="Ox", attributes={"str": 1}, skills=["body"])
    fight = Bout("unbound", [victim], [wolf("pounce", attributes={"str": 1})])
    fight.use("Wolf", "pounce", "Ox", attack=20, damage=2, save=d20)  # against 8 + 2 + 1
    assert fight.conditions("Ox") == conditions


@pytest.mark.parametrize(
    ("foe", "condition", "escapes"),
    [
        (wolf(), "prone", False),
        (wolf("sure-footed"), "prone", True),
        (wolf("sure-footed"), "stunned", False),
        (wolf("multiple heads"), "prone", False),
        *(
            (wolf("multiple heads"), each, True)
            for each in ("blinded", "deafened", "entranced", "frightened", "asleep", "stunned")
        ),
        (wolf(immunities=["charm"]), "entranced", True),
        (wolf(immunities=["poisoned"]), "poisoned", True),
    ],
)
def test_advantage_and_immunity_against_a_condition(foe, condition, escapes):
    shove = SHOVE | {"effects": [SHOVE["effects"][0] | {"condition": condition}]}
    fight = bout(foe, {"actions": [shove]})
    fight.use("Guard", "shove", "Wolf", save=[1, 20])
    assert fight.conditions("Wolf") == ([] if escapes else [condition])


@pytest.mark.parametrize(
    ("foe", "under", "hits"),
    [
        (wolf(), ["blinded"], False),
        (wolf(senses=["blindsight 30 ft."]), ["blinded", "deafened"], True),
        (wolf("echolocation", senses=["blindsight 30 ft."]), ["blinded"], True),
        (wolf("echolocation", senses=["blindsight 30 ft."]), ["blinded", "deafened"], False),
    ],
)
def test_blindsight_and_echolocation(foe, under, hits):
    flash = {"name": "flash", "effects": [{"condition": each} for each in under]}
    fight = bout(foe, {"actions": [flash]})
    fight.use("Guard", "flash", "Wolf")
    fight.use("Wolf", "bite", "Guard", attack=[20, 1])
    assert (left(fight["Guard"]) < 24) == hits


@pytest.mark.parametrize(("type_", "lost"), [("fire", 9 // 2 - 1), ("cold", 9 - 1)])
def test_a_resistance_halves_damage_before_armored_defense(type_, lost):
    fight = bout(wolf(resistances=["fire"], set={}), {"damage_type": type_})
    fight.use("Guard", "attack", "Wolf", attack=20, damage=9)
    assert left(fight["Wolf"]) == 9 - lost


def test_flyby_keeps_it_from_a_walker_every_other_round():
    fight = bout(wolf("flyby", modes=["fly"], adjust={"health": 200}), {"health": 200})
    attacked = []
    for _ in range(4):
        fight.turn("Wolf", plays=True)
        fight.turn("Guard", plays=True)
        attacked.append(points(fight, "Guard") < 12)
        fight.next_round()
    assert attacked == [False, True, False, True]


@pytest.mark.parametrize(
    ("trait", "passive_armor", "armored_defense"),
    [
        ("mount", 2, 1),
        ("beastial defense", 2 + 1, 1),
        ("bone armor", 2 + 2, 1 + 1),
        ("thick fat", 2 + 2, 1 + 1),
        ("chitinous shell", 2 + 4, 1 + 2),
        ("natural armor", 2 + 5, 1 + 2),
        ("swarm", 2, 1 + 1),
    ],
)
def test_traits_that_add_to_armor(trait, passive_armor, armored_defense):
    """A skill bonus of 2 and one rank, with the trait's Armor or half of it."""
    foe = wolf(trait, attributes={"str": 4, "end": 2, "agl": 1}, set={"dodge": -9, "block": -9})
    fight = bout(foe, {"attack": 0})
    had = left(fight["Wolf"])
    for d20 in (passive_armor - 1, passive_armor):
        fight.use("Guard", "attack", "Wolf", attack=d20, damage=9)
    assert had - left(fight["Wolf"]) == 9 - armored_defense


@pytest.mark.parametrize(
    ("trait", "keys", "moves"),
    [
        ("mount", {"gait": "general"}, 3),
        ("strong runner", {"gait": "general"}, 3 + 4),
        ("strong swimmer", {"gait": "none", "modes": ["swim"]}, 5 + 4),
        ("brachiator", {"gait": "general", "modes": ["climb"]}, 1 + 4 + 2),
    ],
)
def test_traits_that_add_to_its_best_speed(trait, keys, moves):
    assert bout(wolf(trait, attributes={"str": 4}, **keys))["Wolf"].speed == 10 * moves


def test_efficient_attacks_cost_a_point_less():
    fight = bout(wolf("efficient attacks"), attack_cost=5)
    fight.use("Wolf", "bite", "Guard", attack=1)
    assert points(fight, "Wolf") == 12 - 4


def test_water_jets_double_its_speed():
    assert bout(wolf("water jets", gait="none", modes=["swim"]))["Wolf"].speed == 2 * 5 * 10


@pytest.mark.parametrize(("traits", "health"), [((), 5), (("swarm",), 3)])
def test_a_swarm_regains_no_health(traits, health):
    mend = {"name": "mend", "target": "self", "effects": [{"heal": 5}]}
    fight = bout(wolf(*traits, actions=[mend]))
    fight.use("Guard", "attack", "Wolf", attack=20, damage=6)
    fight.use("Wolf", "mend", "Wolf")
    assert fight["Wolf"].health == health


def test_one_record_gives_an_actions_line_and_its_play():
    spit = {"name": "Spit", "cost": 5, "defense": "Mobility (Agility)", "target": {"range": 30}}
    recipe = wolf(actions=[spit | {"effects": [{"damage": "2d6", "tags": ["acid"]}]}])
    line = "5 Action Points: Range 30 ft.; 2d6 acid. Resisted by a target 10 Mobility (Agility)"
    assert line in " ".join(str(make(**recipe)).split())
    fight = bout(recipe, {"saves": {"agl": 3}})
    fight.use("Wolf", "Spit", "Guard", save=7, damage=9)
    fight.use("Wolf", "Spit", "Guard", save=6, damage=8)
    assert (left(fight["Guard"]), points(fight, "Wolf")) == (24 - 8, 2)


def test_a_defense_roll_that_is_played_needs_an_attribute():
    action = {"name": "Spit", "defense": "luck", "effects": [{"damage": "1d6"}]}
    with pytest.raises(InputError, match="needs its attribute"):
        make(actions=[action])


def test_a_reaction_costs_as_a_dodge_does():
    lash = {"name": "Lash", "effects": [{"damage": 3}]}
    fight = bout(wolf(reactions=[lash], set={"action_points": 12, "dodge": -9, "block": -9}))
    fight.use("Guard", "attack", "Wolf", attack=20, damage=3)
    assert (left(fight["Guard"]), points(fight, "Wolf")) == (21, 10)


def test_a_snakes_bite_poisons():
    snake = {"creature": {"ruleset": "unbound", **wolf()}}
    snake["creature"]["attacks"] = rolled(1, form="snake", theme="poison").recipe.attacks
    fight = bout(snake)
    fight.use("Wolf", "bite", "Guard", attack=20, damage=1, save=9)
    assert fight.conditions("Guard") == ["poisoned"]


def test_what_is_only_words_is_not_modelled():
    creature = make(
        traits=[{"Stubborn": {"text": "It never leaves."}}, "keen smell"],
        attacks=[{"name": "bite", "text": "The target rots."}],
        actions=[{"name": "Howl", "text": "It is loud."}],
    )
    assert unmodelled(creature) == ("Stubborn", "the effect of bite", "Howl")


def test_every_trait_is_played_or_not_for_fights():
    assert [t.name for t in BUILT_IN[TRAITS] if is_played(t) == t.not_for_fights] == []


def test_generated_creatures_are_played_whole():
    assert {unmodelled(rolled(seed)) for seed in range(200)} == {()}


def test_a_typical_character_is_a_martial_humanoid():
    # At level 3 it has STR 3. Health is 5 + 6 + 2, and Vitality 13 + 3 for END 1.
    (line,) = combat.budget(encounter("unbound", [{"level": 3}])).data["party"]
    assert line["given_as"] == "typical character"
    assert line["numbers"] == (
        "Health 13, Vitality 16, PA 6, AD 3, defense 1d6+7, AP 13, attack +5 (1d8+3, 4 AP)"
    )


def test_a_foe_is_not_a_typical_character():
    with pytest.raises(InputError, match="needs 'health'"):
        Bout("unbound", [{"level": 3}], [{"name": "Orc", "level": 3}])


@pytest.mark.parametrize(("armor", "trials"), [(2, None), (40, {"wins": 0, "fights": 20})])
def test_a_budget_tells_when_the_odds_are_far_from_it(armor, trials):
    twin = GUARD | {"level": 1, "armored_defense": 2}
    report = combat.budget(encounter("unbound", [twin], [twin | {"armored_defense": armor}]))
    assert (report.data["verdict"], report.data.get("trial_fights")) == ("at", trials)
