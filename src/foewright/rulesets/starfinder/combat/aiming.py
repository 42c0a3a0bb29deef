"""What a target's defenses make of a weapon's damage."""

from foewright.core.dice import Dice
from foewright.core.words import normalize
from foewright.rulesets.starfinder.combat.combatants import StarfinderCombatant, StarfinderWeapon
from foewright.rulesets.starfinder.combat.rules import Blow
from foewright.rulesets.starfinder.tables.terms import ENERGY

#: The percent of damage that a many-bodied creature takes from one shot, and from an area.
_CROWDS = {"swarm defenses": (0, 150), "troop defenses": (50, 150)}


def aim(weapon: StarfinderWeapon, target: StarfinderCombatant, criticals: bool) -> Blow:
    """Damage of two types is half of each. DR comes off once, even if both halves are kinetic."""
    types = weapon.types or ("",)
    first, other = (_defense(kind, weapon, target) for kind in (types[0], types[-1]))
    both_kinetic = not {types[0], types[-1]} & {*ENERGY, "force"}
    stoppers = set(map(normalize, target.defenses.regeneration_stopped_by))
    steady = "amorphous" in target.abilities or "critical hits" in target.defenses.immunities
    return Blow(
        bonus=weapon.bonus,
        damage=weapon.damage,
        against_eac=weapon.against_eac,
        automatic=weapon.automatic,
        criticals=criticals and not steady,
        percent=first[0],
        reduction=first[1],
        split=len(types) > 1 and not (both_kinetic and first == other),
        other_percent=other[0],
        other_reduction=other[1],
        suppresses=bool(stoppers & {*weapon.types, *weapon.counts_as}),
        area=weapon.recharge is not None,
        dc=weapon.dc,
        recharge=weapon.recharge or Dice(),
    )


def _defense(kind: str, weapon: StarfinderWeapon, target: StarfinderCombatant) -> tuple[int, int]:
    """The percent of this type of damage that the target takes, and what then comes off."""
    defenses, kinetic = target.defenses, kind not in ENERGY and kind != "force"
    percent = 0 if kind in defenses.immunities else 150 if kind in defenses.vulnerabilities else 100
    if "incorporeal" in target.abilities and kind != "force":
        percent = 0 if kinetic and "magic" not in weapon.counts_as else percent // 2
    for ability in target.abilities & _CROWDS.keys():
        percent = percent * _CROWDS[ability][weapon.recharge is not None] // 100
    if not kinetic:
        return percent, defenses.resistances.get(kind, 0)
    bypassed = _bypasses({*weapon.types, *weapon.counts_as}, defenses.dr_bypass)
    return percent, 0 if bypassed else defenses.dr


def _bypasses(qualities: set[str], bypass: str) -> bool:
    """`good and silver` takes both, and `good or silver` either."""
    ways = normalize(bypass).split(" or ")
    return any(set(way.split(" and ")) <= qualities for way in ways)
