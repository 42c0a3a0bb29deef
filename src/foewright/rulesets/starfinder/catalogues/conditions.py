"""Conditions, and the shape of an action in this game."""

import os

from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.combat.shapes import action_shape
from foewright.core.content import Catalogue
from foewright.core.dice import Dice
from foewright.core.entries import data_file
from foewright.core.shapes import Choice
from foewright.rulesets.starfinder.tables.terms import SCORES

SAVES = ("fortitude", "reflex", "will")
#: The rules in `combat/specials.py` that an effect's or a condition's `special` can name.
SPECIALS = (
    *("until its turn ends", "wound", "swallow", "trick check", "arc", "negative levels"),
    *("burning", "confusion", "poison", "constitution poison", "swallowed"),
    *("stabilize", "mirror image", "fortitude halves", "pinned", "steps"),
)

CONDITIONS = Catalogue(
    "conditions",
    "condition",
    Condition,
    data_file(os.path.dirname(__file__), "conditions.yaml"),
    help="What a creature can be under in a fight, and the steps of poisons and diseases",
)
ACTION = action_shape(CONDITIONS, Choice(SAVES, {"fort": "fortitude", "ref": "reflex"}), SPECIALS)


def score_damage(points: Dice, score: str, kind: str = "damage") -> Effect:
    """Damage or drain to an ability score, such as `str`. Each 2 points are a step of -1.

    House ruling: the dice give their mean, and at least one step.
    """
    return Effect(
        condition=Condition(name=f"{SCORES[score[:3]]} damage"),
        special="steps",
        amount=max(1, int(points.mean + 1) // 2),
        tags=(f"ability {kind}",),
    )
