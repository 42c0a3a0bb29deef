"""A creature's card is saved with its numbers, so that a first listing need not build it.

The card holds only while the creature's file, the rules and the homebrew are the same as when it
was saved, so it is kept with a checksum of all three.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from foewright.core.cache import built_in_rules_checksum
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.files.disk import digest, yaml_files
from foewright.files.index import Card, card_of
from foewright.files.versioned_folder import revision_of


class SavedCards:
    """For one job, with the bestiary's `content` and the folder that its homebrew came from."""

    def __init__(self, content: Content, homebrew: Path) -> None:
        self._content = content
        self._rules: list[Any] = [built_in_rules_checksum()]
        for entry in sorted(yaml_files(homebrew), key=lambda each: each.name):
            with suppress(InputError, OSError):
                self._rules += [entry.name, revision_of(entry.path)]

    def to_save(self, id: str, revision: str, creature: Creature[Any]) -> Any:
        """Plain data, or `None` if the file alone may not build to this creature."""
        if creature.base or creature.content is not self._content:
            return None
        card = card_of(id, creature)
        return [self._checksum(id, revision, card), *card]

    def if_current(self, id: str, revision: str, saved: Any) -> Card | None:
        if isinstance(saved, list) and saved[:1] == [self._checksum(id, revision, saved[1:])]:
            return Card(*saved[1:])
        return None

    def _checksum(self, id: str, revision: str, card: Any) -> str:
        return digest(json.dumps([self._rules, id, revision, card]).encode())
