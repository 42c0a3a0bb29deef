"""A fight between two commands, and the log entries that lead from one such state to the next."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from foewright.core.combat.fighter import NEITHER, NONE, PARTY
from foewright.core.shapes import Json

SIDES = ("party", "foes")


class SavedCondition(NamedTuple):
    """`kind` names the log's copy of the condition. The rest is as in `ActiveCondition`."""

    kind: str
    since: int = 0
    until: int | None = None
    whose: int = NONE
    at_end: bool = False
    stacks: int = 1
    source: int = NONE
    ongoing: str = ""
    save: str = ""
    dc: int = 0


class Prompt(NamedTuple):
    """A step that waits for the GM. With no `rule`, it only tells what has been done.

    `rule` is a `Due` by name. `about` names the condition or the action, if it is about one.
    """

    text: str
    rule: str = ""
    who: int | None = None
    dice: str = ""
    facts: tuple[int, ...] = ()
    about: str = ""


class SavedFighter(NamedTuple):
    """`kind` names the log's copy of its combatant, and `hit_points` is what it rolled.

    `marks` say how far each of its numbers is from that of a fresh one: `{"hp": -7}`. So its kind
    can be swapped for another, and the damage that it has taken stays.
    """

    name: str = ""
    side: int = PARTY
    kind: str = ""
    hit_points: int = 0
    initiative: int | None = None
    #: The last round in which it had a turn.
    acted: int = 0
    marks: Mapping[str, float] = {}
    #: By the name of a resource: how much of it is gone, and the turns until it recharges.
    spent: Mapping[str, int] = {}
    waits: Mapping[str, int] = {}
    conditions: tuple[SavedCondition, ...] = ()
    #: For a summoned creature, `kind` is its summoner's, and `summoning` says which of its summons.
    summoner: int = NONE
    summoning: int = 0
    #: Its key in the party log, if it is of a saved party or is a saved character.
    key: str = ""


class Clock(NamedTuple):
    """With no `turn`, the round waits for initiative. `first` is the side that begins a round."""

    round: int = 1
    turn: int | None = None
    first: int = NEITHER
    surprised: int = NEITHER
    #: The sides that check morale no more, and the fighter of each that is under focused fire.
    steady: tuple[int, ...] = ()
    marked: tuple[int, ...] = (NONE, NONE)
    prompts: tuple[Prompt, ...] = ()
    #: Once it is over: the further XP and the treasure won.
    ending: tuple[int, int] | None = None


class State(NamedTuple):
    """A fighter's id is its place, which it keeps after it has left."""

    clock: Clock = Clock()
    fighters: tuple[SavedFighter, ...] = ()

    @property
    def has_begun(self) -> bool:
        return self.clock.round > 1 or self.clock.turn is not None

    @property
    def stage(self) -> str:
        """How far the fight has come, in words."""
        if self.clock.ending:
            return "Over"
        return f"Round {self.clock.round}" if self.has_begun else "Not begun"


class LogEntry(NamedTuple):
    """What one command did: its words, its dice, and the new value of each field it changed."""

    action: str
    lines: list[str]
    rolls: list[Json]
    clock: Json
    fighters: dict[str, Json]


R = TypeVar("R", Clock, SavedFighter)


def changes(before: State, after: State) -> tuple[Json, dict[str, Json]]:
    """The `clock` and `fighters` of the entry that leads from one state to the other."""
    joined = (SavedFighter(),) * (len(after.fighters) - len(before.fighters))
    pairs = enumerate(zip(before.fighters + joined, after.fighters, strict=True))
    fighters = {str(id): _differing(old, new) for id, (old, new) in pairs if old != new}
    return _differing(before.clock, after.clock), fighters


def applied(state: State, clock: Json, fighters: dict[str, Json]) -> State:
    """The state that `changes` lead to."""
    after = list(state.fighters)
    for id, values in ((int(id), values) for id, values in fighters.items()):
        if id == len(after):
            after.append(SavedFighter())
        after[id] = _with(after[id], values)
    return State(_with(state.clock, clock), tuple(after))


def _differing(old: R, new: R) -> Json:
    trios = zip(old._fields, old, new, strict=True)
    return {name: _plain(value) for name, was, value in trios if value != was}


def _plain(value: Any) -> Any:
    if isinstance(value, SavedCondition | Prompt):
        usual = value._field_defaults
        return {n: v for n, v in value._asdict().items() if n not in usual or v != usual[n]}
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def _with(record: R, values: Json) -> R:
    return record._replace(**{name: _read(name, value) for name, value in values.items()})


def _read(name: str, value: Any) -> Any:
    if name == "conditions":
        return tuple([SavedCondition(**each) for each in value])
    if name == "prompts":
        return tuple([Prompt(**each | {"facts": tuple(each.get("facts", ()))}) for each in value])
    return tuple(value) if isinstance(value, list) else value
