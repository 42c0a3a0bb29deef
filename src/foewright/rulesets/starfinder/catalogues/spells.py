"""Step 8: spells, and a spell as a recipe or a graft gives it."""

import csv
import os
import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from foewright.core.combat.actions import TOUCH, Action
from foewright.core.content import Catalogue, Index
from foewright.core.entries import CatalogueEntry
from foewright.core.errors import InputError
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Integer, ListOf, Named, Parsed, advanced
from foewright.core.words import normalize, quoted
from foewright.rulesets.starfinder.catalogues.abilities import data_files
from foewright.rulesets.starfinder.catalogues.conditions import ACTION
from foewright.rulesets.starfinder.tables.terms import AttackKind

SPELL_LISTS = ("mystic", "precog", "technomancer", "witchwarper")
_RANGES = ("personal", "touch", "close", "medium", "long")
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi")


def _range(text: str) -> str:
    if normalize(text) in _RANGES:
        return normalize(text)
    if feet := re.fullmatch(r"([0-9]{1,5}) ?(?:ft\.?|feet)?", text.strip(), re.IGNORECASE):
        return feet[1]
    raise InputError(f"{quoted(text)} is not a range; write {', '.join(_RANGES)} or so many feet")


def range_in_feet(range_: str, caster_level: int) -> int | None:
    """How far a spell reaches. A personal spell has no range, nor has one that crosses worlds."""
    if range_.isdecimal():
        return int(range_)
    return {
        "touch": TOUCH,
        "close": 25 + 5 * (caster_level // 2),
        "medium": 100 + 10 * caster_level,
        "long": 400 + 40 * caster_level,
    }.get(range_)


Range = Annotated[
    str,
    Parsed(_range, ("close", "60")),
    FieldInfo("Personal, touch, close, medium, long, or so many feet"),
]
Levels = Annotated[
    tuple[int, ...], ListOf(Integer(0, 6)), FieldInfo("Its levels on that class's list")
]


# Every command makes these classes as it starts, so they leave out the methods that nothing calls.
class Casting(Frozen):
    """What a spell does in a fight. The caster's DC, bonus and range fill its actions' blanks.

    Each action is one way to cast the spell, and its `name` tells it from the others. One with
    `requires` or a `trigger` carries on a spell that is already cast, so it takes no slot.
    """

    actions: Annotated[
        tuple[Action, ...], ListOf(ACTION, most=10), FieldInfo("The ways to cast it in a fight")
    ] = ()
    for_fights: Annotated[bool, FieldInfo("It could change a fight")] = True
    other_save: Annotated[
        Literal["will", "disbelief", "fortitude"] | None,
        advanced("The save that it allows, if no action shows one"),
    ] = None
    ruling: Annotated[str, advanced("How its actions depart from the rule")] = ""
    unmodelled: Annotated[str, advanced("A part that matters and that its actions lack")] = ""
    provokes: Annotated[bool, advanced("Casting it provokes attacks of opportunity")] = True
    resisted: Annotated[bool, advanced("Spell resistance applies")] = True
    target_every: Annotated[
        int, Integer(0, 20), advanced("It has one target for every so many caster levels")
    ] = 0
    cr_over_level: Annotated[
        int | None, Integer(-20, 20), advanced("The highest CR it affects, less the caster level")
    ] = None
    total_cr_per_level: Annotated[
        int, Integer(0, 20), advanced("The CR that it affects in all, for each caster level")
    ] = 0
    adds_modifier: Annotated[bool, advanced("Its healing adds the casting modifier")] = False
    maneuver: Annotated[
        bool, advanced("It attacks with caster level + casting modifier + its 'bonus'")
    ] = False
    instantaneous: Annotated[bool, advanced("What it leaves behind cannot be dispelled")] = False


class AtLevel(Casting):
    """A spell that has several levels, as cast at one of them."""

    level: Annotated[int, Integer(0, 9), FieldInfo("The spell level")]
    summary: Annotated[str, FieldInfo("What it does at this level, in a line")] = ""
    range: Range = ""


class Spell(Casting, CatalogueEntry):
    """A homebrew spell has its own actions. Those of a built-in one are in `SPELL_EFFECTS`."""

    school: str = ""
    mystic: Levels = ()
    precog: Levels = ()
    technomancer: Levels = ()
    witchwarper: Levels = ()
    save: Annotated[bool, FieldInfo("It is printed with a DC")] = True
    staple: Annotated[bool, FieldInfo("It matters in a fight, so it is chosen first")] = False
    in_part: Annotated[bool, advanced("Fights lack some of it, so it is rolled last")] = False
    attack: Annotated[
        AttackKind | None, advanced("Its attack roll, if its actions do not show that")
    ] = None
    range: Range = ""
    by_level: Annotated[
        tuple[AtLevel, ...], FieldInfo("What it does at each level, if that differs")
    ] = ()

    def levels(self, spell_list: str = "") -> tuple[int, ...]:
        """Its levels on one class's list, or on any."""
        if spell_list:
            found: tuple[int, ...] = getattr(self, spell_list)
            return found
        return tuple(sorted({*self.mystic, *self.precog, *self.technomancer, *self.witchwarper}))

    def attack_kind(self) -> AttackKind | None:
        """Which of its caster's two spell attack bonuses it needs, if either."""
        for casting in (self, *self.by_level):
            for effect in (each for action in casting.actions for each in action.effects):
                if effect.attack in ("melee", "ranged") and not casting.maneuver:
                    return "melee" if effect.attack == "melee" else "ranged"
        return self.attack

    def casting(self, level: int) -> Casting:
        """What it does at a level. Homebrew that only changes a built-in spell's lists keeps it."""
        if self.actions or self.by_level or not self.for_fights:
            return self._at(level)
        return (SPELL_EFFECTS.built_in.get(self.name) or self)._at(level)

    def _at(self, level: int) -> Casting:
        """The highest of `by_level` that this spell level reaches, or else the lowest."""
        ordered = sorted(self.by_level, key=lambda each: each.level)
        reached = [each for each in ordered if each.level <= level] or ordered[:1]
        return reached[-1] if reached else self

    def range_at(self, level: int) -> str:
        casting = self.casting(level)
        return casting.range if isinstance(casting, AtLevel) and casting.range else self.range

    def line(self, level: int, caster_level: int) -> str:
        """All that a GM needs to cast it: `Range 35 ft. A creature with a mind takes...`."""
        casting, range_ = self.casting(level), self.range_at(level)
        summary = casting.summary if isinstance(casting, AtLevel) else ""
        feet = range_in_feet(range_, caster_level)
        reach = "Touch." if range_ == "touch" else f"Range {feet:,} ft." if feet else ""
        return f"{reach} {summary or self.summary}".strip()


def _built_in(spell: type[Spell]) -> Iterator[Spell]:
    """Most commands need the list, so it is read without the checks that a test gives it."""
    path = os.path.join(os.path.dirname(__file__), os.pardir, "data", "spells.csv")
    with open(path, encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            cells: dict[str, Any] = {key: cell for key, cell in row.items() if cell}
            for key in cells.keys() & SPELL_LISTS:
                cells[key] = tuple(map(int, cells[key].split(",")))
            for key in cells.keys() & {"save", "staple", "in_part"}:
                cells[key] = cells[key] == "yes"
            if "aliases" in cells:
                cells["aliases"] = (cells["aliases"],)
            yield spell(**cells)


SPELLS = Catalogue(
    "spells",
    "spell",
    Spell,
    _built_in,
    help="Spells, with their levels on each class's list. CL is the caster level",
    columns=(*SPELL_LISTS, "school", "range"),
)
# Only a fight or an export needs these, so they are kept apart from the list of spells.
SPELL_EFFECTS = Catalogue(
    "spell effects",
    "spell effect",
    Spell,
    data_files("spell_effects.yaml", "spell_levels.yaml"),
    help="What the built-in spells do in a fight",
    columns=("for_fights", "ruling", "unmodelled"),
    extensible=False,
)
# These are read only when a name is not among `SPELLS`, and no generator rolls them.
LATER_SPELLS = Catalogue(
    "later spells",
    "later spell",
    Spell,
    data_files("later_spells.yaml"),
    help="Spells of later books, which a recipe or a pasted block can name",
    columns=(*SPELL_LISTS, "school", "range"),
    extensible=False,
)


def spell_named(name: str, spells: Index[Spell]) -> tuple[Spell | None, int | None]:
    """The spell that a stat block means by a name, and the level that `mind thrust III` gives.

    Text copied from a PDF may have a space after a slash, or `ff` for the ligature `fl`.
    """
    found = _named(name, spells)
    return found if found[0] else _named(name, LATER_SPELLS.built_in)


def _named(name: str, spells: Index[Spell]) -> tuple[Spell | None, int | None]:
    stem, _, numeral = normalize(name).rpartition(" ")
    if name not in spells and numeral in _NUMERALS and stem in spells:
        return spells[stem], _NUMERALS.index(numeral) + 1
    turned = " ".join(reversed(name.split(", ")))  # `invisibility, greater`
    spellings = (name, name.replace("/ ", "/"), name.replace("ff", "fl"), turned)
    return next((spells[each] for each in spellings if each in spells), None), None


class SpellChoice(Frozen):
    """A spell as a creature has it."""

    shorthand: ClassVar[str] = "name"

    name: Annotated[str, Named(SPELLS, open=True), FieldInfo("A spell, or your own with its level")]
    level: Annotated[int | None, Integer(0, 9), FieldInfo("Its level, if it has several")] = None
    uses: Annotated[str, FieldInfo("How often, if not by Table 7: 1/day, at will, constant")] = ""
    dc: Annotated[bool | None, FieldInfo("Whether to print a DC")] = None
    note: Annotated[str, FieldInfo("Printed in brackets after it")] = ""
    heading: Annotated[str, FieldInfo("The heading of a separate list to print it in")] = ""


Innate = Annotated[tuple[SpellChoice, ...], FieldInfo("Spell-like abilities that it gives")]
