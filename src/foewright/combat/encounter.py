"""An encounter: a party, its foes and the options of their fight. A party is one with no foes."""

import os
from collections.abc import Mapping
from dataclasses import field, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from foewright import rulesets
from foewright.combat.lookup import (
    FinderBeside,
    find_without_bestiary,
    finder,
    saved_finder,
    unknown_party,
    with_stock_by_id_only,
)
from foewright.combat.members import LenientValidation, MemberOf, Shelf, SideOf
from foewright.core import limits
from foewright.core.combat.members import FightOptions, Member, Numbers, headcount
from foewright.core.combat.protocol import SomeCombat, combat_of
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError, Problem
from foewright.core.frozen import Frozen
from foewright.core.recipe import FORMAT
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import (
    Field,
    FieldInfo,
    Flag,
    Json,
    Record,
    Text,
    Validation,
    dump,
    load,
    record_of,
)
from foewright.core.shapes.base import CreatureFinder
from foewright.core.words import normalize, quoted
from foewright.files.bestiary import Bestiary, bases_of
from foewright.files.characters import open_character
from foewright.files.disk import read_text
from foewright.files.party_log import Faring, PartyLog
from foewright.files.recipes import creatures_in, is_variant, split_header, value_of
from foewright.files.versioned_folder import NotFound

if TYPE_CHECKING:
    from foewright.core.documents import Document

#: Rules that only some games have. Any game accepts `morale: off`, so one file of options fits all.
_OPTIONAL_RULES = ("surprise", "criticals", "morale", "sweep", "death saves")


class Missing(NamedTuple):
    """A saved creature, character or party that an encounter names, and that cannot be opened."""

    shelf: Shelf
    name: str
    side: str
    problems: tuple[Problem, ...]


class Encounter(Frozen):
    """`party_name` is the id of the saved party that `party` came from, if any.

    `missing` is empty unless the encounter was loaded with `keep_missing`. Such an encounter can
    be listed, edited and saved, but call `check_nothing_missing` before any other use.
    """

    ruleset: Ruleset[Any, Any]
    options: FightOptions
    name: str = ""
    description: str = ""
    party: tuple[Member[Numbers], ...] = ()
    foes: tuple[Member[Numbers], ...] = ()
    party_name: str = ""
    missing: tuple[Missing, ...] = ()
    #: What earlier fights left to all in the bestiary, by their keys in its party log.
    farings: Mapping[str, Faring] = field(default_factory=dict, compare=False, repr=False)
    document: "Document | None" = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        if (number := headcount(self.party) + headcount(self.foes)) > limits.COMBATANTS:
            cause = f"{number:,} combatants are over the limit of {limits.COMBATANTS}"
            raise InputError.at("foes" if self.foes else "party", cause)
        ids = [member.character_id for member in self.party if member.character_id]
        if twice := next((id for id in ids if ids.count(id) > 1), None):
            raise InputError.at("party", f"the character {quoted(twice)} is in the party twice")

    @property
    def combat(self) -> SomeCombat:
        return combat_of(self.ruleset)

    @property
    def title(self) -> str:
        names = [member.label for member in self.foes]
        if self.name:
            return self.name
        if len(names) > 3:
            return f"{', '.join(names[:3])} and {len(names) - 3} more"
        return ", ".join(names) or "Party"

    def check_nothing_missing(self) -> None:
        if self.missing:
            raise InputError(*(problem for each in self.missing for problem in each.problems))

    def locate(self, error: InputError) -> InputError:
        """The error with the file and lines that this encounter was read from, if any."""
        return self.document.locate(error) if self.document else error

    def with_party(self, other: "Encounter") -> "Encounter":
        """The same foes, against the party of another encounter."""
        if other.ruleset is not self.ruleset:
            games = f"{other.ruleset.id}, not {self.ruleset.id}"
            raise InputError.at("party", f"{quoted(other.title)} is a party of {games}")
        missing = (
            *(each for each in other.missing if each.side == "party"),
            *(each for each in self.missing if each.side == "foes"),
        )
        return replace(
            self,
            party=other.party,
            party_name=other.party_name,
            missing=missing,
            farings=other.farings,
            document=None,
        )

    def with_options(self, changes: Mapping[str, Any]) -> "Encounter":
        """A copy with some options changed, as in `{"morale": "off"}`."""
        kept = {normalize(name): value for name, value in dump(self.options).items()}
        typed = kept | {normalize(name): value for name, value in changes.items()}
        options_type = type(self.options)
        options: FightOptions = load(options_type, _without_absent_rules(typed, options_type))
        return replace(self, options=options)

    def data(self) -> Json:
        """The encounter as plain data, in the form that is saved."""
        data = encounter_shape(self.ruleset).dump_fields(self)
        if self.party_name and self.foes:
            data["party"] = self.party_name
        return {"format": FORMAT, "ruleset": self.ruleset.id, **data}


