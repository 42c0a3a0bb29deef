"""Damage from the array, for attacks and abilities alike."""

from collections.abc import Iterable
from typing import NamedTuple

from foewright.core.dice import Dice
from foewright.core.explained import Step
from foewright.core.sheet import Span
from foewright.rulesets.starfinder.build.draft import Draft
from foewright.rulesets.starfinder.tables import arrays

MELEE_COLUMNS = ("standard", "three", "four")
_COLUMN_NAMES = {"three": "three attacks", "four": "four attacks"}
_TOP_CR = 25
#: What a melee attack rolls where its column has no entry.
LEAST_DICE = Dice.of(1, 4)


class EnteredDamage(NamedTuple):
    dice: Dice
    shown: Span


def table_damage(
    draft: Draft, column: str, higher: int = 0, guessed: bool = False
) -> tuple[Dice, list[Step]]:
    """The dice in a damage column of the array, and the steps of the flat bonus added to them.

    The dice come from the row `higher` CRs up. `guessed` marks the choice of column as a ruling.
    """
    row = draft.row("damage")
    if higher:
        row = arrays.row(row.array, str(min(draft.level + higher, _TOP_CR)))
    dice = row.dice(column)
    rolled = dice or LEAST_DICE
    rule = f"{row.attack_table}, CR {row.cr}, {_COLUMN_NAMES.get(column, column)}: {rolled}"
    between_rows = higher > 0 and draft.level == 0
    guessed = guessed or dice is None or between_rows or draft.level + higher > _TOP_CR
    steps = [Step(f"CR {draft.recipe.cr}", draft.level, rule, house_ruling=guessed)]
    return rolled, steps + ([strength(draft)] if column in MELEE_COLUMNS else [])


def melee_column(routine_size: int, against_eac: bool) -> str:
    """The damage column for a melee attack. One against EAC takes the next lighter column."""
    position = max(routine_size - 2, 0)
    if against_eac:
        position += 1
    return MELEE_COLUMNS[min(position, len(MELEE_COLUMNS) - 1)]


def strength(draft: Draft) -> Step:
    return Step("Strength", draft.modifier("str"), "Step 1: melee damage")


def enter_damage(
    draft: Draft, key: str, label: str, dice: Dice, steps: list[Step], groups: Iterable[str] = ()
) -> EnteredDamage:
    """Enter the flat bonus as a statistic. The stat block links the whole damage to it."""
    flat = draft.number(key, label, *steps, groups=groups, bonus=True)
    whole = Dice(dice.pools, flat.value)
    return EnteredDamage(whole, Span(str(whole), flat.stat))
