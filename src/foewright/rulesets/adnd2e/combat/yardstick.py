"""What a monster is measured against: a beast with no special ability, and the classic party."""

from foewright.core.combat.yardstick import PlainScale
from foewright.rulesets.adnd2e.build.attacks import dice_averaging
from foewright.rulesets.adnd2e.combat.numbers import Adnd2eFightOptions, Adnd2eNumbers
from foewright.rulesets.adnd2e.generate import usual_size
from foewright.rulesets.adnd2e.notation.figures import armor_class, listed_size
from foewright.rulesets.adnd2e.notation.hit_dice import hit_dice
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, AttackRecipe

_CLASSES = ("fighter", "cleric", "thief", "mage")
_FRACTIONS = {0.25: "1/4", 0.5: "1/2"}


def _party(level: int) -> list[Adnd2eNumbers]:
    return [Adnd2eNumbers(class_=each, level=level) for each in _CLASSES]


def _plain(dice: float) -> Adnd2eRecipe:
    """House ruling: the average size, AC and damage that the generator gives its Hit Dice."""
    hd = hit_dice(_FRACTIONS.get(dice) or str(int(dice)))
    bite = AttackRecipe(form="bite", damage=dice_averaging(2 + 1.6 * dice, 6))
    return Adnd2eRecipe(
        name="Plain beast",
        hit_dice=hd,
        size=listed_size(usual_size(hd)),
        ac=armor_class(str(max(-8, 7 - int(dice) // 2))),
        attacks=(bite,),
    )


# A rating is of a fight to the finish, so nobody checks morale.
YARDSTICK = PlainScale(
    _party, 20, _plain, (*_FRACTIONS, *range(1, 31)), Adnd2eFightOptions(morale=False)
)
