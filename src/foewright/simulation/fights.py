"""The simulator's own steps: play many fights, and add up how they ended. These are compiled."""

from dataclasses import dataclass

from foewright.core.combat.fighter import DEAD, FOES, NEITHER, NONE, PARTY
from foewright.engine.access import ATTACKS_ONLY, carried_at, fighter_at, side_at
from foewright.engine.ceilings import set_ceilings
from foewright.engine.rows import Battle, Cell
from foewright.engine.turns import play_fight
from foewright.engine.wear import wind_down
from foewright.simulation.dice import Column, start_state
from foewright.simulation.tally import (
    EVEN,
    FOES_AHEAD,
    FOES_DOWN,
    FOES_FLED,
    PARTY_AHEAD,
    PARTY_DOWN,
    SAMPLED,
)


@dataclass(kw_only=True)
class SimulatedBattle(Battle):
    """What the simulator adds to a battle. It exists only as a record in compiled code."""

    #: The state of its dice, and their alias tables.
    state: int
    columns: list[Column]
    #: The side that wins a fight which reaches the round limit, or `NEITHER`.
    stalemate: int
    #: The counts of fights by ending, by length and by characters down, then the samples; and
    #: where the last three start.
    counts: list[Cell]
    first_round: int
    first_down: int
    first_sample: int
    #: In how many fights a character died.
    deadly: int
    day_cells: int


def count_at(battle: SimulatedBattle, index: int) -> Cell:
    return battle.counts[index]


def ending_of(battle: SimulatedBattle) -> int:
    party, foes = side_at(battle, PARTY), side_at(battle, FOES)
    if not party.standing:
        return PARTY_DOWN
    if not foes.standing:
        return FOES_FLED if foes.broke else FOES_DOWN
    if battle.stalemate != NEITHER:
        return PARTY_AHEAD if battle.stalemate == PARTY else FOES_AHEAD
    lead = party.standing * foes.size - foes.standing * party.size
    return EVEN if lead == 0 else PARTY_AHEAD if lead > 0 else FOES_AHEAD


def play_fights(battle: SimulatedBattle, seed: int, first: int, count: int) -> None:
    """Play the fights numbered from `first`.

    In a day of encounters each fight has `day_cells` of the table `carried` to itself: one for its
    ending, and then the party's wear, which is read as it starts and written as it ends.
    """
    if not ATTACKS_ONLY and not battle.has_ceilings:
        set_ceilings(battle)
    for number in range(first, first + count):
        battle.state = start_state(seed, number)
        if not ATTACKS_ONLY and battle.day_cells:
            battle.first_carried = (number - first) * battle.day_cells + 1
        play_fight(battle)
        deadly = False
        for index in range(battle.size):
            who = fighter_at(battle, index)
            who.dropped += not who.listed and who.status <= DEAD
            deadly |= (who.status == DEAD) & (who.side == PARTY) & (who.summoner == NONE)
        party = side_at(battle, PARTY)
        ending, down = ending_of(battle), party.size - party.standing
        battle.deadly += deadly
        count_at(battle, ending).value += 1
        count_at(battle, battle.first_round + battle.round).value += 1
        count_at(battle, battle.first_down + down).value += 1
        if number < SAMPLED:
            sample = (ending << 16 | down) << 16 | battle.round
            count_at(battle, battle.first_sample + number).value = sample
        if not ATTACKS_ONLY and battle.day_cells:
            carried_at(battle, battle.first_carried - 1).value = ending
            wind_down(battle)
