"""The simulator's own steps: play many fights, and add up how they ended. These are compiled."""

from foewright.core.combat.fighter import DEAD, FOES, NEITHER, NONE, PARTY
from foewright.engine.access import ATTACKS_ONLY, carried_at, fighter_at, side_at
from foewright.engine.ceilings import set_ceilings
from foewright.engine.turns import play_fight
from foewright.engine.wear import wind_down
from foewright.simulation.battle import SimulatedBattle, count_at
from foewright.simulation.dice import start_state
from foewright.simulation.drafts import draft_sides
from foewright.simulation.tally import (
    EVEN,
    FOES_AHEAD,
    FOES_DOWN,
    FOES_FLED,
    PARTY_AHEAD,
    PARTY_DOWN,
    SAMPLED,
)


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
    if not ATTACKS_ONLY and not (battle.has_ceilings or battle.drafts):
        set_ceilings(battle)
    for number in range(first, first + count):
        battle.state = start_state(seed, number)
        if not ATTACKS_ONLY and battle.day_cells:
            battle.first_carried = (number - first) * battle.day_cells + 1
        if not ATTACKS_ONLY and battle.drafts:
            draft_sides(battle)
        play_fight(battle)
        ending = ending_of(battle)
        count_at(battle, ending).value += 1
        if not ATTACKS_ONLY and battle.drafts:
            continue
        deadly = False
        for index in range(battle.size):
            who = fighter_at(battle, index)
            who.dropped += not who.listed and who.status <= DEAD
            deadly |= (who.status == DEAD) & (who.side == PARTY) & (who.summoner == NONE)
        party = side_at(battle, PARTY)
        down = party.size - party.standing
        battle.deadly += deadly
        count_at(battle, battle.first_round + battle.round).value += 1
        count_at(battle, battle.first_down + down).value += 1
        if number < SAMPLED:
            sample = (ending << 16 | down) << 16 | battle.round
            count_at(battle, battle.first_sample + number).value = sample
        if not ATTACKS_ONLY and battle.day_cells:
            carried_at(battle, battle.first_carried - 1).value = ending
            wind_down(battle)
