"""Reading what earlier releases saved."""

from collections.abc import Mapping
from typing import Any

from foewright import rulesets
from foewright.core.content import Content
from foewright.core.recipe import FORMAT
from foewright.core.shapes import Json
from foewright.core.words import normalize


def with_format_1_numbers(data: Json, content: Content) -> Json:
    """A format 1 recipe, rewritten in today's format so that it gives the numbers that it had.

    A game whose rules have moved no number since has no `migrate` module.
    """
    header = {name for name in data if normalize(name) in ("format", "ruleset")}
    data = {normalize(name) if name in header else name: value for name, value in data.items()}
    if migrate := rulesets.ruleset(data["ruleset"]).optional_module("migrate"):
        data = migrate.from_format_1(with_own_entries(data, content), content)
    return data | {"format": FORMAT}


def with_own_entries(data: Json, content: Content) -> Json:
    """A format 1 recipe in which what the GM invented is not taken for a later built-in entry."""
    migrate = rulesets.ruleset(str(_given(data).get("ruleset"))).optional_module("migrate")
    mark = getattr(migrate, "with_own_entries", None)
    return mark(data, content) if mark else data


def is_format_1(data: Mapping[str, Any]) -> bool:
    """Release 0.1.0 wrote `format: 1` into all that it saved. No format means the newest."""
    return str(_given(data).get("format")) == "1"


def is_format_1_import(data: Mapping[str, Any]) -> bool:
    """Format 1 did not mark imports, so they are told by the keys that their readers wrote."""
    if not is_format_1(data):
        return False
    given = _given(data)
    game = rulesets.ruleset(str(given.get("ruleset")))
    return "unread" in given or game.looks_imported({key.replace(" ", "_") for key in given})


def _given(data: Mapping[str, Any]) -> Json:
    return {normalize(str(name)): value for name, value in data.items()}
