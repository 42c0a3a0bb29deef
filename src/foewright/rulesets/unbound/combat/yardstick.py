"""What a creature is measured against: a beast with no traits, and four typical characters."""

from foewright.core.combat.yardstick import Dial, PlainScale, half_a_blow, half_of
from foewright.rulesets.unbound.combat.numbers import UnboundFightOptions, UnboundNumbers
from foewright.rulesets.unbound.combat.typical import typical_attributes
from foewright.rulesets.unbound.recipe import AttackRecipe, UnboundRecipe
from foewright.rulesets.unbound.tables import USUAL_ATTRIBUTES, Attribute, Size

_SIZES = ((12, Size.GARGANTUAN), (7, Size.HUGE), (3, Size.LARGE), (0, Size.MEDIUM))


def _party(level: int) -> list[UnboundNumbers]:
    return [UnboundNumbers(level=level)] * 4


def _plain(level: float) -> UnboundRecipe:
    """House ruling: it has a bite and a typical character's attributes, and grows with its level.

    Each size above Medium adds 1 to its Strength, as in the generator.
    """
    size = next(size for least, size in _SIZES if level >= least)
    attributes = typical_attributes(int(level))
    attributes[Attribute.STR] = min(attributes[Attribute.STR] + size.steps, max(USUAL_ATTRIBUTES))
    return UnboundRecipe(
        name="Plain beast",
        level=int(level),
        size=size,
        attributes=attributes,
        attacks=(AttackRecipe(name="bite", attribute=Attribute.STR),),
    )


YARDSTICK = PlainScale(
    party=_party,
    top_level=20,
    plain=_plain,
    ratings=range(31),
    # A size is worth many levels. One level of each size keeps those leaps out of the scale.
    anchors=(0, 2, 5, 9, 15, 30),
    options=UnboundFightOptions(),
    parts={"traits": ""},
    dials=(
        Dial("Vitality", ("vitality",), half_of("vitality")),
        Dial("Damage", ("*_damage",), half_a_blow),
        Dial("Attack bonus", ("*_attack",), lambda _: 4),
        Dial("Passive Armor", ("passive_armor",), lambda _: 4),
    ),
)
