"""The same monster with other Hit Dice."""

from dataclasses import replace

from foewright.core.ruleset import Rescaled
from foewright.core.shapes import Validation
from foewright.rulesets.oed.notation import HIT_DICE, HitDice
from foewright.rulesets.oed.recipe import OedRecipe


def rescale_monster(old: OedRecipe, was: HitDice, rating: str) -> Rescaled[OedRecipe]:
    """Its hit points, attack bonus, saves and morale follow its Hit Dice.

    House ruling: fixed hit points and Equivalent Hit Dice change in proportion.
    """
    validation = Validation()
    now: HitDice = validation.value(HIT_DICE, rating, ("hit_dice",))
    validation.close()
    if now == was:
        return Rescaled(old)
    ratio = max(1.0, now.dice.mean) / max(1.0, was.dice.mean)
    new = replace(old, hit_dice=now)
    notes = []
    if old.hp is not None:
        new = replace(new, hp=min(max(1, round(old.hp * ratio)), 1_000_000))
    if old.ehd is not None:
        new = replace(new, ehd=min(max(1, round(old.ehd * ratio)), 1_000))
        notes.append("Its Equivalent Hit Dice are scaled in proportion, and not measured.")
    if old.attacks or old.damage or old.special:
        notes.append("Its listed attacks, damage and special abilities stay as they were.")
    return Rescaled(new, tuple(notes))
