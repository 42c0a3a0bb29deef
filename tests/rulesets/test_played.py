"""Every catalogue entry that fights play has a test of its numbers.

An entry counts as tested if its whole name, less any number in brackets, is a parameter or a string
of a test in its game's `combat` folder. Those tests work their figures out by hand.
"""

import re
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import CodeType

import pytest

import foewright
from foewright.combat.rating import foe_of
from foewright.core.content import BUILT_IN
from foewright.core.words import normalize

CATALOGUES = {
    "oed": ("SPECIAL_ABILITIES", "SPELLS", "MAGIC_ITEMS", "FEATS"),
    "adnd2e": ("SPELLS", "SPECIALS"),
    "unbound": ("TRAITS",),
    "semiautomagic": ("ABILITIES", "DRAWBACKS", "EFFECTS"),
}


def strings_in(value):
    if isinstance(value, str):
        yield normalize(re.sub(r" \(-?[0-9]+\)$", "", value))
    elif isinstance(value, CodeType):
        yield from strings_in(value.co_consts)
    elif isinstance(value, Mapping):
        yield from strings_in(list(value.items()))
    elif isinstance(value, list | tuple | set | frozenset):
        for each in value:
            yield from strings_in(each)


def named_by_tests(module):
    for name, test in vars(module).items():
        if name.startswith("test_"):
            parameters = [mark.args[1:] for mark in getattr(test, "pytestmark", ())]
            yield from strings_in([test.__code__, parameters])


def is_played(game, entry):
    if spell := getattr(entry, "works_as", ""):
        entry = BUILT_IN[catalogues_of(game).SPELLS][spell]
    return not (getattr(entry, "not_for_fights", False) or getattr(entry, "unplayed", False))


def catalogues_of(game):
    return import_module(f"foewright.rulesets.{game}.catalogues")


@pytest.mark.parametrize("game", CATALOGUES)
def test_every_played_entry_has_a_test(game):
    files = (Path(__file__).parent / game / "combat").glob("test_*.py")
    modules = (import_module(f"tests.rulesets.{game}.combat.{each.stem}") for each in files)
    named = {name for each in modules for name in named_by_tests(each)}
    catalogues = (BUILT_IN[getattr(catalogues_of(game), name)] for name in CATALOGUES[game])
    played = (each.name for entries in catalogues for each in entries if is_played(game, each))
    assert ", ".join(name for name in played if normalize(name) not in named) == ""


@pytest.mark.parametrize("game", CATALOGUES)
def test_generated_creatures_are_played_whole(game):
    creatures = (foewright.generate(game, seed=seed) for seed in range(60))
    assert [name for each in creatures for name in foe_of(each, BUILT_IN).unmodelled] == []
