"""Rounds and turns: the steps that both drivers call, and a whole fight made of them."""

from foewright.core.combat.fighter import ABSENT, DOWN, FOES, NEITHER, NONE, PARTY, UP, Fighter
from foewright.engine.access import (
    ATTACKS_ONLY,
    action_at,
    chart_at,
    die,
    effect_at,
    fighter_at,
    side_at,
    target_at,
    tell,
    waiting_at,
    waits,
)
from foewright.engine.choosing import best_routine, choose
from foewright.engine.codes import (
    AT_END,
    AT_START,
    BY_RULES,
    DEFEATED,
    ENDLESS,
    ENDS_WITH_LAST_ALLY,
    ENEMY,
    ENEMY_TURN,
    FALLS,
    FLEES,
    INSIDE,
    NEVER,
    NO_MOVING,
    TURN_END,
    TURN_START,
    Due,
    Event,
    RollPurpose,
)
from foewright.engine.conditions import end_conditions, expire, impose, sum_conditions
from foewright.engine.costs import USABLE, can_use, refill
from foewright.engine.distance import holder_of, is_within, move_toward, nearest_enemy, speed_of
from foewright.engine.effects import perform
from foewright.engine.fresh import make_fresh
from foewright.engine.hooks import end_of_turn, start_of_turn
from foewright.engine.initiative import roll_initiative, roll_surprise
from foewright.engine.morale import notice_losses
from foewright.engine.ongoing import save_against_conditions, tick_conditions
from foewright.engine.rows import Battle
from foewright.engine.sides import enlist, listed_at, settle
from foewright.engine.targets import gather_targets, marked_slot, next_target, suits
from foewright.engine.triggers import set_off
from foewright.engine.wear import resume, stop_sparing


def begin_fight(battle: Battle) -> None:
    """Make everyone fresh, roll their hit points, and list them."""
    battle.round, battle.turn, battle.first = 1, NONE, NEITHER
    battle.most_attacked = battle.max_attackers
    for number in range(2):
        side = side_at(battle, number)
        side.open = side.listed = side.standing = 0
        side.counted, side.marked, side.led = side.size, NONE, side.leader != NONE
        side.steady = side.broke = False
    for index in range(battle.size):
        who = fighter_at(battle, index)
        who.has_initiative = False
        if not ATTACKS_ONLY:
            who.conditions, who.next_ending = 0, ENDLESS
            sum_conditions(battle, who)
            if who.summoner != NONE:
                who.status, who.listed = ABSENT, False
                continue
        make_fresh(battle, who)
        enlist(battle, who)
        if not ATTACKS_ONLY:
            impose_own_conditions(battle, who)
    if not ATTACKS_ONLY and battle.carriers:
        resume(battle)


def impose_own_conditions(battle: Battle, who: Fighter) -> None:
    """Those that it begins a fight with, such as natural invisibility."""
    for index in range(who.first_own_condition, who.last_own_condition):
        impose(battle, who, chart_at(battle, index).value, ENDLESS)


def begin_round(battle: Battle) -> None:
    battle.round += 1
    battle.most_attacked = battle.round * battle.max_attackers
    for number in range(2):
        side_at(battle, number).open = side_at(battle, number).listed
    if not ATTACKS_ONLY and side_at(battle, PARTY).standing < battle.sparing:
        stop_sparing(battle)
    tell(battle, Event.ROUND, NONE, battle.round, 0)


def can_take_turn(battle: Battle, me: Fighter) -> bool:
    """One that is out of the fight and cannot act, such as a statue, has no turn to lose."""
    if me.flags & DEFEATED and me.loses_turn >= 100:
        return False
    return me.status == UP and not (me.side == battle.surprised and battle.round == 1)


