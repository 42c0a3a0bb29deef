"""What a creature does with its turn when no GM chooses for it: whatever scores best."""

from foewright.core.combat.actions import TOUCH
from foewright.core.combat.fighter import DOWN, NONE, UP, Fighter
from foewright.engine.access import ATTACKS_ONLY, action_at, effect_at, fighter_at, side_at
from foewright.engine.ceilings import least_health
from foewright.engine.codes import (
    ALLY,
    ALLY_BELOW_HALF,
    ALLY_DOWN,
    ALWAYS,
    ENDLESS,
    ENEMY,
    ENEMY_IN_REACH,
    EXTRA,
    FIRST_ROUND,
    FULL,
    MOBILE,
    MOVE,
    NEVER,
    NO_ENEMY_IN_REACH,
    NO_FULL_ACTIONS,
    PROVOKED,
    REPEATABLE,
    SELF_BELOW_HALF,
)
from foewright.engine.costs import USABLE, can_use
from foewright.engine.distance import (
    enemy_side,
    gap,
    is_within,
    move_allowed,
    move_toward,
    nearest_enemy,
    speed_of,
)
from foewright.engine.hooks import declines, health, health_lost, holds_back, provokes
from foewright.engine.rows import ActionRow, Battle, EffectRow
from foewright.engine.scores import COSTS_NO_ACTION, PRIORITY, against_enemy, for_ally
from foewright.engine.sides import listed_at
from foewright.engine.targets import (
    can_be_helped,
    endangers_allies,
    is_in_area,
    marked_slot,
    most_caught,
)
from foewright.engine.triggers import push, set_off

#: A creature weighs this many enemies for a spell, so a turn takes no longer in a great battle.
_MOST_WEIGHED = 8
#: The score of an attack that is expected to do nothing, which is still better than standing idle.
_FUTILE = 1e-9


def best_routine(battle: Battle, me: Fighter, foe: Fighter) -> int:
    """In a fight of nothing but attacks: the action that does most to this target."""
    best, most = me.first_action, 0.0
    if me.first_triggered - me.first_action > 1:
        for index in range(me.first_action, me.first_triggered):
            score = against_enemy(battle, index, foe)
            if score > most and action_at(battle, index).situation != NEVER:
                best, most = index, score
    return best


def choose(battle: Battle, me: Fighter) -> bool:
    """Move, and push its next action. It gives False when it has nothing more to do this turn."""
    enemies = side_at(battle, enemy_side(me))
    if ATTACKS_ONLY or not (me.may_act and me.status == UP and enemies.listed):
        return False
    nearest = nearest_enemy(battle, me)
    battle.nearest = gap(battle, me, nearest) if nearest.id != me.id else ENDLESS
    battle.advance = ENDLESS if me.flies else max(0, battle.nearest - TOUCH)
    too_far = 0 if nearest.id == me.id else max(0, battle.nearest - me.preferred_range)
    mark = marked_slot(battle, enemies) if enemies.open else 0
    can_react = nearest.triggers >> PROVOKED & 1 and not nearest.reacted
    is_threatened = can_react and battle.positions and battle.nearest <= 2 * TOUCH
    weakest = 0 if me.turned else least_health(battle, enemies)
    best, target, most = NONE, NONE, 0.0
    marked = listed_at(battle, enemies, mark)
    for place in range(me.first_action, me.first_triggered):
        index = place + action_at(battle, place).stand_in
        action = action_at(battle, index)
        if action.ceiling <= most and action.most_damage < weakest:
            if action.most_damage_later < weakest:
                break
            continue
        if not _has_time_for(me, action, too_far) or action.situation == NEVER:
            continue
        if can_use(battle, me, action, marked) != USABLE:
            continue
        if declines(battle, me, action):
            continue
        if action.who == ENEMY:
            score = _best_enemy(battle, me, index, mark)
        else:
            score = _best_ally(battle, me, action)
        if battle.best_target == NONE:
            continue
        if action.provokes and is_threatened and provokes(battle, me, action, nearest, 0):
            score = max(score - nearest.threat / 2, score / 4)
        score = _with_tactics(battle, me, action, score)
        if score > most or (score == most and index < best):
            best, target, most = index, battle.best_target, score
    if best == NONE:
        if me.may_move and TOUCH < battle.nearest < ENDLESS:
            move_toward(battle, me, nearest, min(2 * speed_of(me), battle.nearest - TOUCH))
        me.may_act = False
        return False
    _go_for(battle, me, best, fighter_at(battle, target), too_far)
    return True


