"""What a class can do in a fight besides attack and cast."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from foewright.core.combat.actions import EACH_FIGHT, Action, Effect, Target
from foewright.core.combat.conditions import Condition
from foewright.core.dice import Dice
from foewright.core.words import listed
from foewright.rulesets.adnd2e.tables.casting import (
    DESTROYS,
    DESTROYS_MORE,
    NEVER_TURNS,
    UNDEAD,
    turning_lead,
    turning_roll,
)

_BACKSTAB_BONUS = 4
#: A paladin turns undead as a priest of two levels fewer.
_PALADIN_LAG = 2
_INSPIRED = Condition(name="inspired", attack=1)


def class_actions(class_name: str | None, level: int, attack: Effect | None) -> Iterator[Action]:
    """`attack` is its first in melee, if it has one."""
    if class_name == "cleric":
        yield _turning(level)
    elif class_name == "paladin":
        cure = Effect(heal=Dice(bonus=2 * level))
        yield Action(
            name="lay on hands", target=Target(who="ally", range=5), effects=(cure,), uses=1
        )
        if level > _PALADIN_LAG:
            yield _turning(level - _PALADIN_LAG)
    elif class_name == "thief" and attack:
        yield _backstab(level, attack)
    elif class_name == "bard":
        yield Action(
            name="inspire",
            timing="extra",
            target=Target(who="ally", area="around", radius=10 * level),
            effects=(Effect(condition=_INSPIRED, rounds=Dice(bonus=level)),),
            uses=1,
            tags=(EACH_FIGHT,),
        )


def _turning(level: int) -> Action:
    turn = Effect(only=("undead",), special="turn undead", amount=level, worth=2 * level + 2)
    return Action(
        name="turn undead",
        target=Target(range=60, count=20),
        effects=(turn,),
        uses=1,
        tags=(EACH_FIGHT,),
        note=f"It affects 2d6 undead. What one d20 must reach: {_turning_row(level)}",
    )


def _turning_row(level: int) -> str:
    """Its column of the table, as in `skeleton and zombie turned; ghoul 4`."""

    def result(kind: str) -> str:
        lead = turning_lead(level, UNDEAD.index(kind) + 1)
        if lead >= DESTROYS:
            return "destroyed, with 2d4 more" if lead >= DESTROYS_MORE else "destroyed"
        return {1: "turned", NEVER_TURNS: ""}.get(turning_roll(lead), str(turning_roll(lead)))

    runs = ((listed(list(kinds)), text) for text, kinds in groupby(UNDEAD, result) if text)
    return "; ".join(f"{kinds} {text}" for kinds, text in runs)


def _backstab(level: int, attack: Effect) -> Action:
    """House ruling: a thief gets behind an unaware foe once in a fight."""
    extra = min((level + 3) // 4, 4)
    times = "twice" if extra == 1 else f"{extra + 1} times"
    stab = replace(
        attack,
        name="backstab",
        bonus=(attack.bonus or 0) + _BACKSTAB_BONUS,
        only=("humanoid",),
        only_in=None,
        worth=round(extra * Dice(attack.damage.pools).mean) if attack.damage else 0,
        details={**attack.details, "extra_dice": extra},
    )
    return Action(
        name="backstab",
        effects=(stab,),
        uses=1,
        tags=(EACH_FIGHT,),
        note=f"Against an unaware foe, from behind. Its damage dice count {times}",
    )
