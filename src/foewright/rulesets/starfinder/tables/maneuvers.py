"""The combat maneuvers that fights can play. Each is a melee attack against KAC + 8."""

from dataclasses import replace

from foewright.core.combat.actions import Effect
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice

_HOLD = Effect(rounds=Dice(bonus=1), special="until its turn ends")
#: House ruling: a bull rush pushes 10 feet at most, and a dirty trick leaves its foe off-target.
MANEUVERS = {
    "bull rush": (Effect(margin=8, push=5), Effect(margin=13, push=5)),
    "dirty trick": (
        Effect(margin=8, condition=Condition(name="off-target"), rounds=Dice(bonus=1)),
    ),
    "grapple": (
        replace(_HOLD, margin=8, condition=Condition(name="grappled")),
        replace(_HOLD, margin=13, condition=Condition(name="pinned")),
    ),
    "trip": (Effect(margin=8, condition=Condition(name="prone")),),
}


def maneuver_effects(name: str, bonus: int) -> tuple[Effect, ...]:
    """A bonus comes off the margin, so that the roll keeps the creature's own attack bonus."""
    results = (
        replace(each, margin=each.margin - bonus, tags=("combat maneuvers",))
        for each in MANEUVERS[name]
    )
    return (Effect(attack="melee", against="KAC"), *results)
