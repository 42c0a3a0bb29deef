"""What an NPC carries, with its magic bonuses and its weight."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.words import counted, normalize, signed
from foewright.rulesets.oed.catalogues import (
    ARMOR,
    GEAR,
    MAGIC_ITEMS,
    WEAPONS,
    Armor,
    MagicItemEntry,
    Weapon,
)
from foewright.rulesets.oed.recipe import MagicItem, OedRecipe
from foewright.rulesets.oed.tables import STONE, CharacterRace

SHIELD_WEIGHT = STONE
HELMET_WEIGHT = STONE // 3
COINS_PER_STONE = 1000
_FRACTIONS = ("", "1/12", "1/6", "1/4", "1/3", "5/12", "1/2", "7/12", "2/3", "3/4", "5/6", "11/12")


class OwnedMagicItem(NamedTuple):
    """A magic item at its owner's level. `entry` is its catalogue entry, if it has one."""

    name: str
    plus: int = 0
    doses: int = 0
    powers: tuple[str, ...] = ()
    charges: int | None = None
    entry: MagicItemEntry | None = None

    def __str__(self) -> str:
        details = [*self.powers]
        if len(details) > 1 and len(set(details)) < len(details):
            details = [f"{each} ×{n}" if n > 1 else each for each, n in Counter(details).items()]
        if self.doses > 1:
            details.append(f"{self.doses} doses")
        if self.charges is not None:
            details.append(counted(self.charges, "charge"))
        name = with_plus(self.name, self.plus)
        return f"{name} ({', '.join(details)})" if details else name


class Inventory(NamedTuple):
    """All that an NPC carries.

    `weapons` pairs each weapon with its magic bonus, the usual weapon first. `load` is in twelfths
    of a stone.
    """

    armor: Armor
    armor_plus: int
    shield: bool
    shield_plus: int
    helmet: bool
    weapons: tuple[tuple[Weapon, int], ...]
    magic: tuple[OwnedMagicItem, ...]
    load: int

    def arms(self) -> list[str]:
        """Armor and weapons, as a stat line lists them."""
        worn = self.armor.name != "none"
        names = [with_plus(self.armor.name, self.armor_plus)] if worn else []
        if self.shield:
            names.append(with_plus("shield", self.shield_plus))
        if self.helmet:
            names.append("helmet")
        return names + [with_plus(weapon.name, plus) for weapon, plus in self.weapons]


def inventory_of(recipe: OedRecipe, level: int, content: Content) -> Inventory:
    armor, shield = content[ARMOR][recipe.armor], recipe.shield
    weapons = list(_plain_weapons(recipe.weapons, content))
    armor_plus = shield_plus = 0
    others = []
    for position, item in enumerate(recipe.magic_items):
        if (magic := at_level(item, level, content)) is None:
            continue
        if magic.entry:
            others.append(magic)
            continue
        name, listed, suit = as_arms(item.name, content)
        suit = armor if name == "armor" else suit
        if listed:
            _enchant(weapons, listed, magic.plus)
        elif name == "shield":
            shield, shield_plus = True, max(shield_plus or magic.plus, magic.plus)
        elif suit and suit.name != "none" and armor.name in ("none", suit.name):
            armor, armor_plus = suit, magic.plus
        elif suit and name != "armor":
            cause = (
                f"its armor is {armor.name}, which does not fit this item; name one suit in both"
            )
            raise InputError.at(("magic_items", position), cause)
        else:
            others.append(magic)
            continue
        if magic.powers or magic.charges is not None or not magic.plus:
            others.append(magic._replace(plus=0))
    weapons.sort(key=_preference)
    load = armor.weight + coin_weight(recipe.silver)
    for weapon, _ in weapons:
        load += weapon.weight
    for name in recipe.gear:
        load += weight_of(name, content)
    if shield:
        load += SHIELD_WEIGHT
    if recipe.helmet:
        load += HELMET_WEIGHT
    return Inventory(
        armor, armor_plus, shield, shield_plus, recipe.helmet, tuple(weapons), tuple(others), load
    )


@lru_cache(maxsize=256)
def _plain_weapons(names: tuple[str, ...], content: Content) -> list[tuple[Weapon, int]]:
    return [(content[WEAPONS][name], 0) for name in names]


@lru_cache(maxsize=256)
def weight_of(name: str, content: Content) -> int:
    """Gear that no list has weighs nothing."""
    thing = content[GEAR].get(name) or content[WEAPONS].get(name) or content[ARMOR].get(name)
    return thing.weight if thing else 0


@lru_cache(maxsize=256)
def as_arms(name: str, content: Content) -> tuple[str, Weapon | None, Armor | None]:
    """A magic item's name as names are compared, and the weapon or suit that has it."""
    return normalize(name), content[WEAPONS].get(name), content[ARMOR].get(name)


def _preference(carried: tuple[Weapon, int]) -> int:
    """A sort key that puts magic melee weapons first, and otherwise keeps the recipe's order."""
    weapon, plus = carried
    return 0 if weapon.type == "missile" else -max(plus, 0)


def _enchant(weapons: list[tuple[Weapon, int]], weapon: Weapon, plus: int) -> None:
    for place, (carried, has_plus) in enumerate(weapons):
        if carried is weapon and not has_plus:
            weapons[place] = (weapon, plus)
            return
    weapons.append((weapon, plus))


def at_level(item: MagicItem, level: int, content: Content) -> OwnedMagicItem | None:
    """The item as it is at this level, or None if its owner has not gained it yet.

    A hit is a 1 on the magic item die for some level. The first hit grants the item, and each later
    one adds a plus, a dose or a power.
    """
    reached = bisect(sorted(item.hits), level)
    if item.hits and not reached:
        return None
    written = (item.name, item.plus, item.doses, item.powers, item.charges)
    return _owned(written, reached, len(item.hits) - reached, content)


@lru_cache(maxsize=1024)
def _owned(
    written: tuple[str, int, int, tuple[str, ...], int | None],
    reached: int,
    to_come: int,
    content: Content,
) -> OwnedMagicItem:
    name, plus, doses, powers, charges = written
    entry = content[MAGIC_ITEMS].get(name)
    if takes_powers(entry):
        powers = powers[: max(0, len(powers) - to_come)]
    elif entry and entry.kind == "potion":
        doses += reached
    else:
        plus += reached
    if entry and (entry.ac or entry.saves):
        plus = plus or 1
    return OwnedMagicItem(entry.name if entry else name, plus, doses, powers, charges, entry)


def takes_powers(entry: MagicItemEntry | None) -> bool:
    """Whether further hits give this item more powers, rather than doses or a higher plus."""
    return entry is not None and entry.kind != "potion" and not (entry.ac or entry.saves)


def needs_both_hands(weapon: Weapon, race: CharacterRace) -> bool:
    if weapon.type == "missile":
        return False
    return weapon.both_hands or (race.small and weapon.size != "light")


def may_use(weapon: Weapon, race: CharacterRace, classes: Iterable[str]) -> bool:
    """A halfling can use nothing heavy. Normal folk have no class to restrict them."""
    if race.small and weapon.size == "heavy":
        return False
    return not classes or not set(classes).isdisjoint(weapon.users)


def coin_weight(silver: int) -> int:
    return silver * STONE // COINS_PER_STONE


@lru_cache(maxsize=1024)
def in_stone(load: int) -> str:
    whole, part = divmod(load, STONE)
    return f"{whole} {_FRACTIONS[part]}".removeprefix("0 ").strip() or "0"


@lru_cache(maxsize=1024)
def with_plus(name: str, plus: int) -> str:
    return f"{name} {signed(plus)}" if plus else name
