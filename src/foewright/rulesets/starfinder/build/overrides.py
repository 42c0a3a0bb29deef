"""Overrides whose attack or ability has changed its name, or is gone.

An attack's statistics are named after its weapon. With `attacks: [laser pistol]` the model goes by
the CR, so `azimuth_laser_pistol_attack` must follow it when the GM edits the CR.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from foewright.core.content import Content
from foewright.core.creature import Finding, note, warning
from foewright.core.words import quoted
from foewright.rulesets.starfinder.build.draft import GROUPS
from foewright.rulesets.starfinder.build.equipment import PlannedAttack
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.equipment import NATURAL_ATTACKS, WEAPONS
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import stat_key

V = TypeVar("V")
_KEY = re.compile(r"(.+?)(_(?:attack|multiattack|(?:multiattack_)?(?:damage|dc))(?:_[0-9]+)?)")
#: How alike a name must be to one that the creature has, to be taken for a misspelling of it.
_MISSPELLING = 0.85


def current_keys(
    recipe: StarfinderRecipe,
    stats: Collection[str],
    attacks: Sequence[PlannedAttack],
    content: Content,
) -> dict[str, str]:
    """For each outdated key of `adjust`, `set` and `remarks`, the key that it stands for now.

    That is empty if the attack or ability is gone. A misspelled key is left to be refused.
    """
    overridden = {*recipe.adjust, *recipe.set_}
    keys = {}
    for key in (*recipe.adjust, *recipe.set_, *map(stat_key, recipe.remarks)):
        if key in stats or key in GROUPS or not (match := _KEY.fullmatch(key)):
            continue
        stem, ending = match.groups()
        known = (
            stem in content[WEAPONS]
            or stem in content[NATURAL_ATTACKS]
            or stem in content[ABILITIES]
        )
        stems = {found[1] for name in stats if (found := _KEY.fullmatch(name))}
        now = _successor(stem, attacks, content) + ending
        if now in stats:
            taken = key in overridden and now in overridden
            keys[key] = "" if taken else now
        elif known or stem in stems or not _is_misspelled(stem, stems):
            keys[key] = ""
    return keys


def _is_misspelled(stem: str, stems: Collection[str]) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(stem, stems, cutoff=_MISSPELLING))


def _successor(stem: str, attacks: Sequence[PlannedAttack], content: Content) -> str:
    """The attack whose weapon is of the family of `stem`, or was chosen for the CR in its place."""
    old = next((each for each in content[WEAPONS] if stat_key(each.name) == stem), None)
    family = stat_key(old.family) if old else stem
    names = [a.name for a in attacks if family and a.weapon and stat_key(a.weapon.family) == family]
    names += [each.name for each in attacks if old in each.models]
    return stat_key(names[0]) if names else ""


def with_keys(recipe: StarfinderRecipe, keys: Mapping[str, str]) -> StarfinderRecipe:
    """The recipe with its overrides under their current keys, and without those that are gone."""

    def rekeyed(values: Mapping[str, V]) -> dict[str, V]:
        pairs = ((keys.get(stat_key(name), name), value) for name, value in values.items())
        return {name: value for name, value in pairs if name}

    return replace(
        recipe,
        adjust=rekeyed(recipe.adjust),
        set_=rekeyed(recipe.set_),
        remarks=rekeyed(recipe.remarks),
    )


def findings(recipe: StarfinderRecipe, keys: Mapping[str, str]) -> list[Finding]:
    found = []
    for old, now in keys.items():
        field = "remarks"
        if old in recipe.adjust or old in recipe.set_:
            field = "adjust" if old in recipe.adjust else "set"
        if now:
            found.append(note(f"{quoted(old)} is applied to {quoted(now)}, its weapon now.", field))
        else:
            unused = f"It has no {quoted(old)}, so that override is unused. Correct or remove it."
            found.append(warning(unused, field))
    return found
