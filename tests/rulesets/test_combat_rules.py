"""One attack at a time, with the dice typed in."""

from dataclasses import replace
from random import Random

import pytest
from foewright.core.combat.dice import OpenCup, RollPurpose
from foewright.core.combat.rows import DEAD, DOWN, UP, Outcome, Scene

from foewright.combat.lineup import line_up
from foewright.core.errors import InputError
from tests.combat.samples import encounter


class Table:
    """A character and a foe. The character attacks unless they are `turned`."""

    def __init__(self, game, character, foe, turned=False, **options):
        self.lineup = line_up(encounter(game, [character], [foe], **options))
        self.rules = self.lineup.combat.rules
        sides = self.lineup.sides[::-1] if turned else self.lineup.sides
        self.attacker, self.target = (side[0].combatant for side in sides)
        self.me, self.foe = replace(self.attacker.body), replace(self.target.body)
        self.cup = OpenCup(Random(1))
        for body in (self.me, self.foe):
            self.rules.enter(body, self.cup)
        self.rules.begin_turn(self.me, self.cup)

    def blow(self, weapon=None):
        weapon = weapon or self.attacker.routines[0].weapons[0]
        return self.lineup.combat.aim(weapon, self.target, self.lineup.options)

    def strike(self, allies=1, **typed):
        cup = OpenCup(
            Random(1), {RollPurpose[name.upper()]: rolls for name, rolls in typed.items()}
        )
        had = self.rules.health(self.foe)
        outcome = self.rules.strike(self.me, self.blow(), self.foe, Scene(1, allies, 1), cup)
        return outcome, had - self.rules.health(self.foe)

    def harm(self, damage):
        had = self.rules.health(self.foe)
        self.rules.harm(self.blow(), self.foe, damage, self.cup)
        return had - self.rules.health(self.foe)


def soldier(**more):
    return {"hp": 10, "stamina": 5, "eac": 15, "kac": 15, "attack": 5, "damage": "1d20", **more}


def alien(*abilities, **more):
    numbers = {"hp": 50, "eac": 12, "kac": 26}
    return {"name": "Alien", "cr": 4, "abilities": list(abilities), "set": numbers, **more}


@pytest.mark.parametrize(
    ("type_", "d20", "expected"),
    [
        ("fire", 6, (Outcome.MISS, 0)),
        ("fire", 7, (Outcome.HIT, 3)),
        ("fire", 20, (Outcome.CRITICAL, 7)),
        ("fire and slashing", 19, (Outcome.MISS, 0)),
        ("slashing", 20, (Outcome.HIT, 3)),  # 25 does not reach KAC 26
    ],
)
def test_starfinder_attacks(type_, d20, expected):
    table = Table("starfinder", soldier(type=type_), alien())
    assert table.strike(attack=[d20], damage=[3, 4]) == expected


DR_SILVER = {"damage reduction": {"amount": 5, "bypass": "silver or magic"}}


