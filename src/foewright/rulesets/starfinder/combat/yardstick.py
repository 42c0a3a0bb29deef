"""What a creature is measured against: the combatant array, and a party of the core classes."""

from foewright.core.combat.yardstick import Dial, PlainScale, half_a_blow, half_of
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


YARDSTICK = PlainScale(
    party=_party,
    top_level=20,
    plain=_plain,
    ratings=tuple(_CRS),
    options=StarfinderFightOptions(),
    parts={
        "spells": "Spells",
        "innate_spells": "Spell-like abilities",
        "multiattack": "Multiattack",
        "abilities": "",
    },
    dials=(
        Dial("Hit Points", ("hp",), half_of("hp")),
        Dial("Damage", ("*_damage",), half_a_blow),
        Dial("Attack bonus", ("*_attack",), lambda _: 4),
        Dial("EAC and KAC", ("eac", "kac"), lambda _: 4),
    ),
)