def _has_time_for(me: Fighter, action: ActionRow, too_far: int) -> bool:
    if action.timing == EXTRA:
        return me.may_extra
    if action.timing == MOVE:
        return me.may_move and not too_far and not me.flags & NO_FULL_ACTIONS
    if action.timing == FULL:
        can_close = too_far <= TOUCH or action.charge or me.flags & MOBILE
        return bool(me.may_move and (can_close or not action.routine))
    return True


def _best_enemy(battle: Battle, me: Fighter, index: int, mark: int) -> float:
    """An attack goes for the marked enemy if it can. Anything else goes where it does most."""
    action = action_at(battle, index)
    side = side_at(battle, enemy_side(me))
    moved = move_allowed(battle, me, action)
    count = side.open if action.attacks and not action.many else side.listed
    battle.best_target, most, weighed = NONE, 0.0, 0
    for step in range(count):
        foe = listed_at(battle, side, mark + step if mark + step < count else mark + step - count)
        if foe.id == me.id or not is_within(battle, me, action, foe, moved):
            continue
        if action.timing == REPEATABLE and (
            can_use(battle, me, action, foe) != USABLE or holds_back(battle, me, action, foe)
        ):
            continue
        if action.many:
            score, will_do = _area_score(battle, me, index, foe, moved)
        else:
            score = max(against_enemy(battle, index, foe), _FUTILE * action.routine)
            is_immune = score <= _FUTILE and foe.first_protection != foe.last_protection
            will_do = action.routine and not is_immune
        if score > most or (action.many and not weighed):
            battle.best_target, most = foe.id, score
        weighed += 1
        if will_do or weighed == _MOST_WEIGHED:
            break
    return most


def _area_score(
    battle: Battle, me: Fighter, index: int, aim: Fighter, moved: int
) -> tuple[float, bool]:
    """The enemies that it would catch, less twice the allies; and whether this aim will do.

    An aim will do if it catches as many enemies as it can hold, each to some effect, and no ally.
    """
    action = action_at(battle, index)
    needed = min(moved, max(0, gap(battle, me, aim) - action.range))
    score, levels, will_do = 0.0, action.mean_levels, True
    for turn in range(2 if endangers_allies(battle, action) else 1):
        side = side_at(battle, enemy_side(me) ^ turn)
        room = min(side.listed, most_caught(battle, action, side))
        start = 0 if turn else aim.slot
        for step in range(side.listed):
            slot = start + step
            who = listed_at(battle, side, slot if slot < side.listed else slot - side.listed)
            if not room:
                break
            if who.id != me.id and is_in_area(battle, me, action, aim, who, needed):
                room -= 1
                if max(1.0, who.level) <= levels:
                    levels -= max(1.0, who.level)
                    worth = against_enemy(battle, index, who)
                    score += -2 * max(0.0, worth) if turn else worth
                    will_do &= worth <= 0 if turn else worth > 0
        will_do &= turn == 1 or not room
    return score, will_do


def _best_ally(battle: Battle, me: Fighter, action: ActionRow) -> float:
    """One that is fighting its own side helps nobody but itself."""
    if action.who != ALLY or me.turned:
        battle.best_target = me.id
        return for_ally(battle, me, action, me)
    moved = speed_of(me) if me.may_move and action.timing != FULL and action.timing != MOVE else 0
    battle.best_target, most, total, count = NONE, 0.0, 0.0, 0
    for index in range(battle.size):
        who = fighter_at(battle, index)
        if who.side != me.side or not can_be_helped(battle, action, who):
            continue
        if not is_within(battle, me, action, who, moved):
            continue
        score = for_ally(battle, me, action, who)
        total, count = total + score, count + 1
        if score > most or battle.best_target == NONE:
            battle.best_target, most = index, score
    return total * min(count, action.most) / count if action.many and count else most


