"""What the procedures share: a monster as an input, the d6, and exact odds in a report."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated

from foewright.core.odds import Odds
from foewright.core.procedure import CreatureOf
from foewright.core.shapes import Integer, Json
from foewright.core.sheet import Table
from foewright.core.words import percent
from foewright.rulesets.semiautomagic.creature import SemiautomagicCreature
from foewright.rulesets.semiautomagic.tables import CHECK_DIE

MonsterArgument = Annotated[SemiautomagicCreature, CreatureOf("semiautomagic")]
D6Result = Annotated[int, Integer(1, 6)]
D6 = Odds.of(CHECK_DIE)


def odds_table(odds: Mapping[str, Fraction]) -> Table:
    rows = tuple(
        (name.replace("_", " ").capitalize(), percent(float(chance)), str(chance))
        for name, chance in odds.items()
    )
    return Table(("Outcome", "Chance", "Exactly"), rows, "lrr")


def odds_data(odds: Mapping[str, Fraction]) -> Json:
    return {
        "odds": {name: float(chance) for name, chance in odds.items()},
        "exact_odds": {name: str(chance) for name, chance in odds.items()},
    }
