"""The rules that an effect's or a condition's `special` names: wounds, burning, poison, holds."""

from foewright.core.combat.fighter import DEAD, DOWN, NONE
from foewright.engine.access import active_at, condition_at, die, fighter_at, roll, side_at, tell
from foewright.engine.codes import AREA_TAG, DAMAGE_TAG, ENDLESS, Event, Outcome, RollPurpose
from foewright.engine.conditions import end_condition, end_conditions, impose, place_of
from foewright.engine.damage import deal_damage, kill, lose_health, make_save
from foewright.engine.distance import gap
from foewright.engine.rows import ActiveCondition, Battle, EffectRow
from foewright.engine.sides import listed_at
from foewright.rulesets.starfinder.catalogues.conditions import SPECIALS
from foewright.rulesets.starfinder.combat.fighter import (
    BLEEDING_WOUND,
    BREAKING_FREE,
    FORTITUDE,
    HAS_IMAGES,
    IMAGES_LEFT,
    IS_STABLE,
    LOST_EYE,
    LOST_HAND,
    MAIMED_LEG,
    NEGATIVE_LEVEL,
    REFLEX,
    STUNNED,
    UNCONSCIOUS,
    WOUNDED_VITALS,
    StarfinderFighter,
)

UNTIL_ITS_TURN_ENDS = SPECIALS.index("until its turn ends")
WOUND = SPECIALS.index("wound")
SWALLOW = SPECIALS.index("swallow")
ARC = SPECIALS.index("arc")
NEGATIVE_LEVELS = SPECIALS.index("negative levels")
BURNING = SPECIALS.index("burning")
CONFUSION = SPECIALS.index("confusion")
POISON = SPECIALS.index("poison")
CONSTITUTION_POISON = SPECIALS.index("constitution poison")
SWALLOWED = SPECIALS.index("swallowed")
STABILIZE = SPECIALS.index("stabilize")
MIRROR_IMAGE = SPECIALS.index("mirror image")
FORTITUDE_HALVES = SPECIALS.index("fortitude halves")
PINNED = SPECIALS.index("pinned")
STEPS = SPECIALS.index("steps")
#: House ruling: every ability score is 12, so this many steps of 2 points use it up.
STEPS_IN_A_SCORE = 6
#: House ruling: every poison has the usual frequency, of once a round for 6 rounds.
POISON_ROUNDS = 6


def special(
    battle: Battle, me: StarfinderFighter, effect: EffectRow, who: StarfinderFighter
) -> None:
    if effect.special == WOUND:
        _wound(battle, effect, who)
    elif effect.special == ARC:
        _arc(battle, me, effect, who)
    elif effect.special == NEGATIVE_LEVELS:
        _drain(battle, me, effect.amount, who)
    elif effect.special == STABILIZE and who.status == DOWN:
        who.stable = True
        tell(battle, Event.NOTE, who.id, IS_STABLE, 0)
    elif effect.special == MIRROR_IMAGE:
        who.images = die(battle, 4, RollPurpose.CHANCE)
        tell(battle, Event.NOTE, who.id, IMAGES_LEFT, who.images)
    place = place_of(battle, who, effect.condition)
    if place == NONE:
        return
    active = active_at(battle, who.first_condition + place)
    if effect.special == UNTIL_ITS_TURN_ENDS:
        active.at_end = True
    elif effect.special == SWALLOW:
        # The victim is cut free once the swallower has fallen to this many Hit Points.
        active.dc = me.hp - me.max_hp // 4
    elif effect.special == STEPS:
        for _ in range(effect.amount - 1):
            impose(battle, who, effect.condition, ENDLESS)
        if active.stacks >= STEPS_IN_A_SCORE:
            impose(battle, who, UNCONSCIOUS, ENDLESS)


def bursts_image(
    battle: Battle, effect: EffectRow, foe: StarfinderFighter, outcome: Outcome
) -> bool:
    """A hit lands on the caster or any one of its doubles. A miss by 5 or less bursts a double."""
    if effect.tags & AREA_TAG or not foe.images:
        return False
    if outcome < Outcome.HIT:
        bursts = battle.margin >= -5
    else:
        bursts = die(battle, foe.images + 1, RollPurpose.CHANCE) > 1
    if bursts:
        foe.images -= 1
        tell(battle, Event.NOTE, foe.id, IMAGES_LEFT, foe.images)
        if not foe.images:
            end_conditions(battle, foe, 0, HAS_IMAGES)
    return bursts


