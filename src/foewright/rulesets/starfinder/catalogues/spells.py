"""Step 8: spells, and a spell as a recipe or a graft gives it."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from foewright.core.content import Catalogue
from foewright.core.entries import CatalogueEntry
from foewright.core.shapes import FieldInfo, Integer, ListOf, Named
from foewright.rulesets.starfinder.catalogues.abilities import data_files

SPELL_LISTS = ("mystic", "technomancer", "witchwarper")
Levels = Annotated[
    tuple[int, ...], ListOf(Integer(0, 6)), FieldInfo("Its levels on that class's list")
]


@dataclass(frozen=True, kw_only=True)
class Spell(CatalogueEntry):
    """A spell's name and levels. What it does is in the rulebook."""

    school: str = ""
    mystic: Levels = ()
    technomancer: Levels = ()
    witchwarper: Levels = ()
    save: Annotated[bool, FieldInfo("It is printed with a DC")] = True
    staple: Annotated[bool, FieldInfo("It matters in a fight, so it is chosen first")] = False

    def levels(self, spell_list: str = "") -> tuple[int, ...]:
        """Its levels on one class's list, or on any."""
        if spell_list:
            found: tuple[int, ...] = getattr(self, spell_list)
            return found
        return tuple(sorted({*self.mystic, *self.technomancer, *self.witchwarper}))


SPELLS = Catalogue(
    "spells",
    "spell",
    Spell,
    data_files("spells.csv"),
    help="Spells, with their levels on each class's list",
    columns=("school", *SPELL_LISTS),
)


@dataclass(frozen=True, kw_only=True)
class SpellChoice:
    """A spell as a creature has it."""

    shorthand: ClassVar[str] = "name"

    name: Annotated[str, Named(SPELLS, open=True), FieldInfo("A spell, or your own with its level")]
    level: Annotated[int | None, Integer(0, 9), FieldInfo("Its level, if it has several")] = None
    uses: Annotated[str, FieldInfo("How often, if not by Table 7: 1/day, at will, constant")] = ""
    dc: Annotated[bool | None, FieldInfo("Whether to print a DC")] = None
    note: Annotated[str, FieldInfo("Printed in brackets after it")] = ""
    heading: Annotated[str, FieldInfo("The heading of a separate list to print it in")] = ""


Innate = Annotated[tuple[SpellChoice, ...], FieldInfo("Spell-like abilities that it gives")]
