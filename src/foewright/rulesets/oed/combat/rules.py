"""Target 20, critical hits, saves and morale. Each function replaces one of `engine.hooks`."""

from foewright.core.combat.fighter import DEAD, DOWN, FLED, NONE, SURRENDERED, UP, WITHDREW, Losses
from foewright.engine.access import ATTACKS_ONLY, detail, die, roll, side_at, waits
from foewright.engine.codes import HELPLESS, MELEE, Due, Outcome, RollPurpose
from foewright.engine.damage import damage_rolls, deal_damage, hit_damage
from foewright.engine.distance import gap
from foewright.engine.hooks import UNSHAKABLE
from foewright.engine.rows import ActionRow, Battle, EffectRow
from foewright.engine.sides import listed_at
from foewright.rulesets.oed.combat.fighter import (
    ALERT,
    AXE,
    CLUB,
    DETECTS,
    DODGES_GIANTS,
    EATS_METAL,
    GIANT,
    HEAD,
    IS_ATTACHED,
    IS_PINNED,
    IS_POISONED,
    IS_WEBBED,
    METAL,
    MISSILE,
    PAST_SHIELDS,
    PLUS,
    SHIELD,
    TARGET,
    UNSEEN,
    OedFighter,
)
from foewright.rulesets.oed.combat.morale import (
    FIGHT_TO_DEATH,
    FLEE,
    SURRENDER,
    holds,
    left_alone,
    lost_a_third,
    table_row,
)
from foewright.rulesets.oed.combat.specials import (
    check_control,
    let_go,
    ruin_weapon,
    special,
    special_condition,
    struggle,
)
from foewright.rulesets.oed.combat.tactics import declines
from foewright.rulesets.oed.tables import DRAGON_HP_A_HIT_DIE

#: The hooks that other modules hold.
__all__ = ["declines", "special", "special_condition"]

HELMET_IN_6 = 3
HP_A_HEAD = 6
#: The place of the save against death in `tables.SAVES`.
DEATH = 4
#: The one rule that waits for a player's die.
DEATH_SAVE = 0
#: Magic resistance is listed against a caster of this level.
RESISTED_LEVEL = 11


def enter(battle: Battle, me: OedFighter) -> None:
    me.hp = me.max_hp = max(1, roll(battle, me.hit_dice, RollPurpose.HIT_POINTS))
    if not ATTACKS_ONLY:
        me.levels_lost = me.strength_lost = me.ruined = me.dies_in = me.grip_kills = 0
        me.victim, me.breath_roll, me.pinned_by = NONE, 0, 0


def start_of_turn(battle: Battle, me: OedFighter) -> None:
    if ATTACKS_ONLY:
        return
    if me.regeneration and me.status == UP:
        me.hp = min(me.max_hp, me.hp + me.regeneration)
    if me.breathes:
        me.breath_roll = roll(battle, battle.morale_dice, RollPurpose.RECHARGE)  # also 2d6
    if me.victim != NONE or me.tags & IS_ATTACHED:
        let_go(battle, me)
    if me.dies_in and not me.tags & IS_POISONED:
        me.dies_in = 0
    if me.conditions or me.summoner != NONE:
        check_control(battle, me)


def end_of_turn(battle: Battle, me: OedFighter) -> None:
    if not ATTACKS_ONLY and me.tags & (IS_WEBBED | IS_PINNED):
        struggle(battle, me)


def health(me: OedFighter) -> int:
    return me.hp


def health_lost(me: OedFighter, reserve: bool) -> int:
    return 0 if reserve else me.max_hp - me.hp


def number_needed(effect: EffectRow, foe: OedFighter, bonus: int) -> int:
    """A natural 20 always hits. With criticals, a natural 1 always misses.

    An axe has +2 against chain or better, and a club +4 against plate. A flail ignores shields.
    """
    if effect.tags & (AXE | CLUB | PAST_SHIELDS):
        bonus += 2 if effect.tags & AXE and foe.armor <= 5 else 0
        bonus += 4 if effect.tags & CLUB and foe.armor <= 3 else 0
        bonus += foe.shield if effect.tags & PAST_SHIELDS and not foe.ruined >> SHIELD & 1 else 0
    return min(max(TARGET - bonus - foe.ac, 2 if foe.criticals else 1), 20)


def hit_chance(battle: Battle, effect: EffectRow, foe: OedFighter) -> float:
    return (21 - number_needed(effect, foe, effect.bonus)) / 20


def strike(
    battle: Battle, me: OedFighter, effect: EffectRow, foe: OedFighter, bonus: int
) -> Outcome:
    if not ATTACKS_ONLY:
        if (detail(battle, effect, HEAD) - 1) * HP_A_HEAD >= me.hp > 0:  # that head is dead
            return Outcome.MISS
        if foe.flags & HELPLESS and effect.attack == MELEE:
            full = max(1, int(effect.highest) + me.damage_modifier) * effect.least
            battle.margin = 0
            deal_damage(battle, me, foe, full, effect.tags, effect.half_tags)
            return Outcome.HIT
        bonus += circumstances(battle, me, effect, foe)
    d20 = die(battle, 20, RollPurpose.ATTACK)
    outcome = Outcome.HIT if d20 >= number_needed(effect, foe, bonus) else Outcome.MISS
    if foe.criticals and d20 == 20 and foe.has_vitals:
        is_stopped = foe.helmet and die(battle, 6, RollPurpose.HELMET) <= HELMET_IN_6
        outcome = Outcome.HIT if is_stopped else Outcome.CRITICAL
    damage = hit_damage(battle, me, effect, damage_rolls(outcome))
    deal_damage(battle, me, foe, damage, effect.tags, effect.half_tags)
    if not ATTACKS_ONLY:
        battle.margin = d20 + bonus + foe.ac - TARGET
        weapon = detail(battle, effect, METAL)
        if weapon and outcome >= Outcome.HIT and foe.tags & EATS_METAL:
            ruin_weapon(battle, foe, me, weapon, detail(battle, effect, PLUS))
    return outcome


