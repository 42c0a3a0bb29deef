"""Comparing the numbers that a creature had with those that it has now, and finding the cause."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from foewright.core.creature import Creature
from foewright.core.saved_form import Value, values_of
from foewright.core.words import DASH, format_number, signed

#: The `field` of the finding that tells of moved numbers.
MOVED = "numbers"


class Figure(NamedTuple):
    """One number of a creature. `steps` has the amount of each step that counts, by its label."""

    label: str
    value: Value
    bonus: bool
    steps: dict[str, float]

    @property
    def text(self) -> str:
        if self.value is None or isinstance(self.value, str):
            return self.value or DASH
        return signed(self.value) if self.bonus else format_number(self.value)


Figures = Mapping[str, Figure]
_ABSENT = Figure("", None, False, {})


class MovedNumber(NamedTuple):
    """A number that changed although its recipe did not. `cause` names the steps that differ."""

    key: str
    label: str
    old: str
    new: str
    cause: str

    @property
    def change(self) -> str:
        return f"{self.label} was {self.old} and is now {self.new}"

    def __str__(self) -> str:
        return f"{self.change} ({self.cause})"


def figures_of(creature: Creature[Any]) -> dict[str, Figure]:
    figures = {}
    for key, value in values_of(creature).items():
        if stat := creature.stats.get(key):
            steps: dict[str, float] = {}
            for step in stat.steps:
                if step.applied and step.value:
                    steps[step.label] = steps.get(step.label, 0) + step.value
            figures[key] = Figure(stat.label, value, stat.bonus, steps)
        else:
            label = key.replace(" dice", " damage").replace("_", " ").capitalize()
            figures[key] = Figure(label, value, False, {})
    return figures


def moves_between(old: Figures, new: Figures) -> list[MovedNumber]:
    moves = []
    for key in {**new, **old}:
        before, after = old.get(key, _ABSENT), new.get(key, _ABSENT)
        if before.value != after.value:
            label = after.label or before.label
            moves.append(MovedNumber(key, label, before.text, after.text, _cause(before, after)))
    return moves


def _cause(before: Figure, after: Figure) -> str:
    causes = []
    for label in _changed_steps(before, after):
        old, new = before.steps.get(label), after.steps.get(label)
        if new is None:
            causes.append(f"{label} no longer gives {signed(old or 0)}")
        elif old is None:
            causes.append(f"{label} now gives {signed(new)}")
        else:
            causes.append(f"{label} gave {signed(old)} and now gives {signed(new)}")
    if causes:
        return "; ".join(causes)
    if before.value is None:
        return "the rules now give it this"
    if after.value is None:
        return "the rules no longer give it this"
    same_dice = _dice(before) == _dice(after)
    return "its damage bonus changed" if same_dice else "the rules give it other dice"


def _dice(figure: Figure) -> str:
    return str(figure.value).replace("-", "+").partition("+")[0]


def _changed_steps(before: Figure, after: Figure) -> list[str]:
    labels = {**before.steps, **after.steps}
    return [label for label in labels if before.steps.get(label) != after.steps.get(label)]


def before_the_rules_changed(edited: Figures, old: Figures, new: Figures) -> dict[str, Figure]:
    """What an edited recipe would have given under the old rules, as far as can be told.

    `old` and `new` are the numbers of the recipe before the edit, under the old rules and today's.
    If a template gave +5 HP and now gives +8, and the edited creature has that +8, it had +5.
    """
    figures = dict(edited)
    for key in {**old, **new}:
        before, after, now = (each.get(key, _ABSENT) for each in (old, new, edited))
        if before.value == after.value:
            continue
        if now == after:  # the edit did not touch this number
            figures[key] = before
        elif isinstance(now.value, int | float) and before.steps and after.steps:
            changed = _changed_steps(before, after)
            if not any(label in after.steps for label in changed):
                continue  # a step is gone, and the edit may have removed it just as well
            if all(now.steps.get(label) == after.steps.get(label) for label in changed):
                steps = {label: v for label, v in now.steps.items() if label not in changed}
                steps |= {label: v for label, v in before.steps.items() if label in changed}
                figures[key] = now._replace(value=sum(steps.values()), steps=steps)
    return figures