@cache
def encounter_shape(ruleset: Ruleset[Any, Any]) -> Record:
    """The keys of a game's encounter file, except for `ruleset`."""
    combat = combat_of(ruleset)

    def side(in_party: bool) -> SideOf:
        member = MemberOf(ruleset, combat.numbers_type, in_party=in_party)
        return SideOf(member, most=limits.COMBATANTS)

    declared = (
        ("name", Text(), "What it is called", ""),
        ("description", Text(multiline=True), "Where it happens, and why", ""),
        ("party", side(True), "The characters, or the name of a saved party", ()),
        ("foes", side(False), "What they face", ()),
        ("options", record_of(combat.options_type), "The rules in use", combat.options_type()),
    )
    fields = (
        Field(name, name, shape, FieldInfo(help), default)
        for name, shape, help, default in declared
    )
    return Record(dict, fields)


def load_encounter(
    source: str | os.PathLike[str] | Mapping[str, Any],
    bestiary: Bestiary | None = None,
    *,
    called: str = "",
    find_creature: CreatureFinder | None = None,
    keep_missing: bool = False,
) -> Encounter:
    """Read an encounter from a file (a `Path`), from YAML or JSON text (a `str`), or from data.

    A file or text of recipes gives an encounter that has them as its foes, and no party.
    `called` is what error messages call the text. A saved creature or party that cannot be opened
    is an error, unless `keep_missing` is set: then it is listed in the encounter's `missing`.
    """
    from foewright.core.documents import documents

    find = find_creature or (finder(bestiary) if bestiary else find_without_bestiary)
    if isinstance(source, Mapping):
        return _from_data(source, bestiary, find, keep_missing)
    if not isinstance(source, str):
        called = str(source)
        with Path(source).open("rb") as file:
            source = read_text(file, called)
        find = find_creature or FinderBeside(called, bestiary)
    found = documents(source, called)
    if found and all(_is_recipe(document.data) for document in found):
        find_base = find.find_base if isinstance(find, FinderBeside) else bases_of(bestiary)
        foes = creatures_in(source, called, bestiary.content if bestiary else BUILT_IN, find_base)
        return _from_data({"ruleset": foes[0].ruleset.id, "foes": foes}, bestiary, find, False)
    if len(found) != 1:
        cause = f"one encounter is expected, and here are {len(found)} documents"
        raise InputError(Problem(cause if found else "there is no encounter in it", (), called))
    return _from_document(found[0], bestiary, find, keep_missing)


def _is_recipe(data: Any) -> bool:
    """Whether a document has a creature's rating or base, and neither side of an encounter."""
    if value_of(data, "party") or value_of(data, "foes"):
        return False
    if is_variant(data) or value_of(data, "level"):
        return True
    try:
        game = rulesets.ruleset(str(value_of(data, "ruleset")))
    except InputError:
        return False
    keys = (game.rating_field, *game.other_rating_fields)
    return any(value_of(data, normalize(key)) for key in keys)


