"""Warnings and notes about a monster's recipe."""

from collections.abc import Iterator, Mapping

from foewright.core.content import Content
from foewright.core.creature import Finding, note, warning
from foewright.core.explained import Stat
from foewright.core.words import listed, quoted, slug
from foewright.rulesets.adnd2e.build.overrides import unused_overrides
from foewright.rulesets.adnd2e.catalogues import FORMS
from foewright.rulesets.adnd2e.creature import Anatomy
from foewright.rulesets.adnd2e.notation.hit_dice import HitDice
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe

_FIELD_NAMES = {"hit_dice": "Hit Dice", "size": "Size", "ac": "AC", "movement": "Movement"}
#: A fighter's d10 with the best Constitution bonus.
_MOST_HP_A_DIE = 15


def check(
    recipe: Adnd2eRecipe,
    hit_dice: HitDice,
    anatomy: Anatomy,
    stats: Mapping[str, Stat],
    content: Content,
) -> Iterator[Finding]:
    for field in ("hit_dice", "size", "ac", "movement"):
        if caveat := getattr(recipe, field).caveat:
            yield note(f"{_FIELD_NAMES[field]} {caveat}", field)
    for field in ("thac0", "morale", "xp", "intelligence"):
        if (entry := getattr(recipe, field)) and (caveat := entry.caveat_at(hit_dice.count)):
            yield note(f"{stats[field].label} {caveat}", field)
    if recipe.age and recipe.thac0:
        yield note("THAC0 follows the Hit Dice at this age, not the printed value", "thac0")
    if not recipe.age and "base" in recipe.hit_dice.text.lower():
        yield note("these are base values; give age (1 to 12) for a dragon of that age", "age")
    bare, ac = stats["ac_ignoring_armor"], stats["ac"]
    if (bare.value or 0) < (ac.value or 0):
        yield warning(
            f"its speed gives it AC {bare.text} when armor is ignored, better than its listed "
            f"AC {ac.text}; set ac_ignoring_armor to {ac.text} if that is unwanted",
            "ac",
        )
    if hit_dice.count and stats["hp"].value is not None and stats["hp"].value < 1:
        yield warning("it has no hit points left", "adjust")
    if recipe.hp and hit_dice.points.pools:
        most = max(hit_dice.points.highest, _MOST_HP_A_DIE * hit_dice.count + hit_dice.bonus)
        if not hit_dice.points.lowest <= recipe.hp <= most:
            yield warning(
                f"{hit_dice.label} Hit Dice cannot give {recipe.hp} hit points; remove hp to let "
                "them follow the Hit Dice",
                "hp",
            )
    if anatomy.body.name in ("human", "ogre", "giant") and anatomy.size not in anatomy.body.sizes:
        sizes = listed(anatomy.body.sizes, "or")
        yield note(f"the {anatomy.body.name} type is size {sizes}; the chart is the same", "body")
    for attack in recipe.attacks:
        if attack.damage is None and content[FORMS][attack.form].damage is None:
            name = attack.name or attack.form
            yield note(f"{name} has no damage given; a house ruling sets it by size", "attacks")
    for key in unused_overrides(recipe):
        field = "adjust" if key in recipe.adjust else "set"
        yield warning(f"it has no {quoted(key)}, so that override does nothing; remove it", field)
    for guess in recipe.guessed:
        yield note(
            f"its {guess} had to be guessed; check, then remove it from guessed", slug(guess)
        )