def _with_tactics(battle: Battle, me: Fighter, action: ActionRow, score: float) -> float:
    if action.priority and _is_so(battle, me, action.situation):
        target = fighter_at(battle, battle.best_target)
        # It is still not used where it would do nothing, such as a cure on the unhurt.
        is_own_affair = action.condition == NONE and target.id == me.id and not action.limited
        if score > _FUTILE or is_own_affair:
            return PRIORITY * action.priority + score
    if score <= 0:
        return 0.0
    if action.limited:
        score *= 1 - battle.conserve / 100
    if action.melee and me.aloft:
        score *= 1 - _share_escaped(battle, me) / 2
    if action.timing == EXTRA or action.timing == MOVE:
        # A quick cure with few uses would otherwise be spent on the first scratch.
        cure, who = effect_at(battle, action.first_effect), fighter_at(battle, battle.best_target)
        if action.limited and cure.heals and not _needs(who, cure):
            return 0.0
        score += COSTS_NO_ACTION
    return score


def _share_escaped(battle: Battle, me: Fighter) -> float:
    """The share of its enemies' threat that a flier escapes aloft: that of walkers in melee."""
    enemies = side_at(battle, enemy_side(me))
    escaped = total = 0.0
    for slot in range(enemies.listed):
        foe = listed_at(battle, enemies, slot)
        total += foe.threat
        if foe.prefers_melee and not foe.flies:
            escaped += foe.threat
    return escaped / total


def _needs(who: Fighter, cure: EffectRow) -> bool:
    """Whether it is down, or else below half and would waste no more than half of the cure."""
    is_used = 2 * health_lost(who, cure.heals_reserve) >= cure.mean_heal
    return who.status == DOWN or (is_used and _is_below_half(who))


def _is_below_half(who: Fighter) -> bool:
    return health_lost(who, False) + health_lost(who, True) > health(who)


def _is_so(battle: Battle, me: Fighter, situation: int) -> bool:
    """Whether the `when` of a priority holds."""
    if situation == ALWAYS:
        return True
    if situation == FIRST_ROUND:
        return battle.round == 1
    if situation == SELF_BELOW_HALF:
        return _is_below_half(me)
    if situation == ENEMY_IN_REACH or situation == NO_ENEMY_IN_REACH:
        return (battle.nearest <= 2 * TOUCH) == (situation == ENEMY_IN_REACH)
    if situation == ALLY_BELOW_HALF or situation == ALLY_DOWN:
        for index in range(battle.size):
            who = fighter_at(battle, index)
            is_hurt = _is_below_half(who)
            is_so = who.status == DOWN or (situation == ALLY_BELOW_HALF and who.listed and is_hurt)
            if who.side == me.side and is_so:
                return True
        return False
    return side_at(battle, enemy_side(me)).listed > 1


def _go_for(battle: Battle, me: Fighter, index: int, target: Fighter, too_far: int) -> None:
    """Spend the turn's time on an action, move into range, and let enemies in reach react."""
    action = action_at(battle, index)
    feet = 0
    if battle.positions and me.may_move:
        feet = max(0, gap(battle, me, target) - action.range)
        if action.routine and action.timing != EXTRA and action.timing != MOVE:
            feet = max(feet, min(too_far, move_allowed(battle, me, action)))
        move_toward(battle, me, target, feet)
        me.may_move = not feet
    me.aloft = me.aloft and not (action.melee and action.who == ENEMY)
    if action.timing == EXTRA:
        me.may_extra = False
    elif action.timing == MOVE:
        me.may_move = False
    elif action.timing != REPEATABLE:
        me.may_act = False
    push(battle, me.id, index, target.id)
    if (action.provokes or feet) and battle.positions:
        enemies = side_at(battle, 1 - me.side)
        for slot in range(enemies.listed):
            enemy = listed_at(battle, enemies, slot)
            if enemy.triggers >> PROVOKED & 1 and provokes(battle, me, action, enemy, feet):
                set_off(battle, enemy, PROVOKED, me.id)
