"""The integers of a fight, and the plain functions that a game has for them.

A row's fields are `int`, `bool` or `Dice`. A game has two kinds: a `FighterState` for each
combatant, which its rules change, and a blow, which is one weapon against one target.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from foewright.core.combat.dice import DiceSource

PARTY, FOES, NEITHER = 0, 1, 2
UP, DOWN, DEAD = 0, 1, 2


class Outcome(IntEnum):
    """What came of an attack. `STOPPED` would have hit, but for a dodge, block or parry."""

    MISS = 0
    STOPPED = 1
    HIT = 2
    CRITICAL = 3


class MoraleResult(IntEnum):
    """What came of a morale check. An `UNSHAKABLE` side makes no more of them."""

    BREAKS = 0
    HOLDS = 1
    UNSHAKABLE = 2


@dataclass(kw_only=True, slots=True)
class FighterState:
    """A combatant's numbers and what has befallen it. `status` is `UP`, `DOWN` or `DEAD`."""

    status: int = UP


class Scene(NamedTuple):
    """The round, from 1, and how many stand on the attacker's side (itself too) and the other."""

    round: int
    allies: int
    enemies: int


class Losses(NamedTuple):
    """A side that began with `size` has just gone from `before` standing to `standing`."""

    size: int
    before: int
    standing: int
    leader_fell: bool


class Initiative(NamedTuple):
    """A die of `sides`: for each creature, once, with its bonus; or else `by_side`."""

    sides: int
    by_side: bool = False
    each_round: bool = False
    low_first: bool = False
    party_takes_ties: bool = False


def first_side(initiative: Initiative, party_roll: int, foes_roll: int) -> int:
    """The side that acts first, or `NEITHER` if the dice are to be rolled again."""
    if party_roll == foes_roll:
        return PARTY if initiative.party_takes_ties else NEITHER
    return PARTY if (party_roll < foes_roll) == initiative.low_first else FOES


def caught_in_area(standing: int, percent: int) -> int:
    """How many of a side an area effect catches: its share, rounded up."""
    return (standing * percent + 99) // 100


def damage_rolls(outcome: Outcome) -> int:
    """One for a hit and two for a critical hit, in the games that roll those twice."""
    return (outcome >= Outcome.HIT) + (outcome == Outcome.CRITICAL)


def always_ready(me: Any, blow: Any, foe: Any, scene: Scene) -> bool:
    return True


def nothing_due(me: Any, cup: DiceSource) -> None:
    return None


class Area(NamedTuple):
    """An attack on many. `unleash(me, blow, cup)` spends it and rolls the damage once, and
    `catch(blow, foe, damage, cup)` gives that to one of those caught."""

    unleash: Callable[[Any, Any, DiceSource], int]
    catch: Callable[[Any, Any, int, DiceSource], None]


class Morale(NamedTuple):
    """`due(losses)` says whether a side checks, and `check(leader, losses, cup)` rolls it."""

    due: Callable[[Losses], bool]
    check: Callable[[Any, Losses, DiceSource], MoraleResult]


class Rules(NamedTuple):
    """A game's fight, step by step. Each step rolls its dice and hands them to the game's rules.

    The simulator compiles these and all they call, so they keep to integers, rows and tuples.
    """

    initiative: Initiative
    #: `enter(me, cup)`: fresh for a fight, with its hit points rolled.
    enter: Callable[[Any, DiceSource], None]
    #: `health(me)`: what it has left to lose. The harm of an attack is the fall in this.
    health: Callable[[Any], int]
    #: `strike(me, blow, foe, scene, cup)`: one attack, from its cost to its harm.
    strike: Callable[[Any, Any, Any, Scene, DiceSource], Outcome]
    #: `harm(blow, foe, damage, cup)`: damage as rolled, through the foe's defences.
    harm: Callable[[Any, Any, int, DiceSource], None]
    #: `ready(me, blow, foe, scene)`: whether it would make this attack now.
    ready: Callable[[Any, Any, Any, Scene], bool] = always_ready
    #: `begin_turn(me, cup)` and `end_turn(me, cup)`: healing, recharging and the like.
    begin_turn: Callable[[Any, DiceSource], None] = nothing_due
    end_turn: Callable[[Any, DiceSource], None] = nothing_due
    area: Area | None = None
    morale: Morale | None = None
