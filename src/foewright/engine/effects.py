"""Carrying out an action: each of its effects, on each of its targets."""

from foewright.core.combat.fighter import ABSENT, DOWN, NONE, UP, Fighter
from foewright.engine.access import (
    ATTACKS_ONLY,
    action_at,
    active_at,
    condition_at,
    die,
    effect_at,
    fighter_at,
    is_read_out,
    resource_at,
    roll,
    roll_damage,
    side_at,
    target_at,
    tell,
)
from foewright.engine.codes import (
    ANYHOW,
    DAMAGE_TAG,
    ENDLESS,
    ENDS_ON_ATTACKING,
    ENEMY,
    HIT_IN_MELEE,
    IS_HIT,
    IS_MISSED,
    MELEE,
    ON_CRITICAL,
    ON_HIT,
    ON_MISS,
    ON_WOUND,
    UNERRING,
    Event,
    Outcome,
    RollPurpose,
)
from foewright.engine.conditions import end_conditions, impose
from foewright.engine.costs import pay
from foewright.engine.damage import deal_damage, give_healing, hit_damage, kill, make_save
from foewright.engine.distance import move_toward, range_penalty
from foewright.engine.fresh import make_fresh
from foewright.engine.hooks import (
    after_save,
    is_spoiled,
    miss_chance,
    resists_magic,
    special,
    strike,
)
from foewright.engine.protections import protection
from foewright.engine.rows import ActionRow, Battle, EffectRow
from foewright.engine.sides import close, settle
from foewright.engine.targets import next_target, suits
from foewright.engine.triggers import set_off


def perform(battle: Battle, me: Fighter, index: int, foe: Fighter, hurt_just_now: bool) -> None:
    """Use the action `index` on `foe` or, if it is for many, on all of `battle.targets`."""
    action = action_at(battle, index)
    action.uses += 1
    tell(battle, Event.USES, me.id, index, 0)
    extra = resisting = 0
    if not ATTACKS_ONLY:
        pay(battle, me, action, foe)
        if action.caster_level and is_spoiled(battle, me, action, hurt_just_now):
            tell(battle, Event.SPOILED, me.id, index, 0)
            return
        extra = me.extra_attacks if action.routine and not battle.reacting else 0
        resisting = action.caster_level
    many = not ATTACKS_ONLY and action.many
    levels = _start_area(battle, action) if many else ENDLESS
    first, place, checked, resisted = action.first_effect, 0, NONE, False
    while True:
        last = action.last_effect if many else effect_at(battle, first).next_part
        # Magic resistance is rolled once for a target, however many of the missiles are for it.
        if not ATTACKS_ONLY and resisting and foe.id != checked:
            checked, resisted = foe.id, _resists(battle, me, index, foe)
        if many and not suits(effect_at(battle, first), foe):
            tell(battle, Event.IMMUNE, foe.id, first, 0)
        elif many and max(1.0, foe.level) > levels:
            pass
        elif not (resisted or is_read_out(battle, me.id, index, first, foe.id)):
            levels -= max(1, int(foe.level)) * many
            _resolve(battle, me, action, foe, first, last, place == 0)
        if many:
            place += 1
            if place == battle.target_count:
                break
            foe = fighter_at(battle, target_at(battle, place).value)
            continue
        if last == action.last_effect and not extra:
            break
        if last == action.last_effect:
            extra, last = extra - 1, action.first_effect
        first = last
        target = next_target(battle, me, action, effect_at(battle, first))
        if target == NONE or me.status != UP:
            break
        foe = fighter_at(battle, target)
    if not ATTACKS_ONLY and action.who == ENEMY and me.flags & ENDS_ON_ATTACKING:
        end_conditions(battle, me, ENDS_ON_ATTACKING, 0)


def _start_area(battle: Battle, action: ActionRow) -> int:
    """Forget the damage of its last use, and give how many levels of creatures it can affect."""
    for index in range(action.first_effect, action.last_effect):
        effect_at(battle, index).rolled = NONE
    return roll(battle, action.levels, RollPurpose.LEVELS) if action.counts_levels else ENDLESS


