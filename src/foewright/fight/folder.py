"""The bestiary's `fights/` folder."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from random import Random
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from foewright.core.errors import InputError, Problem
from foewright.core.shapes import dump
from foewright.core.words import unknown
from foewright.engine.dice import DiceSource
from foewright.engine.layout import rule_conditions
from foewright.fight.context import ActionContext
from foewright.fight.copies import Copies
from foewright.fight.fight import Fight
from foewright.fight.journal import FORMAT, HISTORY, SUFFIX, Journal, encoded, unused_path
from foewright.fight.state import State
from foewright.fight.steps import Steps
from foewright.files.bestiary import Bestiary
from foewright.files.conflicted_copies import copy_problem, original_of
from foewright.files.disk import file_stem, rename, write_whole
from foewright.files.versioned_folder import NotFound

if TYPE_CHECKING:
    from foewright.combat.encounter import Encounter

_KEPT_OPEN = 8
#: A line starts with the checksum of all of it.
_HEADER_BYTES_COMPARED = 200


class Summary(NamedTuple):
    """`played` is when it was last written to, in ISO form."""

    id: str
    name: str
    ruleset: str
    stage: str
    played: str


class Fights:
    """Keeps the last few fights open, so that an action reads only what is new."""

    def __init__(self, bestiary: Bestiary | None = None) -> None:
        self.bestiary = bestiary or Bestiary()
        self.folder = self.bestiary.home / "fights"
        self._open: dict[str, Fight] = {}
        self._mutex = Lock()

    def start(
        self, encounter: "Encounter", name: str = "", rng: Random | DiceSource | None = None
    ) -> Fight:
        """Line up copies of an encounter's members. Nothing else in the bestiary is touched."""
        from filelock import FileLock

        from foewright.fight.carrying import line_up

        content = self.bestiary.content
        header = {
            "format": FORMAT,
            "ruleset": encounter.ruleset.id,
            "name": name or encounter.title,
            "started": datetime.now(UTC).isoformat(),
            "options": dump(encounter.options),
            "conditions": [dump(each) for each in rule_conditions(encounter.combat, content)],
        }
        copies, find = Copies(encounter.ruleset, header), self.bestiary.find_creature
        context = ActionContext(copies, State(), rng or Random(), lambda: content, find)
        try:
            encounter.check_nothing_missing()
            line_up(encounter, context)
        except InputError as error:
            raise encounter.locate(error) from None
        data = encoded([header, Steps(self.folder, copies).record(context.finish("start"))])
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / ".lock"):
            path = unused_path(self.folder, file_stem(name or encounter.title))
            write_whole(path, data)
        return self.open(path.stem)

    def open(self, id: str | None = None) -> Fight:
        """A fight by its id, or else the one that was played last."""
        with self._mutex:
            fight = self._open.pop(id or "", None) or Fight(self._path(id), self.bestiary)
            fight.refresh()
            self._open[fight.id] = fight
            if len(self._open) > _KEPT_OPEN:
                del self._open[next(iter(self._open))]
            return fight

    def summaries(self) -> tuple[list[Summary], list[Problem]]:
        """The fights, the last played first, and what is wrong with any that cannot be read."""
        found, logs = [], self._logs()
        problems = [
            copy_problem(logs[name].path, original + SUFFIX)
            for name, original in _copies_among(logs).items()
        ]
        for id, entry in self._files().items():
            try:
                journal = Journal(Path(entry.path))
            except InputError as error:
                problems += error.problems
                continue
            header, stage = journal.header, journal.latest().get("stage", "")
            played = datetime.fromtimestamp(entry.stat().st_mtime, UTC).isoformat("T", "seconds")
            found.append(Summary(id, header["name"], header["ruleset"], stage, played))
        return found, problems

    def delete(self, id: str) -> Path:
        """Move it among the bestiary's history, and say where."""
        path, trash = self._path(id), self.bestiary.home / HISTORY
        trash.mkdir(parents=True, exist_ok=True)
        moved = unused_path(trash, path.stem)
        rename(path, moved)
        return moved

    def _files(self) -> dict[str, "os.DirEntry[str]"]:
        """A sync tool's conflicted copy is no fight, or it would be taken for the last played."""
        logs = self._logs()
        copies = _copies_among(logs)
        return {name: entry for name, entry in logs.items() if name not in copies}

    def _logs(self) -> dict[str, "os.DirEntry[str]"]:
        entries = list(os.scandir(self.folder)) if self.folder.is_dir() else []
        logs = [each for each in entries if each.name.endswith(SUFFIX) and each.is_file()]
        logs.sort(key=lambda each: -each.stat().st_mtime_ns)
        return {each.name.removesuffix(SUFFIX): each for each in logs}

    def _path(self, id: str | None) -> Path:
        files = self._files()
        if id is None and not files:
            raise NotFound("there is no fight yet; start one from an encounter")
        entry = next(iter(files.values())) if id is None else self._logs().get(id)
        entry = entry or files.get(file_stem(id or ""))
        if entry is None:
            raise NotFound(unknown("fight", id or "", files))
        return Path(entry.path)


def _copies_among(logs: dict[str, "os.DirEntry[str]"]) -> dict[str, str]:
    """The name of each conflicted copy, and its original's.

    Some tools only add to the name, as in `ford (1)` or `ford-Kims-PC`. Such a copy has the first
    line of its original, which says when the fight began.
    """

    @cache
    def first_line(name: str) -> bytes | str:
        with suppress(OSError), open(logs[name].path, "rb") as file:
            return file.readline(_HEADER_BYTES_COMPARED)
        return name

    copies = {}
    for name in logs:
        starts = (name[:end] for end in range(1, len(name)) if not name[end].isalnum())
        twins = (each for each in starts if each in logs and first_line(each) == first_line(name))
        if original := original_of(name, logs) or next(twins, None):
            copies[name] = original
    return copies
