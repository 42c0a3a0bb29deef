"""Which saved creatures came from a recipe file, so that saving it again makes new versions."""

import json
import os
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from foewright.core.creature import Creature
from foewright.core.errors import InputError, Problem
from foewright.core.words import listed, normalize
from foewright.files.disk import digest, write_whole
from foewright.files.versioned_folder import Conflict, Saved

if TYPE_CHECKING:
    from foewright.files.bestiary import Bestiary


class Origin:
    """What each creature of a recipe file was last saved as, by its label.

    `attempts` has a digest of each recipe that is about to be saved. If the process is killed, the
    next save can tell by it that the bestiary's file was changed by us and not by the GM.
    Without this record a file's creatures are saved as new, so losing it loses no work.
    """

    def __init__(self, bestiary: "Bestiary", file: Path) -> None:
        name = digest(os.fsencode(os.path.realpath(file)))
        self._path = bestiary.home / ".history" / "origins" / f"{name}.json"
        self._drafts = bestiary.creatures.drafts
        try:
            rows = json.loads(self._path.read_bytes())
            self.saved = {label: Saved(*map(str, rows[label][:2])) for label in rows}
            self.attempts = {label: str(rows[label][2]) for label in rows if len(rows[label]) > 2}
        except (FileNotFoundError, ValueError, TypeError, LookupError):
            self.saved, self.attempts = {}, {}

    def write(self) -> None:
        rows = {label: list(saved) for label, saved in self.saved.items()}
        for label in self.attempts.keys() & rows.keys():
            rows[label].append(self.attempts[label])
        self._path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._path, json.dumps(rows).encode(), self._drafts)


def save_from(
    bestiary: "Bestiary", path: Path, creatures: list[Creature[Any]], over: str | None
) -> list[Saved]:
    """See `Bestiary.save_from`."""
    labelled = dict(zip(_labels(creatures), creatures, strict=True))
    with bestiary.creatures.locked():
        origin = Origin(bestiary, path)
        if over:
            target = bestiary.creatures.read(bestiary.id_of(over))
            origin.saved = dict.fromkeys(labelled, Saved(target.id, target.revision))
            origin.attempts = {}
        present = bestiary.creatures.files()
        origin.saved = {label: was for label, was in origin.saved.items() if was.id in present}
        _catch_up(origin, bestiary)
        known = [label for label in labelled if label in origin.saved]
        new = [label for label in labelled if label not in origin.saved]
        # A new variant can be tied to a base that was saved before only once that is up to date.
        again = [n for n in labelled if n in known or (known and labelled[n].base)]
        origin.attempts = {label: _recipe_digest(labelled[label]) for label in again}

        def note_ids(planned: list[Saved]) -> None:
            origin.saved.update(zip(new, planned, strict=True))
            origin.write()

        bestiary.save_all([labelled[label] for label in new], note_ids)
        failures: dict[str, InputError | OSError] = {}
        for label in again:
            try:
                origin.saved[label] = bestiary.save(labelled[label], *origin.saved[label])
            except (InputError, OSError) as error:
                failures[label] = error
        if known:
            origin.attempts = {}
            with suppress(OSError):  # the attempts on disk tell the next save as much
                origin.write()
    saved = [origin.saved[label] for label in labelled if label not in failures]
    if failures:
        raise _failure(list(failures.values()), saved)
    return saved


def _catch_up(origin: Origin, bestiary: "Bestiary") -> None:
    """Take note of the saves that a killed process finished but could not record."""
    for label in origin.attempts.keys() & origin.saved.keys():
        with suppress(InputError):
            id, revision, creature, *_ = bestiary.open(origin.saved[label].id)
            if _recipe_digest(creature) == origin.attempts[label]:
                origin.saved[label] = Saved(id, revision)


def _failure(errors: list[InputError | OSError], saved: list[Saved]) -> InputError | OSError:
    """One error for all that failed, which names what was saved even so."""
    first, *others = errors
    if not (saved or others):
        if isinstance(first, Conflict):
            return Conflict(f"{first.problems[0]}; --replace saves over it all the same")
        return first
    problems: list[Problem | str] = []
    for error in errors:
        if isinstance(error, InputError):
            problems += error.problems
        else:
            problems.append(Problem(str(error.strerror), (), str(error.filename or "")))
    if saved:
        problems.append(f"the rest were saved, as {listed([each.id for each in saved])}")
    if any(isinstance(error, Conflict) for error in errors):
        return Conflict(*problems, "'restore NAME VERSION' takes a version that was refused")
    return InputError(*problems)


def _labels(creatures: list[Creature[Any]]) -> list[str]:
    """What identifies each creature within its file: its game and name.

    Two with the same name are told apart by their whole recipes, because their order in the file
    may change, and one must never be saved over the other.
    """
    names = [f"{each.ruleset.id} {normalize(each.name)}" for each in creatures]
    name_counts, seen, found = Counter(names), Counter[str](), []
    for name, creature in zip(names, creatures, strict=True):
        label = f"{name} {_recipe_digest(creature)}" if name_counts[name] > 1 else name
        seen[label] += 1
        found.append(f"{label} {seen[label]}")
    return found


def _recipe_digest(creature: Creature[Any]) -> str:
    # The format is held at 1 so that the labels in older records still match.
    recipe = creature.ruleset.recipe_data(creature.recipe) | {"format": 1}
    recipe.pop("imported", None)
    recipe.pop("based_on", None)
    return digest(json.dumps(recipe).encode())
