"""What a creature is measured against: a beast with no traits, and four typical characters."""

from foewright.core.combat.yardstick import PlainScale
from foewright.rulesets.unbound.combat.numbers import UnboundFightOptions, UnboundNumbers
from foewright.rulesets.unbound.combat.typical import typical_attributes
from foewright.rulesets.unbound.recipe import AttackRecipe, UnboundRecipe
from foewright.rulesets.unbound.tables import Attribute


def _party(level: int) -> list[UnboundNumbers]:
    return [UnboundNumbers(level=level, count=4)]


def _plain(level: float) -> UnboundRecipe:
    """House ruling: a Medium creature with a bite, and a typical character's attributes."""
    return UnboundRecipe(
        name="Plain beast",
        level=int(level),
        attributes=typical_attributes(int(level)),
        attacks=(AttackRecipe(name="bite", attribute=Attribute.STR),),
    )


YARDSTICK = PlainScale(_party, 40, _plain, range(41), UnboundFightOptions())
