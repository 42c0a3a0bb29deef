"""What both ways of rating a creature share."""

from collections.abc import Callable
from typing import Any, NamedTuple

from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import FOES, Fighter
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import combat_of
from foewright.core.combat.yardstick import yardstick_of
from foewright.core.content import Content
from foewright.core.creature import Creature


class Rating(NamedTuple):
    """A CR, a level or Hit Dice as a number, with its 95% interval."""

    measured: float
    low: float
    high: float


def crossing(is_past: Callable[[int], bool], start: int, size: int) -> int:
    """The first of `size` places that `is_past`, or `size`. It takes few steps if near `start`."""
    below, above, step = -1, size, 1
    place = min(max(start, 0), size - 1)
    while above - below > 1:
        if is_past(place):
            above, place = place, place - step
        else:
            below, place = place, place + step
        step *= 2
        if not below < place < above:
            place = (below + above) // 2
    return above


def foe_of(creature: Creature[Any], content: Content) -> Combatant[Fighter]:
    """The creature as it fights when it is rated. As one of several, it may roll its hit points."""
    combat, options = combat_of(creature.ruleset), yardstick_of(creature.ruleset).options
    return combat.combatant(Member(combat.numbers_type(count=2), creature), FOES, options, content)
