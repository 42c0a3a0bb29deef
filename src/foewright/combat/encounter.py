"""An encounter: a party, its foes and the options of their fight. A party is one with no foes."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from foewright.combat.members import MemberOf
from foewright.core import limits
from foewright.core.combat.members import FightOptions, Member, headcount
from foewright.core.combat.protocol import Combat, combat_rules_of
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError, Problem
from foewright.core.recipe import FORMAT
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import (
    Field,
    FieldInfo,
    Flag,
    Json,
    ListOf,
    Record,
    Text,
    Validation,
    dump,
    load,
    record_of,
)
from foewright.core.words import normalize, quoted
from foewright.files.bestiary import Bestiary
from foewright.files.disk import read_text
from foewright.files.recipes import creature_from, split_header
from foewright.files.versioned_folder import NotFound

if TYPE_CHECKING:
    from foewright.core.documents import Document

#: Switches that only some games have. Turning one off means the same in all of them.
_SWITCHES = ("surprise", "criticals", "morale", "sweep", "death saves")


@dataclass(frozen=True, kw_only=True)
class Encounter:
    """`party_name` is the saved party that `party` came from, if it was not given in place."""

    ruleset: Ruleset[Any, Any]
    options: FightOptions
    name: str = ""
    description: str = ""
    party: tuple[Member[Any], ...] = ()
    foes: tuple[Member[Any], ...] = ()
    party_name: str = ""
    document: "Document | None" = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        if (number := headcount(self.party) + headcount(self.foes)) > limits.COMBATANTS:
            cause = f"{number:,} combatants are over the limit of {limits.COMBATANTS}"
            raise InputError.at("foes" if self.foes else "party", cause)

    @property
    def combat(self) -> Combat[Any, Any, Any]:
        return combat_of(self.ruleset)

    @property
    def title(self) -> str:
        names = [member.label for member in self.foes]
        more = f" and {len(names) - 3} more" if names[3:] else ""
        return self.name or ", ".join(names[:3]) + more or "Party"

    def locate(self, error: InputError) -> InputError:
        """The error with the file and lines that this encounter was read from, if any."""
        return self.document.locate(error) if self.document else error

    def with_party(self, other: "Encounter") -> "Encounter":
        """The same foes, against the party of another encounter."""
        if other.ruleset is not self.ruleset:
            games = f"{other.ruleset.id}, not {self.ruleset.id}"
            raise InputError.at("party", f"{quoted(other.title)} is a party of {games}")
        return replace(self, party=other.party, party_name=other.party_name, document=None)

    def with_options(self, changes: Mapping[str, Any]) -> "Encounter":
        """The same with some options as they would be typed."""
        kept = {normalize(name): value for name, value in dump(self.options).items()}
        typed = kept | {normalize(name): value for name, value in changes.items()}
        options_type = type(self.options)
        return replace(self, options=load(options_type, _without_idle(typed, options_type)))

    def data(self) -> Json:
        """Plain data, in its saved form."""
        data = encounter_shape(self.ruleset).dump_fields(self)
        if self.party_name and self.foes:
            data["party"] = self.party_name
        return {"format": FORMAT, "ruleset": self.ruleset.id, **data}


def combat_of(ruleset: Ruleset[Any, Any]) -> Combat[Any, Any, Any]:
    if (combat := combat_rules_of(ruleset)) is None:
        raise InputError.at("ruleset", f"{ruleset.title} has no rules for encounters")
    return combat


@cache
def encounter_shape(ruleset: Ruleset[Any, Any]) -> Record:
    """The keys of a game's encounter file, but for `ruleset`."""
    combat = combat_of(ruleset)

    def side(in_party: bool) -> ListOf:
        member = MemberOf(ruleset, combat.numbers_type, in_party=in_party)
        return ListOf(member, most=limits.COMBATANTS)

    declared = (
        ("name", Text(), "What it is called", ""),
        ("description", Text(multiline=True), "Where it happens, and why", ""),
        ("party", side(True), "The characters, or the name of a saved party", ()),
        ("foes", side(False), "What they face", ()),
        ("options", record_of(combat.options_type), "The rules in use", combat.options_type()),
    )
    return Record(dict, (Field(n, n, shape, FieldInfo(help), d) for n, shape, help, d in declared))


def load_encounter(
    source: str | os.PathLike[str] | Mapping[str, Any],
    bestiary: Bestiary | None = None,
    *,
    called: str = "",
    find_creature: Callable[[Any], Any] | None = None,
) -> Encounter:
    """From a file (a `Path`), YAML or JSON text (a `str`, which errors call `called`), or data."""
    from foewright.core.documents import documents

    if isinstance(source, Mapping):
        return _from_data(source, bestiary, find_creature)
    if not isinstance(source, str):
        called = str(source)
        with Path(source).open("rb") as file:
            source = read_text(file, called)
    found = documents(source, called)
    if len(found) != 1:
        cause = f"one encounter is expected, and here are {len(found)} documents"
        raise InputError(Problem(cause if found else "there is no encounter in it", (), called))
    try:
        return replace(_from_data(found[0].data, bestiary, find_creature), document=found[0])
    except InputError as error:
        raise found[0].locate(error) from None


def _from_data(
    data: Any, bestiary: Bestiary | None, find_creature: Callable[[Any], Any] | None
) -> Encounter:
    if isinstance(data, Mapping) and isinstance(data.get("encounter"), Mapping):
        data = data["encounter"]  # as `--format json` printed it
    ruleset, fields = split_header(data)
    options_type = combat_of(ruleset).options_type
    party = None
    for name, value in list(fields.items()):
        if normalize(name) == "options" and isinstance(value, Mapping):
            fields[name] = _without_idle(value, options_type)
        elif normalize(name) == "party" and isinstance(value, str) and value.strip() and bestiary:
            party = _saved_party(fields.pop(name), bestiary)
    find = find_creature or (bestiary.find_creature if bestiary else _recipe_only)
    validation = Validation(bestiary.content if bestiary else BUILT_IN, find)
    values = validation.value(encounter_shape(ruleset), fields, ())
    validation.close()
    encounter = Encounter(ruleset=ruleset, **{"options": options_type(), **values})
    if party:
        encounter = encounter.with_party(party)
    if not (encounter.party or encounter.foes):
        raise InputError("an encounter needs a 'party', 'foes', or both")
    return encounter


def _saved_party(name: str, bestiary: Bestiary) -> Encounter:
    try:
        stored = bestiary.shelf("parties").read(name)
    except NotFound as error:
        raise error.under("party") from None
    document = stored.document()
    try:
        _, fields = split_header(document.data)
        if any(normalize(each) == "party" and isinstance(fields[each], str) for each in fields):
            raise InputError.at("party", "a saved party lists its members")
        party = _from_data(document.data, bestiary, None)
    except InputError as error:
        raise document.locate(error) from None
    return replace(party, party_name=stored.id)


def _recipe_only(raw: Any) -> Any:
    if not isinstance(raw, Mapping):
        raise InputError(f"{quoted(raw)} is a saved creature's name, and no bestiary was given")
    return creature_from(raw)


def _without_idle(options: Mapping[Any, Any], options_type: type) -> Json:
    """The options but for those that turn off a rule which this game does not have."""
    shape = record_of(options_type)

    def idle(name: str, value: Any) -> bool:
        foreign = normalize(name) in _SWITCHES and not shape.field(name)
        return foreign and Validation().value(Flag(), value, ()) is False

    return {name: value for name, value in options.items() if not idle(str(name), value)}
