"""Recovering between fights. The rules for monsters have none, so these are house rulings."""

from foewright.core.combat.wear import Rest, Resting

RESTING = Resting(
    rests=(
        Rest("short", "A short rest: nothing comes back", house_ruling=True),
        Rest(
            "night",
            "A night: daily uses, and 1 wound",
            hit_points=1,
            renews=True,
            house_ruling=True,
        ),
    )
)
