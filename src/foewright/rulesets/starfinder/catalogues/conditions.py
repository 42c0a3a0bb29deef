"""Conditions, and the shape of an action in this game."""

import os

from foewright.core.combat.conditions import Condition
from foewright.core.combat.shapes import action_shape
from foewright.core.content import Catalogue
from foewright.core.entries import data_file
from foewright.core.shapes import Choice

SAVES = ("fortitude", "reflex", "will")
#: The rules in `combat/specials.py` that an effect's or a condition's `special` can name.
SPECIALS = (
    *("until its turn ends", "wound", "swallow", "trick check", "arc", "negative levels"),
    *("burning", "confusion", "poison", "constitution poison", "swallowed"),
    *("stabilize", "mirror image", "fortitude halves", "pinned"),
)

CONDITIONS = Catalogue(
    "conditions",
    "condition",
    Condition,
    data_file(os.path.dirname(__file__), "conditions.yaml"),
    help="What a creature can be under in a fight, and the steps of poisons and diseases",
)
ACTION = action_shape(CONDITIONS, Choice(SAVES, {"fort": "fortitude", "ref": "reflex"}), SPECIALS)
