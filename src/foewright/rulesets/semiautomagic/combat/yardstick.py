"""What a monster is measured against: one that buys nothing but damage and armour."""

from dataclasses import replace
from typing import Any

from foewright.core.combat.combatant import Combatant
from foewright.core.combat.yardstick import Dial, PlainScale, half_a_blow
from foewright.core.shapes import load
from foewright.rulesets.semiautomagic.combat.numbers import (
    SemiautomagicFightOptions,
    SemiautomagicNumbers,
)
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe


def _party(level: int) -> list[SemiautomagicNumbers]:
    return [SemiautomagicNumbers(level=level)] * 4


def _plain(level: float) -> SemiautomagicRecipe:
    """House ruling: each level buys two ranks of Weapon Skill and one of Reflex, and by turns Tough
    or a Damage Increase. Its other ranks are of no use in a fight."""
    level = int(level)
    bought = {"Damage Increase": 1 + level // 2, "Tough": (level + 1) // 2}
    recipe = {
        "name": "Plain monster",
        "level": level,
        "abilities": [{name: {"times": times}} for name, times in bought.items() if times],
        "skills": {"Weapon Skill": 2 * level, "Reflex": level},
    }
    plain: SemiautomagicRecipe = load(SemiautomagicRecipe, recipe)
    return plain


def _prepared(place: int, hunter: Combatant[Any], monster: Combatant[Any]) -> Combatant[Any]:
    """House ruling: half of the party have weapons that get past the monster's Invulnerable."""
    if place % 2:
        return hunter
    banes = tuple(
        each.unless[0] for each in monster.protections if "damage" in each.against and each.unless
    )
    (attack,) = hunter.actions
    effects = tuple(replace(each, tags=(*each.tags, *banes)) for each in attack.effects)
    return replace(hunter, actions=(replace(attack, effects=effects),))


YARDSTICK = PlainScale(
    party=_party,
    top_level=40,
    plain=_plain,
    ratings=range(1, 31),
    options=SemiautomagicFightOptions(),
    parts={"abilities": "", "drawbacks": ""},
    dials=(
        Dial("Toughness", ("toughness",), lambda _: 4),
        Dial("Damage", ("*_damage",), half_a_blow),
        Dial("Attack bonus", ("attack",), lambda _: 4),
        Dial("Target", ("target",), lambda _: 2),
    ),
    prepared=_prepared,
)
