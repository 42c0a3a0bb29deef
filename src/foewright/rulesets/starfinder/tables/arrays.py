"""Step 1: the arrays (Tables 1-6), with the other tables that go by CR."""

import csv
import os
from functools import cache
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.rulesets.starfinder.tables.terms import CRS, whole_cr

XP = dict(
    zip(
        CRS,
        # From CR 2 on, two CRs higher is twice the XP.
        (135, 200, 400, *((800 if cr % 2 else 600) * 2 ** (cr // 2 - 1) for cr in range(2, 26))),
        strict=True,
    )
)
_MAIN_TABLE = {"combatant": 1, "expert": 3, "spellcaster": 5}
_DAMAGE_COLUMNS = ("energy", "kinetic", "standard", "three", "four")


class ArrayRow(NamedTuple):
    """The row of one array for one CR.

    `damage` has the dice of each damage column that is not empty. The printed tables add the CR to
    those dice.
    """

    array: str
    cr: str
    eac: int
    kac: int
    fort: int
    ref: int
    will: int
    hp: int
    ability_dc: int
    spell_dc: int
    first: int
    second: int
    third: int
    abilities: int
    master: int
    master_count: int
    good: int
    good_count: int
    high: int
    low: int
    damage: dict[str, str]

    @property
    def modifiers(self) -> tuple[int, int, int]:
        return self.first, self.second, self.third

    @property
    def label(self) -> str:
        return f"{self.array.capitalize()} array, CR {self.cr}"

    @property
    def main_table(self) -> str:
        return f"Table {_MAIN_TABLE[self.array]}"

    @property
    def attack_table(self) -> str:
        return f"Table {_MAIN_TABLE[self.array] + 1}"

    def dice(self, column: str) -> Dice | None:
        if column not in self.damage:
            return None
        count, sides = self.damage[column].split("d")
        return Dice.of(int(count), int(sides))


@cache
def _cells() -> dict[tuple[str, str], list[str]]:
    path = os.path.join(os.path.dirname(__file__), os.pardir, "data", "arrays.csv")
    with open(path, encoding="utf-8", newline="") as file:
        return {(array, cr): cells for array, cr, *cells in csv.reader(file)}


@cache
def row(array: str, cr: str) -> ArrayRow:
    cells = _cells()[array, cr]
    numbers, dice = cells[: -len(_DAMAGE_COLUMNS)], cells[-len(_DAMAGE_COLUMNS) :]
    damage = {column: cell for column, cell in zip(_DAMAGE_COLUMNS, dice, strict=True) if cell}
    return ArrayRow._make((array, cr, *map(int, numbers), damage))


class SpellTier(NamedTuple):
    """A line of Table 7: so many spells of one level, and how often each style casts them."""

    rank: str
    level: int
    spells: int
    innate_uses: str
    caster_uses: str

    def uses(self, casting: str) -> str:
        return self.caster_uses if casting == "spellcaster" else self.innate_uses


def spell_tiers(cr: str) -> tuple[SpellTier, ...]:
    """Table 7, highest spell level first. The top level rises every third CR."""
    level = whole_cr(cr)
    top = min(max(level + 2, 3) // 3, 6)
    highest = SpellTier("highest", top, 4 if level >= 19 else 2, "1/day", "3/day")
    middle = SpellTier("middle", top - 1, 4 if 7 <= level <= 18 else 3, "3/day", "6/day")
    lowest = SpellTier("lowest", max(top - 2, 0), 2, "at will", "at will")
    return (highest, lowest) if top == 1 else (highest, middle, lowest)