def circumstances(battle: Battle, me: OedFighter, effect: EffectRow, foe: OedFighter) -> int:
    """What the moment adds to an attack roll: range, sight, size and a helpless target."""
    bonus = dragon_bonus(me)
    if effect.tags & MISSILE:
        bonus -= gap(battle, me, foe) // 10
    if foe.flags & HELPLESS:
        bonus += 6
    if me.tags & UNSEEN and not (foe.tags & DETECTS or me.is_simplified):
        bonus += 4
    if foe.tags & UNSEEN and not me.tags & DETECTS:
        bonus -= 4
    if me.tags & GIANT and foe.tags & DODGES_GIANTS:
        bonus -= 4
    if me.from_behind and die(battle, 6, RollPurpose.CHANCE) <= me.from_behind:
        bonus += 2
    return bonus


def dragon_bonus(me: OedFighter) -> int:
    """A dragon attacks and saves at a third of the hit points that it rolled for this fight."""
    if not me.dragon_hp:
        return 0
    return me.max_hp // DRAGON_HP_A_HIT_DIE - me.dragon_hp // DRAGON_HP_A_HIT_DIE


def harm(battle: Battle, who: OedFighter, damage: int, tags: int) -> None:
    # One comparison, since a separate test for a miss would be a branch that cannot be foreseen.
    falls = damage >= max(1, who.hp)
    who.hp = max(0, who.hp - damage)
    if falls:
        who.status = DOWN if who.saves_at_zero else DEAD
        if who.saves_at_zero and not waits(battle, Due.RULE, who.id, DEATH_SAVE, 0):
            due_rule(battle, who, DEATH_SAVE)


def due_rule(battle: Battle, who: OedFighter, rule: int) -> None:
    """The save against death: helpless but stable on a success, and dead on a failure."""
    if who.status == DOWN and not saves(battle, who, DEATH, 0, 0):
        who.status = DEAD


def heal(battle: Battle, who: OedFighter, amount: int, reserve: bool) -> None:
    who.hp += min(amount, health_lost(who, reserve))
    if who.hp > 0:
        who.status = UP


def save_bonus(who: OedFighter, save: int) -> int:
    return (who.save_spells, who.save_breath, who.save_stone, who.save_wands, who.save_death)[save]


def saves(battle: Battle, who: OedFighter, save: int, dc: int, bonus: int) -> bool:
    bonus += save_bonus(who, save) + dragon_bonus(who)
    d20 = die(battle, 20, RollPurpose.SAVE)
    return d20 + bonus >= TARGET and not (d20 == 1 and who.is_simplified)


def save_chance(who: OedFighter, save: int, dc: int, bonus: int) -> float:
    return min(max(21 - TARGET + save_bonus(who, save) + bonus, 0), 20 - who.is_simplified) / 20


def after_save(who: OedFighter, effect: EffectRow, damage: int) -> int:
    return 0 if effect.tags & who.resists else damage * effect.saved_percent // 100


def resistance(action: ActionRow, foe: OedFighter) -> int:
    """The percent of this caster's spells that fail against it."""
    return min(max(foe.magic_resistance + 5 * (RESISTED_LEVEL - action.caster_level), 0), 100)


def resist_chance(action: ActionRow, foe: OedFighter) -> float:
    return resistance(action, foe) / 100


def resists_magic(battle: Battle, action: ActionRow, foe: OedFighter) -> bool:
    return die(battle, 100, RollPurpose.RESISTANCE) <= resistance(action, foe)


def surprise_chance(battle: Battle, side: int) -> int:
    """It rises if all of the other side are stealthy, and one alert creature warns its side."""
    if ATTACKS_ONLY:
        return battle.surprise
    own, other, stealth = side_at(battle, side), side_at(battle, 1 - side), 6
    for slot in range(own.listed):
        if listed_at(battle, own, slot).tags & ALERT:
            return 0
    for slot in range(other.listed):
        stealth = min(stealth, listed_at(battle, other, slot).stealth)
    return battle.surprise + stealth


def morale_due(losses: Losses) -> bool:
    size, before, standing, leader_fell = losses
    a_third = lost_a_third(standing, size) and not lost_a_third(before, size)
    return a_third or leader_fell or left_alone(standing, size)


def morale_result(leader: OedFighter, losses: Losses, roll: int, modifier: int) -> int:
    row = table_row(roll + leader.morale + modifier)
    if holds(row):
        return UNSHAKABLE if row == FIGHT_TO_DEATH else UP
    if row == SURRENDER:
        return SURRENDERED
    return FLED if row == FLEE else WITHDREW
