"""Reads a member of an encounter: a saved creature, a recipe, or combat numbers."""

from collections.abc import Mapping
from typing import Any

from foewright.core.combat.members import Member, Numbers
from foewright.core.content import Content
from foewright.core.errors import Path, Problem
from foewright.core.procedure import CreatureOf
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Field, FieldInfo, Json, Record, Shape, Validation, record_of
from foewright.core.shapes.base import INVALID
from foewright.core.words import normalize, quoted

#: Every recipe may have these keys, but they do not describe enough to build a creature from.
_NOTES = ("description", "tactics", "loot", "tags")
#: These say what a member can do. A recipe and combat numbers may both have them.
_ABILITIES = ("actions", "spells")


class LenientValidation(Validation):
    """A validation that keeps a member whose saved creature cannot be opened.

    `missing` has the name that each such member gave, where it stands, and what was wrong.
    """

    def __init__(self, strict: Validation) -> None:
        super().__init__(strict.content, strict.find_creature)
        self.missing: list[tuple[str, Path, tuple[Problem, ...]]] = []


class MemberOf(Shape):
    """One member of a game's encounter. `_is_recipe` has the rule for what a member is.

    A form offers either the fields of `numbers`, or those of `named`: a creature and its count.
    """

    def __init__(
        self, ruleset: Ruleset[Any, Any], numbers_type: type[Numbers], *, in_party: bool
    ) -> None:
        self.in_party = in_party
        self.numbers = record_of(numbers_type)
        self._rating_key = ruleset.rating_field
        self._recipe = record_of(ruleset.recipe_type)
        self._creature = CreatureOf(ruleset.id)
        extras = [f for f in self.numbers.fields if f.name in numbers_type.with_creature]
        self._extras = Record(numbers_type, extras)
        about = FieldInfo("A saved creature, or a recipe")
        self.named = Record(
            dict, (Field("creature", "creature", self._creature, about), *extras), "creature"
        )

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if isinstance(raw, Member):
            return raw
        if not isinstance(raw, Mapping):
            return self._load_creature(raw, {}, validation, path, path)
        for key in raw:
            if normalize(str(key)) == "creature":
                extras = {each: raw[each] for each in raw if each != key}
                return self._load_creature(raw[key], extras, validation, path, (*path, key))
        extras = {key: raw[key] for key in raw if self._is_extra(str(key))}
        rest = {str(key): raw[key] for key in raw if key not in extras}
        if self._is_recipe(rest, validation.content):
            return self._load_creature(rest, extras, validation, path, path)
        return self._load_numbers(raw, validation, path)

    def _is_recipe(self, given: Json, content: Content) -> bool:
        """Whether these keys are a recipe, and not combat numbers. The first rule that fits wins.

        A member is built as a creature only if it says something that a creature is built from.
        A name and a level are not enough.
        """
        keys = [normalize(key) for key in given]
        if "ruleset" in keys:
            return True
        if any(self.numbers.field(key) and not self._recipe.field(key) for key in keys):
            return False
        if self._is_character(keys):
            return False
        if any(self._only_recipes_have(key) and key not in _NOTES for key in keys):
            return True

        # Recipes and numbers both have all the keys that are left, so their values decide.
        trial = Validation(content)
        shared = {key: value for key, value in given.items() if self.numbers.field(key)}
        numbers = trial.value(self.numbers, shared, ())
        if trial.problems:  # `type: construct` is a creature's type, and no damage type
            return any(map(self._is_rating, keys))
        if any(key in _ABILITIES for key in keys):
            return bool(numbers.missing()) and not (self.in_party and "level" in keys)
        return False

    def _is_character(self, keys: list[str]) -> bool:
        """Where creatures have a CR or Hit Dice, a member with neither may be a character.

        It is one if it is in the party, or has a class and a level.
        """
        if self._rating_key == "level" or any(self._is_rating(k) for k in keys if k != "level"):
            return False
        return self.in_party or ("class" in keys and "level" in keys)

    def _is_rating(self, key: str) -> bool:
        return self._recipe.field(key) is self._recipe.field(self._rating_key)

    def _only_recipes_have(self, key: str) -> bool:
        return bool(self._recipe.field(key)) and not self.numbers.field(key)

    def _is_extra(self, key: str) -> bool:
        """Whether the key belongs to the member and not to its recipe, as `count` does."""
        return bool(self._extras.field(key)) and not self._recipe.field(key)

    def _load_numbers(self, raw: Mapping[Any, Any], validation: Validation, path: Path) -> Any:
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

    def _load_creature(
        self, raw: Any, extras: Json, validation: Validation, path: Path, creature_path: Path
    ) -> Any:
        raw = self._creature.name_meant(raw, validation)
        saved_as = raw.strip() if isinstance(raw, str) else ""
        if saved_as and isinstance(validation, LenientValidation):
            trial = Validation(validation.content, validation.find_creature)
            creature = trial.value(self._creature, raw, creature_path)
            if creature is INVALID:
                validation.missing.append((saved_as, path, tuple(trial.problems)))
                creature = None
        else:
            creature = validation.value(self._creature, raw, creature_path)
        numbers = validation.value(self._extras, extras, path)
        if creature is INVALID or numbers is INVALID:
            return INVALID
        return Member(numbers, creature, saved_as)

    def dump(self, value: Any) -> Json:
        numbers = self.numbers.dump_fields(value.numbers)
        if not (value.creature or value.saved_as):
            return numbers
        return {"creature": value.saved_as or self._creature.dump(value.creature), **numbers}

    def schema(self, content: Content) -> Json:
        return {"anyOf": [each.schema(content) for each in (self.numbers, self.named)]}
