"""The same monster at other Hit Dice."""

from dataclasses import replace
from random import Random

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.growing import DiceChange, grown, with_action_dice
from foewright.core.ruleset import Rescaled
from foewright.core.words import quoted
from foewright.rulesets.adnd2e.build import build, printed_numbers
from foewright.rulesets.adnd2e.build.attacks import HEAD_START, scaled_damage
from foewright.rulesets.adnd2e.build.experience import dice_worth, xp_for
from foewright.rulesets.adnd2e.build.overrides import unused_overrides, without_unused_overrides
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice, hit_dice
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.by_hit_dice import dice_for_age, points_per_die


def rescale(
    recipe: Adnd2eRecipe, rating: str, rng: Random, content: Content
) -> Rescaled[Adnd2eRecipe]:
    """The recipe at other Hit Dice. Rescaling it back gives the same numbers as before.

    Damage stays as written, and `damage_at` records the Hit Dice that it was written for.
    """
    monster, wanted = build(recipe, content), hit_dice(rating)
    if wanted.caveat:
        raise InputError(f"{quoted(rating)} is not one number of Hit Dice, such as 4 or 6+3")
    unused = unused_overrides(recipe)
    recipe = without_unused_overrides(_printed_as_adjustments(monster))
    written_for = recipe.damage_at or hit_dice(monster.rating)
    moved = recipe.attacks and written_for.count != wanted.count
    recipe = replace(
        recipe, hit_dice=_base(wanted, recipe.age), damage_at=written_for if moved else None
    )
    recipe = grown(
        recipe, monster.hit_dice.count, wanted.count, HEAD_START, _with_dice, scaled_damage
    )
    recipe = _with_morale_moved(recipe, monster, content)
    phrases = (*recipe.special_attacks, *recipe.special_defenses, *(a.note for a in recipe.attacks))
    unmoved = [f"The numbers in {quoted(p)} are text." for p in phrases if any(map(str.isdigit, p))]
    if recipe.spells:
        unmoved.append("Its spells are as listed; remove them for the usual ones of its level.")
    unmoved += (f"It has no {quoted(key)}, so that override is gone." for key in unused)
    return Rescaled(recipe, ("Size and Armor Class do not follow Hit Dice.", *unmoved))


def _with_dice(recipe: Adnd2eRecipe, change: DiceChange) -> Adnd2eRecipe:
    specials = (replace(e, damage=e.damage and change(e.damage)) for e in recipe.specials)
    return with_action_dice(replace(recipe, specials=tuple(specials)), change, attacks=True)


def _base(wanted: HitDice, age: int | None) -> HitDice:
    """The base Hit Dice that give a dragon the `wanted` ones at its age."""
    gained = dice_for_age(age)
    if age and (not wanted.in_dice or wanted.count <= gained):
        raise InputError(f"at age category {age} it has at least {max(gained, 0) + 1} Hit Dice")
    return wanted.plus(-gained)


def _printed_as_adjustments(monster: Adnd2eCreature) -> Adnd2eRecipe:
    """The recipe with its printed THAC0, hit points and XP as differences from the tables.

    The numbers are the same, but they now follow a change of Hit Dice.
    """
    recipe = replace(monster.recipe, thac0=None, xp=None, hp=None)
    for key, printed in printed_numbers(monster.recipe, monster.hit_dice).items():
        difference = printed - (monster.stats[key].by_rules or 0)
        if key == "morale" or not difference:
            continue
        per_die = None if recipe.class_ else points_per_die(monster.hit_dice, printed)
        if key == "hp" and per_die is not None:
            recipe = replace(recipe, hp_per_die=per_die)
        elif key == "xp":
            dice = dice_worth(printed)
            recipe = replace(recipe, xp_extra_dice=dice - monster["xp_hit_dice"])
            recipe = _adjusted(recipe, "xp", printed - xp_for(dice))
        else:
            recipe = _adjusted(recipe, key, difference)
    return recipe


def _with_morale_moved(
    recipe: Adnd2eRecipe, before: Adnd2eCreature, content: Content
) -> Adnd2eRecipe:
    """A printed morale keeps its words, and is adjusted by as much as the table changes."""
    if recipe.morale is None or len(recipe.morale.values) > 1:  # it has its own rows by Hit Dice
        return recipe
    old, new = before.stats["morale"], build(recipe, content).stats["morale"]
    return _adjusted(recipe, "morale", (new.by_rules or 0) - (old.by_rules or 0))


def _adjusted(recipe: Adnd2eRecipe, key: str, by: float) -> Adnd2eRecipe:
    adjust = {**recipe.adjust, key: recipe.adjust.get(key, 0) + by}
    if not adjust[key]:
        del adjust[key]
    return replace(recipe, adjust=adjust)
