"""Encounters that several test modules use."""

from math import sqrt

import pytest

from foewright import combat, rulesets

GAMES = rulesets.IDS
#: Options that turn off all of OED's optional fight rules.
PLAIN_OED = dict.fromkeys(("surprise", "criticals", "morale", "sweep", "death_saves"), False)

ORDINARY = {
    "starfinder": """
party:
  - {name: Soldier, count: 2, level: 5, hp: 39, stamina: 45, eac: 18, kac: 20, ref: +3,
     attack: +9, damage: 1d10+5, type: fire}
  - {class: solarian, level: 5}
foes:
  - {name: Vent Stalker, cr: 5, array: combatant, type: aberration,
     abilities: [ferocity, fast healing, breath weapon: {damage: acid}], attacks: [claw]}
  - {name: Drone, count: 2, cr: 2, hp: 20, eac: 13, kac: 15, attack: +8, damage: 1d6+4, dr: 2}
""",
    "oed": """
party:
  - {name: Fighter, count: 2, level: 3, ac: 4, hp: 3d8, attack: +3, damage: 1d8, helmet: yes}
  - {class: thief, level: 3}
foes:
  - {name: Bandit, count: 7, level: 1, ac: 6, hp: 1d6, attack: +1, damage: 1d6}
  - {name: Maud Tanner, class: fighter, level: 2, armor: chain, weapons: [battle axe]}
""",
    "unbound": """
party:
  - {name: Guard, count: 3, level: 2, health: 9, vitality: 11, passive_armor: 6,
     armored_defense: 3, dodge: 7, action_points: 12, attack: +4, damage: 1d8+2}
foes:
  - {name: Ridge Wolf, count: 3, level: 1, type: beast, attributes: {str: 1, end: 1, agl: 2},
     traits: [bone armor, pack tactics, blood frenzy], attacks: [bite]}
""",
    "semiautomagic": """
party:
  - {name: Knight, count: 2, level: 2, toughness: 11, target: 4, defence: +1, attack: +2,
     damage: 1d8, material: silver}
foes:
  - {name: Barrow Wight, count: 2, level: 2,
     abilities: [invulnerable: {material: silver}, regeneration, damage increase: 3]}
""",
    "adnd2e": """
party:
  - {name: Ranger, count: 4, level: 5, ac: 3, hp: 34, thac0: 16, damage: 1d8+1, attacks: 3/2}
foes:
  - {name: Shark, size: L, hit_dice: 6, ac: 3, attacks: [{form: bite, damage: 3d8}]}
  - {name: Pup, count: 5, level: 2, ac: 6, hp: 2d8, thac0: 19, damage: 1d6, morale: 17}
""",
}


def ordinary(game, **options):
    return combat.load_encounter(f"ruleset: {game}\n{ORDINARY[game]}").with_options(options)


def encounter(game, party, foes=(), **options):
    return combat.load_encounter(
        {"ruleset": game, "party": party, "foes": foes, "options": options}
    )


def odds(game, party, foes, fights=200_000, **options):
    return combat.simulate(encounter(game, party, foes, **options), fights, seed=1).data


def near(chance, fights=200_000):
    """Matches a simulated share that is within four standard errors of `chance`."""
    return pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / fights) + 1e-9)
