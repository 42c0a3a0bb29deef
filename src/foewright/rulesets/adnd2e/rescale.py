"""The same monster at other Hit Dice."""

from dataclasses import replace
from random import Random

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.ruleset import Rescaled
from foewright.core.words import quoted
from foewright.rulesets.adnd2e.build import build, printed_numbers
from foewright.rulesets.adnd2e.build.experience import dice_worth, xp_for
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice, hit_dice
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.by_hit_dice import dice_for_age


def rescale(
    recipe: Adnd2eRecipe, rating: str, rng: Random, content: Content
) -> Rescaled[Adnd2eRecipe]:
    """Damage stays as written, with the Hit Dice it was written for, so going back is exact."""
    monster, wanted = build(recipe, content), hit_dice(rating)
    if wanted.caveat:
        raise InputError(f"{quoted(rating)} is not one number of Hit Dice, such as 4 or 6+3")
    recipe = _printed_as_adjustments(monster)
    written_for = recipe.damage_at or hit_dice(monster.rating)
    moved = recipe.attacks and written_for.count != wanted.count
    recipe = replace(
        recipe, hit_dice=_base(wanted, recipe.age), damage_at=written_for if moved else None
    )
    phrases = (*recipe.special_attacks, *recipe.special_defenses, *(a.note for a in recipe.attacks))
    unmoved = [f"The numbers in {quoted(p)} are text." for p in phrases if any(map(str.isdigit, p))]
    return Rescaled(recipe, ("Size and Armor Class do not follow Hit Dice.", *unmoved))


def _base(wanted: HitDice, age: int | None) -> HitDice:
    gained = dice_for_age(age)
    if age and (not wanted.in_dice or wanted.count <= gained):
        raise InputError(f"at age category {age} it has at least {max(gained, 0) + 1} Hit Dice")
    return wanted.plus(-gained)


def _printed_as_adjustments(monster: Adnd2eCreature) -> Adnd2eRecipe:
    """Printed numbers become departures from the rules, which can follow the Hit Dice."""
    recipe, dice = monster.recipe, monster.hit_dice
    adjust, per_die = dict(recipe.adjust), recipe.hp_per_die

    def depart(key: str, by: float) -> None:
        adjust[key] = adjust.get(key, 0) + by

    for key, value in printed_numbers(recipe, dice).items():
        by_rules = monster.stats[key].by_rules or 0
        if value == by_rules:
            continue
        if key == "hp" and dice.in_dice:
            per_die = round((value - dice.bonus) / dice.count, 3)
        elif key == "xp" and "xp_hit_dice" not in recipe.set_:
            depart("xp_hit_dice", dice_worth(value) - monster["xp_hit_dice"])
            depart("xp", value - xp_for(dice_worth(value)))
        else:
            depart(key, value - by_rules)
    kept = {key: by for key, by in adjust.items() if by}
    return replace(
        recipe, thac0=None, morale=None, xp=None, hp=None, hp_per_die=per_die, adjust=kept
    )
