"""Target 20, critical hits, saves and morale. Each function replaces one of `engine.hooks`."""

from dataclasses import dataclass

from foewright.core.combat.fighter import (
    DEAD,
    DOWN,
    FLED,
    SURRENDERED,
    UP,
    WITHDREW,
    Fighter,
    Losses,
)
from foewright.core.dice import Dice
from foewright.engine.access import die, roll, waits
from foewright.engine.damage import damage_rolls, deal_damage, hit_damage
from foewright.engine.hooks import UNSHAKABLE
from foewright.engine.rows import Battle, Due, EffectRow, Outcome, RollPurpose, game_tags
from foewright.rulesets.oed.combat.morale import (
    FIGHT_TO_DEATH,
    FLEE,
    SURRENDER,
    holds,
    left_alone,
    lost_a_third,
    table_row,
)

TARGET = 20
HELMET_IN_6 = 3
TAGS = ("axe", "club")
AXE, CLUB = game_tags(len(TAGS))
#: The places of the saves in `tables.SAVES`.
SPELLS, BREATH, STONE, WANDS, DEATH = range(5)
#: The one rule that waits for a player's die.
DEATH_SAVE = 0


@dataclass(kw_only=True)
class OedFighter(Fighter):
    hit_dice: Dice
    ac: int
    #: The AC that it has from armor or hide alone, which axes and clubs ask about.
    armor: int
    helmet: bool
    #: Whether it saves against death at 0 hp, as a character does.
    saves_at_zero: bool
    save_spells: int
    save_breath: int
    save_stone: int
    save_wands: int
    save_death: int
    morale: int
    criticals: bool
    max_hp: int = 0
    hp: int = 0


def enter(battle: Battle, me: OedFighter) -> None:
    me.hp = me.max_hp = max(1, roll(battle, me.hit_dice, RollPurpose.HIT_POINTS))


def health(me: OedFighter) -> int:
    return me.hp


def health_lost(me: OedFighter, reserve: bool) -> int:
    return 0 if reserve else me.max_hp - me.hp


def number_needed(effect: EffectRow, foe: OedFighter, bonus: int) -> int:
    """A natural 20 always hits. With criticals, a natural 1 always misses.

    An axe has +2 against chain or better, and a club +4 against plate.
    """
    if effect.tags & (AXE | CLUB):
        bonus += 2 if effect.tags & AXE and foe.armor <= 5 else 0
        bonus += 4 if effect.tags & CLUB and foe.armor <= 3 else 0
    return min(max(TARGET - bonus - foe.ac, 2 if foe.criticals else 1), 20)


def hit_chance(battle: Battle, effect: EffectRow, foe: OedFighter) -> float:
    return (21 - number_needed(effect, foe, effect.bonus)) / 20


def strike(
    battle: Battle, me: OedFighter, effect: EffectRow, foe: OedFighter, bonus: int
) -> Outcome:
    d20 = die(battle, 20, RollPurpose.ATTACK)
    outcome = Outcome.HIT if d20 >= number_needed(effect, foe, bonus) else Outcome.MISS
    if foe.criticals and d20 == 20:
        is_stopped = foe.helmet and die(battle, 6, RollPurpose.HELMET) <= HELMET_IN_6
        outcome = Outcome.HIT if is_stopped else Outcome.CRITICAL
    damage = hit_damage(battle, me, effect, damage_rolls(outcome))
    deal_damage(battle, me, foe, damage, effect.tags, effect.half_tags)
    return outcome


def harm(battle: Battle, who: OedFighter, damage: int, tags: int) -> None:
    who.hp = max(0, who.hp - damage)
    if who.hp == 0 and damage > 0:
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
    return die(battle, 20, RollPurpose.SAVE) + save_bonus(who, save) + bonus >= TARGET


def save_chance(who: OedFighter, save: int, dc: int, bonus: int) -> float:
    return min(max(21 - TARGET + save_bonus(who, save) + bonus, 0), 20) / 20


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
