"""All that fights and rests have done to the bestiary's parties, in one file.

A fight or a rest is one entry, however many members it touches, and the file is replaced in one
step. So a crash leaves all of an entry or none of it, and no character's own file is written to.
An entry holds changes and not totals, so any entry can be undone while later ones stand.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import field, replace
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from foewright.core.combat.fighter import STATUSES
from foewright.core.combat.wear import Wear
from foewright.core.errors import InputError, Problem
from foewright.core.frozen import Frozen
from foewright.core.shapes import Json
from foewright.files.disk import write_whole
from foewright.files.home import PARTY_LOG

_FORMAT = 1


class Faring(NamedTuple):
    """How one member of a party is faring."""

    wear: Wear = Wear()
    xp: int = 0
    treasure: int = 0


class PartyEntry(Frozen):
    """`changes` are by member. `fight` tells the fight from all others, and is empty for a rest."""

    title: str
    changes: Mapping[str, Json]
    fight: str = ""
    time: str = field(default_factory=lambda: datetime.now(UTC).isoformat("T", "seconds"))
    undone: bool = False


def change_between(before: Wear, after: Wear) -> Json:
    """What to log so that `before` becomes `after`. It is empty if they are the same."""

    def gained(old: Mapping[str, int], new: Mapping[str, int]) -> dict[str, int]:
        gains = {name: new.get(name, 0) - old.get(name, 0) for name in {**old, **new}}
        return {name: gain for name, gain in gains.items() if gain}

    change = {
        "status": after.status != before.status and STATUSES[after.status],
        "full": after.full != before.full and after.full,
        "lost": after.lost - before.lost,
        "reserve_lost": after.reserve_lost - before.reserve_lost,
        "spent": gained(before.spent, after.spent),
        "injuries": gained(before.injuries, after.injuries),
    }
    return {name: value for name, value in change.items() if value}


def _changed(faring: Faring, change: Json) -> Faring:
    """A change that says `fresh` starts from an unhurt member."""
    wear = Wear() if change.get("fresh") else faring.wear
    wear = Wear(
        status=STATUSES.index(change["status"]) if "status" in change else wear.status,
        full=int(change.get("full", wear.full)),
        lost=max(0, wear.lost + change.get("lost", 0)),
        reserve_lost=max(0, wear.reserve_lost + change.get("reserve_lost", 0)),
        spent=dict(Counter(wear.spent) + Counter(change.get("spent", {}))),
        injuries=dict(Counter(wear.injuries) + Counter(change.get("injuries", {}))),
    )
    return Faring(
        wear, faring.xp + change.get("xp", 0), faring.treasure + change.get("treasure", 0)
    )


def character_key(id: str) -> str:
    return f"characters/{id}"


def member_key(party: str, name: str, number: int) -> str:
    """For the `number`th of that name in a saved party, if it is no saved character."""
    return f"parties/{party}/{name}/{number}"


class PartyLog:
    """It knows each member by its `character_key` or its `member_key`."""

    def __init__(self, home: Path) -> None:
        self.path = home / PARTY_LOG

    def entries(self) -> tuple[PartyEntry, ...]:
        """From the first to the last, with those that were undone."""
        return self._read()[0]

    def farings(self) -> Mapping[str, Faring]:
        return self._read()[1]

    def entry_of(self, fight: str) -> PartyEntry | None:
        return next((e for e in self.entries() if e.fight == fight and not e.undone), None)

    @contextmanager
    def editing(self) -> Iterator[list[PartyEntry]]:
        """The entries, to add to. Other writers wait until they have been written back."""
        from filelock import FileLock

        history = self.path.parent / ".history"
        history.mkdir(parents=True, exist_ok=True)
        with FileLock(history / "party-log.lock"):
            before = list(self.entries())
            entries = before.copy()
            yield entries
            if entries != before:
                data = {"format": _FORMAT, "entries": [vars(each) for each in entries]}
                write_whole(self.path, json.dumps(data, indent=1).encode(), history)

    def undo(self, entry: PartyEntry) -> None:
        """It stays in the file, and counts no more."""
        with self.editing() as entries:
            if entry in entries:
                last = len(entries) - 1 - entries[::-1].index(entry)
                entries[last] = replace(entry, undone=True)

    def _read(self) -> tuple[tuple[PartyEntry, ...], Mapping[str, Faring]]:
        if not self.path.exists():
            return (), {}
        try:
            return _parsed(self.path.read_bytes())
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            cause = f"it is damaged ({error}); mend it, or move it away to start every party fresh"
            raise InputError(Problem(cause, (), str(self.path))) from None


@lru_cache(maxsize=1)
def _parsed(text: bytes) -> tuple[tuple[PartyEntry, ...], Mapping[str, Faring]]:
    data = json.loads(text)
    if data["format"] != _FORMAT:
        raise ValueError(f"its format is {data['format']}, and this release reads {_FORMAT}")
    entries = tuple(PartyEntry(**each) for each in data["entries"])
    farings: dict[str, Faring] = {}
    for entry in entries:
        for key, change in () if entry.undone else entry.changes.items():
            farings[key] = _changed(farings.get(key, Faring()), change)
    return entries, farings
