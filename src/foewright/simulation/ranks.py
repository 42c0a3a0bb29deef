"""The engine's bookkeeping, the same in every game: who stands, who is next, who is aimed at.

Those who stand are linked in a ring, in the order of their turns; the last seat is its head, and
nobody's. A side's part of `targets` lists first those open to attack, then those who stand but
have been attacked enough this round. So neither a fall nor a new round takes a search.

All of this is compiled (see `compiler`), so it keeps to integers, records and arrays.
"""

from typing import Any

import numpy as np

from foewright.core.combat.dice import RollPurpose, die
from foewright.core.combat.rows import DEAD, FOES, NEITHER, PARTY, UP, Initiative, first_side
from foewright.simulation.arrays import FightArrays
from foewright.simulation.dice import below
from foewright.simulation.tally import EVEN, FOES_AHEAD, PARTY_AHEAD

Cup = Any  # a `FastCup`, which `die` takes once compiled
_LOTS = 2**24


def seat_in(field: FightArrays, slot: int) -> Any:
    """An unsigned index spares the check for a negative one."""
    return field.seats[field.targets[np.uint64(slot)]]


def surprised_side(setup: Any, cup: Cup) -> int:
    """The side that loses the first round. If both are surprised, neither does."""
    if setup.ambush != NEITHER:
        return FOES if setup.ambush == PARTY else PARTY
    if not setup.surprise:
        return NEITHER
    party = die(cup, 6, RollPurpose.SURPRISE) <= setup.surprise
    foes = die(cup, 6, RollPurpose.SURPRISE) <= setup.surprise
    return NEITHER if party == foes else PARTY if party else FOES


def roll_sides(initiative: Initiative, cup: Cup) -> int:
    first = NEITHER
    while first == NEITHER:
        party = die(cup, initiative.sides, RollPurpose.INITIATIVE)
        first = first_side(initiative, party, die(cup, initiative.sides, RollPurpose.INITIATIVE))
    return first


def order_by_sides(field: FightArrays, first: int) -> None:
    seats = field.seats
    head = np.uint32(len(field.targets))
    last: Any = head
    for number in range(2):
        side = field.sides[np.uint64(first ^ number)]
        for who in range(side.first, side.end):
            if seats[who].status == UP:
                seats[last].next, seats[who].previous = who, last
                last = who
    seats[last].next, seats[head].previous = head, last


def order_by_rolls(field: FightArrays, sides: int, cup: Cup) -> None:
    """Highest first. The low digits of what is `rolled` are the lot that breaks a tie."""
    seats, head = field.seats, len(field.seats) - 1
    seats[head].next = seats[head].previous = head
    for who in range(head):
        seat = seats[who]
        total = die(cup, sides, RollPurpose.INITIATIVE) + seat.initiative
        seat.rolled = total * _LOTS + below(cup, _LOTS)
        after = seats[head].next
        while after != head and seats[after].rolled >= seat.rolled:
            after = seats[after].next
        seat.next, seat.previous = after, seats[after].previous
        seats[seat.previous].next = seats[after].previous = who


def reopen(side: Any, round_: int, max_attackers: int) -> None:
    """Each round counts attacks from a higher floor, which spares setting every count to 0."""
    side.open = side.standing
    side.floor, side.ceiling = (round_ - 1) * max_attackers, round_ * max_attackers


def close(field: FightArrays, side: Any, slot: int) -> int:
    """Put an open target out of reach for the round, and give its new slot."""
    side.open -= 1
    last: int = side.first + side.open
    here, there = np.uint64(slot), np.uint64(last)
    field.targets[here], field.targets[there] = field.targets[there], field.targets[here]
    return last


def fell(field: FightArrays, side: Any, slot: int) -> None:
    """Take the one in a slot that is not open out of the targets and the ring."""
    seat = seat_in(field, slot)
    field.seats[seat.previous].next, field.seats[seat.next].previous = seat.next, seat.previous
    side.standing -= 1
    field.targets[slot] = field.targets[side.first + side.standing]


def clear_fallen(field: FightArrays, side: Any) -> None:
    """Look through a whole side, for falls that were not those of an attack's target."""
    for slot in range(side.first + side.standing - 1, side.first - 1, -1):
        if seat_in(field, slot).status != UP:
            fell(field, side, close(field, side, slot) if slot < side.first + side.open else slot)


def focused_slot(field: FightArrays, side: Any, otherwise: int) -> int:
    """The target of the last attack while it is open."""
    for slot in range(side.first, side.first + side.open):
        if field.targets[slot] == side.marked:
            return slot
    side.marked = field.targets[otherwise]
    return otherwise


def highest_standing(field: FightArrays, side: Any) -> Any:
    best = seat_in(field, side.first)
    for slot in range(side.first, side.first + side.standing):
        if seat_in(field, slot).rank > best.rank:
            best = seat_in(field, slot)
    return best


def ending_at_limit(field: FightArrays) -> int:
    party, foes = field.sides[PARTY], field.sides[FOES]
    lead = party.standing * foes.size - foes.standing * party.size
    stalemate = field.setup[0].stalemate
    if stalemate != NEITHER:
        return PARTY_AHEAD if stalemate == PARTY else FOES_AHEAD
    return EVEN if lead == 0 else PARTY_AHEAD if lead > 0 else FOES_AHEAD


def count_fight(field: FightArrays, ending: int, rounds: int) -> None:
    party = field.sides[PARTY]
    deadly = False
    for who in range(len(field.targets)):
        seat = field.seats[who]
        seat.dropped += seat.status != UP
        deadly |= (seat.status == DEAD) & (seat.side == PARTY)
    field.setup[0].deadly += deadly
    field.endings[ending] += 1
    field.rounds[rounds] += 1
    field.drops[party.size - party.standing] += 1
