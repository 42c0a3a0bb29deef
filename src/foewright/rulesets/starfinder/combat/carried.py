"""The `weapons` of a member that is given by its numbers, as actions."""

from dataclasses import replace

from foewright.core.combat.actions import TOUCH, Action, Effect, Resource, Target
from foewright.core.content import Content
from foewright.core.words import normalize
from foewright.rulesets.starfinder.build.phrases.riders import critical_riders, phrases
from foewright.rulesets.starfinder.catalogues.equipment import WEAPONS, Weapon
from foewright.rulesets.starfinder.combat import attacks
from foewright.rulesets.starfinder.combat.numbers import StarfinderNumbers, StarfinderWeapon
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.combat.weapon_properties import with_properties
from foewright.rulesets.starfinder.tables import tags

#: A `range` up to this is a reach.
LONG_REACH = 10
#: House ruling: a grenade is thrown within two range increments of 20 feet.
_THROW = 40
_SHAPES = ("automatic", "blast", "line", "reach")


def as_listed(carried: StarfinderWeapon, content: Content) -> Weapon:
    """The catalogue's weapon of that name, if any, with what was given in place of its own."""
    is_melee = carried.range is not None and carried.range <= LONG_REACH
    listed = content[WEAPONS].get(carried.name) or Weapon(
        name=carried.name, category="basic melee" if is_melee else "special"
    )
    shapes = tuple(each for each in _SHAPES if each in carried.properties)
    return replace(
        listed,
        category=carried.category or listed.category,
        type=carried.type or listed.type,
        critical=carried.critical or listed.critical,
        range=None if is_melee else carried.range or listed.range,
        radius=carried.radius or listed.radius,
        unwieldy=listed.unwieldy or "unwieldy" in carried.properties,
        operative=listed.operative or "operative" in carried.properties,
        properties=shapes or listed.properties,  # type: ignore[arg-type]
    )


def add_weapons(numbers: StarfinderNumbers, repertoire: Repertoire, content: Content) -> None:
    wieldy: list[Action] = []
    for carried in numbers.weapons:
        weapon = as_listed(carried, content)
        # House ruling: where no DC is given, its wielder has +2 in the ability that sets it.
        dc = carried.dc or 12 + weapon.level // 2
        if carried.damage is None:
            repertoire.unmodelled.append(carried.name)
        elif weapon.radius:
            _add_grenade(carried, weapon, dc, repertoire)
        else:
            riders = critical_riders(phrases(weapon.critical), dc, content)
            critical = attacks.critical_effects(riders, repertoire.unmodelled)
            single = _attack(carried, weapon, critical, numbers.bypasses)
            repertoire.actions += attacks.ways_to_use(single, weapon, is_unwieldy=weapon.unwieldy)
            wieldy += [] if weapon.unwieldy else [single]
    if not any(tags.CHARGE in each.tags for each in repertoire.actions):
        repertoire.actions += attacks.closing_in(wieldy)


def _attack(
    carried: StarfinderWeapon, weapon: Weapon, critical: list[Effect], bypasses: tuple[str, ...]
) -> Action:
    counts_as = [*map(normalize, bypasses)]
    if "nonlethal" in carried.properties:
        counts_as.append(tags.NONLETHAL)
    attack = Effect(
        name=carried.name,
        attack=weapon.kind,
        bonus=carried.attack or 0,
        against=carried.against or "",
        damage=carried.damage,
        tags=(*(weapon.type or [tags.KINETIC_TAG]), tags.WEAPON, *counts_as),
    )
    if weapon.kind == "melee":
        target = Target(range=min(carried.range or TOUCH, LONG_REACH))
    else:
        target = attacks.ranged_target(weapon.range)
    provokes = weapon.kind == "ranged"
    action = Action(
        name=carried.name, target=target, effects=(attack, *critical), provokes=provokes
    )
    return with_properties(action, weapon)


def _add_grenade(
    carried: StarfinderWeapon, weapon: Weapon, dc: int, repertoire: Repertoire
) -> None:
    """A grenade is used up. A launcher that explodes is not."""
    blast = Effect(save="reflex", dc=dc, on_save="half", damage=carried.damage, tags=weapon.type)
    costs, reach = {}, weapon.range or _THROW
    if weapon.category == "grenade":
        costs, reach = {carried.name: 1}, _THROW
        supply = Resource(name=carried.name, most=carried.count, refills="never")
        repertoire.resources.append(supply)
    target = Target(area="burst", radius=weapon.radius or 0, range=reach)
    repertoire.actions.append(
        Action(name=carried.name, target=target, effects=(blast,), costs=costs, provokes=True)
    )
    if weapon.effect:
        repertoire.unmodelled.append(f"{carried.name}'s {weapon.effect}")
