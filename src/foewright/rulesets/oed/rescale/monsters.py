"""The same monster with other Hit Dice."""

from dataclasses import replace
from functools import partial

from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.core.growing import DiceChange, grown, with_action_dice
from foewright.core.ruleset import Rescaled
from foewright.core.shapes import Pick
from foewright.rulesets.oed.catalogues import SPECIAL_ABILITIES
from foewright.rulesets.oed.notation import HIT_DICE, HitDice
from foewright.rulesets.oed.recipe import OedRecipe

#: The dice of its own actions stay in proportion to its Hit Dice and so many more.
_HEAD_START = 7


def rescale_monster(
    old: OedRecipe, was: HitDice, rating: str, content: Content
) -> Rescaled[OedRecipe]:
    """Its hit points, attack bonus, saves and morale follow its Hit Dice.

    House ruling: fixed hit points and Equivalent Hit Dice change in proportion.
    """
    now: HitDice = HIT_DICE.checked(rating, path=("hit_dice",))
    if now == was:
        return Rescaled(old)
    ratio = max(1.0, now.dice.mean) / max(1.0, was.dice.mean)
    new = grown(
        replace(old, hit_dice=now), was.rank, now.rank, _HEAD_START, partial(_with_dice, content)
    )
    notes = []
    if old.hp is not None:
        new = replace(new, hp=min(max(1, round(old.hp * ratio)), 1_000_000))
    if old.ehd is not None:
        new = replace(new, ehd=min(max(1, round(old.ehd * ratio)), 1_000))
        notes.append("Its Equivalent Hit Dice are scaled in proportion, and not measured.")
    if old.attacks or old.damage or old.special:
        notes.append(
            "Its listed attacks, damage and special abilities stay, but for the dice of a breath."
        )
    return Rescaled(new, tuple(notes))


def _with_dice(content: Content, recipe: OedRecipe, change: DiceChange) -> OedRecipe:
    """Those of its own actions, and the number of dice in a breath."""

    def changed(pick: Pick) -> Pick:
        entry, count = content[SPECIAL_ABILITIES].get(pick.name), pick.given.get("n", 0)
        if not (entry and entry.n_is == "dice" and count > 0):
            return pick
        return Pick(pick.name, {**pick.given, "n": min(change(Dice(bonus=count)).bonus, 100)})

    return with_action_dice(replace(recipe, special=tuple(map(changed, recipe.special))), change)
