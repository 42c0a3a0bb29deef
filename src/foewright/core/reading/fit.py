"""Making a recipe build to the numbers that a stat block prints."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from foewright.core.creature import Creature
from foewright.core.recipe import Recipe

R = TypeVar("R", bound=Recipe)


def with_printed_numbers(
    recipe: R, printed: Mapping[str, float], build: Callable[[R], Creature[Any]]
) -> R:
    """The recipe with the least `adjust` that makes it build to the printed numbers.

    It is built once with every printed number set. Each statistic then shows what the rules give
    when the numbers that it depends on are as printed, and the difference is its adjustment.
    """
    return adjusted_to(recipe, printed, build(replace(recipe, adjust={}, set_=printed)))


def adjusted_to(recipe: R, printed: Mapping[str, float], as_printed: Creature[Any]) -> R:
    """The same, given the creature that has every printed number set."""
    stats, adjust, fixed = as_printed.stats, {}, {}
    for name, value in printed.items():
        if (by_rules := stats[name].by_rules) is None:
            fixed[name] = value
        elif value != by_rules:
            adjust[name] = value - by_rules
    return replace(recipe, adjust=adjust, set_=fixed)
