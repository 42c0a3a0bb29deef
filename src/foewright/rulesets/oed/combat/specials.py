"""The rules that effects and conditions name as their `special`, in the order of `SPECIALS`."""

from foewright.core.combat.fighter import ABSENT, DEAD, FLED, NONE
from foewright.engine.access import active_at, die, effect_at, fighter_at, roll, roll_damage, tell
from foewright.engine.codes import ENDLESS, Event, RollPurpose
from foewright.engine.conditions import end_conditions, impose
from foewright.engine.damage import deal_damage, kill, lose_health
from foewright.engine.rows import ActiveCondition, Battle, EffectRow
from foewright.rulesets.oed.combat.fighter import (
    ARMOR,
    ARMOR_RUINED,
    ASLEEP,
    BERSERK,
    CHARACTER,
    CONFUSED,
    CONJURED,
    DRAINED,
    FIRST_WEAPON,
    IS_ATTACHED,
    IS_CONCENTRATING,
    IS_PINNED,
    IS_WEBBED,
    PHANTASM,
    PINNED,
    SHIELD,
    SLIME,
    STUNNED,
    TARGET,
    UNCONTROLLED,
    WEAKENED,
    OedFighter,
)
from foewright.rulesets.oed.combat.morale import holds, table_row
from foewright.rulesets.oed.tables import HP_A_BREATH_DIE, SPECIALS, modifier

LEVEL_DRAIN, STRENGTH_DRAIN, SAPPING, GRAPPLE, ATTACH, RUIN_METAL = range(6)
BREATHE, MORALE_CHECK, MIND_BLAST, DRONE, VENOM, SQUEEZE = range(6, len(SPECIALS))
#: What the rules tell as an `Event.NOTE`.
LOSES_STRENGTH, LOSES_WEAPON = range(2)


