"""The state of a fight, and the events that change it."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from foewright.core.combat.rows import NEITHER, PARTY
from foewright.core.combat.tracker import Condition, Prompt
from foewright.core.shapes import Json

SIDES = ("party", "foes")


class SavedParticipant(NamedTuple):
    """A combatant between actions. Its `kind` names its numbers, and `hit_points` is its roll.

    `marks` are how far each field of its body is from that of a fresh one. So its kind can be
    swapped for another, and the damage that it has taken stays.
    """

    name: str = ""
    side: int = PARTY
    kind: str = ""
    hit_points: int = 0
    initiative: int | None = None
    acted: int = 0
    away: str = ""
    marks: Mapping[str, int] = {}
    spent: Mapping[str, int] = {}
    conditions: tuple[Condition, ...] = ()


class Clock(NamedTuple):
    """With no `turn`, the round waits for initiative. `first` is the side that begins a round.

    `steady` sides check morale no more. An `ending` is the further XP and the treasure won.
    """

    round: int = 1
    turn: int | None = None
    first: int = NEITHER
    surprised: int = NEITHER
    steady: tuple[int, ...] = ()
    prompts: tuple[Prompt, ...] = ()
    ending: tuple[int, int] | None = None


class State(NamedTuple):
    """A fighter's id is its place, which it keeps after it has left."""

    clock: Clock = Clock()
    fighters: tuple[SavedParticipant, ...] = ()

    @property
    def stage(self) -> str:
        """How far the fight has come, in words."""
        if self.clock.ending:
            return "Over"
        begun = self.clock.round > 1 or self.clock.turn is not None
        return f"Round {self.clock.round}" if begun else "Not begun"


class Event(NamedTuple):
    """What one action did: its words, its dice, and the new value of each field it changed."""

    action: str
    lines: list[str]
    rolls: list[Json]
    clock: Json
    fighters: dict[str, Json]


class Undo(NamedTuple):
    """What an event replaced, and how many fighters there were before it."""

    clock: Clock
    fighters: dict[int, SavedParticipant]
    number: int


R = TypeVar("R", Clock, SavedParticipant)


def changes(before: State, after: State) -> tuple[Json, dict[str, Json]]:
    """The `clock` and `fighters` of the event that leads from one state to the other."""
    joined = (SavedParticipant(),) * (len(after.fighters) - len(before.fighters))
    pairs = enumerate(zip(before.fighters + joined, after.fighters, strict=True))
    fighters = {str(id): _differing(old, new) for id, (old, new) in pairs if old != new}
    return _differing(before.clock, after.clock), fighters


def applied(state: State, event: Event) -> tuple[State, Undo]:
    fighters, replaced = list(state.fighters), {}
    for id, values in ((int(id), values) for id, values in event.fighters.items()):
        if id == len(fighters):
            fighters.append(SavedParticipant())
        else:
            replaced[id] = fighters[id]
        fighters[id] = _with(fighters[id], values)
    after = State(_with(state.clock, event.clock), tuple(fighters))
    return after, Undo(state.clock, replaced, len(state.fighters))


def undone(state: State, undo: Undo) -> State:
    fighters = list(state.fighters[: undo.number])
    for id, fighter in undo.fighters.items():
        fighters[id] = fighter
    return State(undo.clock, tuple(fighters))


def _differing(old: R, new: R) -> Json:
    trios = zip(old._fields, old, new, strict=True)
    return {name: _plain(value) for name, was, value in trios if value != was}


def _plain(value: Any) -> Any:
    if isinstance(value, Condition | Prompt):
        usual = value._field_defaults
        return {n: v for n, v in value._asdict().items() if n not in usual or v != usual[n]}
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def _with(record: R, values: Json) -> R:
    return record._replace(**{name: _read(name, value) for name, value in values.items()})


def _read(name: str, value: Any) -> Any:
    if name == "conditions":
        return tuple([Condition(**each) for each in value])
    if name == "prompts":
        return tuple([Prompt(**each | {"facts": tuple(each.get("facts", ()))}) for each in value])
    return tuple(value) if isinstance(value, list) else value
