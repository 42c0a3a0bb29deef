"""For rescaling: the model of a weapon or armor that suits the new CR."""

from foewright.core.content import Content
from foewright.rulesets.starfinder.catalogues.equipment import (
    ARMOR,
    TOP_LEVEL,
    WEAPONS,
    Armor,
    Item,
    ItemT,
    Weapon,
    armor_like,
    closest,
    suitable_levels,
    weapons_like,
)


def armor_at(armor: Armor, old: int, new: int, content: Content) -> Armor:
    family = [each for each in content[ARMOR] if each.family == armor.family != ""]
    groups = [family, armor_like(armor.weight, content)]
    return _first_suitable(armor, groups, new, _offset(armor, old))


def weapon_at(weapon: Weapon, old: int, new: int, content: Content) -> Weapon:
    """A model of its family if one suits the CR, or else a similar weapon of its category.

    The weapon is exchanged one CR at a time, so that a higher CR never gets weaker dice.
    """
    if not weapon.level or not weapon.dice:
        return weapon
    family = [e for e in content[WEAPONS] if e.family == weapon.family != "" and e.dice]
    category = weapons_like(weapon.category, content)
    alike = [e for e in category if (e.type, e.operative) == (weapon.type, weapon.operative)]
    step = 1 if new > old else -1
    current = weapon
    for level in range(old + step, new + step, step):
        # A stand-in should not overshoot the family's next model, or the way back is closed.
        ahead = [step * _mean(each) for each in family if step * (each.level - level) > 0]
        start, limit = step * _mean(current), min(ahead, default=float("inf"))
        onward = [[e for e in g if step * _mean(e) >= start] for g in (family, alike, category)]
        short = [[e for e in group if step * _mean(e) <= limit] for group in onward[1:]]
        groups = [onward[0], *short, *onward[1:]]
        current = _first_suitable(current, groups, level, _offset(weapon, old))
    return current


def _mean(weapon: Weapon) -> float:
    return weapon.dice.mean if weapon.dice else 0


def _offset(item: Item, level: int) -> int:
    """Whether the item was below the CR, at it or above it: -1, 0 or 1."""
    return min(max(item.level - min(level, TOP_LEVEL), -1), 1)


def _first_suitable(item: ItemT, groups: list[list[ItemT]], level: int, offset: int) -> ItemT:
    """The item nearest in level, from the first group that has one to suit the CR."""
    levels = suitable_levels(level)
    for group in groups:
        if any(each.level in levels for each in group):
            return closest([item, *group] if item in group else group, level, offset) or item
    return closest([item, *groups[-1]], level, offset) or item