def _arc(battle: Battle, me: StarfinderFighter, effect: EffectRow, who: StarfinderFighter) -> None:
    """The effect's `ongoing` dice are dealt to an ally of the target within 10 feet of it."""
    side = side_at(battle, who.side)
    for slot in range(side.listed):
        other = listed_at(battle, side, slot)
        if other.id != who.id and gap(battle, who, other) <= 10:
            tell(battle, Event.AIMS, other.id, effect.id, 0)
            damage = roll(battle, effect.ongoing, RollPurpose.DAMAGE)
            deal_damage(battle, me, other, damage, effect.tags | DAMAGE_TAG, 0)
            tell(battle, Event.DAMAGED, other.id, damage, effect.tags)
            return


def _drain(battle: Battle, me: StarfinderFighter, levels: int, who: StarfinderFighter) -> None:
    """Each costs 5 HP and 5 Stamina, and gives 5 temporary HP. As many as its level kill."""
    for _ in range(levels):
        place = impose(battle, who, NEGATIVE_LEVEL, ENDLESS)
        if place == NONE:
            return
        me.temporary_hp += 5
        stamina, who.stamina = max(0, who.stamina - 5), 0
        is_fatal = 0 < who.level <= active_at(battle, who.first_condition + place).stacks
        lose_health(battle, me, who, 5)
        who.stamina = stamina
        if is_fatal:
            kill(battle, me, who)
        tell(battle, Event.CHANGED, who.id, 0, 0)
        if who.status == DEAD:
            return


def _wound(battle: Battle, effect: EffectRow, who: StarfinderFighter) -> None:
    """A severe wound rolls twice. House ruling: it picks a stun, or else the lower roll."""
    d20 = die(battle, 20, RollPurpose.SEVERITY)
    if effect.amount > 1:
        other = die(battle, 20, RollPurpose.SEVERITY)
        d20 = 20 if max(d20, other) == 20 else min(d20, other)
    condition, save = BLEEDING_WOUND, NONE
    if d20 == 20:
        condition, save = STUNNED, FORTITUDE
    elif d20 >= 18:
        condition, save = WOUNDED_VITALS, FORTITUDE
    elif d20 >= 16:
        condition, save = LOST_HAND, REFLEX
    elif d20 >= 14:
        condition, save = MAIMED_LEG, FORTITUDE
    elif d20 >= 11:
        condition, save = LOST_EYE, REFLEX
    if save != NONE and make_save(battle, who, save, effect.dc, 0, 0):
        tell(battle, Event.SAVED, who.id, NONE, 1)
    else:
        impose(battle, who, condition, 1 if condition == STUNNED else ENDLESS)


def special_condition(
    battle: Battle, me: StarfinderFighter, rule: int, active: ActiveCondition
) -> int:
    if rule == CONFUSION:
        is_harmed = die(battle, 100, RollPurpose.CHANCE) <= 25
        return die(battle, 8, RollPurpose.DAMAGE) if is_harmed else 0
    if rule == SWALLOWED and active.source != NONE:
        swallower = fighter_at(battle, active.source)
        if swallower.hp <= active.dc:
            end_condition(battle, me, place_of(battle, me, active.condition))
            return 0
    damage = 0
    for _ in range(active.stacks if active.mean_ongoing > 0 else 0):
        damage += max(0, roll(battle, active.ongoing, RollPurpose.DAMAGE))
    if rule == BURNING:
        active.save, active.dc = REFLEX, 10 + damage - 2 * me.burning_saves
    elif rule == FORTITUDE_HALVES:
        saved = make_save(battle, me, FORTITUDE, active.dc, 0, 0)
        tell(battle, Event.SAVED, me.id, NONE, saved)
        damage = damage // 2 if saved else damage
    elif (rule == POISON) | (rule == CONSTITUTION_POISON):
        damage += _poison(battle, me, rule, active)
    elif rule == PINNED and active.source != NONE:
        _struggle(battle, me, active)
    return damage


def _struggle(battle: Battle, me: StarfinderFighter, active: ActiveCondition) -> None:
    """Acrobatics at -4, against 10 + its holder's KAC. Success takes its standard action."""
    dc = 10 + fighter_at(battle, active.source).kac
    bonus = me.acrobatics - 4
    if 20 + bonus >= dc and die(battle, 20, RollPurpose.CHANCE) + bonus >= dc:
        end_condition(battle, me, place_of(battle, me, active.condition))
        impose(battle, me, BREAKING_FREE, 1)


def _poison(battle: Battle, me: StarfinderFighter, rule: int, active: ActiveCondition) -> int:
    """A failed save is one more step. A success stops the poison, and its steps remain."""
    if active.save == NONE or battle.round - active.since > POISON_ROUNDS:
        return 0
    damage = max(0, active.dc - 10) if rule == CONSTITUTION_POISON else 0
    tags = condition_at(battle, active.condition).tags
    saved = make_save(battle, me, active.save, active.dc, 0, tags)
    tell(battle, Event.SAVED, me.id, NONE, saved)
    if saved:
        active.save = NONE
    else:
        impose(battle, me, active.condition, 0)
    return damage
