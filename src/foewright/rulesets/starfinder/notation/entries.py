"""The keys of a recipe while its printed entries are turned into the recipe's own."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.shapes import Record, Validation
from foewright.core.words import normalize, quoted
from foewright.rulesets.starfinder.tables.terms import MODES, SAVES, SCORES

#: The reader's label for each key that is an entry of a stat block and no field of a recipe.
LABELS = {
    **{name: name for name in ("hp", "rp", "xp", "eac", "kac", "init", "space", "reach")},
    **{name: name for name in (*SAVES, *SCORES, *MODES, "ac", "saves", "dr", "sr")},
    **{normalize(long): short for short, long in (SAVES | SCORES).items()},
    **{name: name for name in ("melee", "ranged", "drone")},
    "hit points": "hp",
    "resolve points": "rp",
    "initiative": "init",
    "spell like abilities": "spell-like",
    "spells known": "spells known",
}


class Entries:
    """`raw` is the recipe as typed, with the changes made so far."""

    def __init__(self, raw: Mapping[Any, Any], record: Record, content: Content) -> None:
        self.record, self.content = record, content
        self.raw = dict(raw)
        self._typed_as = {f.name: key for key in raw if (f := record.field(str(key)))}
        self._more: dict[str, Any] = {}
        #: How often each statistic was named, since a second `claw_attack` is `claw_attack_2`.
        self._named: dict[str, int] = defaultdict(int)
        #: The key that is being read.
        self.key = ""

    def value(self, field: str) -> Any:
        """A field as the recipe reads it, or None if it is left out or has a mistake."""
        raw, found = self.raw.get(self._typed_as.get(field)), self.record.field(field)
        if raw is None or found is None:
            return None
        validation = Validation(self.content)
        value = validation.value(found.shape, raw, ())
        return None if validation.problems else value

    def has(self, field: str) -> bool:
        return self.raw.get(self._typed_as.get(field)) is not None

    def replace(self, value: Any) -> None:
        """Give the key that is being read another value. None drops the key."""
        if value is None:
            del self.raw[self.key]
        else:
            self.raw[self.key] = value

    def put(self, field: str, value: Any) -> None:
        """Give a value to a field that takes only one."""
        key = self._typed_as.setdefault(field, field)
        old, self.raw[key] = self.value(field), value
        if old is not None and old != self.value(field):
            raise InputError.at(self.key, f"{quoted(field)} is given twice, here and as {old}")

    def add(self, field: str, more: list[Any] | dict[str, Any]) -> None:
        """Add to a list or a mapping, after what the recipe itself has there."""
        if isinstance(more, list) and more:
            self._more.setdefault(field, []).extend(more)
        elif more:
            self._more.setdefault(field, {}).update(more)

    def numbered(self, statistic: str) -> str:
        """The key of the next statistic of this name."""
        self._named[statistic] += 1
        count = self._named[statistic]
        return statistic if count == 1 else f"{statistic}_{count}"

    def knows(self, statistic: str) -> bool:
        return statistic in self._named

    def merged(self) -> dict[Any, Any]:
        for name, more in self._more.items():
            key, field = self._typed_as.get(name, name), self.record.field(name)
            if self.raw.get(key) is None:
                self.raw[key] = more
            elif field and (value := self.value(name)) is not None:
                own = field.shape.dump(value)
                self.raw[key] = [*own, *more] if isinstance(more, list) else more | own
        return self.raw
