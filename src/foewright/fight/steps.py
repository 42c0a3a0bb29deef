"""A fight's steps as the lines of its log, and the state after any of them.

Now and then a line also holds the whole state. So finding a state reads only the lines since the
last of those, however long the fight is.
"""

from pathlib import Path

from foewright.core.errors import InputError, Problem
from foewright.core.shapes import Json
from foewright.fight.copies import Copies
from foewright.fight.journal import record_in, value_in
from foewright.fight.state import LogEntry, State, applied, changes

STEPS_BETWEEN_WHOLE_STATES = 50


class Steps:
    """Step 0 lines the sides up, and those after `present` have been undone.

    `revision` counts all the lines that were taken.
    """

    def __init__(self, path: Path, copies: Copies) -> None:
        self.present, self.revision = -1, 0
        self._path, self._copies = path, copies
        #: Each step's line, after its number in the file.
        self._lines: list[tuple[int, bytes]] = []
        #: The state after each step, if it has been worked out.
        self._states: list[State | None] = []

    @property
    def last(self) -> int:
        return len(self._lines) - 1

    def take(self, line: bytes) -> None:
        """The log's next line: a move to another step, or a step in place of any undone."""
        self.revision += 1
        if (target := value_in(line, "go")) is None:
            self._copies.data.update(value_in(line, "copies") or ())
            self.present += 1
            self._lines[self.present :] = [(self.revision + 1, line)]
            self._states[self.present :] = [None]
        elif target <= self.last:
            self.present = target
        else:
            raise self._missing_before(self.revision + 1)

    def entry(self, step: int) -> LogEntry:
        record = record_in(self._lines[step][1])
        return LogEntry(*(record[name] for name in LogEntry._fields))

    def state(self, step: int) -> State:
        known = ((n, found) for n in range(step, -1, -1) if (found := self._known_state(n)))
        first, state = next(known, (-1, State()))
        for later in range(first + 1, step + 1):
            entry = self.entry(later)
            try:
                state = self._states[later] = applied(state, entry.clock, entry.fighters)
            except IndexError:
                raise self._missing_before(self._lines[later][0]) from None
        return state

    def record(self, entry: LogEntry) -> Json:
        """The next step as the log is to hold it, with the copies that it is the first to need."""
        record = entry._asdict()
        after = applied(self.state(self.present), entry.clock, entry.fighters)
        if self._copies.unwritten:
            record["copies"] = dict(self._copies.unwritten)
        recent = self._lines[: self.present + 1][-STEPS_BETWEEN_WHOLE_STATES:]
        if len(recent) == STEPS_BETWEEN_WHOLE_STATES and not any(
            value_in(line, "whole_state") for _, line in recent
        ):
            record["whole_state"] = changes(State(), after)
        return record | {"stage": after.stage}

    def _known_state(self, step: int) -> State | None:
        if not self._states[step] and (whole := value_in(self._lines[step][1], "whole_state")):
            self._states[step] = applied(State(), *whole)
        return self._states[step]

    def _missing_before(self, number: int) -> InputError:
        return InputError(Problem("a line before this one is missing", (), str(self._path), number))
