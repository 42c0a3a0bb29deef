"""Recovering between fights."""

from foewright.core.combat.wear import Rest, Resting
from foewright.rulesets.starfinder.tables.tags import RESOLVE

RESTING = Resting(
    rests=(
        Rest("short", "10 minutes: a Resolve Point restores all Stamina", restores_reserve=True),
        Rest(
            "night",
            "8 hours: all Stamina, Resolve and daily uses, and 1 HP a level",
            per_level=1,
            restores_reserve=True,
            renews=True,
        ),
        Rest(
            "day",
            "24 hours in bed: all Stamina, Resolve and daily uses, and 2 HP a level",
            per_level=2,
            restores_reserve=True,
            renews=True,
        ),
    ),
    injuries=(
        *("lost eye", "maimed leg", "lost hand", "wounded vitals"),
        *("negative level", "petrified"),
    ),
    resolve=RESOLVE,
)