@pytest.mark.parametrize(
    ("weapon", "foe", "through"),
    [
        ({"type": "piercing"}, alien(DR_SILVER), 6),
        ({"type": "piercing", "bypasses": "Silver"}, alien(DR_SILVER), 11),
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
def test_starfinder_defenses_against_11_damage(weapon, foe, through):
    assert Table("starfinder", soldier(**weapon), foe).harm(11) == through


def test_starfinder_oozes_take_no_critical_hits():
    table = Table("starfinder", soldier(type="fire"), alien(type="ooze"))
    assert table.strike(attack=[20], damage=[3, 4]) == (Outcome.HIT, 3)


@pytest.mark.parametrize(
    ("damage", "left"),
    [(7, (0, 8, UP)), (15, (0, 0, DOWN)), (24, (0, 0, DOWN)), (25, (0, 0, DEAD))],
)
def test_starfinder_stamina_then_hit_points(damage, left):
    table = Table("starfinder", soldier(), alien(), turned=True)
    table.harm(damage)
    assert (table.foe.stamina, table.foe.hp, table.foe.status) == left


@pytest.mark.parametrize(("type_", "healed"), [("cold", [45, 50]), ("acid", [40, 45])])
def test_starfinder_regeneration_is_stopped_for_one_turn(type_, healed):
    troll = alien({"regeneration": {"amount": 5, "stopped by": "acid"}})
    table = Table("starfinder", soldier(type=type_), troll)
    table.harm(10)
    for hp in healed:
        table.rules.begin_turn(table.foe, table.cup)
        assert table.foe.hp == hp


def test_starfinder_ferocity_gives_one_more_turn():
    table = Table("starfinder", soldier(), alien("ferocity"))
    table.harm(60)
    assert table.foe.status == UP
    table.rules.end_turn(table.foe, table.cup)
    assert table.foe.status == DEAD


def test_starfinder_multiattack_is_a_routine_at_minus_six():
    beast = alien({"multiattack": 4}, cr=8, attacks=["claw"])
    single, full, multi = Table("starfinder", soldier(), beast).target.routines
    bonus = single.weapons[0].bonus
    assert [w.bonus - bonus for w in (*full.weapons, *multi.weapons)] == [-4, -4, -6, -6, -6, -6]


def test_a_typical_starfinder_soldier():
    me = Table("starfinder", {"class": "soldier", "level": 5}, alien()).attacker
    # 4 + 7 a level; (7 + Con 2) a level; base attack 5 and Dexterity 5.
    assert (me.body.max_hp, me.body.max_stamina, me.routines[0].weapons[0].bonus) == (39, 45, 10)


BANDIT = {"level": 1, "ac": 3, "hp": 30, "attack": 1, "damage": "1d6", "helmet": True}


@pytest.mark.parametrize(
    ("weapon", "d20", "helmet", "expected"),
    [
        ("sword", 14, 6, (Outcome.MISS, 0)),
        ("sword", 15, 6, (Outcome.HIT, 2)),
        ("battle axe", 13, 6, (Outcome.HIT, 2)),
        ("mace", 11, 6, (Outcome.HIT, 2)),
        ("sword", 20, 3, (Outcome.HIT, 2)),
        ("sword", 20, 4, (Outcome.CRITICAL, 7)),
    ],
)
def test_oed_attacks_at_plus_two_against_plate(weapon, d20, helmet, expected):
    table = Table("oed", {"name": "A", "class": "fighter", "level": 2, "weapons": [weapon]}, BANDIT)
    assert table.strike(attack=[d20], helmet=[helmet], damage=[2, 5]) == expected


def test_oed_feats_add_attacks():
    feats = ["rapid strike", "two-weapon fighting"]
    npc = {
        "name": "A",
        "class": "fighter",
        "level": 8,
        "feats": feats,
        "weapons": ["sword", "dagger"],
    }
    table = Table("oed", npc, BANDIT)
    made = [
        [
            (weapon.name, weapon.bonus)
            for weapon in table.attacker.routines[0].weapons
            if table.rules.ready(table.me, table.blow(weapon), table.foe, Scene(number, 1, 1))
        ]
        for number in (1, 2)
    ]
    assert made == [[("sword", 8), ("dagger", 6)], [("sword", 8), ("sword", 8), ("dagger", 6)]]


def test_a_typical_oed_fighter_past_name_level():
    hp = Table("oed", {"class": "fighter", "level": 11}, BANDIT).attacker.body.hit_dice
    assert (hp.lowest, hp.highest) == (9 * 3 + 6, 9 * 8 + 6)


def test_a_typed_die_must_be_possible():
    with pytest.raises(InputError, match="1d20 gives 1 to 20, not 21"):
        Table("oed", BANDIT, BANDIT).strike(attack=[21])


@pytest.mark.parametrize(
    ("ranger", "defense", "through"),
    [
        ({}, "+2 weapon to hit", 0),
        ({"plus": 2}, "+2 weapon to hit", 5),
        ({}, "immune to edged weapons", 0),
        ({"type": "blunt"}, "immune to edged weapons", 5),
    ],
)
def test_adnd2e_weapons_that_cannot_hurt(ranger, defense, through):
    numbers = {"ac": 3, "hp": 30, "thac0": 16, "damage": "1d8", **ranger}
    monster = {"name": "Shade", "hit_dice": 9, "special_defenses": [defense]}
    assert Table("adnd2e", numbers, monster).harm(5) == through


@pytest.mark.parametrize(("severity", "damage"), [(12, 1 + 2 + 3), (13, 1 + 2 + 4 + 3)])
def test_adnd2e_criticals_multiply_the_dice_and_not_the_bonus(severity, damage):
    giant = {"ac": 3, "hp": 99, "thac0": 10, "damage": "1d8+3", "weapon_size": "H"}
    result = Table("adnd2e", giant, giant).strike(
        attack=[18], severity=[severity], damage=[1, 2, 4]
    )
    assert result == (Outcome.CRITICAL, damage)
