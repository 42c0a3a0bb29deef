"""The d20 rolls that attacks and saves share, and the saves themselves."""

from foewright.engine.access import die
from foewright.engine.codes import RollPurpose
from foewright.engine.rows import Battle
from foewright.rulesets.starfinder.combat.edges import d20_for
from foewright.rulesets.starfinder.combat.fighter import StarfinderFighter


def succeeds(d20: int, bonus: int, number: int) -> bool:
    """An attack or a save: a natural 1 fails and a natural 20 does not."""
    return (d20 == 20) | ((d20 > 1) & (d20 + bonus >= number))


def winning_faces(bonus: int, number: int) -> int:
    return min(max(21 + bonus - number, 1), 19)


def save_bonus(who: StarfinderFighter, save: int) -> int:
    return (who.fortitude, who.reflex, who.will)[save]


def saves(battle: Battle, who: StarfinderFighter, save: int, dc: int, bonus: int) -> bool:
    bonus += save_bonus(who, save)
    if succeeds(d20_for(battle, who, dc - bonus, RollPurpose.SAVE), bonus, dc):
        return True
    of_its_kind = (who.fortitude_rerolls, who.reflex_rerolls, who.will_rerolls)[save]
    if who.saves_rerolled >= who.save_rerolls + of_its_kind:
        return False
    who.saves_rerolled += 1
    return succeeds(die(battle, 20, RollPurpose.SAVE), bonus + who.reroll_bonus, dc)


def save_chance(who: StarfinderFighter, save: int, dc: int, bonus: int) -> float:
    return winning_faces(save_bonus(who, save) + bonus, dc) / 20
