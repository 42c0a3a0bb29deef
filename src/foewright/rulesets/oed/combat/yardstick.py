"""What a monster is measured against."""

from foewright.core.combat.yardstick import PlainScale
from foewright.core.shapes import load
from foewright.rulesets.oed.combat.numbers import OedFightOptions, OedNumbers
from foewright.rulesets.oed.recipe import OedRecipe


def _party(level: int) -> list[OedNumbers]:
    return [
        OedNumbers(class_="fighter", level=level, count=3),
        OedNumbers(class_="wizard", level=level),
    ]


def _plain(dice: float) -> OedRecipe:
    data = {"name": "Plain", "hit_dice": int(dice), "ac": 5, "damage": f"{1 + int(dice) // 5}d6"}
    plain: OedRecipe = load(OedRecipe, data)
    return plain


YARDSTICK = PlainScale(_party, 12, _plain, range(1, 41), OedFightOptions(morale=False, sweep=False))
