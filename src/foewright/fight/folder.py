"""The bestiary's `fights/` folder."""

import os
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from random import Random
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from foewright.core.errors import InputError, Problem
from foewright.core.shapes import dump
from foewright.core.words import unknown
from foewright.fight.actions.roster import line_up
from foewright.fight.combatants import CombatantCache
from foewright.fight.context import ActionContext
from foewright.fight.fight import Fight, record_of_event
from foewright.fight.journal import FORMAT, Journal, encoded
from foewright.fight.state import State
from foewright.files.bestiary import Bestiary
from foewright.files.disk import file_stem, write_whole
from foewright.files.versioned_folder import NotFound

if TYPE_CHECKING:
    from foewright.combat.encounter import Encounter

_SUFFIX = ".jsonl"
_KEPT_OPEN = 8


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

    def start(self, encounter: "Encounter", name: str = "", rng: Random | None = None) -> Fight:
        """Line up copies of an encounter's members. Nothing else in the bestiary is touched."""
        from filelock import FileLock

        options, content = dump(encounter.options), self.bestiary.content
        cast = CombatantCache(encounter.ruleset, options)
        stage = ActionContext(
            cast, State(), rng or Random(), lambda: content, self.bestiary.find_creature
        )
        try:
            line_up({"party": encounter.party, "foes": encounter.foes}, stage)
        except InputError as error:
            raise encounter.locate(error) from None
        header = {
            "format": FORMAT,
            "ruleset": encounter.ruleset.id,
            "name": name or encounter.title,
            "started": datetime.now(UTC).isoformat(),
            "options": options,
        }
        data = encoded([header, record_of_event(stage.event("start"), State(), cast)])
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / ".lock"):
            path = _unused(self.folder, file_stem(name or encounter.title))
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
        found, problems = [], list[Problem]()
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
        path, trash = self._path(id), self.bestiary.home / ".history" / "fights"
        trash.mkdir(parents=True, exist_ok=True)
        return path.replace(_unused(trash, path.stem))

    def _files(self) -> dict[str, "os.DirEntry[str]"]:
        entries = list(os.scandir(self.folder)) if self.folder.is_dir() else []
        logs = [each for each in entries if each.name.endswith(_SUFFIX) and each.is_file()]
        logs.sort(key=lambda each: -each.stat().st_mtime_ns)
        return {each.name.removesuffix(_SUFFIX): each for each in logs}

    def _path(self, id: str | None) -> Path:
        files = self._files()
        if id is None and not files:
            raise NotFound("there is no fight yet; start one from an encounter")
        entry = next(iter(files.values())) if id is None else files.get(id)
        entry = entry or files.get(file_stem(id or ""))
        if entry is None:
            raise NotFound(unknown("fight", id or "", files))
        return Path(entry.path)


def _unused(folder: Path, stem: str) -> Path:
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{_SUFFIX}" for n in count(1))
    return next(path for path in paths if not path.exists())
