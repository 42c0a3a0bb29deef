"""What a monster is measured against: one that buys nothing but damage and armour."""

from foewright.core.combat.yardstick import PlainScale
from foewright.core.shapes import load
from foewright.rulesets.semiautomagic.combat.numbers import (
    SemiautomagicFightOptions,
    SemiautomagicNumbers,
)
from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe


def _party(level: int) -> list[SemiautomagicNumbers]:
    return [SemiautomagicNumbers(level=level, count=4, magic=True, specific=True, unique=True)]


def _plain(level: float) -> SemiautomagicRecipe:
    """House ruling: each level buys two ranks of Weapon Skill and one of Reflex, and by turns a
    Damage Increase or Tough. The rest of its ranks go to skills that no fight uses."""
    level = int(level)
    bought = {"Damage Increase": 1 + level // 2, "Tough": (level + 1) // 4}
    recipe = {
        "name": "Plain monster",
        "level": level,
        "abilities": [{name: {"times": times}} for name, times in bought.items() if times],
        "skills": {"Weapon Skill": 2 * level, "Reflex": level},
    }
    plain: SemiautomagicRecipe = load(SemiautomagicRecipe, recipe)
    return plain


YARDSTICK = PlainScale(_party, 40, _plain, range(1, 41), SemiautomagicFightOptions())
