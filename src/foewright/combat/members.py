"""The shape of a member of an encounter: a saved creature, a recipe, or its combat numbers."""

from collections.abc import Mapping
from typing import Any

from foewright.core.combat.members import Member, Numbers
from foewright.core.content import Content
from foewright.core.errors import Path
from foewright.core.procedure import CreatureOf
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import Field, FieldInfo, Json, Record, Shape, Validation, record_of
from foewright.core.shapes.base import INVALID
from foewright.core.words import normalize


class MemberOf(Shape):
    """A form offers the fields of `numbers`, or else those of `named`: a creature and a count.

    Where a mapping could be either numbers or a recipe, it is numbers if they are enough to fight
    with or if it is `in_party`.
    """

    def __init__(
        self, ruleset: Ruleset[Any, Any], numbers_type: type[Numbers], *, in_party: bool
    ) -> None:
        self.in_party = in_party
        self.numbers = record_of(numbers_type)
        self._recipe = record_of(ruleset.recipe_type)
        self._creature = CreatureOf(ruleset.id)
        self._beside = [f for f in self.numbers.fields if f.name in numbers_type.with_creature]
        about = FieldInfo("A saved creature, or a recipe")
        self.named = Record(
            dict, (Field("creature", "creature", self._creature, about), *self._beside), "creature"
        )

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if isinstance(raw, Member):
            return raw
        if not isinstance(raw, Mapping):
            return self._load_creature(raw, {}, validation, path, path)
        for name in raw:
            if normalize(str(name)) == "creature":
                rest = {each: raw[each] for each in raw if each != name}
                return self._load_creature(raw[name], rest, validation, path, (*path, name))
        if self._is_recipe(raw):
            rest = {name: raw[name] for name in raw if self._goes_beside(str(name))}
            recipe = {name: raw[name] for name in raw if name not in rest}
            return self._load_creature(recipe, rest, validation, path, path)
        numbers = validation.value(self.numbers, raw, path)
        return INVALID if numbers is INVALID else Member(numbers)

    def _load_creature(
        self, raw: Any, rest: Json, validation: Validation, path: Path, at: Path
    ) -> Any:
        creature = validation.value(self._creature, raw, at)
        numbers = validation.value(Record(self.numbers.make, self._beside), rest, path)
        if creature is INVALID or numbers is INVALID:
            return INVALID
        return Member(numbers, creature, raw.strip() if isinstance(raw, str) else "")

    def _goes_beside(self, name: str) -> bool:
        return self.numbers.field(name) in self._beside and not self._recipe.field(name)

    def _is_recipe(self, raw: Mapping[Any, Any]) -> bool:
        names = [str(name) for name in raw if not self._goes_beside(str(name))]
        if any(normalize(name) == "ruleset" for name in names):
            return True
        if any(self.numbers.field(name) and not self._recipe.field(name) for name in names):
            return False
        if any(self._recipe.field(name) and not self.numbers.field(name) for name in names):
            return True
        trial = Validation()
        numbers = trial.value(self.numbers, raw, ())
        return bool(trial.problems or (numbers.missing() and not self.in_party))

    def dump(self, value: Any) -> Json:
        numbers = self.numbers.dump_fields(value.numbers)
        if value.creature is None:
            return numbers
        return {"creature": value.saved_as or self._creature.dump(value.creature), **numbers}

    def schema(self, content: Content) -> Json:
        return {"anyOf": [each.schema(content) for each in (self.numbers, self.named)]}
