"""Attacks, spell resistance and turns. Each name in `__all__` replaces one of `engine.hooks`."""

from foewright.core.combat.fighter import DEAD, DOWN, UP
from foewright.engine.access import ATTACKS_ONLY, die, roll_damage, tell, waits
from foewright.engine.codes import SPELL_TAG, Due, Event, Outcome, RollPurpose
from foewright.engine.conditions import end_conditions, impose
from foewright.engine.damage import damage_rolls, deal_damage, hit_damage
from foewright.engine.protections import protection
from foewright.engine.rows import ActionRow, Battle, EffectRow
from foewright.engine.sides import settle
from foewright.rulesets.starfinder.combat.dying import (
    can_stabilize,
    can_stay_in_the_fight,
    harm,
    heal,
    lose_resolve,
    resolve_left,
    stabilize,
    stabilizing_cost,
    stay_in_the_fight,
)
from foewright.rulesets.starfinder.combat.edges import (
    attack_edge,
    d20_for,
    has_advantage,
    mastery_edge,
    miss_chance,
    provokes,
)
from foewright.rulesets.starfinder.combat.fighter import (
    AGAINST_EAC,
    HAS_IMAGES,
    IS_BURNING,
    IS_CORRODING,
    IS_FROSTBITTEN,
    IS_IN_A_SWARM,
    IS_PRONE,
    NOT_REGENERATING,
    PENETRATING,
    REFLEX,
    STABILIZE,
    STAND_UP,
    STANDING_UP,
    STAY_IN_THE_FIGHT,
    StarfinderFighter,
)
from foewright.rulesets.starfinder.combat.saves import save_chance, saves, succeeds, winning_faces
from foewright.rulesets.starfinder.combat.specials import bursts_image, special, special_condition
from foewright.rulesets.starfinder.combat.tricks import TRICK_CHECK, off_guard, plays_trick

__all__ = [
    "after_save",
    "due_rule",
    "end_of_turn",
    "enter",
    "harm",
    "has_advantage",
    "heal",
    "health",
    "health_lost",
    "hit_chance",
    "is_spoiled",
    "miss_chance",
    "protected",
    "provokes",
    "resist_chance",
    "resists_magic",
    "save_chance",
    "saves",
    "special",
    "special_condition",
    "start_of_turn",
    "strike",
]


def enter(battle: Battle, me: StarfinderFighter) -> None:
    me.hp, me.stamina = me.max_hp, me.max_stamina
    me.suppressed = me.stable = me.dived = False
    me.second_rolls_left, me.hopes_left, me.stood_at = me.second_rolls, me.hopes, me.position
    me.fell_in = me.stable_in = me.hurt_dying_in = me.burning_saves = me.images = 0
    me.saves_rerolled = 0


def wounds_of(me: StarfinderFighter) -> tuple[int, int, int]:
    return me.max_hp, me.max_hp - me.hp, me.max_stamina - me.stamina


def set_wounds(me: StarfinderFighter, full: int, lost: int, reserve_lost: int) -> None:
    me.hp = max(1, me.max_hp - lost) if me.status == UP else 0
    me.stamina, me.stable = max(0, me.max_stamina - reserve_lost), me.status == DOWN


def health(me: StarfinderFighter) -> int:
    return me.hp + me.stamina


def health_lost(me: StarfinderFighter, reserve: bool) -> int:
    return me.max_stamina - me.stamina if reserve else me.max_hp - me.hp


def armor_class(effect: EffectRow, foe: StarfinderFighter) -> int:
    return foe.eac if effect.tags & AGAINST_EAC else foe.kac


def hit_chance(battle: Battle, effect: EffectRow, foe: StarfinderFighter) -> float:
    """A critical hit counts as two hits."""
    ac = armor_class(effect, foe)
    doubles = foe.takes_criticals and not foe.amorphous and 20 + effect.bonus >= ac
    return (winning_faces(effect.bonus, ac) + (1 if doubles else 0)) / 20


def strike(
    battle: Battle, me: StarfinderFighter, effect: EffectRow, foe: StarfinderFighter, bonus: int
) -> Outcome:
    """A natural 20 is critical only if its total reaches the AC as well."""
    is_tricked = False
    if not ATTACKS_ONLY and effect.special == TRICK_CHECK:
        is_tricked = plays_trick(battle, me, effect, foe)
        bonus += off_guard(battle, foe) if is_tricked else 0
    ac, mastery = armor_class(effect, foe), 0
    if ATTACKS_ONLY:
        d20 = die(battle, 20, RollPurpose.ATTACK)
    else:
        mastery = mastery_edge(me, foe)
        bonus += mastery + attack_edge(me, effect, foe)
        d20 = d20_for(battle, me, ac - bonus, RollPurpose.ATTACK)
    battle.margin = d20 + bonus - ac
    outcome = Outcome.HIT if succeeds(d20, bonus, ac) else Outcome.MISS
    if d20 == 20 and battle.margin >= 0 and foe.takes_criticals:
        outcome = Outcome.CRITICAL
    if not ATTACKS_ONLY and foe.tags & HAS_IMAGES and bursts_image(battle, effect, foe, outcome):
        outcome = Outcome.MISS
    battle.margin -= foe.maneuver_ac  # a hold or a trip asks for a margin
    times = min(damage_rolls(outcome), 1) if foe.amorphous else damage_rolls(outcome)
    damage = hit_damage(battle, me, effect, times)
    if is_tricked:
        damage += roll_damage(battle, times, effect.ongoing, 0, 0)
    if mastery and damage:
        damage = max(1, damage + mastery)
    deal_damage(battle, me, foe, damage, effect.tags, effect.half_tags)
    return outcome


