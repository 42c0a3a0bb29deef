"""Random magic items. Each of four categories gets a d6 for every level, and a 1 is a "hit"."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from foewright.core.chance import one_of
from foewright.core.content import Content
from foewright.core.dice import die
from foewright.rulesets.oed.catalogues import MAGIC_ITEMS, SPELLS, WEAPONS, MagicItemEntry, Weapon
from foewright.rulesets.oed.creature.equipment import at_level, takes_powers
from foewright.rulesets.oed.recipe import MagicItem

SWORD_OR_WAND, ARMOR_OR_SCROLL, POTIONS, MISCELLANEOUS = CATEGORIES = range(4)
_CATEGORY = {
    "sword": SWORD_OR_WAND,
    "wand": SWORD_OR_WAND,
    "armor": ARMOR_OR_SCROLL,
    "scroll": ARMOR_OR_SCROLL,
    "potion": POTIONS,
}
_HIT = 1 / 6
_HIGHEST_WAND_SPELL = 4


@lru_cache(maxsize=8)
def _names(content: Content) -> Mapping[str, list[str]]:
    """The names of the items that can be rolled, by kind of item."""
    names: dict[str, list[str]] = defaultdict(list)
    for entry in content[MAGIC_ITEMS]:
        names[entry.kind].append(entry.name)
    return names


@lru_cache(maxsize=16)
def _spells_for(kind: str, content: Content) -> list[str]:
    return [
        spell.name
        for spell in content[SPELLS]
        if kind == "scroll" or (spell.use == "attack" and spell.level <= _HIGHEST_WAND_SPELL)
    ]


def roll_magic(
    rng: Random,
    levels: range,
    highest_class: str,
    weapons: Sequence[Weapon],
    content: Content,
    owned: Sequence[MagicItem] = (),
) -> tuple[MagicItem, ...]:
    """Roll the dice for `levels`, and return the `owned` items with what was gained.

    A new magic weapon is chosen from `weapons`.
    """
    items = list(owned)
    rolled = {_category(item, content): place for place, item in enumerate(owned) if item.hits}
    random = rng.random
    for category in CATEGORIES:
        hits: tuple[int, ...] = ()
        for level in levels:
            if random() < _HIT:
                hits += (level,)
        if not hits:
            continue
        if (place := rolled.get(category)) is None:
            name = _name(rng, category, highest_class == "wizard", weapons, content)
            if entry := _with_powers(name, content):
                powers = _powers(rng, entry, (), len(hits), content, new=True)
                charges = die(rng, 10) + 10 if entry.kind == "wand" else None
                items.append(MagicItem(name=name, powers=powers, charges=charges, hits=hits))
            else:
                items.append(_plain_item(name, hits))
        else:
            item = items[place]
            powers = item.powers
            if entry := _with_powers(item.name, content):
                powers = _powers(rng, entry, powers, len(hits), content, new=False)
            items[place] = replace(item, powers=powers, hits=item.hits + hits)
    return tuple(items)


@lru_cache(maxsize=256)
def _with_powers(name: str, content: Content) -> MagicItemEntry | None:
    """Its entry, if its hits give powers."""
    entry = content[MAGIC_ITEMS].get(name)
    return entry if takes_powers(entry) else None


@lru_cache(maxsize=1024)
def _plain_item(name: str, hits: tuple[int, ...]) -> MagicItem:
    return MagicItem(name=name, hits=hits)


def as_owned(items: Sequence[MagicItem], level: int, content: Content) -> tuple[MagicItem, ...]:
    """The items at this level, without the hits and powers that were rolled for higher levels."""
    return tuple(
        replace(item, powers=magic.powers, hits=tuple(hit for hit in item.hits if hit <= level))
        for item in items
        if (magic := at_level(item, level, content))
    )


def _category(item: MagicItem, content: Content) -> int:
    entry = content[MAGIC_ITEMS].get(item.name)
    return _CATEGORY.get(entry.kind if entry else item.name, MISCELLANEOUS)


def _name(
    rng: Random, category: int, wizard: bool, weapons: Sequence[Weapon], content: Content
) -> str:
    """House ruling: a wizard gets the wand and the scroll, and others the sword and the armor."""
    if category == MISCELLANEOUS:
        kind = one_of(rng, ("weapon", "ring", "miscellaneous"))
    elif category == SWORD_OR_WAND:
        kind = "wand" if wizard else "sword"
    elif category == ARMOR_OR_SCROLL:
        kind = "scroll" if wizard else "armor"
    else:
        kind = "potion"
    if kind == "weapon":
        others = [weapon for weapon in weapons if weapon.name != "sword"]
        return one_of(rng, others or [content[WEAPONS]["dagger"]]).name
    return one_of(rng, names) if (names := _names(content).get(kind)) else kind


def _powers(
    rng: Random,
    entry: MagicItemEntry,
    powers: tuple[str, ...],
    hits: int,
    content: Content,
    *,
    new: bool,
) -> tuple[str, ...]:
    if entry.kind in ("wand", "scroll"):
        choices = _spells_for(entry.kind, content)
    else:
        choices = _names(content)["power"]
        if new:  # the first hit grants the item itself
            hits -= 1
    for _ in range(hits):
        power = one_of(rng, choices)
        if power in powers:  # once every power is taken, a repeat is a further use of it
            power = one_of(rng, [each for each in choices if each not in powers] or choices)
        powers += (power,)
    return powers
