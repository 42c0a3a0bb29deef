"""One fight: its actions, its log, and moving back and forth in that."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from random import Random
from threading import RLock
from typing import Any

from foewright import rulesets
from foewright.core.content import Content
from foewright.core.errors import InputError, Problem
from foewright.core.procedure import Report
from foewright.core.shapes import Json, dump, load
from foewright.core.shapes.base import CreatureFinder
from foewright.core.words import normalize, unknown
from foewright.engine.dice import DiceSource, TableDice
from foewright.fight import view
from foewright.fight.actions import ACTIONS
from foewright.fight.awards import awards
from foewright.fight.board import Board
from foewright.fight.context import ActionContext
from foewright.fight.copies import Copies
from foewright.fight.journal import FORMAT, HISTORY, Journal, encoded, record_in, unused_path
from foewright.fight.state import LogEntry, State
from foewright.fight.steps import Steps
from foewright.files.bestiary import Bestiary
from foewright.files.disk import write_whole
from foewright.files.party_log import PartyEntry, PartyLog
from foewright.files.versioned_folder import Conflict

STEPS_SHOWN = 30


class Fight:
    """A fight on disk. Threads and processes may share it: each call first reads what is new.

    Pass the `revision` last seen, to act only if nobody else has written since.
    """

    def __init__(self, path: Path, bestiary: Bestiary) -> None:
        self.id, self.path, self.bestiary = path.stem, path, bestiary
        self._mutex = RLock()
        self._party_log = PartyLog(bestiary.home)
        self._open()

    @property
    def step(self) -> int:
        return self.steps.present

    @property
    def revision(self) -> int:
        return self.steps.revision

    def act(
        self,
        action: str,
        values: Mapping[str, Any] | None = None,
        *,
        rng: Random | DiceSource | None = None,
        revision: int | None = None,
        find_creature: CreatureFinder | None = None,
    ) -> LogEntry:
        """Carry out one of `ACTIONS` and write it down. On `InputError` nothing has changed."""
        if (declared := ACTIONS.get(normalize(action))) is None:
            raise InputError(unknown("action", action, ACTIONS))
        inputs: Any = load(declared.inputs, values or {})
        with self._writing(revision):
            if self.state.clock.ending and declared.name != "end":
                raise InputError("the fight is over; undo its end to go on")
            find = find_creature or self.bestiary.find_creature
            context = ActionContext(self.copies, self.state, rng or Random(), self._homebrew, find)
            try:
                declared.run(inputs, context)
                entry = context.finish(declared.name)
                record = self.steps.record(entry)
            finally:
                self.copies.forget_unwritten()
            self._write(record)
        return entry

    def undo(self, steps: int = 1, *, revision: int | None = None) -> None:
        """Carrying the fight over counts as its last step."""
        with self._writing(revision):
            if not self.step:
                raise InputError("there is nothing to undo")
            if self._take_back_carry():
                steps -= 1
            if steps:
                self._go(max(0, self.step - steps))

    def redo(self, steps: int = 1, *, revision: int | None = None) -> None:
        with self._writing(revision):
            if self.step == self.steps.last:
                raise InputError("there is nothing to redo")
            self._go(min(self.steps.last, self.step + steps))

    def go(self, step: int, *, revision: int | None = None) -> None:
        """Undo or redo as far as a step; 0 is the start."""
        with self._writing(revision):
            self._go(step)

    def carry(self, *, revision: int | None = None) -> bool:
        """Give the party what the fight has left it. It gives False if that was done already."""
        from foewright.fight.carrying import changes_to_party

        with self._writing(revision):
            if not (won := self.awards()):
                raise InputError("the fight is not over; end it first")
            start = Board(self.copies, self.steps.state(0), TableDice(Random(0)))
            changes = changes_to_party(start, self.board(), won.data.get("shares", []))
            if not changes:
                raise InputError("this fight did not start with a saved party or saved characters")
            with self._party_log.editing() as entries:
                if self._party_log.entry_of(self.key):
                    return False
                entries.append(PartyEntry(title=self.name, changes=changes, fight=self.key))
        return True

    def is_carried(self) -> bool:
        return bool(self.state.clock.ending and self._party_log.entry_of(self.key))

    def refresh(self) -> None:
        """Take in what others have written."""
        with self._mutex:
            lines = self._journal.unread()
            if lines is None:
                self._open()
            for line in lines or ():
                self.steps.take(
                    encoded([self._old.convert(record_in(line))]) if self._old else line
                )
            self.state = self.steps.state(self.step)

    def board(self) -> Board:
        """The fight as it stands, to look at. Changing it changes nothing."""
        with self._mutex:
            return Board(self.copies, self.state, TableDice(Random(0)))

    def data(self, steps: int = STEPS_SHOWN, *, moves: bool = True) -> Json:
        """All that a screen shows, with that many `steps` of the log either side of the present.

        Without `moves`, a combatant lacks its `attacks` and `weapon`, which take the longest.
        """
        with self._mutex:
            self.refresh()
            shown = range(
                max(0, self.step - steps + 1), min(self.steps.last, self.step + steps) + 1
            )
            won = self.awards()
            return {
                "id": self.id,
                "name": self.name,
                "ruleset": self.copies.ruleset.id,
                "revision": self.revision,
                "step": self.step,
                "steps": self.steps.last,
                **view.state_data(self.board(), self.state, moves),
                "log": [view.step_data(number, self.steps.entry(number)) for number in shown],
                "can_carry": any(each.key for each in self.state.fighters),
                "carried": self.is_carried(),
                "awards": won.data if won else None,
            }

    def awards(self) -> Report | None:
        """What was won, once the fight has ended."""
        with self._mutex:
            ending = self.state.clock.ending
            return awards(self.board(), *ending) if ending else None

    def _open(self) -> None:
        self._journal = Journal(self.path)
        header = self._journal.header
        self.name: str = header["name"]
        #: Unlike its id, this is never another fight's, even after this one is deleted.
        self.key: str = header.get("started") or self.id
        self.copies = Copies(rulesets.ruleset(header["ruleset"]), header)
        self._old = None
        if header["format"] < FORMAT:
            from foewright.fight.migration import Format1

            self._old = Format1(self.copies)
        self.state = State()
        self.steps: Steps = Steps(self.path, self.copies)
        self.refresh()
        if self.steps.last < 0:
            raise InputError(Problem("this fight's line-up is missing", (), str(self.path)))

    def _homebrew(self) -> Content:
        return self.bestiary.content

    @contextmanager
    def _writing(self, revision: int | None) -> Iterator[None]:
        from filelock import FileLock

        with self._mutex, FileLock(self.path.with_name(".lock")):
            self.refresh()
            if revision not in (None, self.revision):
                raise Conflict("the fight has moved on in another window; nothing was done")
            yield

    def _take_back_carry(self) -> bool:
        entry = self._party_log.entry_of(self.key) if self.state.clock.ending else None
        if entry:
            self._party_log.undo(entry)
        return bool(entry)

    def _write(self, record: Json) -> None:
        """The state is only ever what was read back from the file, so replay cannot differ."""
        # First, so that after a crash the party never has what the log no longer shows.
        self._take_back_carry()
        if self._old:
            self._upgrade(self._old.converted)
        self._journal.append(record)
        self.refresh()

    def _upgrade(self, records: list[Json]) -> None:
        """Rewrite a log of an older format before adding to it. The history keeps the old file."""
        kept = unused_path(self.bestiary.home / HISTORY, f"{self.id}.format-1")
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_whole(kept, self.path.read_bytes())
        conditions = [dump(each) for each in self.copies.rule_conditions]
        header = self._journal.header | {"format": FORMAT, "conditions": conditions}
        write_whole(self.path, encoded([header, *records]))
        self._open()

    def _go(self, step: int) -> None:
        if not 0 <= step <= self.steps.last:
            raise InputError.at("step", f"the steps are 0 to {self.steps.last:,}")
        self._write({"go": step, "stage": self.steps.state(step).stage})
