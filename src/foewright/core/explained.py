"""Numbers that carry the steps they were computed from.

A statistic is the sum of its applied steps and is computed in no other way, so its explanation is
always true. A multiplier, a floor or a cap is a step too, whose value is the difference it makes.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from foewright.core import limits
from foewright.core.errors import InputError, Problem
from foewright.core.sheet import Span
from foewright.core.words import DASH, format_number, signed, slug, unknown


class Step(NamedTuple):
    """One term of a sum, and the `rule` it comes from.

    A step that another overrules, such as the lower of two bonuses that do not stack, stays in the
    list with `applied` false.
    """

    label: str
    value: float
    rule: str = ""
    applied: bool = True
    house_ruling: bool = False

    def text(self, position: int) -> str:
        """Its value as printed: with a sign, except for the first step and for a `set`."""
        return signed(self.value) if position and self.rule != "set" else format_number(self.value)

    def data(self) -> dict[str, Any]:
        """The step as JSON shows it."""
        return {
            "label": self.label,
            "value": json_number(self.value),
            "applied": self.applied,
            "rule": self.rule,
            "house_ruling": self.house_ruling,
        }


class Stat(NamedTuple):
    """A finished number. A value of `None` prints as a dash, and a `bonus` prints with its sign.

    `by_rules` is the value before the GM's `adjust` or `set` of this statistic.
    """

    key: str
    label: str
    value: float | None
    steps: tuple[Step, ...]
    by_rules: float | None
    bonus: bool = False

    @property
    def text(self) -> str:
        if self.value is None:
            return DASH
        return signed(self.value) if self.bonus else format_number(self.value)

    @property
    def span(self) -> Span:
        """The number as a sheet shows it, so that a page can link it to its steps."""
        return Span(self.text, self.key)


def json_number(value: float | None) -> float | None:
    """A whole number as an `int`, so that JSON shows `84` and not `84.0`."""
    return value if value is None or value % 1 else int(value)


def explanations_data(stats: Iterable[Stat]) -> dict[str, list[dict[str, Any]]]:
    """The steps of each statistic by its key, as JSON shows them."""
    return {stat.key: [step.data() for step in stat.steps] for stat in stats}


def total(steps: Iterable[Step]) -> float:
    value: float = 0
    for step in steps:  # a loop is faster than sum() here, and this runs for every number
        if step.applied:
            value += step.value
    return value


def at_least(floor: float, *steps: Step, rule: str = "", house: bool = False) -> tuple[Step, ...]:
    """The steps, plus one that raises their total to `floor` if it is lower."""
    short = floor - total(steps)
    if short <= 0:
        return steps
    return (*steps, Step(f"At least {format_number(floor)}", short, rule, house_ruling=house))


def at_most(cap: float, *steps: Step, rule: str = "", house: bool = False) -> tuple[Step, ...]:
    """The steps, plus one that lowers their total to `cap` if it is higher."""
    over = total(steps) - cap
    if over <= 0:
        return steps
    return (*steps, Step(f"At most {format_number(cap)}", -over, rule, house_ruling=house))


class Ledger:
    """Collects a creature's numbers as it is built, and applies the GM's `adjust` and `set`.

    Each method returns the number after those overrides. Compute dependent numbers from that
    result, so that a raised Dexterity also raises initiative. A `key` is in the form that
    `words.slug` gives.
    """

    def __init__(self, adjust: Mapping[str, float], set_: Mapping[str, float]) -> None:
        self._overrides = {
            "adjust": {slug(name): value for name, value in adjust.items()},
            "set": {slug(name): value for name, value in set_.items()},
        }
        self._overridden = self._overrides["adjust"].keys() | self._overrides["set"].keys()
        self._stats: dict[str, Stat] = {}
        self._problems: list[Problem] = []

    def whole(self, key: str, label: str, *steps: Step, bonus: bool = False) -> int:
        """Enter a whole number. A `bonus` is printed with its sign."""
        value = self._enter(key, label, steps, bonus)
        if key in self._overridden:
            self._problems += [
                Problem(f"{label} is a whole number", (how, key))
                for how, overrides in self._overrides.items()
                if overrides.get(key, 0) % 1
            ]
        return int(value)

    def measure(self, key: str, label: str, *steps: Step, bonus: bool = False) -> float:
        """Enter a number that may have a fraction, such as a speed of 1.5 squares."""
        return self._enter(key, label, steps, bonus)

    def absent(self, key: str, label: str, why: Step, bonus: bool = False) -> int | None:
        """Enter a number that the creature lacks. It is `None` unless the GM sets it."""
        if key in self._overrides["set"]:
            value = self.whole(key, label, why, bonus=bonus)
            self._stats[key] = self._stats[key]._replace(by_rules=None)
            return value
        if key in self._overridden:
            cause = f"there is no {label} to adjust ({why.label}); use set to give it one"
            self._problems.append(Problem(cause, ("adjust", key)))
        self._stats[key] = Stat(key, label, None, (why,), None, bonus)
        return None

    def close(self) -> dict[str, Stat]:
        """The numbers in the order entered. Raises `InputError` if an override was invalid."""
        unmatched = [
            (how, key)
            for how, overrides in self._overrides.items()
            for key in overrides
            if key not in self._stats
        ]
        self._problems += [
            Problem(unknown("statistic", key, self._stats), (how, key))
            for how, key in unmatched[: limits.PROBLEMS_SHOWN]
        ]
        if self._problems:
            raise InputError(*self._problems)
        return self._stats

    def _enter(self, key: str, label: str, steps: tuple[Step, ...], bonus: bool) -> float:
        value = by_rules = total(steps)
        if key in self._overridden:
            steps = self._with_overrides(key, steps)
            value = total(steps)
        self._stats[key] = Stat(key, label, value, steps, by_rules, bonus)
        return value

    def _with_overrides(self, key: str, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        if (change := self._overrides["adjust"].get(key)) is not None:
            steps = (*steps, Step("Adjusted by the GM", change, "adjust"))
        if (fixed := self._overrides["set"].get(key)) is not None:
            overruled = (step._replace(applied=False) for step in steps)
            steps = (*overruled, Step("Set by the GM", fixed, "set"))
        return steps
