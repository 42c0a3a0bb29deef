"""A day of encounters: one party, and the fights and rests that it meets in turn."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from foewright.combat.encounter import Encounter, load_encounter
from foewright.combat.resting import Heals
from foewright.combat.saving import open_encounter
from foewright.core import limits
from foewright.core.combat.wear import Rest, resting_of
from foewright.core.errors import InputError, Problem
from foewright.core.frozen import Frozen
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import AsTyped, FieldInfo, Text, load
from foewright.core.shapes.base import CreatureFinder
from foewright.core.words import normalize, quoted
from foewright.files.bestiary import Bestiary
from foewright.files.disk import read_text
from foewright.files.recipes import split_header

#: Turns an encounter's name, as a day gives it, into the encounter.
EncounterFinder = Callable[[str], Encounter]


class DayDetails(Frozen):
    name: Annotated[str, FieldInfo("What it is called")] = ""
    description: Annotated[str, Text(multiline=True), FieldInfo("Where it happens, and why")] = ""
    husband: Annotated[
        bool, FieldInfo("The party shares its spells and items out among the fights ahead")
    ] = True
    cures: Annotated[bool, FieldInfo("The party uses its healing after each fight")] = True


class _DayFile(DayDetails):
    party: Annotated[Any, AsTyped(), FieldInfo("The characters, or a saved party")] = None
    options: Annotated[Any, AsTyped(), FieldInfo("Options for every encounter")] = None
    encounters: Annotated[Any, AsTyped(), FieldInfo("The encounters and rests, in order")]


class _RestStep(Frozen):
    rest: Annotated[str, FieldInfo("One of the game's rests")]
    heals: Heals = None


@dataclass(frozen=True)
class Leg:
    """An encounter, and the rests that follow it."""

    encounter: Encounter
    rests: tuple[Rest, ...] = ()


class Day(DayDetails):
    """Every leg's encounter has the same party."""

    legs: tuple[Leg, ...]

    @property
    def ruleset(self) -> Ruleset[Any, Any]:
        return self.legs[0].encounter.ruleset

    @property
    def title(self) -> str:
        return self.name or "A day of encounters"


def load_day(
    source: str | os.PathLike[str] | Mapping[str, Any],
    bestiary: Bestiary | None = None,
    *,
    called: str = "",
    find_creature: CreatureFinder | None = None,
    find_encounter: EncounterFinder | None = None,
) -> Day:
    """Read a day from a file (a `Path`), from YAML or JSON text (a `str`), or from data."""
    from foewright.core.documents import documents

    if isinstance(source, Mapping):
        return _Reader(source, bestiary, find_creature, find_encounter).day()
    if not isinstance(source, str):
        called = str(source)
        with Path(source).open("rb") as file:
            source = read_text(file, called)
    found = documents(source, called)
    if len(found) != 1:
        cause = f"one day is expected, and here are {len(found)} documents"
        raise InputError(Problem(cause if found else "there is no day in it", (), called))
    try:
        return _Reader(found[0].data, bestiary, find_creature, find_encounter).day()
    except InputError as error:
        raise found[0].locate(error) from None


class _Reader:
    def __init__(
        self,
        data: Any,
        bestiary: Bestiary | None,
        find_creature: CreatureFinder | None,
        find_encounter: EncounterFinder | None,
    ) -> None:
        self.ruleset, fields = split_header(data)
        self.file = load(_DayFile, fields)
        self.bestiary, self.find_creature = bestiary, find_creature
        self.find_encounter = find_encounter or self._saved

    def day(self) -> Day:
        file, legs = self.file, list[Leg]()
        if not isinstance(file.encounters, list) or not file.encounters:
            raise InputError.at("encounters", "list the day's encounters, with any rests between")
        if len(file.encounters) > limits.DAY_STEPS:
            cause = f"a day is limited to {limits.DAY_STEPS} encounters and rests"
            raise InputError.at("encounters", cause)
        if not isinstance(file.options or {}, Mapping):
            raise InputError.at("options", "give them by name, as in {morale: off}")
        party = self._written({"party": file.party}) if file.party else None
        for place, step in enumerate(file.encounters):
            try:
                if isinstance(step, Mapping) and "rest" in map(normalize, map(str, step)):
                    legs[-1:] = [self._with_rest(legs, load(_RestStep, step))]
                    continue
                encounter = self._encounter(step)
                party = party or encounter
                encounter = encounter.with_party(party)
                encounter.check_nothing_missing()
            except InputError as error:
                raise error.under("encounters", place) from None
            try:
                legs.append(Leg(encounter.with_options(file.options or {})))
            except InputError as error:
                raise error.under("options") from None
        if not legs[0].encounter.party:
            raise InputError("a day needs a 'party', unless its first encounter has one")
        details = {name: getattr(file, name) for name in vars(DayDetails())}
        return Day(legs=tuple(legs), **details)

    def _with_rest(self, legs: list[Leg], step: _RestStep) -> Leg:
        if not legs:
            raise InputError("a day starts with an encounter; 'foewright rest' rests the party now")
        try:
            rest = resting_of(self.ruleset).named(step.rest)
        except InputError as error:
            raise error.under("rest") from None
        rest = rest if step.heals is None else rest.healing(step.heals)
        return replace(legs[-1], rests=(*legs[-1].rests, rest))

    def _encounter(self, step: Any) -> Encounter:
        if isinstance(step, Mapping):
            encounter = self._written(step)
        elif isinstance(step, str):
            encounter = self.find_encounter(step)
        else:
            raise InputError("give an encounter's name, its 'foes', or a 'rest'")
        if encounter.ruleset is not self.ruleset:
            games = f"{encounter.ruleset.id}, not {self.ruleset.id}"
            raise InputError(f"{quoted(encounter.title)} is an encounter of {games}")
        if not encounter.foes:
            raise InputError("an encounter of a day needs 'foes'")
        return encounter

    def _written(self, keys: Mapping[str, Any]) -> Encounter:
        names_its_game = "ruleset" in map(normalize, map(str, keys))
        data = keys if names_its_game else {"ruleset": self.ruleset.id, **keys}
        return load_encounter(data, self.bestiary, find_creature=self.find_creature)

    def _saved(self, name: str) -> Encounter:
        if self.bestiary is None:
            raise InputError(f"{quoted(name)} is a saved encounter, and no bestiary was given")
        return open_encounter(name, self.bestiary, "encounters", keep_missing=True)
