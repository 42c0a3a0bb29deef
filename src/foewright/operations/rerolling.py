"""Random creatures: new ones, and re-rolls that keep some choices locked."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from foewright.core import limits
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import dump, load, record_of
from foewright.core.words import unknown

_TRIES = 30
#: Rolling several and then building them is a tenth quicker than doing both by turns.
_BATCH = 50


def generated(
    game: Ruleset[Any, Any],
    options: Mapping[str, Any],
    rng: Random,
    content: Content = BUILT_IN,
    count: int = 1,
) -> Iterator[Creature[Any]]:
    """Yield `count` random creatures. Whatever the options do not fix is rolled."""
    sizes = _batches(count)
    given: Any = load(game.options_type, options, content)

    def batch(size: int) -> list[Creature[Any]]:
        recipes = [game.generate(given, rng, content) for _ in range(size)]
        return [game.build(recipe, content) for recipe in recipes]

    return (each for size in sizes for each in batch(size))


def generated_roster(
    game: Ruleset[Any, Any], options: Mapping[str, Any], rng: Random, content: Content, count: int
) -> Iterator[list[str]]:
    """Batches of the roster lines of what `generated` yields, in a game that prefers rosters."""
    sizes = _batches(count)
    given: Any = load(game.options_type, options, content)
    return (game.module("generate").roster_lines(given, size, rng, content) for size in sizes)


def _batches(count: int) -> list[int]:
    if not 1 <= count <= limits.COUNT:
        raise InputError.at("count", f"{count} is outside the limits of 1 to {limits.COUNT:,}")
    return [min(_BATCH, count - done) for done in range(0, count, _BATCH)]


def rerolled(
    creature: Creature[Any], locked: Iterable[str], rng: Random, content: Content = BUILT_IN
) -> Creature[Any]:
    """A new random creature that keeps the `locked` keys of this one's recipe.

    A locked key that the generator has an option for is passed to it. The others replace what it
    rolls. It tries several times, and returns the first result with no warning, or else the one
    with fewest.
    """
    from foewright.operations.rescaling import without_stale_overrides, without_stale_priorities

    game, shape = creature.ruleset, record_of(creature.ruleset.recipe_type)
    data, kept, options = dump(creature.recipe), {}, dict[str, Any]()
    for name in locked:
        if (field := shape.field(name)) is None:
            raise InputError(unknown("key", name, (each.name for each in shape.fields)))
        kept[field.attribute] = getattr(creature.recipe, field.attribute)
        option = record_of(game.options_type).field(name)
        if option and field.name in data and option.shape.accepts(data[field.name], content):
            options[option.name] = data[field.name]
    given: Any = load(game.options_type, options, content)
    built, refusal = list[Creature[Any]](), InputError()
    for _ in range(_TRIES):
        try:
            recipe, _ = without_stale_overrides(
                game, replace(game.generate(given, rng, content), **kept), content
            )
            built.append(without_stale_priorities(game.build(recipe, content), content))
        except InputError as error:
            refusal = error
        if built and not _warnings(built[-1]):
            break
    if not built:
        raise refusal
    return min(built, key=_warnings)


def _warnings(creature: Creature[Any]) -> int:
    return sum(finding.level == "warning" for finding in creature.findings)
