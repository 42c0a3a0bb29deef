"""Recovering between fights."""

from typing import Any

from foewright.core.combat.members import Member
from foewright.core.combat.wear import Rest, Resting
from foewright.rulesets.adnd2e.combat.state import FIRST_WOUND, HURT_LIMB, RULE_CONDITIONS, WOUNDS
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.scores import hit_points_a_die


def _constitution(member: Member[Any]) -> int:
    """Only a character built from a recipe has a score. House ruling: its bonus is at most +2."""
    recipe = member.creature.recipe if member.creature else None
    if not isinstance(recipe, Adnd2eRecipe) or recipe.constitution is None:
        return 0
    return max(0, hit_points_a_die(recipe.constitution, is_warrior=False))


RESTING = Resting(
    rests=(
        Rest("short", "A short rest: nothing comes back"),
        Rest("night", "A night's sleep: spells and daily uses", renews=True),
        Rest("day", "A day of rest: spells, and 1 hp", hit_points=1, renews=True),
        Rest("bed", "A day in bed: spells, and 3 hp", hit_points=3, renews=True),
        Rest(
            "week",
            "A week in bed: spells, and 21 hp plus the Constitution bonus",
            hit_points=21,
            bonus=_constitution,
            renews=True,
        ),
    ),
    injuries=(
        *("three-quarters move", "two-thirds move", "half move", "one-third move"),
        *("one-quarter move", "crawling", "hampered", "badly hampered", "disabled", "crippled"),
        *RULE_CONDITIONS[HURT_LIMB : FIRST_WOUND + len(WOUNDS)],
        *("drained", "petrified"),
    ),
)
