"""What each meaning, spell and plain condition comes to in a game that has no rule for it."""

from functools import cache
from typing import cast

from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.core.combat.protections import Protection
from foewright.core.content import Index
from foewright.core.conversion.meanings import DEFENSES, Meaning
from foewright.core.entries import CatalogueEntry, data_file
from foewright.core.words import normalize

#: The words in an attack's name that give its damage type. Any other attack bludgeons.
_TYPE_BY_WORD = {
    "slashing": ("claw", "talon", "pincer", "rend", "sword", "axe", "scimitar", "halberd", "blade"),
    "piercing": (
        *("bite", "beak", "fang", "sting", "gore", "horn", "tusk", "spine", "spike"),
        *("spear", "dagger", "bow", "arrow", "javelin", "pike", "lance", "trident"),
    ),
}


class UsualTrait(CatalogueEntry):
    #: The attacks that it follows, if the creature has one, the likeliest first.
    follows: tuple[str, ...] = ()
    #: Its damage or healing, as a share of a round's damage.
    share: float = 0.5
    on_hit: tuple[Effect, ...] = ()
    action: Action | None = None
    protections: tuple[Protection, ...] = ()


class UsualSpell(CatalogueEntry):
    action: Action | None = None


@cache
def usual_spells() -> Index[UsualSpell]:
    return Index("spell", data_file(__file__, "spells.yaml")(UsualSpell))


@cache
def usual_traits() -> Index[UsualTrait]:
    return Index("meaning", data_file(__file__, "traits.yaml")(UsualTrait))


@cache
def plain_conditions() -> Index[Condition]:
    return Index("condition", data_file(__file__, "conditions.yaml")(Condition))


def meaning_in(name: str) -> Meaning | None:
    """What an ability's name says that it is: `Marsh Breath` is a breath weapon."""
    traits = usual_traits()
    words = f" {normalize(name).replace('(', ' ').replace(')', ' ')} "
    found = [
        (words.rindex(f" {word} ") + len(word), len(word), each.name)
        for each in traits
        if each.name not in DEFENSES
        for word in (each.name, *each.aliases)
        if f" {word} " in words
    ]
    # The last word is the noun, so `Poison Breath` is a breath. `Hold Breath` is the longer match.
    return cast(Meaning, max(found)[2]) if found else None


def without_meaning(title: str) -> str:
    """An ability's own name, where a conversion has put its meaning after it in brackets."""
    name, _, bracket = title.rpartition(" (")
    return name if name and bracket.removesuffix(")") in usual_traits() else title


def damage_type_of(attack: str) -> str:
    name = normalize(attack)
    types = (kind for kind, words in _TYPE_BY_WORD.items() if any(w in name for w in words))
    return next(types, "bludgeoning")
