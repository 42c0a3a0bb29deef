"""The most that each action can score, so that `choose` need not weigh one that cannot win.

A ceiling changes no choice. The tracker sets none, so the tests of parity show that.
"""

from foewright.core.combat.fighter import NONE, Fighter
from foewright.engine.access import action_at, effect_at, fighter_at
from foewright.engine.codes import ENDLESS, ENEMY, EXTRA, MOVE, NO_AREA
from foewright.engine.hooks import health
from foewright.engine.rows import ActionRow, Battle, Side
from foewright.engine.scores import PRIORITY, blessing, forecast
from foewright.engine.sides import listed_at

#: Each action is tried on every fighter, which would take too long in a greater battle.
_MOST_FIGHTERS = 64
#: Allows for rounding, and for the least that any attack scores.
_MARGIN = 1e-6


def set_ceilings(battle: Battle) -> None:
    """They hold for as long as the same fighters take part."""
    battle.has_ceilings = True
    for number in range(battle.size if battle.size <= _MOST_FIGHTERS else 0):
        me = fighter_at(battle, number)
        for index in range(me.first_action, me.first_triggered):
            action = action_at(battle, index)
            if action.priority:
                action.ceiling = PRIORITY * (action.priority + 1)
            if action.priority or action.timing == EXTRA or action.timing == MOVE:
                continue
            if action.who == ENEMY:
                most = _most_against_enemies(battle, me, index)
            else:
                most = _most_for_allies(battle, me, action)
            action.ceiling = most * (1 - action.limited * battle.conserve / 100) + _MARGIN
        _put_highest_first(battle, me)


def _put_highest_first(battle: Battle, me: Fighter) -> None:
    for index in range(me.first_action, me.first_triggered):
        ceiling, place = action_at(battle, index).ceiling, me.first_action
        for other in range(me.first_action, me.first_triggered):
            theirs = action_at(battle, other).ceiling
            place += theirs > ceiling or (theirs == ceiling and other < index)
        action_at(battle, place).stand_in = index - place
    later = 0.0
    for place in range(me.first_triggered - 1, me.first_action - 1, -1):
        action = action_at(battle, place + action_at(battle, place).stand_in)
        action.most_damage_later, later = later, max(later, action.most_damage)


def least_health(battle: Battle, side: Side) -> int:
    least = ENDLESS
    for slot in range(side.listed):
        least = min(least, health(listed_at(battle, side, slot)))
    return least


def _most_against_enemies(battle: Battle, me: Fighter, index: int) -> float:
    action = action_at(battle, index)
    most, enemies = 0.0, 0
    for number in range(battle.size):
        foe = fighter_at(battle, number)
        if foe.side == me.side:
            continue
        expected = forecast(battle, index, foe)
        if expected.removal:  # that is worth the target's health, which may be rolled
            action.most_damage = ENDLESS
        elif not action.routine:
            action.most_damage = max(action.most_damage, expected.damage)
        most = max(most, max(0.0, expected.damage) + max(0.0, expected.control))
        enemies += 1
    if action.area != NO_AREA:
        enemies = (enemies * min(battle.area_share, action.share) + 99) // 100
    return most * min(enemies, action.most) if action.many else most


def _most_for_allies(battle: Battle, me: Fighter, action: ActionRow) -> float:
    most, allies = 0.0, 0
    for number in range(battle.size):
        who = fighter_at(battle, number)
        if who.side != me.side:
            continue
        score = 0.0
        for index in range(action.first_effect, action.last_effect):
            effect = effect_at(battle, index)
            if effect.heals or effect.remove or effect.summoning != NONE:
                return ENDLESS
            score += effect.mean_heal / 2 + max(0.0, effect.worth)
            if effect.condition != NONE:
                score += max(0.0, blessing(battle, effect, who))
        most, allies = max(most, score), allies + 1
    return most * min(allies, action.most) if action.many else most
