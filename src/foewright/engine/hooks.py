"""What a game writes. A function of the same name in its `combat/rules.py` replaces each of these.

They are compiled with the steps, so they keep to integers, floats and rows. They may call the
steps of `damage` and `conditions`, and must import by name any function that they call.
"""

from typing import Any

from foewright.core.combat.fighter import UP, Fighter, Losses
from foewright.engine.codes import Outcome
from foewright.engine.protections import after_protections
from foewright.engine.rows import ActionRow, ActiveCondition, Battle, EffectRow

#: What `morale_result` gives for a side that makes no more checks.
UNSHAKABLE = -1


def enter(battle: Battle, me: Fighter) -> None:
    """Make the game's own fields fresh for a fight, and roll any hit points."""
    raise NotImplementedError


def health(me: Fighter) -> int:
    """What it has left to lose. The harm that an effect does is the fall in this."""
    raise NotImplementedError


def health_lost(me: Fighter, reserve: bool) -> int:
    """How much healing it could take: of its `reserve`, such as Stamina, or of its hit points."""
    raise NotImplementedError


def wounds_of(me: Any) -> tuple[int, int, int]:
    """Its full hit points, how many of them it has lost, and how much of its reserve.

    As it stands, this and `set_wounds` are for a game whose fighters have `hp` and `max_hp`.
    """
    return me.max_hp, me.max_hp - me.hp, 0


def set_wounds(me: Any, full: int, lost: int, reserve_lost: int) -> None:
    """Give a fresh fighter what `wounds_of` gave earlier. One that is up keeps at least 1.

    `full` is 0 if the hit points that it has just rolled are to stand.
    """
    me.max_hp = full or me.max_hp
    me.hp = max(1, me.max_hp - lost) if me.status == UP else min(0, me.max_hp - lost)


def strike(battle: Battle, me: Fighter, effect: EffectRow, foe: Fighter, bonus: int) -> Outcome:
    """One attack, from its roll to `damage.deal_damage`. `bonus` has both fighters' conditions."""
    raise NotImplementedError


def hit_chance(battle: Battle, effect: EffectRow, foe: Fighter) -> float:
    """About how often the attack hits. It must use only numbers that no fight changes."""
    raise NotImplementedError


def saves(battle: Battle, who: Fighter, save: int, dc: int, bonus: int) -> bool:
    """Roll one of the game's `Combat.saves`. `bonus` has its conditions and protections."""
    raise NotImplementedError


def has_advantage(who: Fighter, tags: int) -> bool:
    """Whether it rolls a failed save again, against an effect with these tags."""
    return False


def save_chance(who: Fighter, save: int, dc: int, bonus: int) -> float:
    """About how often that succeeds. It must use only numbers that no fight changes."""
    raise NotImplementedError


def harm(battle: Battle, who: Fighter, damage: int, tags: int) -> None:
    """Take damage that has got past its protections, and set its status. `damage` may be 0."""
    raise NotImplementedError


def heal(battle: Battle, who: Fighter, amount: int, reserve: bool) -> None:
    """Restore up to `amount` to one that is up or down, and stand it up if that is enough."""
    raise NotImplementedError


def lose(battle: Battle, who: Fighter, amount: int) -> None:
    """Lose just this much, whatever its armor, as to bleeding."""
    harm(battle, who, amount, 0)


def protected(battle: Battle, who: Fighter, damage: int, tags: int) -> int:
    """What is left of damage with these tags after immunity, resistance and the like."""
    return after_protections(battle, who, damage, tags)


def expected_harm(effect: EffectRow, foe: Fighter, share: float, less: float) -> float:
    """The mean fall in health when `share` of the effect's damage counts, `less` a fixed amount."""
    lowest, highest = effect.lowest * share - less, effect.highest * share - less
    if lowest >= 0:
        return effect.mean * share - less
    # The dice are taken to be spread evenly between their ends.
    return highest * (highest + 1) / (2 * (highest - lowest + 1)) if highest > 0 else 0.0


def after_save(who: Fighter, effect: EffectRow, damage: int) -> int:
    """The damage that is left after a save has succeeded."""
    return damage * effect.saved_percent // 100


def resists_magic(battle: Battle, action: ActionRow, foe: Fighter) -> bool:
    """Roll for a target with `magic_resistance`, against an action with a `caster_level`."""
    return False


def resist_chance(action: ActionRow, foe: Fighter) -> float:
    return 0.0


def is_spoiled(battle: Battle, me: Fighter, action: ActionRow, hurt_just_now: bool) -> bool:
    """Whether a spell is lost as it is cast. `hurt_just_now` is by a reaction that it provoked."""
    return False


def miss_chance(battle: Battle, me: Fighter, effect: EffectRow, foe: Fighter) -> int:
    """The percent chance that an attack misses before it is rolled, as in the dark."""
    return max(me.misses, foe.concealed)


def provokes(battle: Battle, me: Fighter, action: ActionRow, enemy: Fighter, moved: int) -> bool:
    """Whether an action, after a move of so many feet, lets an enemy in reach react first."""
    return action.provokes


def price(me: Fighter, action: ActionRow, foe: Fighter, amount: int) -> int:
    """What one of an action's costs comes to against this target."""
    return amount


def holds_back(battle: Battle, me: Fighter, action: ActionRow, foe: Fighter) -> bool:
    """Whether it would rather save what the action costs. This is a tactic, and binds no GM."""
    return False


def declines(battle: Battle, me: Fighter, action: ActionRow) -> bool:
    """Whether it passes over an action this turn, as an archer does in melee. This binds no GM.

    It may roll dice only for an action with a priority, since any other may go unweighed.
    """
    return False


def delay(battle: Battle, me: Fighter) -> int:
    """What it adds to its side's initiative roll this round, if `Combat.adds_delays`."""
    return 0


def surprise_chance(battle: Battle, side: int) -> int:
    """A side's chance in 6 of being surprised, in a fight in which surprise is rolled."""
    return battle.surprise


def start_of_turn(battle: Battle, me: Fighter) -> None:
    """Regeneration and the like. It is called for one that is down, too."""


def end_of_turn(battle: Battle, me: Fighter) -> None:
    """It is called for one that is down, too."""


def special(battle: Battle, me: Fighter, effect: EffectRow, who: Fighter) -> None:
    """Carry out `effect.special`, which is a place in the game's `Combat.specials`."""


def special_condition(battle: Battle, me: Fighter, rule: int, active: ActiveCondition) -> int:
    """A condition's `special`, as its bearer's turn starts. It gives the damage to lose."""
    return 0


def due_rule(battle: Battle, who: Fighter, rule: int) -> None:
    """A rule of the game's own that it let wait with `access.waits`, such as a death save.

    It lapses if the fighter is up, unless `waits` was given a second number that is not 0.
    """


def morale_due(losses: Losses) -> bool:
    return False


def morale_result(leader: Fighter, losses: Losses, roll: int, modifier: int) -> int:
    """`UP` if they fight on, `UNSHAKABLE`, or the status in which they leave the fight."""
    return UP
