"""Overrides of an attack, a movement rate or a body part that the monster no longer has."""

import re
from dataclasses import replace

from foewright.core.words import slug
from foewright.rulesets.adnd2e.build.attacks import attack_keys
from foewright.rulesets.adnd2e.build.characters import weapon_keys
from foewright.rulesets.adnd2e.build.defenses import rate_key
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe

_ATTACK_STATS = ("attack", "damage")
_PART_STATS = ("ac", "magic_adjustment", "ac_ignoring_armor")
_OPTIONAL_STAT = re.compile(
    rf".+_(?:{'|'.join(_ATTACK_STATS)})|(?:.+_)?movement|(?:{'|'.join(_PART_STATS)})_of_.+"
)


def unused_overrides(recipe: Adnd2eRecipe) -> list[str]:
    """Keys such as `bite_damage` in a recipe with no bite. They are ignored, with a warning."""
    overridden = [key for key in {**recipe.adjust, **recipe.set_} if _OPTIONAL_STAT.fullmatch(key)]
    if not overridden:
        return []
    keys = (*attack_keys(recipe), *weapon_keys(recipe))
    present = {f"{key}_{stat}" for key in keys for stat in _ATTACK_STATS}
    present |= {rate_key(rate.name) for rate in recipe.movement.figures}
    other_parts = recipe.ac.figures[1:]
    present |= {f"{stat}_of_{slug(part.name)}" for part in other_parts for stat in _PART_STATS}
    return [key for key in overridden if key not in present]


def without_unused_overrides(recipe: Adnd2eRecipe) -> Adnd2eRecipe:
    unused = set(unused_overrides(recipe))
    if not unused:
        return recipe
    return replace(
        recipe,
        adjust={key: value for key, value in recipe.adjust.items() if key not in unused},
        set_={key: value for key, value in recipe.set_.items() if key not in unused},
    )
