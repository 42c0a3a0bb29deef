"""Whom an attack goes for, and who is caught in an area."""

from foewright.core.combat.fighter import DOWN, NONE, Fighter
from foewright.engine.access import (
    ATTACKS_ONLY,
    effect_at,
    fighter_at,
    pick,
    side_at,
    target_at,
)
from foewright.engine.codes import AROUND, BURST, DEFEATED, ENEMY, FOCUS, NO_AREA, RANDOM
from foewright.engine.distance import enemy_side, gap, is_cut_off, is_within
from foewright.engine.hooks import health
from foewright.engine.rows import ActionRow, Battle, EffectRow, Side
from foewright.engine.sides import is_standing, listed_at


def suits(effect: EffectRow, who: Fighter) -> bool:
    """Whether the effect works on such a creature at all."""
    if who.level > effect.up_to_level:
        return False
    if ATTACKS_ONLY:
        return True
    return not who.tags & effect.unless and bool(not effect.only or who.tags & effect.only)


def can_be_helped(battle: Battle, action: ActionRow, who: Fighter) -> bool:
    """One that is out of the fight, such as a statue, is helped only by ending a condition."""
    if who.status > DOWN:
        return False
    if not who.flags & DEFEATED:
        return True
    removed = 0
    for index in range(action.first_effect, action.last_effect):
        removed |= effect_at(battle, index).remove
    return removed & who.tags != 0


def marked_slot(battle: Battle, side: Side) -> int:
    """The open target that the encounter's `targeting` points to. Chance settles a tie."""
    slot = pick(battle, side.open) if side.open > 1 else 0
    if side.targeted == RANDOM:
        return slot
    if side.targeted == FOCUS:
        if side.marked != NONE:
            marked = fighter_at(battle, side.marked)
            if marked.listed and marked.slot < side.open:
                return int(marked.slot)
        side.marked = listed_at(battle, side, slot).id
        return slot
    least = health(listed_at(battle, side, slot))
    for other in range(side.open):
        if health(listed_at(battle, side, other)) < least:
            slot, least = other, health(listed_at(battle, side, other))
    return slot


def can_aim(
    battle: Battle, me: Fighter, action: ActionRow, effect: EffectRow, foe: Fighter
) -> bool:
    if ATTACKS_ONLY:
        return suits(effect, foe)
    return foe.id != me.id and suits(effect, foe) and is_within(battle, me, action, foe, 0)


def next_target(battle: Battle, me: Fighter, action: ActionRow, effect: EffectRow) -> int:
    """Whom an action's next attack is for, or `NONE`. Each attack looks for its own target."""
    if not ATTACKS_ONLY and battle.named:
        return _next_named(battle, effect)
    side = side_at(battle, enemy_side(me))
    if not side.open:
        return NONE
    slot = marked_slot(battle, side)
    for _ in range(side.open):
        foe = listed_at(battle, side, slot)
        if can_aim(battle, me, action, effect, foe):
            return int(foe.id)
        slot = slot + 1 if slot + 1 < side.open else 0
    return NONE


def _next_named(battle: Battle, effect: EffectRow) -> int:
    """The first that stands of those whom the GM named, and one that the attack suits if any is."""
    unsuited = NONE
    for place in range(battle.target_count):
        foe = fighter_at(battle, target_at(battle, place).value)
        if is_standing(foe) and suits(effect, foe):
            return int(foe.id)
        if is_standing(foe) and unsuited == NONE:
            unsuited = foe.id
    return unsuited


def is_in_area(
    battle: Battle, me: Fighter, action: ActionRow, aim: Fighter, who: Fighter, moved: int
) -> bool:
    """House ruling: a burst is placed with its near edge on its aim, to spare those in front.

    `moved` is how far its user will first have moved toward the aim.
    """
    if is_cut_off(battle, me, who):
        return False
    if not battle.positions:
        return True
    if action.area == NO_AREA:
        return is_within(battle, me, action, who, moved)
    if action.area == AROUND:
        return gap(battle, me, who) <= action.size + moved
    ahead = 1 if aim.position >= me.position else -1
    if action.area == BURST:
        return 0 <= (who.position - aim.position) * ahead <= 2 * action.size
    return 0 <= (who.position - me.position) * ahead <= action.size + moved


def most_caught(battle: Battle, action: ActionRow, side: Side) -> int:
    """House ruling: an area catches at most the encounter's share of a side, rounded up."""
    if action.area == NO_AREA or action.who != ENEMY:
        return action.most
    return min(action.most, (side.listed * min(battle.area_share, action.share) + 99) // 100)


def endangers_allies(battle: Battle, action: ActionRow) -> bool:
    """House ruling: a cone or a line is aimed past allies, but a burst catches them too."""
    is_round = action.area == BURST or action.area == AROUND
    return is_round and battle.positions and action.who == ENEMY and not action.spares_allies


def gather_targets(battle: Battle, me: Fighter, action: ActionRow, aim: Fighter) -> None:
    """Fill `battle.targets` for an action on many."""
    battle.target_count = 0
    effect = effect_at(battle, action.first_effect)
    if action.who != ENEMY:
        for index in range(battle.size):
            who = fighter_at(battle, (aim.id + index) % battle.size)
            if who.side != me.side or battle.target_count == action.most:
                continue
            if can_be_helped(battle, action, who) and is_in_area(battle, me, action, aim, who, 0):
                target_at(battle, battle.target_count).value = who.id
                battle.target_count += 1
        return
    for turn in range(2 if endangers_allies(battle, action) else 1):
        side = side_at(battle, enemy_side(me) ^ turn)
        room = most_caught(battle, action, side)
        # The aim is always caught. Those after it in the list follow, which is as good as a draw.
        start = aim.slot if aim.side == enemy_side(me) ^ turn and aim.listed else 0
        for step in range(side.listed):
            who = listed_at(battle, side, (start + step) % side.listed)
            if not room or who.id == me.id or not is_in_area(battle, me, action, aim, who, 0):
                continue
            if action.area != NO_AREA or suits(effect, who):
                target_at(battle, battle.target_count).value = who.id
                battle.target_count += 1
                room -= 1
