"""The shapes of actions in one game, which know that game's saves, conditions and own rules."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from foewright.core import limits
from foewright.core.combat.actions import Action, Effect
from foewright.core.combat.conditions import Condition
from foewright.core.content import Catalogue, Index
from foewright.core.errors import InputError, Path
from foewright.core.shapes import (
    Choice,
    ListOf,
    Named,
    Record,
    Shape,
    Validation,
    dump,
    record_of,
)
from foewright.core.shapes.base import INVALID
from foewright.core.words import unknown


def action_shape(
    conditions: Catalogue[Condition], saves: Choice, specials: Iterable[str]
) -> Record:
    """One action. `saves` are the game's saving throws, and `specials` its own rules by name."""
    effect = _with_shapes(
        Effect,
        save=saves,
        condition=_ConditionOf(conditions),
        special=Choice(specials),
    )
    return _with_shapes(Action, effects=ListOf(effect, most=limits.EFFECTS))


def effects_shape(action: Record) -> Shape:
    """The `effects` of a game's action, for a catalogue entry that has effects of its own."""
    return next(each.shape for each in action.fields if each.name == "effects")


class OwnActions(ListOf):
    """The actions that a GM writes into a recipe, or into a member's numbers."""

    def __init__(self, action: Record) -> None:
        super().__init__(action, most=limits.ACTIONS)

    def load(self, raw: Any, validation: Validation, path: Path) -> tuple[Any, ...]:
        actions = super().load(raw, validation, path)
        for place, action in enumerate(actions):
            if not action.name:
                validation.note((*path, place), "an action of your own needs a 'name'")
        return actions


def resolved(condition: Condition, conditions: Index[Condition]) -> Condition:
    """The game's condition of that name, with the changes that an effect makes to it."""
    listed = conditions.get(condition.name)
    if listed is None:
        return condition
    changes = {name: getattr(condition, name) for name in dump(condition) if name != "name"}
    return replace(listed, **changes) if changes else listed


def _with_shapes(cls: type, **shapes: Shape) -> Record:
    plain = record_of(cls)
    fields = (each._replace(shape=shapes.get(each.name, each.shape)) for each in plain.fields)
    return Record(cls, fields, plain.shorthand)


class _ConditionOf(Record):
    """A name alone must be in the game's list, since it would otherwise do nothing."""

    def __init__(self, conditions: Catalogue[Condition]) -> None:
        named = _with_shapes(Condition, name=Named(conditions, open=True))
        super().__init__(Condition, named.fields, named.shorthand)
        self.conditions = conditions

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        condition = super().load(raw, validation, path)
        index = validation.content[self.conditions]
        if condition is INVALID or condition.name in index:
            return condition
        if not isinstance(raw, Mapping) or len(dump(condition)) == 1:
            cause = unknown("condition", condition.name, (each.name for each in index))
            raise InputError(f"{cause} (one of your own needs its numbers or a summary)")
        return condition