def begin_turn(battle: Battle, me: Fighter) -> None:
    """Time passes for a fighter that is down or surprised, too."""
    battle.turn = me.id
    expire(battle, me, False)
    if me.leaves_in and battle.round >= me.leaves_in and me.status != ABSENT:
        me.status = ABSENT
        tell(battle, Event.CHANGED, me.id, 0, 0)
        settle(battle, me)
    if me.status > DOWN:
        return
    refill(battle, me)
    start_of_turn(battle, me)
    tell(battle, Event.CHANGED, me.id, AT_START, 0)
    settle(battle, me)
    if me.conditions:
        tick_conditions(battle, me)
    me.reacted = me.turned = False
    me.may_act = me.may_move = me.may_extra = can_take_turn(battle, me)
    if not me.may_act:
        return
    me.aloft = battle.positions and me.keeps_aloft
    if me.flags & INSIDE and holder_of(battle, me) != NONE:
        me.position = fighter_at(battle, holder_of(battle, me)).position
    if me.conditions:
        _lose_or_turn(battle, me)
    set_off(battle, me, TURN_START, NONE)
    enemies = side_at(battle, 1 - me.side)
    for slot in range(enemies.listed if battle.has_auras else 0):
        set_off(battle, listed_at(battle, enemies, slot), ENEMY_TURN, me.id)


def _lose_or_turn(battle: Battle, me: Fighter) -> None:
    """Roll for a fighter that is confused, or the like. One that flees spends its turn running."""
    me.aloft = me.aloft and not me.flags & NO_MOVING and me.loses_turn < 100
    roll = 1
    if 0 < me.loses_turn < 100 or 0 < me.betrays < 100:
        roll = die(battle, 100, RollPurpose.CHANCE)
    if roll <= me.loses_turn or me.flags & FLEES:
        me.may_act = False
        tell(battle, Event.LOSES_TURN, me.id, 0, 0)
        if roll > me.loses_turn and battle.positions:
            move_toward(battle, me, nearest_enemy(battle, me), -2 * speed_of(me))
    elif roll <= me.loses_turn + me.betrays:
        me.turned = True
        tell(battle, Event.TURNS, me.id, 0, 0)


def carry_on(battle: Battle, me: Fighter, chooses: bool) -> None:
    """Carry out all that is waiting and, if it `chooses`, the rest of a fighter's own turn."""
    taken = me.taken
    while True:
        if not battle.waiting:
            for number in range(2):
                if side_at(battle, number).checks_morale:
                    notice_losses(battle, number)
            if not (chooses and choose(battle, me)):
                return
            taken = me.taken
        battle.waiting -= 1
        waiting = waiting_at(battle, battle.waiting)
        who, index, aimed_at = fighter_at(battle, waiting.who), waiting.action, waiting.target
        aim = _aim(battle, who, index, aimed_at)
        if aim != NONE:
            battle.reacting = action_at(battle, index).trigger > TURN_END
            perform(
                battle, who, index, fighter_at(battle, aim), who.id == me.id and me.taken > taken
            )
            battle.reacting = False


def _aim(battle: Battle, me: Fighter, index: int, aim: int) -> int:
    """The first target of an action that has been waiting, or `NONE` if it is not to happen."""
    action = action_at(battle, index)
    if action.who != ENEMY:
        aim = aim if action.trigger == NONE else me.id
    elif aim == NONE or action.trigger == FALLS:
        aim = next_target(battle, me, action, effect_at(battle, action.first_effect))
    if aim == NONE or action.situation == NEVER:
        return NONE
    foe = fighter_at(battle, aim)
    if foe.status > DOWN or can_use(battle, me, action, foe) != USABLE:
        return NONE
    is_set_off = action.trigger != NONE and action.who == ENEMY
    if is_set_off and not is_within(battle, me, action, foe, 0):
        return NONE
    is_for_one = action.trigger == ENEMY_TURN or not action.many
    if is_set_off and is_for_one and not suits(effect_at(battle, action.first_effect), foe):
        return NONE
    if is_set_off and waits(battle, Due.ACTION, me.id, index, aim):
        return NONE
    if not action.many:
        return aim
    if action.trigger == ENEMY_TURN:  # an aura meets each enemy on that enemy's own turn
        target_at(battle, 0).value, battle.target_count = aim, 1
    else:
        gather_targets(battle, me, action, foe)
    return target_at(battle, 0).value if battle.target_count else NONE


