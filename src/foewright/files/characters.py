"""Player characters in the bestiary, where they keep a history as creatures do."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from foewright.core.combat.character import Character, CharacterDetails
from foewright.core.combat.combatant import Combatant
from foewright.core.combat.fighter import PARTY, Fighter
from foewright.core.combat.members import Member
from foewright.core.combat.protocol import combat_of
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError, Problem
from foewright.core.recipe import FORMAT
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import FieldInfo, Json, Record, Validation, record_of
from foewright.files.bestiary import Bestiary
from foewright.files.recipes import split_header, unwrapped
from foewright.files.versioned_folder import Saved, Stored, VersionedFolder


class SavedCharacter(NamedTuple):
    """Give `id` and `revision` back to `save_character` to change it safely."""

    id: str
    revision: str
    character: Character


def combatant_of(character: Character, content: Content) -> Combatant[Fighter] | None:
    """None if it has too few numbers to fight. Raises `InputError` if they do not fit together."""
    member, combat = Member(character.numbers), combat_of(character.ruleset)
    if character.numbers.missing() and not member.is_typical_in_party:
        return None
    return combat.combatant(member, PARTY, combat.options_type(), content)


@cache
def character_shape(ruleset: Ruleset[Any, Any]) -> Record:
    """The keys of a game's character file, except for `ruleset`."""
    numbers_type = combat_of(ruleset).numbers_type
    name, *numbers = (each for each in record_of(numbers_type).fields if each.name != "count")
    name = name._replace(about=FieldInfo("What it is called", required=True))
    player, *details = record_of(CharacterDetails).fields

    def make(**values: Any) -> Character:
        own = {f.attribute: values.pop(f.attribute) for f in (player, *details) if f.name in values}
        return Character(ruleset=ruleset, numbers=numbers_type(**values), **own)

    return Record(make, (name, player, *numbers, *details))


def character_from(data: Any, content: Content = BUILT_IN) -> Character:
    """Check plain data as a character. The error holds every mistake that was found."""
    ruleset, fields = split_header(unwrapped(data))
    validation = Validation(content)
    character: Character = validation.value(character_shape(ruleset), fields, ())
    validation.close()
    return character


def characters_in(text: str, source: str = "", content: Content = BUILT_IN) -> list[Character]:
    """Every character in YAML or JSON text. Each mistake is given with its line."""
    from foewright.core.documents import documents

    characters = []
    for document in documents(text, source):
        try:
            characters.append(character_from(document.data, content))
        except InputError as error:
            raise document.locate(error) from None
    if not characters:
        raise InputError(Problem("there is no character in it", (), source))
    return characters


def character_data(character: Character) -> Json:
    """A character as plain data, in the form that is saved."""
    data = record_of(type(character.numbers)).dump_fields(character.numbers)
    data |= record_of(CharacterDetails).dump_fields(character)
    keys = [each.name for each in character_shape(character.ruleset).fields if each.name in data]
    return {"format": FORMAT, "ruleset": character.ruleset.id} | {key: data[key] for key in keys}


def stored_character(stored: Stored, content: Content) -> SavedCharacter:
    document = stored.document()
    try:
        return SavedCharacter(stored.id, stored.revision, character_from(document.data, content))
    except InputError as error:
        raise document.locate(error) from None


def open_character(name: str, bestiary: Bestiary) -> SavedCharacter:
    """A saved character by its id, however that is spelled: `Old Tom` finds `old-tom`."""
    return stored_character(bestiary.shelf("characters").read(name), bestiary.content)


def save_character(
    character: Character, bestiary: Bestiary, id: str | None = None, revision: str | None = None
) -> Saved:
    """Save a new character or, given an `id`, save over that one.

    Raises `Conflict` if the file is no longer at `revision`. Both versions are then kept.
    """
    return _save(character, bestiary.shelf("characters"), bestiary.content, id, revision)


def change_character(
    name: str, bestiary: Bestiary, change: Callable[[Character], Character]
) -> SavedCharacter:
    """Save what `change` makes of a character as it is now, even if others are saving it too."""
    shelf = bestiary.shelf("characters")
    with shelf.locked():
        before = open_character(name, bestiary)
        changed = change(before.character)
        if changed == before.character:
            return before
        saved = _save(changed, shelf, bestiary.content, before.id, before.revision)
    return SavedCharacter(saved.id, saved.revision, changed)


def _save(
    character: Character,
    shelf: VersionedFolder,
    content: Content,
    id: str | None,
    revision: str | None,
) -> Saved:
    data = character_data(character)
    if id is None:
        return shelf.add(character.name, data)
    return shelf.replace(
        id, data, revision, lambda old: character_data(character_from(old, content))
    )
