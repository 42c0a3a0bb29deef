"""Recovering between fights. The rules for creatures have none, so these are house rulings."""

from foewright.core.combat.wear import Rest, Resting

RESTING = Resting(
    rests=(
        Rest("short", "A short rest: all Vitality", restores_reserve=True, house_ruling=True),
        Rest(
            "night",
            "A night: all Vitality and daily uses, and half of the full Health",
            percent=50,
            restores_reserve=True,
            renews=True,
            house_ruling=True,
        ),
    )
)
