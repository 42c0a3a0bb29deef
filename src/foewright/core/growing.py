"""For rescaling: the dice of a creature's own actions follow its rating.

Dice are rounded, so every rating is worked out from the recipe's `written_dice`. Going back
therefore restores them, and rounding errors never add up.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from foewright.core.combat.actions import Effect
from foewright.core.conversion.drafting import dice_for
from foewright.core.dice import Dice
from foewright.core.recipe import Recipe, WrittenDice

R = TypeVar("R", bound=Recipe)
#: An action, or what else in a recipe has `effects`.
A = TypeVar("A", bound=Any)
DiceChange = Callable[[Dice], Dice]


def with_action_dice(recipe: R, change: DiceChange, *, attacks: bool = False) -> R:
    actions = (with_effect_dice(each, change, attacks=attacks) for each in recipe.actions)
    return replace(recipe, actions=tuple(actions))


def with_effect_dice(action: A, change: DiceChange, *, attacks: bool = False) -> A:
    """What needs an attack roll stays like the creature's weapons, unless `attacks` is set."""

    def changed(effect: Effect) -> Effect:
        if effect.per_level:  # it grows by itself
            return effect
        stays = effect.attack in ("melee", "ranged") and not attacks
        return replace(
            effect,
            damage=change(effect.damage) if effect.damage and not stays else effect.damage,
            heal=effect.heal and change(effect.heal),
            ongoing=effect.ongoing and change(effect.ongoing),
        )

    return replace(action, effects=tuple(map(changed, action.effects)))


def multiplied(dice: Dice, factor: float) -> Dice:
    mean = dice.mean * factor
    if abs(mean - dice.mean) < 0.5:
        return dice
    return dice_for(mean) if dice.pools else Dice(bonus=max(1, round(mean)))


def grown(
    recipe: R,
    was: float,
    now: float,
    head_start: float,
    with_dice: Callable[[R, DiceChange], R] = with_action_dice,
    multiplied: Callable[[Dice, float], Dice] = multiplied,
) -> R:
    """House ruling: dice stay in proportion to the rating + `head_start`.

    `with_dice` finds the dice in a recipe. If the GM has edited them since the last rescaling, they
    count as written for the rating that it `was`.
    """

    def at(written: WrittenDice, rating: float) -> tuple[Dice, ...]:
        factor = (rating + head_start) / (max(0, written.rating) + head_start)
        return written.dice if factor == 1 else tuple(multiplied(e, factor) for e in written.dice)

    def noted(dice: Dice) -> Dice:
        found.append(dice)
        return dice

    found = list[Dice]()
    with_dice(recipe, noted)
    written = recipe.written_dice
    if written is None or at(written, was) != tuple(found):
        written = WrittenDice(rating=was, dice=tuple(found))
    new = iter(at(written, now))
    is_moved = found and written.rating != now
    return replace(
        with_dice(recipe, lambda _: next(new)), written_dice=written if is_moved else None
    )