def _from_document(
    document: "Document", bestiary: Bestiary | None, find: CreatureFinder, keep_missing: bool
) -> Encounter:
    try:
        encounter = _from_data(document.data, bestiary, find, keep_missing)
    except InputError as error:
        raise document.locate(error) from None
    missing = tuple(
        each._replace(problems=document.locate(InputError(*each.problems)).problems)
        for each in encounter.missing
    )
    return replace(encounter, missing=missing, document=document)


def _from_data(
    data: Any, bestiary: Bestiary | None, find: CreatureFinder, keep_missing: bool
) -> Encounter:
    if isinstance(data, Mapping) and isinstance(data.get("encounter"), Mapping):
        data = data["encounter"]  # as `--format json` printed it
    ruleset, fields = split_header(data)
    find_file = find.in_file if isinstance(find, FinderBeside) else None
    if "format" in data:  # foewright wrote it
        find = with_stock_by_id_only(find)
    options_type = combat_of(ruleset).options_type
    party_name = ""
    for name, value in list(fields.items()):
        if normalize(name) == "options" and isinstance(value, Mapping):
            fields[name] = _without_absent_rules(value, options_type)
        elif normalize(name) == "party" and isinstance(value, str) and value.strip() and bestiary:
            party_name = fields.pop(name)
    validation = Validation(bestiary.content if bestiary else BUILT_IN, find)
    validation.find_file = find_file
    if bestiary:
        validation.find_character = partial(open_character, bestiary=bestiary)
    if keep_missing:
        validation = LenientValidation(validation)
    values = validation.value(encounter_shape(ruleset), fields, ())
    validation.close()
    if isinstance(validation, LenientValidation):
        values["missing"] = tuple(
            Missing(shelf, name, normalize(str(path[0])), problems)
            for shelf, name, path, problems in validation.missing
        )
    if bestiary:
        values["farings"] = PartyLog(bestiary.home).farings()
    encounter = Encounter(ruleset=ruleset, **{"options": options_type(), **values})
    if party_name and bestiary:
        encounter = _with_saved_party(encounter, party_name, bestiary, keep_missing)
    if not (encounter.party or encounter.party_name or encounter.foes):
        raise InputError("an encounter needs a 'party', 'foes', or both")
    return encounter


def _with_saved_party(
    encounter: Encounter, name: str, bestiary: Bestiary, keep_missing: bool
) -> Encounter:
    try:
        return encounter.with_party(_saved_party(name, encounter.ruleset, bestiary, keep_missing))
    except InputError as error:
        if not keep_missing:
            raise
        missing = Missing("parties", name, "party", error.problems)
        return replace(encounter, party_name=name, missing=(missing, *encounter.missing))


def _saved_party(
    name: str, game: Ruleset[Any, Any], bestiary: Bestiary, keep_missing: bool
) -> Encounter:
    shelf = bestiary.shelf("parties")
    try:
        stored = shelf.read(name)
    except NotFound:
        raise unknown_party(name, game, bestiary).under("party") from None
    document = stored.document()
    try:
        _, fields = split_header(document.data)
        # A party that named another party could name itself.
        if any(normalize(each) == "party" and isinstance(fields[each], str) for each in fields):
            raise InputError.at("party", "a saved party lists its members")
    except InputError as error:
        raise document.locate(error) from None
    party = _from_document(document, bestiary, saved_finder(bestiary, shelf, stored), keep_missing)
    return replace(party, party_name=stored.id)


def _without_absent_rules(options: Mapping[Any, Any], options_type: type) -> Json:
    """The options, without any that turn off a rule which this game does not have."""
    shape = record_of(options_type)

    def turns_off_absent_rule(name: str, value: Any) -> bool:
        is_absent = normalize(name) in _OPTIONAL_RULES and not shape.field(name)
        return is_absent and Flag().accepts(value) and not Flag().checked(value)

    return {n: value for n, value in options.items() if not turns_off_absent_rule(str(n), value)}
