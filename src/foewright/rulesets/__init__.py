"""The games. Each is a folder whose `RULESET` is loaded when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from foewright.core.errors import InputError
from foewright.core.words import normalize, unknown

if TYPE_CHECKING:
    from foewright.core.ruleset import Ruleset

IDS = ("starfinder", "oed", "unbound", "semiautomagic", "adnd2e")


def ruleset_id(name: str) -> str:
    if normalize(name) not in IDS:
        raise InputError(unknown("ruleset", name, IDS))
    return normalize(name)


def ruleset(name: str) -> "Ruleset[Any, Any]":
    found: Ruleset[Any, Any] = import_module(f"{__name__}.{ruleset_id(name)}").RULESET
    return found


def all_rulesets() -> "list[Ruleset[Any, Any]]":
    return [ruleset(each) for each in IDS]
