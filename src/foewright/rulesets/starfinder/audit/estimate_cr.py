"""The CR that a creature's numbers resemble. The rules have no such measure: it is an estimate."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from foewright.rulesets.starfinder.tables import arrays
from foewright.rulesets.starfinder.tables.arrays import ArrayRow
from foewright.rulesets.starfinder.tables.terms import CRS, SAVES


class CrEstimate(NamedTuple):
    """The CR that one measure, such as HP, points to, and its `weight` in the mean."""

    label: str
    cr: str
    weight: int


def nearest_cr(
    value: float, column: Callable[[ArrayRow], float], array: str, own: str = CRS[0]
) -> str:
    """The CR whose row is nearest to the value; of several, the nearest to its `own`."""
    place = CRS.index(own)
    distances = (
        (abs(column(arrays.row(array, cr)) - value), abs(position - place), cr)
        for position, cr in enumerate(CRS)
    )
    return min(distances)[2]


def overall(estimates: Iterable[CrEstimate], own: str) -> str:
    """The weighted mean, in steps of CR."""
    places = [CRS.index(each.cr) for each in estimates for _ in range(each.weight)]
    return CRS[round(sum(places) / len(places))] if places else own


def defense(numbers: Mapping[str, float], array: str, own: str = CRS[0]) -> list[CrEstimate]:
    """The CRs that HP, AC and saves point to. Saves weigh least, as grafts move them most."""
    measures = (("HP", ("hp",), 3), ("AC", ("eac", "kac"), 3), ("saves", tuple(SAVES), 1))
    return [
        CrEstimate(
            label, nearest_cr(sum(numbers[n] for n in names), _sum_of(names), array, own), weight
        )
        for label, wanted, weight in measures
        if (names := [name for name in wanted if name in numbers])
    ]


def defense_rating(numbers: Mapping[str, float], array: str) -> str:
    return overall(defense(numbers, array), "1")


def _sum_of(names: list[str]) -> Callable[[ArrayRow], float]:
    return lambda row: sum(getattr(row, name) for name in names)
