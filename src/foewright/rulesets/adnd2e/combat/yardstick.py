"""What a monster is measured against: a beast with no special ability, and the classic party."""

from foewright.core.combat.yardstick import Dial, PlainScale, half_a_blow, half_of
from foewright.rulesets.adnd2e.build.attacks import dice_averaging
from foewright.rulesets.adnd2e.combat.numbers import Adnd2eFightOptions, Adnd2eNumbers
from foewright.rulesets.adnd2e.notation.figures import armor_class, listed_size
from foewright.rulesets.adnd2e.notation.hit_dice import hit_dice
from foewright.rulesets.adnd2e.recipe import Adnd2eRecipe, AttackRecipe
from foewright.rulesets.adnd2e.tables.by_hit_dice import usual_size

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


YARDSTICK = PlainScale(
    party=_party,
    top_level=20,
    plain=_plain,
    ratings=(*_FRACTIONS, *range(1, 31)),
    # A rating is of a fight to the finish, so nobody checks morale.
    options=Adnd2eFightOptions(morale=False),
    parts={"spells": "Spells", "specials": ""},
    dials=(
        Dial("Hit points", ("hp",), half_of("hp")),
        Dial("Damage", ("*_damage",), half_a_blow),
        Dial("Armor Class", ("ac",), lambda _: -4),
        Dial("THAC0", ("thac0",), lambda _: -4),
    ),
)
