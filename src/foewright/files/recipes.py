"""Recipes to and from text."""

from collections.abc import Iterable, Mapping
from typing import Any

from foewright import rulesets
from foewright.core import limits
from foewright.core.content import BUILT_IN, Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.recipe import FORMAT
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Integer, Json, Validation, record_of
from foewright.core.shapes.base import INVALID
from foewright.core.shapes.scalars import scalar
from foewright.core.words import listed, normalize, quoted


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
        cause = f"this is format {version}, from a newer foewright; this one reads format {FORMAT}"
        raise InputError.at("format", cause)


def creature_from(data: Any, content: Content = BUILT_IN) -> Creature[Any]:
    """Check plain data as a recipe and build it. The error holds every mistake that was found."""
    if isinstance(data, Mapping) and isinstance(data.get("recipe"), Mapping):
        data = data["recipe"]  # a creature as `--format json` printed it
    ruleset, fields = split_header(data)
    validation = Validation(content)
    recipe = validation.value(record_of(ruleset.recipe_type), fields, ())
    if recipe is INVALID or validation.full:
        raise InputError(*validation.problems)
    try:
        creature: Creature[Any] = ruleset.build(recipe, content)
    except InputError as error:
        # What could be read is built even so, as some mistakes show only then.
        faulty = {normalize(str(p.path[0])) for p in validation.problems if p.path}
        fresh = [p for p in error.problems if not faulty or _stands_alone(p, faulty)]
        raise InputError(*validation.problems, *fresh) from None
    validation.close()
    return creature


def _stands_alone(problem: Problem, faulty: set[str]) -> bool:
    return bool(problem.path) and normalize(str(problem.path[0])) not in faulty


def creatures_in(text: str, source: str = "", content: Content = BUILT_IN) -> list[Creature[Any]]:
    """Build every recipe in YAML or JSON text. Each mistake is given with its line."""
    from foewright.core.documents import documents

    creatures, problems = [], list[Problem]()
    for document in documents(text, source):
        try:
            creatures.append(creature_from(document.data, content))
        except InputError as error:
            problems += document.locate(error).problems
            if len(problems) >= limits.PROBLEMS_SHOWN:
                break
    if problems:
        raise InputError(*problems)
    if not creatures:
        raise InputError(Problem("there is no recipe in it", (), source))
    return creatures


def recipe_data(creature: Creature[Any]) -> Json:
    """A creature's recipe in its saved form."""
    if creature.handout:
        raise InputError("a players' handout has no recipe, as that would give away its secrets")
    return creature.ruleset.recipe_data(creature.recipe)


def to_yaml(documents: Iterable[Json]) -> str:
    """Plain data as a GM would type it: a line a key, with short lists and mappings inline."""
    from foewright.files.yamlstyle import dump_all

    return dump_all(documents)