def special(battle: Battle, me: OedFighter, effect: EffectRow, who: OedFighter) -> None:
    rule = effect.special
    if rule == LEVEL_DRAIN:
        _drain_levels(battle, me, who, effect.amount)
    elif rule == STRENGTH_DRAIN:
        _drain_strength(battle, me, who, effect.amount)
    elif rule == SAPPING:
        _drain_strength(battle, me, who, who.strength // 2 - who.strength_lost)
    elif rule == GRAPPLE:
        strength = modifier(me.strength - me.strength_lost)
        if _wrestles(battle, strength, modifier(who.strength - who.strength_lost)):
            who.pinned_by = strength
            _pin(battle, me, who)
    elif rule == ATTACH:
        me.victim, me.grip_kills = who.id, max(me.grip_kills, effect.amount)
    elif rule == RUIN_METAL:
        _ruin_metal(battle, me, who)
    elif rule == BREATHE:
        _measure_breath(battle, me, effect)
    elif rule == MORALE_CHECK and not who.fearless:
        if not holds(table_row(roll(battle, battle.morale_dice, RollPurpose.MORALE) + who.morale)):
            who.status = FLED
    elif rule == MIND_BLAST:
        if die(battle, 20, RollPurpose.SAVE) + who.intelligence < TARGET:
            impose(battle, who, _blasted(who.intelligence), ENDLESS)
    elif rule == DRONE and die(battle, 10, RollPurpose.CHANCE) > who.level:
        impose(battle, who, ASLEEP, ENDLESS)
    tell(battle, Event.CHANGED, who.id, 0, 0)


def _drain_levels(battle: Battle, me: OedFighter, who: OedFighter, levels: int) -> None:
    """A monster dies at 0 Hit Dice, and a character below level 0."""
    before = int(who.level) - who.levels_lost
    after = before - max(0, levels)
    if after < (0 if who.tags & CHARACTER else 1):
        kill(battle, me, who)
        return
    who.levels_lost += before - after
    for _ in range(levels):
        impose(battle, who, DRAINED, ENDLESS)
    left = max(1, who.hp * max(1, after) // max(1, before))
    who.max_hp = max(1, who.max_hp * max(1, after) // max(1, before))
    lose_health(battle, me, who, max(0, who.hp - left))


def _drain_strength(battle: Battle, me: OedFighter, who: OedFighter, points: int) -> None:
    if points <= 0:
        return
    before = who.strength - who.strength_lost
    who.strength_lost += points
    tell(battle, Event.NOTE, who.id, LOSES_STRENGTH, max(0, before - points))
    if before <= points:
        kill(battle, me, who)
        return
    for _ in range(modifier(before) - modifier(before - points)):
        impose(battle, who, WEAKENED, ENDLESS)


def _wrestles(battle: Battle, own: int, other: int) -> bool:
    """Whether the first wins on d6 + Strength modifier. House ruling: a tie changes nothing."""
    total = die(battle, 6, RollPurpose.CHANCE) + own
    return total > die(battle, 6, RollPurpose.CHANCE) + other


def _pin(battle: Battle, me: OedFighter, who: OedFighter) -> None:
    place = impose(battle, who, PINNED, ENDLESS)
    if place != NONE:
        active_at(battle, who.first_condition + place).source = me.id


def struggle(battle: Battle, me: OedFighter) -> None:
    """One that is webbed or pinned has spent its turn trying to get free."""
    strength = modifier(me.strength - me.strength_lost)
    if me.tags & IS_WEBBED and die(battle, 6, RollPurpose.CHANCE) <= strength:
        end_conditions(battle, me, 0, IS_WEBBED)
    if me.tags & IS_PINNED and _wrestles(battle, strength, me.pinned_by):
        end_conditions(battle, me, 0, IS_PINNED)


def _is_eaten(battle: Battle, eater: OedFighter, plus: int) -> bool:
    return bool(eater.tags & SLIME) or die(battle, 6, RollPurpose.CHANCE) > 1 + plus


def ruin_weapon(battle: Battle, eater: OedFighter, who: OedFighter, weapon: int, plus: int) -> None:
    if not who.ruined >> weapon & 1 and _is_eaten(battle, eater, plus):
        who.ruined |= 1 << weapon
        tell(battle, Event.NOTE, who.id, LOSES_WEAPON, 0)


def _ruin_metal(battle: Battle, me: OedFighter, who: OedFighter) -> None:
    """The first that it still has of its shield, its metal armor and its metal weapons."""
    part, worth, plus = SHIELD, who.shield, who.shield - 1
    if not who.shield or who.ruined >> SHIELD & 1:
        part, worth, plus = ARMOR, who.metal_armor, who.armor_plus
    if worth and not who.ruined >> part & 1:
        if _is_eaten(battle, me, plus):
            who.ruined |= 1 << part
            for _ in range(worth):
                impose(battle, who, ARMOR_RUINED, ENDLESS)
        return
    for weapon in range(FIRST_WEAPON, FIRST_WEAPON + who.metal_weapons):
        if not who.ruined >> weapon & 1:
            ruin_weapon(battle, me, who, weapon, 0)
            return


def _blasted(intelligence: int) -> int:
    if 13 <= intelligence <= 14:
        return CONFUSED
    return BERSERK if 15 <= intelligence <= 16 else STUNNED


def _measure_breath(battle: Battle, me: OedFighter, effect: EffectRow) -> None:
    """Roll the damage of the next effect, once for all its targets.

    A dragon breathes the effect's `ongoing` die for every 6 hp that it has now. Any other monster
    deals its full hit points.
    """
    if effect.id + 1 == effect.next_part:
        return
    breath = effect_at(battle, effect.id + 1)
    if breath.rolled == NONE and me.dragon_hp:
        breath.rolled = roll_damage(battle, max(1, me.hp // HP_A_BREATH_DIE), effect.ongoing, 0, 1)
    elif breath.rolled == NONE:
        breath.rolled = roll_damage(battle, 1, breath.damage, me.max_hp - int(breath.mean), 1)


def special_condition(battle: Battle, me: OedFighter, rule: int, active: ActiveCondition) -> int:
    if rule == VENOM:
        if not me.dies_in:
            me.dies_in = active.since + die(battle, 6, RollPurpose.DURATION)
        if battle.round >= me.dies_in:
            me.status = DEAD
    elif rule == SQUEEZE and me.victim != NONE:
        victim = fighter_at(battle, me.victim)
        tell(battle, Event.AIMS, victim.id, NONE, 0)
        if active.mean_ongoing > 0:
            damage = max(1, roll(battle, active.ongoing, RollPurpose.DAMAGE))
            deal_damage(battle, me, victim, damage, 0, 0)
            tell(battle, Event.DAMAGED, victim.id, damage, 0)
        if me.grip_kills and die(battle, 12, RollPurpose.CHANCE) <= me.grip_kills:
            kill(battle, me, victim)
            tell(battle, Event.CHANGED, victim.id, 0, 0)
    return 0


def let_go(battle: Battle, me: OedFighter) -> None:
    """It lets go of a victim that is out of the fight, and of any if it cannot act itself.

    It has no victim if the blow with which it fastened on was a killing one.
    """
    holds_on = me.tags & IS_ATTACHED and me.listed and me.loses_turn < 100
    if not (holds_on and me.victim != NONE and fighter_at(battle, me.victim).listed):
        me.victim, me.grip_kills = NONE, 0
        end_conditions(battle, me, 0, IS_ATTACHED)


def check_control(battle: Battle, me: OedFighter) -> None:
    """A conjured creature needs its maker's concentration, which ends when the creature is gone."""
    if me.summoner != NONE and me.tags & (CONJURED | PHANTASM) and not me.betrays:
        maker = fighter_at(battle, me.summoner)
        if maker.listed and maker.tags & IS_CONCENTRATING:
            return
        if me.tags & PHANTASM:
            me.status = ABSENT
        else:
            impose(battle, me, UNCONTROLLED, ENDLESS)
    if me.tags & IS_CONCENTRATING:
        summons = standing = 0
        for index in range(battle.size):
            who = fighter_at(battle, index)
            if who.summoner == me.id and who.tags & (CONJURED | PHANTASM):
                summons += 1
                standing += who.listed and not who.betrays
        if summons and not standing:
            end_conditions(battle, me, 0, IS_CONCENTRATING)
