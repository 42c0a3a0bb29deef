"""Reactions and auras. They wait on a stack, and are carried out once the action under way ends."""

from foewright.core.combat.fighter import Fighter
from foewright.engine.access import action_at, waiting_at
from foewright.engine.codes import FALLS
from foewright.engine.rows import Battle


def push(battle: Battle, who: int, action: int, target: int) -> None:
    """The last action pushed is the first to be carried out."""
    waiting = waiting_at(battle, battle.waiting)
    waiting.who, waiting.action, waiting.target = who, action, target
    battle.waiting += 1


def set_off(battle: Battle, who: Fighter, trigger: int, cause: int) -> None:
    """Push each of a fighter's actions that has this trigger, aimed at the fighter `cause`.

    A reaction sets off no other, except for what happens when a creature falls.
    """
    if not who.triggers >> trigger & 1 or (battle.reacting and trigger != FALLS):
        return
    for index in range(who.last_action - 1, who.first_triggered - 1, -1):
        if action_at(battle, index).trigger == trigger:
            push(battle, who.id, index, cause)
