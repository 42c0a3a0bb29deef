"""What reach, senses and traits do to one attack: provoking it, missing outright, its bonus."""

from foewright.core.combat.actions import TOUCH
from foewright.engine.access import die, resource_at
from foewright.engine.codes import (
    AREA_TAG,
    MELEE,
    NO_FULL_ACTIONS,
    NO_MOVING,
    SPELL_TAG,
    STANDARD,
    RollPurpose,
)
from foewright.engine.distance import gap
from foewright.engine.rows import ActionRow, Battle, EffectRow
from foewright.rulesets.starfinder.combat.dying import resolve_left
from foewright.rulesets.starfinder.combat.fighter import (
    HAS_DARKVISION,
    IS_GIANT,
    IS_GOBLINOID,
    IS_IN_DARKNESS,
    IS_MARKED,
    IS_ORC,
    OPPORTUNITY,
    StarfinderFighter,
)

CONCEALMENT = 20


def provokes(
    battle: Battle, me: StarfinderFighter, action: ActionRow, enemy: StarfinderFighter, moved: int
) -> bool:
    """A shot, a spell, and closing on a longer reach provoke. It notes its AC against that.

    House ruling: one that has its move left takes a guarded step out of a 5-foot reach first.
    """
    feet = gap(battle, me, enemy)
    if feet > enemy.reach:
        return False
    if moved > TOUCH and (feet < enemy.reach or (action.melee and me.reach == 0)):
        me.opportunity_ac = me.moving_ac
        return True
    if not action.provokes:
        return False
    is_spell = action.tags & SPELL_TAG != 0
    me.opportunity_ac = me.casting_ac if is_spell else me.shooting_ac
    if action.timing != STANDARD or not me.may_move or me.flags & (NO_MOVING | NO_FULL_ACTIONS):
        return True
    stays_in_reach = feet + TOUCH <= enemy.reach or enemy.step_up_and_strike > 0
    return stays_in_reach and (is_spell or not me.parting_shot)


def miss_chance(
    battle: Battle, me: StarfinderFighter, effect: EffectRow, foe: StarfinderFighter
) -> int:
    hidden = foe.concealed
    if foe.tags & IS_IN_DARKNESS and me.tags & HAS_DARKVISION:
        hidden = 0
    if foe.still_concealment and foe.position == foe.stood_at:
        hidden = max(hidden, CONCEALMENT)
    if effect.attack != MELEE:
        hidden = max(hidden, foe.shot_concealment)
    if foe.tags & IS_MARKED or gap(battle, me, foe) < me.blindsight:
        hidden = 0
    chance = max(me.misses, hidden)
    if me.blind_fight and effect.attack == MELEE:  # it rolls twice
        chance = chance * chance // 100
    if foe.phase and chance < CONCEALMENT and not foe.reacted and resolve_left(battle, foe):
        _spend_resolve(battle, foe)
        foe.reacted, chance = True, CONCEALMENT
    return chance


def attack_edge(me: StarfinderFighter, effect: EffectRow, foe: StarfinderFighter) -> int:
    """What is added to an attack roll for who the two are."""
    edge = -foe.opportunity_ac if effect.tags & OPPORTUNITY else 0
    if me.traditional_enemies and foe.tags & (IS_GOBLINOID | IS_ORC):
        edge += 1
    if foe.traditional_enemies and me.tags & IS_GIANT:
        edge -= 4
    return edge


def mastery_edge(me: StarfinderFighter, foe: StarfinderFighter) -> int:
    """What an elemental's mastery adds to an attack roll and to its damage."""
    edge = -1 if foe.air_mastery and me.flies else 0
    if me.earth_mastery:
        edge += -2 if foe.flies else 1
    return edge


def d20_for(battle: Battle, who: StarfinderFighter, needed: int, purpose: RollPurpose) -> int:
    """An attack roll or a save. House ruling: a daily second roll goes to the first failure."""
    d20 = die(battle, 20, purpose)
    if who.second_rolls_left and d20 < needed:
        who.second_rolls_left -= 1
        return max(d20, die(battle, 20, purpose))
    if who.hopes_left and d20 == 1:
        who.hopes_left -= 1
        return die(battle, 20, purpose)
    if d20 < needed < 20 and (who.resolve_bonus or who.resolve_rolls) and resolve_left(battle, who):
        if d20 > 1 and d20 + who.resolve_bonus >= needed:
            _spend_resolve(battle, who)
            return needed
        if who.resolve_rolls:
            _spend_resolve(battle, who)
            return max(d20, die(battle, 20, purpose))
    return d20


def _spend_resolve(battle: Battle, who: StarfinderFighter) -> None:
    resource_at(battle, who.first_resource).left -= 1


def has_advantage(who: StarfinderFighter, tags: int) -> bool:
    """One that dives for cover rolls twice against an area, and must then get up."""
    if who.dive_for_cover and tags & AREA_TAG:
        who.dived = True
        return True
    return False
