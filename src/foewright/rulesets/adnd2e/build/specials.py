"""Finds the kind and the numbers of each special attack or defense that the GM typed."""

import re
from typing import NamedTuple

from foewright.core.content import Content
from foewright.core.reading.brackets import ROUND_BRACKETS, outside_brackets
from foewright.core.words import normalize
from foewright.rulesets.adnd2e.catalogues import ABILITIES, Ability
from foewright.rulesets.adnd2e.notation.text import NOTHING, split_list
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.terms import BodyFeature, DamageType

_BETWEEN = re.compile(r"[,;]")
_NUMBER = re.compile(r"[0-9]{1,3}")
_PLUS = re.compile(r"\+([1-9])")
_IMMUNITIES = {
    kind: re.compile(rf"immune to (?:\w+ (?:weapons )?(?:and|or) )*(?:{words})", re.IGNORECASE)
    for kind, words in (
        (DamageType.BLUDGEONING, "bludgeoning|blunt"),
        (DamageType.PIERCING, "piercing"),
        (DamageType.SLASHING, "slashing|edged"),
    )
}


class SpecialAbility(NamedTuple):
    phrase: str
    ability: Ability
    #: False if the phrase names no known ability, and so counts as "other attack" or defense.
    recognized: bool


def specials_of(recipe: Adnd2eRecipe, content: Content) -> list[SpecialAbility]:
    specials = []
    for among, texts, otherwise in (
        ("attacks", recipe.special_attacks, "other attack"),
        ("defenses", recipe.special_defenses, "other defense"),
    ):
        for phrase in (phrase for text in texts for phrase in split_list(text, _BETWEEN)):
            if phrase.lower() not in NOTHING:
                kind = _kind(phrase, among, content)
                ability = kind or content[ABILITIES][otherwise]
                specials.append(SpecialAbility(phrase, ability, recognized=kind is not None))
    return specials


def _kind(phrase: str, among: str, content: Content) -> Ability | None:
    """The ability named exactly `phrase`, or else the first whose name begins a word in it."""
    words = normalize(outside_brackets(phrase, ROUND_BRACKETS).replace("\0", " "))
    named = (
        ability
        for ability in content[ABILITIES]
        if ability.only_among in (None, among)
        and any(f" {normalize(name)}" in f" {words}" for name in (ability.name, *ability.aliases))
    )
    return content[ABILITIES].get(words) or next(named, None)


def regeneration(specials: list[SpecialAbility]) -> int:
    """Hit points a round: the first number in the phrase, or 1 if it has none."""
    phrases = [phrase for phrase, kind, _ in specials if kind.feature is BodyFeature.REGENERATES]
    return max((int(n[0]) if (n := _NUMBER.search(each)) else 1 for each in phrases), default=0)


def hit_only_by(specials: list[SpecialAbility]) -> int:
    phrases = [phrase for phrase, kind, _ in specials if kind.name == "magic to hit"]
    return max((int(n[1]) if (n := _PLUS.search(each)) else 1 for each in phrases), default=0)


def immunities(specials: list[SpecialAbility]) -> frozenset[DamageType]:
    return frozenset(
        kind for kind, said in _IMMUNITIES.items() for each in specials if said.search(each.phrase)
    )
