"""Semiautomagic: abilities bought with skill ranks, and paid off by drawbacks."""

from typing import TYPE_CHECKING, Any

from foewright.core import limits
from foewright.core.combat.actions import Terms
from foewright.core.ruleset import Ruleset
from foewright.rulesets.semiautomagic.tables import FEET_A_METRE

if TYPE_CHECKING:
    from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
    from foewright.rulesets.semiautomagic.recipe import SemiautomagicRecipe


class Semiautomagic(Ruleset[Any, Any]):
    id = "semiautomagic"
    title = "Semiautomagic"
    summary = "Abilities bought with skill ranks, paid off by drawbacks"
    accent = "#5b3a82"
    terms = Terms(
        unit="m",
        feet_a_unit=FEET_A_METRE,
        ac="Target",
        saves="to resist effects",
        extra="minor action",
        healed="wound",
    )
    rating_name = "Level"
    rating_field = "level"
    # A plain monster of level 7 is as hard for its party as an AD&D one of about 10 Hit Dice.
    power_a_rating = 1.5
    ratings = tuple(map(str, range(1, limits.LEVEL + 1)))


RULESET: "Ruleset[SemiautomagicRecipe, SemiautomagicCreature]" = Semiautomagic()