def close_turn(battle: Battle, me: Fighter) -> None:
    """Push what it does as its turn ends. `carry_on` and `end_turn` follow."""
    if can_take_turn(battle, me):
        set_off(battle, me, TURN_END, NONE)


def end_turn(battle: Battle, me: Fighter) -> None:
    me.may_act = me.may_move = me.may_extra = me.turned = False
    if me.status <= DOWN:
        end_of_turn(battle, me)
        tell(battle, Event.CHANGED, me.id, AT_END, 0)
        settle(battle, me)
        if me.conditions:
            save_against_conditions(battle, me)
    expire(battle, me, True)
    if is_over(battle):
        _release_the_last(battle)


def _release_the_last(battle: Battle) -> None:
    """Those who were kept out of the fight until their allies fell now join it."""
    party_stands, foes_stand = side_at(battle, PARTY).standing, side_at(battle, FOES).standing
    for index in range(battle.size):
        who = fighter_at(battle, index)
        if not (party_stands if who.side == PARTY else foes_stand):
            end_conditions(battle, who, ENDS_WITH_LAST_ALLY, 0)


def take_turn(battle: Battle, me: Fighter) -> None:
    """A whole turn, as the simulator plays it."""
    if can_take_turn(battle, me):
        tell(battle, Event.TURN, me.id, 0, 0)
    begin_turn(battle, me)
    for stage in range(3):
        if stage == 1:
            close_turn(battle, me)
        elif stage == 2:
            end_turn(battle, me)
        if stage == 0 or battle.waiting or _has_losses(battle):
            carry_on(battle, me, stage == 0)


def _has_losses(battle: Battle) -> bool:
    foes = side_at(battle, FOES)
    return foes.checks_morale and foes.standing != foes.counted


def _trade_blows(battle: Battle, me: Fighter, idle: int) -> bool:
    """A turn in a fight of nothing but attacks. The side `idle` is surprised in this round.

    It rolls the very same dice as `take_turn`, and gives whether the fight is over.
    """
    start_of_turn(battle, me)
    enemies = side_at(battle, me.side ^ 1)
    standing = enemies.standing
    if me.side != idle and enemies.open and me.first_action != me.first_triggered:
        foe = listed_at(battle, enemies, marked_slot(battle, enemies))
        perform(battle, me, best_routine(battle, me, foe), foe, False)
    end_of_turn(battle, me)
    if enemies.standing == standing and me.status == UP:
        return False
    settle(battle, me)
    if _has_losses(battle):
        notice_losses(battle, FOES)
    return is_over(battle)


def is_over(battle: Battle) -> bool:
    return not (side_at(battle, PARTY).standing and side_at(battle, FOES).standing)


def play_fight(battle: Battle) -> None:
    """From the first die to the fall of a side, or to the end of the last round."""
    begin_fight(battle)
    roll_initiative(battle)
    roll_surprise(battle)
    tell(battle, Event.BEGINS, NONE, 0, 0)
    while True:
        index, idle = battle.opener, battle.surprised if battle.round == 1 else NEITHER
        stop = battle.stop_before if battle.round == battle.max_rounds else NONE
        while index != stop:
            me = fighter_at(battle, index)
            if ATTACKS_ONLY:
                if _trade_blows(battle, me, idle):
                    return
            else:
                take_turn(battle, me)
                if is_over(battle):
                    return
            index = me.later
        if battle.round == battle.max_rounds:
            return
        begin_round(battle)
        if battle.each_round and battle.who_first == BY_RULES:
            roll_initiative(battle)
