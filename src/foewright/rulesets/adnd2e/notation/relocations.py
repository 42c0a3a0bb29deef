"""Writes and reads the Relocations line of a stat block.

An example: `foreleg/tail to eyestalk (rows legs); head to eye`.
"""

import re
from collections.abc import Iterable
from typing import Any

from foewright.core.shapes import dump
from foewright.rulesets.adnd2e.catalogues import Relocation
from foewright.rulesets.adnd2e.notation.text import split_list

_AGAIN = " rolled again"
_BETWEEN = re.compile(";")
_DETAILS = re.compile(r" \(((?:rows|chart|facings|d6|when|unless) [^()]*)\)$")


def written(relocations: Iterable[Relocation]) -> str:
    return "; ".join(map(_written, relocations))


def _written(relocation: Relocation) -> str:
    data = {
        name: "/".join(map(str, value)) if isinstance(value, list) else value
        for name, value in dump(relocation).items()
    }
    move = data.pop("from") + (f" to {data.pop('to')}" if relocation.to else _AGAIN)
    details = ", ".join(f"{name} {value}" for name, value in data.items())
    return f"{move} ({details})" if details else move


def typed(text: str) -> list[dict[str, Any]]:
    """The relocations on the line, as recipe data."""
    return [_typed(piece) for piece in split_list(text, _BETWEEN)]


def _typed(text: str) -> dict[str, Any]:
    move, *details = _DETAILS.split(text)
    source, _, part = move.removesuffix(_AGAIN).partition(" to ")
    pairs = (detail.partition(" ") for detail in details[0].split(", ")) if details else ()
    listed = {"from": source} | {name: value for name, _, value in pairs}
    return {name: value.replace("/", ",") for name, value in listed.items()} | {"to": part}
