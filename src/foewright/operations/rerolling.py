"""New creatures from dice: from nothing, or again with some choices locked."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from foewright.core import limits
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Validation, dump, load, record_of
from foewright.core.words import unknown
from foewright.operations.rescaling import fitted

_TRIES = 30


def generated(
    game: Ruleset[Any, Any],
    options: Mapping[str, Any],
    rng: Random,
    content: Content = BUILT_IN,
    count: int = 1,
) -> Iterator[Creature[Any]]:
    """Creatures with whatever the options leave open rolled, one at a time."""
    if not 1 <= count <= limits.COUNT:
        raise InputError.at("count", f"{count} is outside the limits of 1 to {limits.COUNT:,}")
    given: Any = load(game.options_type, options, content)
    return (game.build(game.generate(given, rng, content), content) for _ in range(count))


def rerolled(
    creature: Creature[Any], locked: Iterable[str], rng: Random, content: Content = BUILT_IN
) -> Creature[Any]:
    """Another creature that keeps the `locked` keys of this one's recipe.

    The generator is told those it can be told, and the rest are laid over what it rolls. Of a
    few tries, the first that the rules have nothing against is kept.
    """
    game, shape = creature.ruleset, record_of(creature.ruleset.recipe_type)
    data, kept, options = dump(creature.recipe), {}, dict[str, Any]()
    for name in locked:
        if (field := shape.field(name)) is None:
            raise InputError(unknown("key", name, (each.name for each in shape.fields)))
        kept[field.attribute] = getattr(creature.recipe, field.attribute)
        option, validation = record_of(game.options_type).field(name), Validation(content)
        if option and field.name in data:
            validation.value(option.shape, data[field.name], ())
            options |= {} if validation.problems else {option.name: data[field.name]}
    given: Any = load(game.options_type, options, content)
    built, refusal = list[Creature[Any]](), InputError()
    for _ in range(_TRIES):
        try:
            recipe, _ = fitted(game, replace(game.generate(given, rng, content), **kept), content)
            built.append(game.build(recipe, content))
        except InputError as error:
            refusal = error
        if built and not _warnings(built[-1]):
            break
    if not built:
        raise refusal
    return min(built, key=_warnings)


def _warnings(creature: Creature[Any]) -> int:
    return sum(finding.level == "warning" for finding in creature.findings)
