"""Making a variant of a creature that is already built."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.shapes import Json
from foewright.core.words import quoted
from foewright.files.extending import Base, based_on, variant_from
from foewright.files.recipes import EXTENDS, value_of
from foewright.operations.rescaling import rescale


def variant(
    base: Base, changes: Mapping[str, Any], content: Content, *, to: object = None, rng: Random
) -> Creature[Any]:
    """The base, rescaled if `to` is given, with the changes that a recipe's `extends` takes."""
    if value_of(changes, EXTENDS) is not None:
        raise InputError.at(EXTENDS, f"this variant extends {base.creature.name}, and no other")
    start = base.creature if to is None else rescale(base.creature, to, rng, content).creature
    recipe = {**changes, EXTENDS: start.name}
    return based_on(variant_from(recipe, content, lambda reference, game: Base(start)), base)


def changes_in(pairs: Iterable[str]) -> Json:
    """The keys in `KEY=VALUE` texts. A value in brackets is YAML, and an empty one removes."""
    from foewright.core.documents import documents

    changes: Json = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise InputError(f"write {quoted(pair)} as KEY=VALUE")
        if value.lstrip().startswith(("{", "[")):
            changes[key] = documents(f"value: {value}", key)[0].data["value"]
        else:
            changes[key] = value or None
    return changes
