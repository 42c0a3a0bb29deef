"""What a creature is measured against: the combatant array, and a party of the core classes."""

from foewright.core.combat.yardstick import PlainScale
from foewright.rulesets.starfinder.combat.numbers import StarfinderFightOptions, StarfinderNumbers
from foewright.rulesets.starfinder.recipe import StarfinderRecipe
from foewright.rulesets.starfinder.tables.terms import CRS, cr_number

_CLASSES = ("soldier", "operative", "mystic", "technomancer")
_CRS = {cr_number(each): each for each in CRS}


def _party(level: int) -> list[StarfinderNumbers]:
    return [StarfinderNumbers(class_=each, level=level) for each in _CLASSES]


def _plain(cr: float) -> StarfinderRecipe:
    """What a recipe with nothing but a CR builds: a combatant with a melee weapon and a gun."""
    return StarfinderRecipe(name="Plain combatant", cr=_CRS[cr])


YARDSTICK = PlainScale(_party, 20, _plain, tuple(_CRS), StarfinderFightOptions())
