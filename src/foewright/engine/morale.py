"""Morale. House ruling: a side checks together, led by its highest level, and leaves together.

The fearless neither lead a check nor leave after one. Those who cannot move surrender instead.
"""

from foewright.core.combat.fighter import NONE, SURRENDERED, UP, Fighter, Losses
from foewright.engine.access import (
    ATTACKS_ONLY,
    fighter_at,
    roll,
    side_at,
    tell,
    tell_morale,
    waits,
)
from foewright.engine.codes import NO_MOVING, Due, Event, RollPurpose
from foewright.engine.hooks import UNSHAKABLE, morale_due, morale_result
from foewright.engine.rows import Battle
from foewright.engine.sides import delist, listed_at


def can_waver(who: Fighter) -> bool:
    return not who.fearless and who.summoner == NONE


def boldest(battle: Battle, number: int) -> int:
    """The standing fighter of the highest level whom a check decides for, or `NONE`."""
    side = side_at(battle, number)
    best = NONE
    for slot in range(side.listed):
        who = listed_at(battle, side, slot)
        if not can_waver(who):
            continue
        other = fighter_at(battle, who.id if best == NONE else best)
        if who.level > other.level or (who.level == other.level and who.id <= other.id):
            best = who.id
    return best


def notice_losses(battle: Battle, number: int) -> None:
    """Check a side's morale if the losses since this was last called ask for it."""
    side = side_at(battle, number)
    before, side.counted = side.counted, side.standing
    was_led, side.led = side.led, side.leader != NONE and fighter_at(battle, side.leader).listed
    if side.standing >= before or side.steady:
        return
    leader_fell = was_led and not side.led
    losses = Losses(side.size, before, side.standing, leader_fell)
    if not morale_due(losses) or boldest(battle, number) == NONE:
        return
    if not waits(battle, Due.MORALE, number, before, leader_fell):
        check_morale(battle, number, losses, 0)


def check_morale(battle: Battle, number: int, losses: Losses, modifier: int) -> None:
    side = side_at(battle, number)
    leader = fighter_at(battle, boldest(battle, number))
    total = roll(battle, battle.morale_dice, RollPurpose.MORALE)
    result = morale_result(leader, losses, total, modifier)
    tell_morale(battle, leader.id, losses, total, modifier)
    if result == UNSHAKABLE:
        side.steady = True
    elif result != UP:
        side.broke = True
        for slot in range(side.listed - 1, -1, -1):
            who = listed_at(battle, side, slot)
            if can_waver(who):
                is_stuck = not ATTACKS_ONLY and (who.flags & NO_MOVING or who.loses_turn >= 100)
                who.status = SURRENDERED if is_stuck else result
                delist(battle, who)
        side.counted = side.standing
        tell(battle, Event.BREAKS, NONE, number, result)
