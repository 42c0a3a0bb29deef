"""The game's two alternative rules for rating an encounter.

Each gives a value for the foes and a budget for the party, with the steps that add up to them.
"""

from collections.abc import Sequence
from enum import StrEnum
from math import floor
from typing import Literal, NamedTuple

from foewright.core.errors import InputError
from foewright.core.explained import Step, at_least, total
from foewright.core.words import counted, format_number
from foewright.rulesets.unbound.tables import Size

_RULE = "Encounters"
_HALF = 0.5


class EquipmentQuality(StrEnum):
    """How a foe's equipment or statistics compare with those of its kind."""

    USUAL = "usual"
    BETTER = "better"
    WORSE = "worse"


class FoeGroup(NamedTuple):
    """A `number` of identical foes."""

    name: str
    number: int
    level: int
    size: Size = Size.MEDIUM
    equipment: EquipmentQuality = EquipmentQuality.USUAL


class EncounterValue(NamedTuple):
    """The foes' value and the party's budget.

    `level_sum` is the foes' total level with no adjustment. `unrounded` is their value before it is
    rounded down.
    """

    steps: tuple[Step, ...]
    budget_steps: tuple[Step, ...]
    level_sum: int
    unrounded: float

    @property
    def value(self) -> int:
        return int(total(self.steps))

    @property
    def budget(self) -> int:
        return int(total(self.budget_steps))

    @property
    def verdict(self) -> Literal["under", "at", "over"]:
        """How the value compares with the budget. The game has no named difficulties."""
        if self.value == self.budget:
            return "at"
        return "over" if self.value > self.budget else "under"


def by_size_and_numbers(
    party: Sequence[int],
    foes: Sequence[FoeGroup],
    *,
    gear: float = 0,
    teamwork: int = 0,
    extra_per_ten: bool = True,
) -> EncounterValue:
    """The first rule, and the default. `party` has the level of each character."""
    if gear and not _HALF <= gear <= 2:
        raise InputError.at("gear", "good gear is worth 0.5 to 2 levels; leave it at 0 otherwise")
    if teamwork not in (-1, 0, 1):
        raise InputError.at("teamwork", "teamwork is -1, 0 or +1")

    steps = _levels(foes)
    for each in foes:
        steps += _for_each(each, each.size.label, _HALF * each.size.steps)
    surplus = _head_count(foes) - len(party)
    more = f"{abs(surplus)} {'more' if surplus > 0 else 'fewer'} than the party"
    steps += _pairs(more, surplus)
    for equipment, sign in ((EquipmentQuality.BETTER, 1), (EquipmentQuality.WORSE, -1)):
        number = _head_count([each for each in foes if each.equipment == equipment])
        steps += _pairs(f"{number} with {equipment} equipment", sign * number)

    budget = [_party(party)]
    edges = {"Gear": gear, "Teamwork": teamwork}
    budget += [Step(label, value, _RULE) for label, value in edges.items() if value]
    if extra_per_ten and (tens := int(total(budget) // 10)) > 0:
        budget.append(Step("One more for each 10 levels", tens, _RULE))
    return _encounter_value(foes, steps, budget)


def by_level_gap(party: Sequence[int], foes: Sequence[FoeGroup]) -> EncounterValue:
    """The second rule: foes far below the party's average level count less, and crowds more."""
    budget = [_party(party)]
    steps = _levels(foes)
    mean = format_number(round(sum(party) / len(party), 1))
    for each in foes:
        twos_below = max(0, (sum(party) - each.level * len(party)) // (2 * len(party)))
        steps += _for_each(each, f"below the party's level of {mean}", -_HALF * twos_below)
    crowd = max(0, _head_count(foes) - 2 * len(party))
    steps += _pairs(f"{crowd} more than twice the party", crowd)
    return _encounter_value(foes, steps, budget)


def _head_count(foes: Sequence[FoeGroup]) -> int:
    return sum(each.number for each in foes)


def _party(party: Sequence[int]) -> Step:
    if not party:
        raise InputError.at("party", "an encounter is weighed against at least one character")
    return Step(f"Levels of {counted(len(party), 'character')}", sum(party), _RULE)


def _levels(foes: Sequence[FoeGroup]) -> list[Step]:
    return [
        Step(f"{each.number} × {each.name}, level {each.level}", each.number * each.level, _RULE)
        for each in foes
    ]


def _for_each(foes: FoeGroup, why: str, change: float) -> list[Step]:
    """Adjust each foe's value by `change`. No foe counts below 0, so none offsets another."""
    if not change:
        return []
    steps = [Step(f"{foes.number} × {foes.name}, {why}", foes.number * change, _RULE)]
    if (short := -(foes.level + change)) > 0:
        label = f"No {foes.name} counts below 0"
        steps.append(Step(label, foes.number * short, _RULE, house_ruling=True))
    return steps


def _pairs(label: str, number: int) -> list[Step]:
    """Half a level for each whole pair, with the sign of `number`."""
    pairs = int(number / 2)
    return [Step(label, _HALF * pairs, _RULE)] if pairs else []


def _encounter_value(
    foes: Sequence[FoeGroup], steps: list[Step], budget: list[Step]
) -> EncounterValue:
    value = at_least(0, *steps, rule=_RULE, house=True)
    allowed = at_least(0, *budget, rule=_RULE, house=True)
    level_sum = sum(each.number * each.level for each in foes)
    return EncounterValue(_rounded_down(value), _rounded_down(allowed), level_sum, total(value))


def _rounded_down(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    exact = total(steps)
    if exact == floor(exact):
        return steps
    return (*steps, Step(f"{format_number(exact)} rounded down", floor(exact) - exact, _RULE))
