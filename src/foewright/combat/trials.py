"""A few trial fights, to catch a budget that is far from the odds.

They are played uncompiled, since loading the simulator takes longer than they do.
"""

from random import Random
from typing import NamedTuple

from foewright.combat.encounter import Encounter
from foewright.combat.lineup import line_up
from foewright.core.combat.fighter import FOES, PARTY
from foewright.core.combat.members import headcount
from foewright.core.combat.protocol import Estimate
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.engine.dice import TableDice
from foewright.engine.turns import play_fight

_FIGHTS = 20
#: A side that wins this many of them has a chance.
_A_CHANCE = 2
#: Long fights are cut down to about this many turns in all, but to no fewer fights than this.
_MOST_TURNS, _FEWEST_FIGHTS = 2_000, 8
_MOST_COMBATANTS = 40


class Upset(NamedTuple):
    """The party won so many trial fights, which is not what the budget leads one to expect."""

    wins: int
    fights: int

    def __str__(self) -> str:
        return (
            f"The odds disagree with the budget: the party won {self.wins} of {self.fights} "
            "trial fights. Simulate the encounter before you trust it."
        )


class _Unheard:
    """A driver that words nothing and waits for nobody."""

    def __init__(self, dice: TableDice) -> None:
        self.dice = dice

    def tell(self, *_: object) -> None:
        pass

    def waits(self, *_: object) -> bool:
        return False

    tell_morale, read_out = tell, waits


def upset_of(encounter: Encounter, estimate: Estimate, content: Content) -> Upset | None:
    """`None` unless a side that the budget gives a chance all but never wins."""
    size = headcount((*encounter.party, *encounter.foes))
    if not estimate.has_a_chance or size > _MOST_COMBATANTS:
        return None
    dice = TableDice(Random(0))
    try:
        table = line_up(encounter, content).table(dice)
    except InputError:  # a budget needs less than a fight does
        return None
    battle, wins, fights, turns = table.battle, {PARTY: 0, FOES: 0}, 0, 0
    battle.driver = _Unheard(dice)
    while fights < _FIGHTS and (turns < _MOST_TURNS or fights < _FEWEST_FIGHTS):
        table.step(play_fight)(battle)
        wins[FOES if battle.sides[FOES].standing else PARTY] += 1
        fights, turns = fights + 1, turns + size * battle.round
        if all(wins[side] >= _A_CHANCE for side in estimate.has_a_chance):
            return None
    return Upset(wins[PARTY], fights)
