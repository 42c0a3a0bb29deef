"""Giving a creature back the numbers that it had before a table or some homebrew changed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.dice import Dice
from foewright.core.errors import InputError, Path
from foewright.core.saved_form import CHECKSUM, KEPT_NUMBERS, Value, checksum, values_of
from foewright.core.shapes import Number, Validation, dump, load
from foewright.core.words import normalize, slug

#: The recipe keys that list attacks, and the keys of an attack that state its dice.
_ATTACK_LISTS = ("attacks", "multiattack")
_DICE_KEYS = ("dice", "damage")
_ATTACKS_TRIED = 3
_PASSES = 4
_ANY_NUMBER = Number(-(10**15), 10**15)


def kept_numbers(data: Mapping[str, Any]) -> dict[str, Value]:
    """The recipe's `kept_numbers`, or nothing if its choices were edited after they were noted."""
    kept = next((v for name, v in data.items() if normalize(name) == normalize(KEPT_NUMBERS)), None)
    if not isinstance(kept, Mapping) or kept.get(CHECKSUM) != checksum(data):
        return {}
    validation = Validation()
    numbers = {
        str(key): _value(str(key), raw, validation, (KEPT_NUMBERS, str(key)))
        for key, raw in kept.items()
        if key != CHECKSUM
    }
    validation.close()
    return numbers


def _value(key: str, raw: Any, validation: Validation, path: Path) -> Value:
    if " dice" in key:
        return str(raw)
    number: float = validation.value(_ANY_NUMBER, raw, path)
    return number


def with_values(
    creature: Creature[Any], wanted: Mapping[str, Value], content: Content
) -> Creature[Any]:
    """The creature with the `adjust` and the attack dice that give it the wanted values.

    `adjust` and not `set`, so that the numbers still follow later edits and rescaling.
    A value that no recipe can give, such as that of an attack which is gone, is passed over.
    """
    if not _misses(creature, wanted):
        return creature
    creature = _with_statistics(creature, wanted, content)
    for key in _misses(creature, wanted):
        if isinstance(damage := wanted[key], str):
            creature = _with_damage(creature, key, damage, wanted, content)
    return creature


def _misses(creature: Creature[Any], wanted: Mapping[str, Value]) -> list[str]:
    values = values_of(creature)
    return [key for key, value in wanted.items() if values.get(key) != value]


def _with_statistics(
    creature: Creature[Any], wanted: Mapping[str, Value], content: Content
) -> Creature[Any]:
    # Mending one number can move another that was mended before it, so go over them again.
    for key in list(creature.stats) * _PASSES:
        stat, value, recipe = creature.stats.get(key), wanted.get(key), creature.recipe
        if stat is None or not isinstance(value, int | float) or stat.value == value:
            continue
        if stat.value is None or key in recipe.set_:
            recipe = replace(recipe, set_={**recipe.set_, key: value})
        else:
            adjust = {**recipe.adjust, key: recipe.adjust.get(key, 0) + value - stat.value}
            recipe = replace(recipe, adjust={name: each for name, each in adjust.items() if each})
        with suppress(InputError):
            creature = creature.ruleset.build(recipe, content)
    return creature


def _with_damage(
    creature: Creature[Any], key: str, damage: str, wanted: Mapping[str, Value], content: Content
) -> Creature[Any]:
    """Write the old dice on the attack whose damage is `key`, if that moves no other number."""
    misses = set(_misses(creature, wanted))
    if key not in misses or key not in values_of(creature):
        return creature
    right = {name: value for name, value in wanted.items() if name == key or name not in misses}
    old = Dice.parse(damage)
    # The bare dice come first, because the bonus then goes on following the rules.
    for dice in (old.plus(-old.bonus), old):
        with suppress(InputError):
            for recipe in _recipes_with_dice(creature, key, dice, content):
                tried = _with_statistics(creature.ruleset.build(recipe, content), right, content)
                if not _misses(tried, right):
                    return tried
    return creature


def _recipes_with_dice(
    creature: Creature[Any], key: str, dice: Dice, content: Content
) -> Iterator[Any]:
    """The recipe with these dice on each of the few attacks that `key` is likeliest to mean.

    A creature's attacks are not its recipe's one for one: they may be sorted, added or renamed.
    """
    recipe = _with_weapons_as_attacks(creature, content)
    lists = {name: getattr(recipe, name, None) or () for name in _ATTACK_LISTS}
    places = [(name, position) for name in lists for position in range(len(lists[name]))]
    place_of_key = [each for each in values_of(creature) if " dice" in each].index(key)

    def unlikeliness(number: int) -> tuple[bool, int]:
        name, position = places[number]
        is_namesake = key.startswith(f"{slug(lists[name][position].name)} ")
        return not is_namesake, abs(number - place_of_key)

    for number in sorted(range(len(places)), key=unlikeliness)[:_ATTACKS_TRIED]:
        name, position = places[number]
        attacks = list(lists[name])
        attack = attacks[position]
        for dice_key in (each for each in _DICE_KEYS if hasattr(attack, each)):
            attacks[position] = replace(attack, **{dice_key: dice})
            yield replace(recipe, **{name: tuple(attacks)})


def _with_weapons_as_attacks(creature: Creature[Any], content: Content) -> Any:
    """A name under `weapons` has no place for dice, so list each such weapon as an attack too."""
    recipe = creature.recipe
    if not hasattr(recipe, "weapons"):
        return recipe
    data = dump(recipe)
    attacks = list(data.get("attacks", ()))
    for attack in creature.attacks[len(attacks) :]:
        dice = Dice.parse(attack.damage)
        attacks.append({"name": attack.name, "damage": str(dice.plus(-dice.bonus))})
    return load(type(recipe), data | {"attacks": attacks}, content)
