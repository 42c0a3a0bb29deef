"""A variant is a recipe that `extends` another, its base, and gives only the keys that differ.

A built variant has a whole recipe, like any creature, so nothing that uses it needs the base.
If the base is a saved or stock creature, that recipe names it under `based_on`.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.creature import Creature, Finding, note, warning
from foewright.core.errors import InputError
from foewright.core.recipe import FORMAT
from foewright.core.shapes import Json, Text, Validation
from foewright.core.words import listed, normalize, quoted
from foewright.files.merging import changes_from, merged
from foewright.files.recipes import EXTENDS, built_as_written, recipe_data, split_header, value_of

_IN_ITS_BASE = "in its base, "
_TOO_DEEP = f"a chain of recipes that extend one another is limited to {limits.BASES} bases"


class Base(NamedTuple):
    """What `extends` names. `id` is empty unless it is a saved or stock creature."""

    creature: Creature[Any]
    id: str = ""
    warning: str = ""


#: Finds a base from the text of `extends`, and the id of the variant's game if it names one.
BaseFinder = Callable[[str, str], Base]


def variant_from(data: Mapping[str, Any], content: Content, find_base: BaseFinder) -> Creature[Any]:
    """Build a recipe that has `extends`. It may leave its game to its base."""
    game = split_header(data)[0] if value_of(data, "ruleset") else None
    try:
        base = find_base(reference_in(data), game.id if game else "")
        if game and game is not base.creature.ruleset:
            games = f"{base.creature.ruleset.id}, not {game.id}"
            raise InputError(f"{base.creature.name} is a creature of {games}; 'convert' it first")
        if len(ancestors(base.creature)) >= limits.BASES:
            raise InputError(_TOO_DEEP)
    except InputError as error:
        raise error.under(EXTENDS) from None
    header = {"ruleset": base.creature.ruleset.id}
    own = {key: v for key, v in data.items() if normalize(key) not in (EXTENDS, "ruleset")}
    fields, findings = merged(base.creature.recipe, split_header(header | own)[1], content)
    creature = built_as_written(header | fields, content)
    if base.warning:
        findings.insert(0, warning(base.warning, "based_on"))
    findings += _passed_on(base.creature) + _fixed_by_base(creature, base.creature)
    return replace(based_on(creature, base), findings=(*findings, *creature.findings))


def reference_in(data: Mapping[str, Any]) -> str:
    """The text of `extends`."""
    if isinstance(raw := value_of(data, EXTENDS), Mapping | list):
        raise InputError("one file or name is expected here")
    return Text(hashtags=True).load(raw, Validation(), ())


def based_on(creature: Creature[Any], base: Base | None) -> Creature[Any]:
    """The same creature as a variant of that base or, with `None`, of none."""
    recipe = replace(creature.recipe, based_on=base.id if base else "")
    return replace(creature, recipe=recipe, base=base.creature if base else None, stock_id="")


def ancestors(creature: Creature[Any]) -> list[Creature[Any]]:
    """Its base, that one's base, and so on."""
    return [creature.base, *ancestors(creature.base)] if creature.base else []


def file_data(creature: Creature[Any]) -> Json:
    """A recipe as the bestiary holds it. A variant has its base's id, and the keys that differ."""
    if creature.base is None:
        return recipe_data(creature)
    header = {"format": FORMAT, "ruleset": creature.ruleset.id, EXTENDS: creature.recipe.based_on}
    return header | changes_from(creature.base.recipe, creature.recipe)


def _passed_on(base: Creature[Any]) -> list[Finding]:
    """The base's warnings about its own base, since the variant rests on that too."""
    messages = (each.message for each in base.findings if each.field == "based_on")
    lead = f"{_IN_ITS_BASE}{base.name}: "
    return [warning(m if m.startswith(_IN_ITS_BASE) else lead + m, "based_on") for m in messages]


def _fixed_by_base(creature: Creature[Any], base: Creature[Any]) -> list[Finding]:
    """A note if a variant of another rating still has numbers that were set for its base's."""
    fixed = [
        key for key, value in base.recipe.set_.items() if creature.recipe.set_.get(key) == value
    ]
    if creature.rating == base.rating or not fixed:
        return []
    labels = listed([creature.stats[key].label for key in fixed])
    advice = f"'set: {{{fixed[0]}: null}}' lets a number follow the rules"
    return [note(f"its base sets {labels}, whatever the {base.rating_name}; {advice}", "set")]


class Chain:
    """The recipes that are being built, each the base of the one before."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    @contextmanager
    def building(self, key: str, name: str) -> Iterator[None]:
        """Refuses a circle. `key` identifies the recipe, and `name` is what messages call it."""
        if key in self._names:
            circle = [*list(self._names.values())[list(self._names).index(key) :], name]
            cause = " extends ".join(map(quoted, circle))
            raise InputError(f"{cause}, which is a circle; take 'extends' out of one")
        if len(self._names) > limits.BASES:
            raise InputError(_TOO_DEEP)
        self._names[key] = name
        try:
            yield
        finally:
            del self._names[key]


@contextmanager
def in_base() -> Iterator[None]:
    """Make the first mistake in a base's own file a mistake of the variant, so both are named."""
    try:
        yield
    except InputError as error:
        first = error.problems[0]
        if not first.source:
            raise
        is_passed_on = first.message.startswith(_IN_ITS_BASE)
        raise InputError(first.message if is_passed_on else f"{_IN_ITS_BASE}{first}") from None
