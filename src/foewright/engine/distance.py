"""Distance on a line. Each fighter has one position, in feet, and there is no grid.

All of this is a house ruling. With `battle.positions` off, everyone is in reach of everyone.
"""

from foewright.core.combat.actions import TOUCH
from foewright.core.combat.fighter import NONE, PARTY, Fighter
from foewright.engine.access import active_at, condition_at, side_at, tell
from foewright.engine.codes import ENDLESS, FULL, INSIDE, MOBILE, MOVE, NO_MOVING, Event
from foewright.engine.rows import ActionRow, Battle
from foewright.engine.sides import listed_at


def gap(battle: Battle, me: Fighter, other: Fighter) -> int:
    return abs(me.position - other.position) if battle.positions else 0


def speed_of(me: Fighter) -> int:
    return 0 if me.flags & NO_MOVING else me.speed * me.speed_percent // 100


def enemy_side(me: Fighter) -> int:
    return me.side if me.turned else 1 - me.side


def holder_of(battle: Battle, who: Fighter) -> int:
    """The fighter that it is inside, as when swallowed; or `NONE`."""
    for place in range(who.conditions):
        active = active_at(battle, who.first_condition + place)
        if condition_at(battle, active.condition).flags & INSIDE:
            return active.source
    return NONE


def is_cut_off(battle: Battle, me: Fighter, other: Fighter) -> bool:
    """Nobody reaches one that is inside another, and it reaches only the one that holds it."""
    if not (me.flags | other.flags) & INSIDE or me.id == other.id:
        return False
    if other.flags & INSIDE:
        return True
    holder = holder_of(battle, me)
    return holder != NONE and holder != other.id


def nearest_enemy(battle: Battle, me: Fighter) -> Fighter:
    """The nearest enemy that it could reach, or else itself."""
    side = side_at(battle, enemy_side(me))
    nearest, least = me, ENDLESS
    for slot in range(side.listed):
        foe = listed_at(battle, side, slot)
        if foe.id == me.id or is_cut_off(battle, me, foe):
            continue
        if gap(battle, me, foe) < least and (me.flies or not foe.aloft):
            nearest, least = foe, gap(battle, me, foe)
    return nearest


def is_within(
    battle: Battle, me: Fighter, action: ActionRow, other: Fighter, after_moving: int
) -> bool:
    """Whether the action reaches that far. A walker's melee never reaches one that is aloft."""
    if is_cut_off(battle, me, other):
        return False
    if not battle.positions:
        return True
    if action.melee and other.aloft and not me.flies and other.side != me.side:
        return False
    return gap(battle, me, other) <= action.range + after_moving


def move_allowed(battle: Battle, me: Fighter, action: ActionRow) -> int:
    """How far it can move before the action. Nobody walks past the nearest enemy."""
    if not me.may_move or action.timing == MOVE:
        return 0
    feet = speed_of(me)
    if action.charge:
        feet *= 2
    elif action.timing == FULL and not me.flags & MOBILE:
        feet = min(feet, TOUCH)
    return min(feet, battle.advance)


def move_toward(battle: Battle, me: Fighter, other: Fighter, feet: int) -> None:
    """Less than 0 feet is away from the other."""
    if not feet:
        return
    if other.position == me.position:
        me.position += feet if me.side == PARTY else -feet
    else:
        me.position += feet if other.position > me.position else -feet
    tell(battle, Event.MOVES, me.id, feet, other.id)


def range_penalty(battle: Battle, me: Fighter, action: ActionRow, foe: Fighter) -> int:
    if not action.increment:
        return 0
    return max(0, gap(battle, me, foe) - 1) // action.increment * action.penalty
