"""Who is still in the fight. Each side lists its targets, so that picking one takes no search."""

from typing import Any

from foewright.core.combat.fighter import DEAD, NONE, UP, Fighter
from foewright.engine.access import ATTACKS_ONLY, fighter_at, roster_at, side_at
from foewright.engine.codes import DEFEATED, FALLS
from foewright.engine.rows import Battle, Side
from foewright.engine.triggers import set_off


def is_standing(who: Fighter) -> bool:
    """Whether it is up, and under no condition that counts as defeat, such as petrification."""
    if ATTACKS_ONLY:
        return who.status == UP
    return who.status == UP and not who.flags & DEFEATED


def listed_at(battle: Battle, side: Side, slot: int) -> Any:
    """The game's own subclass of `Fighter`."""
    return fighter_at(battle, roster_at(battle, side.first + slot).value)


def put_in_slot(battle: Battle, side: Side, who: Fighter, slot: int) -> None:
    """Change places with whoever is in that slot."""
    other = listed_at(battle, side, slot)
    roster_at(battle, side.first + who.slot).value = other.id
    roster_at(battle, side.first + slot).value = who.id
    other.slot = who.slot
    who.slot = slot


def close(battle: Battle, side: Side, who: Fighter) -> None:
    """Take an open target out of reach until the next round."""
    side.open -= 1
    put_in_slot(battle, side, who, side.open)


def enlist(battle: Battle, who: Fighter) -> None:
    """Add it to its side's open targets."""
    side = side_at(battle, who.side)
    who.listed, who.slot = True, side.listed
    roster_at(battle, side.first + side.listed).value = who.id
    side.listed += 1
    if not ATTACKS_ONLY and side.open != who.slot:
        put_in_slot(battle, side, who, side.open)
    side.open += 1
    side.standing += ATTACKS_ONLY or who.summoner == NONE


def delist(battle: Battle, who: Fighter) -> None:
    side = side_at(battle, who.side)
    if who.slot < side.open:
        close(battle, side, who)
    side.listed -= 1
    put_in_slot(battle, side, who, side.listed)
    who.listed = False
    if ATTACKS_ONLY:  # nobody gets up again, so it is taken out of the order of turns as well
        side.standing -= 1
        if who.later != NONE:
            fighter_at(battle, who.later).earlier = who.earlier
        if who.earlier != NONE:
            fighter_at(battle, who.earlier).later = who.later
        else:
            battle.opener = who.later
    else:
        side.standing -= who.summoner == NONE


def settle(battle: Battle, who: Fighter) -> None:
    """Bring the lists up to date after anything that may have felled it or stood it up."""
    if is_standing(who) == who.listed:
        return
    if who.listed:
        delist(battle, who)
        if not ATTACKS_ONLY and UP < who.status <= DEAD:
            set_off(battle, who, FALLS, who.id)
    elif not ATTACKS_ONLY:
        enlist(battle, who)