def protected(battle: Battle, who: StarfinderFighter, damage: int, tags: int) -> int:
    percent, less, _ = protection(battle, who, tags)
    if tags & PENETRATING:
        less = max(0, less - 5)
    return max(0, damage * percent // 100 - less)


def after_save(who: StarfinderFighter, effect: EffectRow, damage: int) -> int:
    if who.evasion and effect.save == REFLEX and effect.saved_percent < 100:
        return 0
    return damage * effect.saved_percent // 100


def resists_magic(battle: Battle, action: ActionRow, foe: StarfinderFighter) -> bool:
    return die(battle, 20, RollPurpose.RESISTANCE) + action.caster_level < foe.magic_resistance


def resist_chance(action: ActionRow, foe: StarfinderFighter) -> float:
    return min(max(foe.magic_resistance - action.caster_level - 1, 0), 20) / 20


def is_spoiled(
    battle: Battle, me: StarfinderFighter, action: ActionRow, hurt_just_now: bool
) -> bool:
    """In a swarm it takes a caster level check of 20 + the spell's level. House ruling: that
    level is the caster's highest."""
    if not action.tags & SPELL_TAG:
        return False
    if hurt_just_now or not me.tags & IS_IN_A_SWARM:
        return hurt_just_now
    dc = 20 + min((action.caster_level + 2) // 3, 6)
    return die(battle, 20, RollPurpose.CHANCE) + action.caster_level < dc


def start_of_turn(battle: Battle, me: StarfinderFighter) -> None:
    if me.fast_healing or me.regeneration:
        _regain_hit_points(battle, me)
    if ATTACKS_ONLY:
        return
    if me.status == DOWN and me.tracks_dying:
        _spend_resolve(battle, me)
    me.stood_at = me.position
    if me.dived:
        me.dived = False
        impose(battle, me, STANDING_UP, 1)
    can_stand = me.tags & IS_PRONE and me.status == UP and me.loses_turn < 100
    if can_stand and not waits(battle, Due.RULE, me.id, STAND_UP, 0):
        due_rule(battle, me, STAND_UP)


def _regain_hit_points(battle: Battle, me: StarfinderFighter) -> None:
    amount = me.fast_healing if me.hp > 0 else 0
    if me.suppressed:
        tell(battle, Event.NOTE, me.id, NOT_REGENERATING, 0)
    else:
        amount += me.regeneration
    heal(battle, me, amount, False)
    me.suppressed = False


def _spend_resolve(battle: Battle, me: StarfinderFighter) -> None:
    """House ruling: unasked, it gets up only if that leaves it enough to stabilize again."""
    if can_stabilize(battle, me):
        if not waits(battle, Due.RULE, me.id, STABILIZE, 0):
            due_rule(battle, me, STABILIZE)
    elif can_stay_in_the_fight(battle, me):
        is_safe = resolve_left(battle, me) > stabilizing_cost(me)
        if not waits(battle, Due.RULE, me.id, STAY_IN_THE_FIGHT, 0) and is_safe:
            due_rule(battle, me, STAY_IN_THE_FIGHT)


def due_rule(battle: Battle, who: StarfinderFighter, rule: int) -> None:
    if rule == STAND_UP:
        end_conditions(battle, who, 0, IS_PRONE)
        impose(battle, who, STANDING_UP, 1)
    elif rule == STABILIZE and can_stabilize(battle, who):
        stabilize(battle, who)
    elif rule == STAY_IN_THE_FIGHT and can_stay_in_the_fight(battle, who):
        stay_in_the_fight(battle, who)
        settle(battle, who)


def end_of_turn(battle: Battle, me: StarfinderFighter) -> None:
    """One that stands at 0 HP has had the last turn that ferocity gives it."""
    if me.hp == 0 and me.status == UP:
        me.status = DOWN if me.character else DEAD
    elif ATTACKS_ONLY:
        return
    elif me.status == DOWN and not me.stable and me.fell_in != battle.round:
        lose_resolve(battle, me)
    is_alight = me.tags & (IS_BURNING | IS_CORRODING | IS_FROSTBITTEN)
    me.burning_saves = me.burning_saves + 1 if is_alight else 0
