"""The skill check of an operative's trick attack.

The attack's effect has the `special` "trick check", its skill bonus as `amount`, and its extra
damage as `ongoing`.
"""

from foewright.engine.access import die
from foewright.engine.codes import RollPurpose
from foewright.engine.conditions import end_conditions, impose
from foewright.engine.protections import protection
from foewright.engine.rows import Battle, EffectRow
from foewright.rulesets.starfinder.catalogues.conditions import SPECIALS
from foewright.rulesets.starfinder.combat.fighter import (
    IS_FLAT_FOOTED,
    IS_TRICKED,
    TRICKED,
    StarfinderFighter,
)

TRICK_CHECK = SPECIALS.index("trick check")
#: From this level a character can take 10 on the check.
SKILL_MASTERY = 7


def plays_trick(
    battle: Battle, me: StarfinderFighter, effect: EffectRow, foe: StarfinderFighter
) -> bool:
    """Roll against 20 + the target's CR. On a success it is tricked, which riders can ask for."""
    needed = 20 + int(foe.level) - effect.amount
    takes_ten = me.character and me.level >= SKILL_MASTERY and needed <= 10
    if takes_ten or die(battle, 20, RollPurpose.CHANCE) >= needed:
        impose(battle, foe, TRICKED, 1)
        return True
    end_conditions(battle, foe, 0, IS_TRICKED)
    return False


def off_guard(battle: Battle, foe: StarfinderFighter) -> int:
    """The AC that a trick takes away: none from one that is flat-footed already, or cannot be."""
    if foe.tags & IS_FLAT_FOOTED or protection(battle, foe, IS_FLAT_FOOTED)[0] == 0:
        return 0
    return 2
