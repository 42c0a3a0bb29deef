"""The character that a class and a level stand for. All of this is a house ruling."""

from dataclasses import replace
from typing import Any

from foewright.core.combat.members import given, or_default
from foewright.core.content import Content
from foewright.core.dice import Dice
from foewright.rulesets.adnd2e.build import build
from foewright.rulesets.adnd2e.build.characters import armor_of, weapons_of
from foewright.rulesets.adnd2e.combat.numbers import Adnd2eNumbers
from foewright.rulesets.adnd2e.creature import Adnd2eCreature
from foewright.rulesets.adnd2e.notation.figures import listed_size
from foewright.rulesets.adnd2e.notation.hit_dice import hit_dice
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe
from foewright.rulesets.adnd2e.tables.classes import CLASSES

_PRIME_SCORE = 16
#: Its weapons gain a plus for each so many levels, up to +3.
_LEVELS_A_PLUS = 4


def typical_character(numbers: Adnd2eNumbers, content: Content) -> Adnd2eCreature:
    """It has 16 in one ability and 15 in Constitution, and its class's usual gear and spells."""
    name, level = given(numbers.class_), given(numbers.level)
    usual = CLASSES[name]
    # Only a priest of great Wisdom has the spells of the highest levels.
    prime: dict[str, Any] = {
        usual.prime: _PRIME_SCORE + 2 * (usual.prime == "wisdom" and level > 10)
    }
    fixed = {key: getattr(numbers, key) for key in ("ac", "thac0", "save_death", "morale")}
    fixed |= {f"save_{name}": value for name, value in numbers.saves.items()}
    recipe = Adnd2eRecipe(
        hit_dice=hit_dice(str(level)),
        class_=name,
        size=listed_size(numbers.size),
        constitution=15,
        specialty=usual.weapons[0] if name == "fighter" else None,
        spells=numbers.spells,
        actions=numbers.actions,
        set_={key: value for key, value in fixed.items() if value is not None},
        **prime,
    )
    plus = numbers.plus or min(level // _LEVELS_A_PLUS, 3)
    weapons = (replace(each, plus=plus, silver=numbers.silver) for each in weapons_of(recipe))
    return build(replace(recipe, weapons=tuple(weapons), shield=armor_of(recipe)[1]), content)


def filled_in(numbers: Adnd2eNumbers, content: Content) -> Adnd2eNumbers:
    """With the numbers that a character's sheet shows."""
    if not (numbers.class_ and numbers.level):
        return numbers
    character = typical_character(numbers, content)
    return replace(
        numbers,
        hp=or_default(numbers.hp, Dice(bonus=character["hp"])),
        ac=character["ac"],
        thac0=character["thac0"],
        save_death=character["save_death"],
    )