def _resists(battle: Battle, me: Fighter, index: int, foe: Fighter) -> bool:
    action = action_at(battle, index)
    if not foe.magic_resistance or action.who != ENEMY or not resists_magic(battle, action, foe):
        return False
    tell(battle, Event.RESISTED, foe.id, index, 0)
    return True


def _resolve(
    battle: Battle,
    me: Fighter,
    action: ActionRow,
    foe: Fighter,
    first: int,
    last: int,
    is_first: bool,
) -> None:
    """The effects from `first` up to `last` on one target. One on the user happens only once."""
    if ATTACKS_ONLY:
        _attack(battle, me, action, effect_at(battle, first), foe)
        return
    outcome, saved, taken = Outcome.HIT, False, foe.taken
    for index in range(first, last):
        effect = effect_at(battle, index)
        who = me if effect.on_self else foe
        if effect.attack:
            outcome = Outcome.MISS
        if not _is_due(battle, effect, outcome, saved, foe.taken > taken):
            continue
        if (effect.on_self and not is_first) or who.status > DOWN or not suits(effect, who):
            continue
        if effect.chance < 100 and die(battle, 100, RollPurpose.CHANCE) > effect.chance:
            continue
        if effect.attack:
            outcome = _attack(battle, me, action, effect, who)
            if outcome < Outcome.HIT or who.status > DOWN:
                continue
        else:
            tell(battle, Event.AIMS, who.id, index, 0)
        tags = effect.tags & ~DAMAGE_TAG
        if not effect.half_tags and protection(battle, who, tags)[0] == 0:
            if not (effect.attack and effect.damages):
                tell(battle, Event.IMMUNE, who.id, index, 0)
            continue
        if effect.save != NONE:
            if effect.condition != NONE:  # a bonus against fear helps against being shaken
                tags |= condition_at(battle, effect.condition).tags
            saved = make_save(battle, who, effect.save, effect.dc, effect.save_bonus, tags)
            tell(battle, Event.SAVED, who.id, index, saved)
        stopped = effect.uses_save and saved
        if effect.damages and not effect.attack:
            if effect.rolled == NONE or not action.many:
                effect.rolled = roll_damage(battle, 1, effect.damage, 0, 1)
            damage = after_save(who, effect, effect.rolled) if stopped else effect.rolled
            deal_damage(battle, me, who, damage, effect.tags, effect.half_tags)
            tell(battle, Event.DAMAGED, who.id, damage, effect.tags)
        if not stopped and who.status <= DOWN:
            _apply(battle, me, effect, who)


def _is_due(battle: Battle, effect: EffectRow, outcome: Outcome, saved: bool, hurt: bool) -> bool:
    """Whether what came of the last attack or save lets this effect happen."""
    if effect.when == ANYHOW:
        return True
    if effect.when == ON_HIT:
        return outcome >= Outcome.HIT and (not effect.margin or battle.margin >= effect.margin)
    if effect.when == ON_MISS:
        return outcome < Outcome.HIT
    if effect.when == ON_CRITICAL:
        return outcome == Outcome.CRITICAL
    return hurt if effect.when == ON_WOUND else saved


