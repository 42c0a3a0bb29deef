"""One short recipe of each game, and a way to run the command line in this process."""

from click.testing import CliRunner

from foewright.cli import main

STALKER = """\
ruleset: starfinder
name: Vent Stalker
cr: 5
array: combatant
type: aberration
subtypes: [aquatic]
abilities:
  - extra hit points
  - breath weapon: {shape: cone, damage: acid}
attacks:
  - {name: claw, kind: melee, type: slashing}
adjust: {eac: +1}
"""
MAUD = """\
ruleset: oed
name: Maud Tanner
race: human
class: fighter
level: 2
alignment: lawful
scores: {str: 15, int: 9, wis: 10, dex: 12, con: 13, cha: 8}  # final, level points included
hit_rolls: [6, 4]  # before Con, so 12 hp
"""
WOLF = """\
ruleset: unbound
name: Ridge Wolf
level: 1
size: medium
type: beast  # so it moves at 4 + Agility unless told otherwise
attributes: {str: 1, end: 1, dex: 1, agl: 2}
skills: {mobility: trained, unarmored: trained}
traits: [beastial defense, pack tactics]
attacks:
  - {name: bite, type: piercing}
"""
WIGHT = """\
ruleset: semiautomagic
name: Barrow Wight
level: 2
abilities:
  - invulnerable: {material: silver}
  - tough: 2
  - regeneration
drawbacks:
  - vulnerability: {source: sunlight, effects: [pain]}
"""
SHARK = """\
ruleset: adnd2e
name: Tunnel Shark
size: L
body: quadruped
hit_dice: 7
ac: -1
movement: 18, Br 6
attacks:
  - {form: bite, damage: 3d8}
  - {form: claw, count: 2, damage: 2d4}
"""
ALL = (STALKER, MAUD, WOLF, WIGHT, SHARK)
#: The games of release 0.1.0, whose saved files the tests keep.
RELEASED_GAMES = ("starfinder", "oed", "unbound", "semiautomagic", "adnd2e")


def cli(*arguments, input=None, status=0):
    result = CliRunner().invoke(main, [str(a) for a in arguments], input, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result
