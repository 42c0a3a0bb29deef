"""Finds the mistakes in a homebrew entry's fight data that show before its blanks are filled."""

from collections.abc import Iterator, Mapping
from typing import Any

from foewright.core.combat.actions import Resource
from foewright.core.combat.protections import Protection
from foewright.core.errors import Path, Problem
from foewright.core.shapes import Shape, Validation, record_of
from foewright.rulesets.starfinder.catalogues.conditions import ACTION

#: A condition or a summoned creature may be homebrew that is read later. A power's items may
#: wait for a level.
_UNCHECKED = ("condition", "summon", "from", "until")


def mistakes(data: Mapping[str, Any]) -> Iterator[Problem]:
    effects = next(each.shape for each in ACTION.fields if each.name == "effects")
    shapes: dict[str, Shape] = {"actions": ACTION, "protections": record_of(Protection)}
    shapes["resources"] = record_of(Resource)
    for key, shape in shapes.items():
        for position, template in enumerate(data[key]):
            yield from _in_template(shape, template, (key, position))
    yield from _in_template(effects, list(data["on_hit"]), ("on_hit",))


def _in_template(shape: Shape, template: Any, path: Path) -> Iterator[Problem]:
    """Only a mistake in a value that was typed counts, since a missing one may be a blank."""
    validation, known = Validation(), _without_blanks(template)
    validation.value(shape, known, ())
    for problem in validation.problems:
        if problem.path and isinstance(_at(known, problem.path), str):
            yield problem._replace(path=(*path, *problem.path))


def _without_blanks(template: Any) -> Any:
    if isinstance(template, Mapping):
        return {k: _without_blanks(v) for k, v in template.items() if k not in _UNCHECKED}
    if isinstance(template, list | tuple):
        return [_without_blanks(each) for each in template]
    return None if isinstance(template, str) and "{" in template else template


def _at(data: Any, path: Path) -> Any:
    for part in path:
        if isinstance(data, Mapping):
            data = data.get(part)
        elif isinstance(data, list) and isinstance(part, int):
            data = data[part] if part < len(data) else None
        elif not isinstance(part, int):  # one value may stand for a list of it
            return None
    return data
