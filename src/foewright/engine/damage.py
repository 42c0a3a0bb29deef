"""Damage, healing and saves: the steps around a game's own arithmetic."""

from foewright.core.combat.fighter import DEAD, DOWN, UP, Fighter
from foewright.engine.access import ATTACKS_ONLY, roll_damage, tell
from foewright.engine.codes import ENDS_ON_DAMAGE, ENDS_ON_HEALING, Event, Outcome
from foewright.engine.conditions import end_conditions, save_modifier
from foewright.engine.hooks import harm, has_advantage, heal, health, lose, protected, saves
from foewright.engine.protections import protection
from foewright.engine.rows import Battle, EffectRow
from foewright.engine.sides import settle


def damage_rolls(outcome: Outcome) -> int:
    """One for a hit and two for a critical hit, in the games that roll those twice."""
    return (outcome >= Outcome.HIT) + (outcome == Outcome.CRITICAL)


def hit_damage(battle: Battle, me: Fighter, effect: EffectRow, times: int) -> int:
    """An attack's damage rolled so many times, with what its maker's conditions add."""
    plus = 0 if ATTACKS_ONLY else me.damage_modifier * effect.least
    return roll_damage(battle, times, effect.damage, plus, effect.least)


def deal_damage(
    battle: Battle, me: Fighter, who: Fighter, damage: int, tags: int, half_tags: int
) -> None:
    """Damage as rolled, through the target's protections. `me` gets the credit for it.

    If `half_tags` is not 0, half of the damage has those tags instead.
    """
    if not ATTACKS_ONLY:
        half = damage // 2 if half_tags else 0
        damage = protected(battle, who, damage - half, tags)
        if half_tags:
            damage += protected(battle, who, half, half_tags)
        absorbed = min(who.temporary_hp, damage)
        who.temporary_hp -= absorbed
        damage -= absorbed
    had = health(who)
    harm(battle, who, damage, tags | half_tags)
    after_loss(battle, me, who, had - health(who))


def lose_health(battle: Battle, me: Fighter, who: Fighter, amount: int) -> None:
    """Harm that no protection or armor lessens."""
    had = health(who)
    lose(battle, who, amount)
    after_loss(battle, me, who, had - health(who))


def kill(battle: Battle, me: Fighter, who: Fighter) -> None:
    who.status = DEAD
    after_loss(battle, me, who, 0)


def after_loss(battle: Battle, me: Fighter, who: Fighter, lost: int) -> None:
    if ATTACKS_ONLY or me.side != who.side:
        me.dealt += lost
    who.taken += lost
    if not ATTACKS_ONLY and lost > 0:
        who.hurt_in = battle.round
        if who.flags & ENDS_ON_DAMAGE:
            end_conditions(battle, who, ENDS_ON_DAMAGE, 0)
    if who.status != UP:
        settle(battle, who)


def give_healing(battle: Battle, who: Fighter, amount: int, reserve: bool) -> None:
    """The dead, and those who have left the fight, cannot be healed."""
    if who.status > DOWN:
        return
    heal(battle, who, amount, reserve)
    tell(battle, Event.HEALED, who.id, amount, 0)
    if amount > 0 and not reserve and who.flags & ENDS_ON_HEALING:
        end_conditions(battle, who, ENDS_ON_HEALING, 0)
    settle(battle, who)


def make_save(battle: Battle, who: Fighter, save: int, dc: int, bonus: int, tags: int) -> bool:
    """A saving throw, with what its conditions add and its protections against these tags."""
    bonus += save_modifier(battle, who, save) + protection(battle, who, tags)[2]
    for _ in range(2 if has_advantage(who, tags) else 1):
        if saves(battle, who, save, dc, bonus):
            return True
    return False
