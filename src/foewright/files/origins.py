"""Which saved creatures came from a recipe file, so that saving it again makes new versions."""

import json
import os
from collections import Counter
from hashlib import blake2b
from pathlib import Path
from typing import Any

from foewright.core.creature import Creature
from foewright.core.words import normalize
from foewright.files.disk import write_whole
from foewright.files.recipes import recipe_data
from foewright.files.versioned_folder import Saved


class Origin:
    """`saved` has what each creature of the file was last saved as, by its label.

    Without its record a file's creatures are saved as new, so to lose one harms nothing.
    """

    def __init__(self, folder: Path, file: Path) -> None:
        self._record = folder / f"{_digest(os.fsencode(os.path.realpath(file)))}.json"
        try:
            rows = json.loads(self._record.read_bytes())
            self.saved = {label: Saved(*map(str, rows[label])) for label in rows}
        except (FileNotFoundError, ValueError, TypeError, LookupError):
            self.saved = {}

    def write(self) -> None:
        self._record.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._record, json.dumps(self.saved).encode())


def labels(creatures: list[Creature[Any]]) -> list[str]:
    """A creature is known by its name. Namesakes are known by their whole recipes, since their
    order in the file may change, and one must never be saved over another."""
    names = [f"{each.ruleset.id} {normalize(each.name)}" for each in creatures]
    bearers, seen, found = Counter(names), Counter[str](), []
    for name, creature in zip(names, creatures, strict=True):
        recipe = _digest(json.dumps(recipe_data(creature)).encode()) if bearers[name] > 1 else ""
        label = f"{name} {recipe}".strip()
        seen[label] += 1
        found.append(f"{label} {seen[label]}")
    return found


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()
