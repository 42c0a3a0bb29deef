"""Recipes to and from text."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from foewright import rulesets
from foewright.core import limits
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.recipe import FORMAT
from foewright.core.ruleset import Ruleset
from foewright.core.saved_form import CHECKSUM, KEPT_NUMBERS, checksum, saved_form
from foewright.core.shapes import Integer, Json, Validation, record_of
from foewright.core.shapes.base import INVALID
from foewright.core.shapes.scalars import scalar
from foewright.core.typed import CutAtHash
from foewright.core.words import listed, normalize, quoted
from foewright.files.keeping import kept_numbers, with_values
from foewright.files.migrations import (
    is_format_1,
    is_format_1_import,
    with_format_1_numbers,
    with_own_entries,
)

if TYPE_CHECKING:
    from foewright.files.extending import BaseFinder

EXTENDS = "extends"


def value_of(data: Any, key: str) -> Any:
    """A key of a recipe that is not yet checked, however it is spelled, or `None`."""
    if not isinstance(data := unwrapped(data), Mapping):
        return None
    return next((value for name, value in data.items() if normalize(str(name)) == key), None)


def name_in(data: Any) -> str:
    """The name that a recipe itself gives, and does not take from its base."""
    name = value_of(data, "name")
    return name.whole if isinstance(name, CutAtHash) else str(name or "")


def is_variant(data: Any) -> bool:
    return value_of(data, EXTENDS) is not None


def split_header(data: Any) -> tuple[Ruleset[Any, Any], Json]:
    """The game that a recipe, encounter or homebrew file is for, and the rest of its keys."""
    if not isinstance(data, Mapping):
        raise InputError(
            f"keys with values are expected, such as 'ruleset: starfinder', not {quoted(data)}"
        )
    rest = {str(name): value for name, value in data.items()}
    header: Json = {}
    for name in [name for name in rest if normalize(name) in ("format", "ruleset")]:
        if normalize(name) in header:
            raise InputError.at(name, f"{quoted(name)} is given twice")
        header[normalize(name)] = rest.pop(name)
    check_format(header.get("format"))
    if header.get("ruleset") is None:
        raise InputError(f"'ruleset' is missing; choose from {listed(rulesets.IDS, 'or')}")
    try:
        return rulesets.ruleset(scalar(header["ruleset"])), rest
    except InputError as error:
        raise error.under("ruleset") from None


def check_format(raw: Any) -> None:
    validation = Validation()
    version = FORMAT if raw is None else validation.value(Integer(1), raw, ("format",))
    validation.close()
    if version > FORMAT:
        cause = f"this is format {version}, from a newer foewright; this one reads up to {FORMAT}"
        raise InputError.at("format", cause)


def creature_from(
    data: Any, content: Content = BUILT_IN, find_base: "BaseFinder | None" = None
) -> Creature[Any]:
    """Check plain data as a recipe and build it. The error holds every mistake that was found.

    An import gets the numbers that it was saved with, even if the rules have changed since.
    Without `find_base`, a recipe can extend only a stock creature.
    """
    data = unwrapped(data)
    if is_variant(data):
        from foewright.files.bases import bases_without_bestiary
        from foewright.files.extending import variant_from

        return variant_from(data, content, find_base or bases_without_bestiary(content))
    split_header(data)
    if is_format_1_import(data):
        return _format_1_import(data, content)
    creature = built_as_written(data, content)
    if creature.recipe.imported:
        return with_values(creature, kept_numbers(data), content)
    return creature


def unwrapped(data: Any) -> Any:
    """The recipe itself, where the data is a whole creature as `--format json` printed it."""
    if isinstance(data, Mapping) and isinstance(data.get("recipe"), Mapping):
        return data["recipe"]
    return data


def _format_1_import(data: Json, content: Content) -> Creature[Any]:
    try:
        migrated = with_format_1_numbers(dict(data), content)
    except InputError:
        migrated = data  # building it reports all of its mistakes together
    creature = built_as_written(migrated, content)
    return replace(creature, recipe=replace(creature.recipe, imported=True))


def built_as_written(data: Any, content: Content) -> Creature[Any]:
    """Build a recipe by today's rules alone, whatever numbers it had before."""
    data = unwrapped(data)
    ruleset, fields = split_header(data)
    if is_format_1(data):
        ruleset, fields = split_header(with_own_entries(data, content))
    fields = {name: v for name, v in fields.items() if normalize(name) != normalize(KEPT_NUMBERS)}
    validation = Validation(content)
    recipe = validation.value(record_of(ruleset.recipe_type), fields, ())
    if recipe is INVALID or validation.full:
        raise InputError(*validation.problems)
    try:
        creature: Creature[Any] = ruleset.build(recipe, content)
    except InputError as error:
        # The valid keys are built even if others are not, because some mistakes only show then.
        faulty = {normalize(str(p.path[0])) for p in validation.problems if p.path}
        fresh = [p for p in error.problems if not faulty or _is_about_another_key(p, faulty)]
        raise InputError(*validation.problems, *fresh) from None
    validation.close()
    return creature


def _is_about_another_key(problem: Problem, faulty: set[str]) -> bool:
    return bool(problem.path) and normalize(str(problem.path[0])) not in faulty


def creatures_in(
    text: str, source: str = "", content: Content = BUILT_IN, find_base: "BaseFinder | None" = None
) -> list[Creature[Any]]:
    """Build every recipe in YAML or JSON text. Each mistake is given with its line.

    A recipe may extend an earlier one in the text, or else one that `find_base` finds.
    """
    from foewright.core.documents import documents

    found = documents(text, source)
    creatures, problems, earlier = dict[int, Creature[Any]](), list[Problem](), None
    if any(is_variant(document.data) for document in found):
        from foewright.files.bases import EarlierBases, bases_without_bestiary

        earlier = EarlierBases(found, creatures, find_base or bases_without_bestiary(content))
    for place, document in enumerate(found):
        try:
            find = partial(earlier.find, place) if earlier else None
            creatures[place] = creature_from(document.data, content, find)
        except InputError as error:
            problems += document.locate(error).problems
            if len(problems) >= limits.PROBLEMS_SHOWN:
                break
    if problems:
        raise InputError(*problems)
    if not creatures:
        raise InputError(Problem("there is no recipe in it", (), source))
    return list(creatures.values())


def normalized(data: Any, content: Content) -> Json:
    """A typed recipe as foewright would spell it, with its own format and its own kept numbers."""
    creature = built_as_written(data, content)
    spelled = creature.ruleset.recipe_data(creature.recipe)
    if is_format_1(unwrapped(data)):
        spelled["format"] = 1
    if creature.recipe.imported and (numbers := kept_numbers(unwrapped(data))):
        spelled[KEPT_NUMBERS] = {CHECKSUM: checksum(unwrapped(data)), **numbers}
    elif KEPT_NUMBERS in data:
        spelled[KEPT_NUMBERS] = {}
    return spelled


def recipe_data(creature: Creature[Any]) -> Json:
    """A creature's recipe in its saved form."""
    if creature.handout:
        raise InputError("a players' handout has no recipe, as that would give away its secrets")
    return saved_form(creature)


def to_yaml(documents: Iterable[Json]) -> str:
    """Plain data as a GM would type it: a line a key, with short lists and mappings inline."""
    from foewright.files.yamlstyle import dump_all

    return dump_all(documents)
