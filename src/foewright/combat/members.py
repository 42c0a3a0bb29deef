"""Reads a member of an encounter: a saved creature or character, a recipe, or combat numbers."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Literal

from foewright.combat.counted_names import counted_name
from foewright.core import limits
from foewright.core.combat.members import Member, Numbers
from foewright.core.content import Content
from foewright.core.creature import Creature
from foewright.core.errors import InputError, Path, Problem
from foewright.core.procedure import CreatureOf
from foewright.core.ruleset import Ruleset
from foewright.core.saved_form import NOTES
from foewright.core.shapes import (
    Field,
    FieldInfo,
    Json,
    ListOf,
    Record,
    Shape,
    Text,
    Validation,
    record_of,
)
from foewright.core.shapes.base import INVALID
from foewright.core.words import normalize, quoted
from foewright.files.recipes import EXTENDS
from foewright.files.stock import is_stock_id

Shelf = Literal["creatures", "parties", "characters"]
#: These say what a member can do. A recipe and combat numbers may both have them.
_CAN_DO = ("weapons", "spells", "actions", "speed")
#: What people write when they mean `count`.
_LIKE_COUNT = ("size", "number", "quantity", "players")


class LenientValidation(Validation):
    """A validation that keeps a member whose saved creature or character cannot be opened.

    `missing` has the shelf and name that each such member gave, its place, and what was wrong.
    """

    def __init__(self, strict: Validation) -> None:
        super().__init__(strict.content, strict.find_creature)
        self.find_character = strict.find_character
        self.find_file = strict.find_file
        self.missing: list[tuple[Shelf, str, Path, tuple[Problem, ...]]] = []

    def creature_or_missing(self, shape: CreatureOf, name: str, path: Path, at: Path) -> Any:
        """The creature of the member at `path`, or else None. `at` is the path of its name."""
        try:
            return shape.checked(name, self.content, self.find_creature, at)
        except InputError as error:
            self.missing.append(("creatures", name.strip(), path, error.problems))
            return None


class SideOf(ListOf):
    """The members of one side. A file of several recipes gives a member for each."""

    def load(self, raw: Any, validation: Validation, path: Path) -> tuple[Any, ...]:
        members: list[Any] = []
        for each in super().load(raw, validation, path):
            members += each if isinstance(each, list) else [each]
        return tuple(members)


class MemberOf(Shape):
    """One member of a game's encounter. `_is_recipe` has the rule for what a member is.

    A form offers either the fields of `numbers`, or those of `named`: a creature and its count.
    """

    def __init__(
        self, ruleset: Ruleset[Any, Any], numbers_type: type[Numbers], *, in_party: bool
    ) -> None:
        self.in_party = in_party
        self._ruleset = ruleset
        self.numbers = record_of(numbers_type)
        self.rating_key = ruleset.rating_field
        self._recipe = record_of(ruleset.recipe_type)
        self._creature = CreatureOf(ruleset.id)
        extras = [f for f in self.numbers.fields if f.name in numbers_type.with_creature]
        self._extras = Record(numbers_type, extras)
        about = FieldInfo("A saved or stock creature, or a recipe")
        self.named = Record(
            dict, (Field("creature", "creature", self._creature, about), *extras), "creature"
        )
        about = FieldInfo("A saved character", required=True)
        self.character = Record(
            dict, (Field("character", "character", Text(hashtags=True), about),)
        )

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if isinstance(raw, Member):
            return raw
        if not isinstance(raw, Mapping):
            return self._load_name(raw, validation, path)
        if key := self._meant_as_count(raw, validation):
            validation.note((*path, key), f"for several of them, write 'count: {raw[key]}'")
            return INVALID
        return self._load_keys(raw, validation, path)

    def _meant_as_count(self, raw: Mapping[Any, Any], validation: Validation) -> str:
        """A key such as `size`, if the member is wrong with it and right with `count` instead."""

        def is_right(given: Mapping[Any, Any]) -> bool:
            trial = Validation(validation.content, validation.find_creature)
            try:
                return self._load_keys(given, trial, ()) is not INVALID and not trial.problems
            except InputError:
                return False

        for key in _LIKE_COUNT:
            if key in raw and "count" not in raw and not is_right(raw):
                renamed = {"count" if each == key else each: raw[each] for each in raw}
                return key if is_right(renamed) else ""
        return ""

    def _load_keys(self, raw: Mapping[Any, Any], validation: Validation, path: Path) -> Any:
        if any(normalize(str(key)) == "character" for key in raw):
            return self._load_character(raw, validation, path)
        for key in raw:
            if normalize(str(key)) == "creature":
                extras = {each: raw[each] for each in raw if each != key}
                return self._load_creature(raw[key], extras, validation, path, (*path, key))
        extras = {key: raw[key] for key in raw if self._is_extra(str(key))}
        rest = {str(key): raw[key] for key in raw if key not in extras}
        if self._is_recipe(rest, validation.content):
            return self._load_creature(rest, extras, validation, path, path)
        return self._load_numbers(raw, validation, path)

    def _load_name(self, raw: Any, validation: Validation, path: Path) -> Any:
        """A player's character may be called Wolf, so in a party that is never the stock wolf."""
        if counted := counted_name(str(raw), partial(self._found, validation)):
            name, creature, count = counted
            return self._member(creature, name, {"count": count}, validation, path)
        member = self._load_creature(raw, {}, validation, path, path)
        stock_id = isinstance(member, Member) and member.creature and member.creature.stock_id
        if self.in_party and stock_id and not is_stock_id(str(raw)):
            raise InputError(
                f"unknown creature {quoted(raw)}; write {{name: {raw}, level: 1}} for a character, "
                f"or {quoted(stock_id)} for the stock creature"
            )
        return member

    def _found(self, validation: Validation, name: str) -> Creature[Any] | None:
        with suppress(InputError):
            return self._creature.load(name, validation, ())
        return None

    def _is_recipe(self, given: Json, content: Content) -> bool:
        """A member is a recipe if it describes a creature, and gives none of a fighter's numbers.

        To describe one it must say more than its name, its rating and notes, and more than combat
        numbers can play. A character is never a recipe, unless `ruleset` or `extends` says so.
        """
        if any(normalize(key) in ("ruleset", EXTENDS) for key in given):
            return True
        if self._is_character([normalize(key) for key in given]):
            return False
        said = {k: v for k, v in given.items() if normalize(k) not in ("name", *NOTES)}
        as_numbers = {k: v for k, v in said.items() if _reads(self.numbers, k, v, content)}
        if any(map(self._only_numbers_have, said)) or all(map(self._is_rating, said)):
            return False
        if not all(_reads(self._recipe, k, v, content) for k, v in as_numbers.items()):
            return False
        for key in said.keys() - as_numbers.keys():
            if self._only_recipes_have(key) or _reads(self._recipe, key, said[key], content):
                return True
        return self._outruns_numbers(as_numbers, content)

    def _outruns_numbers(self, given: Json, content: Content) -> bool:
        """Whether it says what it can do, and lacks the numbers to do it with."""
        if not any(normalize(key) in _CAN_DO for key in given):
            return False
        numbers = self.numbers.checked(given, content)
        is_players = self.in_party and numbers.level is not None  # its player has the numbers
        lacks_damage = any(weapon.damage is None for weapon in numbers.weapons)
        return lacks_damage or (bool(numbers.missing()) and not is_players)

    def _is_character(self, keys: list[str]) -> bool:
        """Where creatures have a CR or Hit Dice, a member with neither may be a character.

        It is one if it is in the party, or has a class and a level.
        """
        if self.rating_key == "level" or any(self._is_rating(k) for k in keys if k != "level"):
            return False
        return self.in_party or ("class" in keys and "level" in keys)

    def _is_rating(self, key: str) -> bool:
        field = self._recipe.field(key)
        return field is not None and field.name in (
            self.rating_key,
            *self._ruleset.other_rating_fields,
        )

    def _only_numbers_have(self, key: str) -> bool:
        return bool(self.numbers.field(key)) and not self._recipe.field(key)

    def _only_recipes_have(self, key: str) -> bool:
        return bool(self._recipe.field(key)) and not self.numbers.field(key)

    def _is_extra(self, key: str) -> bool:
        """Whether the key belongs to the member and not to its recipe, as `count` does."""
        return bool(self._extras.field(key)) and not self._recipe.field(key)

    def _load_numbers(self, raw: Mapping[Any, Any], validation: Validation, path: Path) -> Any:
        for key in filter(self._only_recipes_have, map(str, raw)):
            if self._is_rating(key) and str(raw[key]).isdecimal() and "level" not in raw:
                raw = {"level" if each == key else each: raw[each] for each in raw}  # Hit Dice
        misplaced = [key for key in raw if self._only_recipes_have(str(key))]
        for key in misplaced:
            validation.note(
                (*path, str(key)),
                f"{quoted(key)} belongs to a recipe, and this member is given by its numbers; "
                "take it out or, to build an NPC, put a whole recipe under 'creature'",
            )
        rest = {key: raw[key] for key in raw if key not in misplaced}
        numbers = validation.value(self.numbers, rest, path)
        return INVALID if misplaced or numbers is INVALID else Member(numbers)

    def _load_character(self, raw: Mapping[Any, Any], validation: Validation, path: Path) -> Any:
        if len(raw) > 1:
            raise InputError("a saved character takes no other keys; change the character itself")
        typed = validation.value(self.character, raw, path)
        if typed is INVALID:
            return INVALID
        name = typed["character"]
        if not self.in_party:
            raise InputError(f"{quoted(name)} is a player character, and belongs under 'party'")
        if validation.find_character is None:
            raise InputError(f"{quoted(name)} is a saved character, and no bestiary was given")
        try:
            id, _, character = validation.find_character(name)
            if character.ruleset is not self._ruleset:
                games = f"{character.ruleset.id}, not {self._ruleset.id}"
                raise InputError(f"{character.name} is a character of {games}")
        except InputError as error:
            if not isinstance(validation, LenientValidation):
                raise
            problems = tuple(p if p.source else p._replace(path=path) for p in error.problems)
            validation.missing.append(("characters", name, path, problems))
            return Member(self.numbers.make(name=name), character_id=name)
        return Member(character.numbers, character=character, character_id=id)

    def _load_creature(
        self, raw: Any, extras: Json, validation: Validation, path: Path, creature_path: Path
    ) -> Any:
        raw = self._creature.name_meant(raw, validation)
        saved_as = raw.strip() if isinstance(raw, str) else ""
        in_file = validation.find_file(saved_as) if saved_as and validation.find_file else []
        if len(in_file) > 1:
            if len(in_file) > limits.COMBATANTS:
                raise InputError(f"{raw} holds more than {limits.COMBATANTS} recipes")
            members = [self._load_creature(c, extras, validation, path, path) for c in in_file]
            return [member for member in members if member is not INVALID]
        if saved_as and isinstance(validation, LenientValidation):
            creature = validation.creature_or_missing(self._creature, raw, path, creature_path)
        else:
            creature = validation.value(self._creature, raw, creature_path)
        return self._member(creature, saved_as, extras, validation, path)

    def _member(
        self, creature: Any, saved_as: str, extras: Json, validation: Validation, path: Path
    ) -> Any:
        """`creature` may be `INVALID`, or None if it is missing."""
        numbers = validation.value(self._extras, extras, path)
        if creature is INVALID or numbers is INVALID:
            return INVALID
        if saved_as and creature and creature.stock_id:
            saved_as = creature.stock_id
        return Member(numbers, creature, saved_as)

    def dump(self, value: Any) -> Json:
        if value.character_id:
            return {"character": value.character_id}
        numbers = self.numbers.dump_fields(value.numbers)
        if not (value.creature or value.saved_as):
            return numbers
        return {"creature": value.saved_as or self._creature.dump(value.creature), **numbers}

    def schema(self, content: Content) -> Json:
        forms = (self.numbers, self.named, self.character)
        return {"anyOf": [each.schema(content) for each in forms]}


def _reads(record: Record, key: str, value: Any, content: Content) -> bool:
    """Whether the record has this key, and takes this value for it."""
    field = record.field(key)
    return field is not None and (value is None or field.shape.accepts(value, content))