def _attack(
    battle: Battle, me: Fighter, action: ActionRow, effect: EffectRow, foe: Fighter
) -> Outcome:
    if effect.is_restricted and not (
        effect.rounds_mask >> (battle.round & 1) & 1 and suits(effect, foe)
    ):
        return Outcome.MISS
    tell(battle, Event.AIMS, foe.id, effect.id, 0)
    if battle.max_attackers and (ATTACKS_ONLY or not action.many):
        _count_attacker(battle, foe)
    bonus = effect.bonus
    if not ATTACKS_ONLY:
        if effect.attack == UNERRING:
            damage = hit_damage(battle, me, effect, 1)
            deal_damage(battle, me, foe, damage, effect.tags, effect.half_tags)
            tell(battle, Event.ATTACKED, foe.id, effect.id, Outcome.HIT.value)
            return Outcome.HIT
        misses = miss_chance(battle, me, effect, foe)
        if misses and die(battle, 100, RollPurpose.CHANCE) <= misses:
            tell(battle, Event.CONCEALED, foe.id, effect.id, 0)
            return Outcome.MISS
        bonus += me.attack_modifier + battle.modifier
        if effect.attack == MELEE:
            bonus += me.melee_modifier - foe.melee_ac_modifier
        else:
            bonus -= foe.ranged_ac_modifier + range_penalty(battle, me, action, foe)
    outcome = strike(battle, me, effect, foe, bonus)
    tell(battle, Event.ATTACKED, foe.id, effect.id, outcome.value)
    if not ATTACKS_ONLY and foe.triggers:
        set_off(battle, foe, IS_HIT if outcome >= Outcome.HIT else IS_MISSED, me.id)
        if outcome >= Outcome.HIT and effect.attack == MELEE:
            set_off(battle, foe, HIT_IN_MELEE, me.id)
    return outcome


def _count_attacker(battle: Battle, foe: Fighter) -> None:
    """Each round counts from a higher floor, which spares setting every count back to 0."""
    foe.attacked = max(foe.attacked, battle.most_attacked - battle.max_attackers) + 1
    if foe.attacked == battle.most_attacked:
        side = side_at(battle, foe.side)
        if foe.listed and foe.slot < side.open:
            close(battle, side, foe)


def _apply(battle: Battle, me: Fighter, effect: EffectRow, who: Fighter) -> None:
    """All that an effect does besides its attack, save and damage."""
    if effect.heals:
        amount = max(0, roll(battle, effect.heal, RollPurpose.HEALING))
        give_healing(battle, who, amount, effect.heals_reserve)
    if effect.shields:
        amount = roll(battle, effect.temporary_hp, RollPurpose.HEALING)
        who.temporary_hp = max(who.temporary_hp, amount)
        tell(battle, Event.CHANGED, who.id, 0, 0)
    if effect.remove:
        end_conditions(battle, who, 0, effect.remove)
    rounds = max(1, roll(battle, effect.rounds, RollPurpose.DURATION)) if effect.timed else ENDLESS
    if effect.condition != NONE:
        place = impose(battle, who, effect.condition, rounds)
        if place == NONE:
            tell(battle, Event.IMMUNE, who.id, effect.id, 0)
        else:
            active = active_at(battle, who.first_condition + place)
            active.source, active.save, active.dc = me.id, effect.save, effect.dc
            if effect.mean_ongoing > active.mean_ongoing:
                active.ongoing, active.mean_ongoing = effect.ongoing, effect.mean_ongoing
    if effect.push and battle.positions:
        move_toward(battle, who, me, -effect.push)
    if effect.summoning != NONE:
        _summon(battle, me, effect.summoning, rounds)
    if effect.restore != NONE:
        resource = resource_at(battle, me.first_resource + effect.restore)
        resource.left, resource.wait = min(resource.most, resource.left + effect.amount), 0
    if effect.special != NONE:
        special(battle, me, effect, who)
        settle(battle, who)
    if effect.kills:
        kill(battle, me, who)
        tell(battle, Event.CHANGED, who.id, 0, 0)


def _summon(battle: Battle, me: Fighter, summoning: int, rounds: int) -> None:
    """House ruling: summoning again replaces those that have fallen, and adds no more."""
    for index in range(battle.size):
        who = fighter_at(battle, index)
        if who.summoner != me.id or who.summoning != summoning or who.listed:
            continue
        who.status = ABSENT
        end_conditions(battle, who, -1, -1)
        make_fresh(battle, who)
        who.position, who.leaves_in = me.position, min(battle.round + rounds, ENDLESS)
        settle(battle, who)
        tell(battle, Event.APPEARS, who.id, me.id, 0)
