"""Shapes of lists and mappings."""

from collections.abc import Mapping
from typing import Any

from foewright.core import limits
from foewright.core.content import Content
from foewright.core.errors import InputError, Path
from foewright.core.shapes.base import INVALID, Json, Shape, Validation
from foewright.core.shapes.scalars import Named, Number, Parsed
from foewright.core.typed import TypedList, rejoined, split_at_commas
from foewright.core.words import quoted


class ListOf(Shape):
    """A tuple of at most `most` values. One value, or `a, b`, needs no brackets."""

    def __init__(self, item: Shape, *, most: int = limits.VALUES_IN_RECIPE) -> None:
        self.item = item
        self.most = most

    def uncut(self, raw: Any) -> Any:
        return self.item.uncut(raw)

    def load(self, raw: Any, validation: Validation, path: Path) -> tuple[Any, ...]:
        items = _items(raw, self.item, validation)
        if len(items) > self.most:
            raise InputError(f"this list is limited to {self.most:,} items")
        values = [
            validation.value(self.item, item, (*path, position))
            for position, item in enumerate(items)
            if not self.item.is_absent(item)
        ]
        return tuple([value for value in values if value is not INVALID])

    def dump(self, value: Any) -> list[Any]:
        return [self.item.dump(item) for item in value]

    def schema(self, content: Content) -> Json:
        item = self.item.schema(content)
        return {"anyOf": [{"type": "array", "items": item, "maxItems": self.most}, item]}


class MapOf(Shape):
    """A mapping. With `bare`, a list of names is accepted too, and each gets that value."""

    def __init__(self, key: Shape, value: Shape, *, bare: Any = None) -> None:
        self.key = key
        self.value = value
        self.bare = bare

    def load(self, raw: Any, validation: Validation, path: Path) -> dict[Any, Any]:
        if isinstance(raw, Mapping):
            pairs = list(raw.items())
        elif self.bare is not None:
            pairs = [(name, self.bare) for name in _items(raw, self.key, validation)]
        else:
            raise InputError("names with values are expected here, as in {name: value}")
        values: dict[Any, Any] = {}
        for typed, item in pairs:
            place = (*path, str(typed))
            name = validation.value(self.key, typed, place)
            given = self.bare if self.value.is_absent(item) else item
            value = validation.value(self.value, given, place)
            if name in values:
                validation.note(place, f"{quoted(name)} is given twice")
            elif name is not INVALID and value is not INVALID:
                values[name] = value
        return values

    def dump(self, value: Any) -> Json:
        return {str(self.key.dump(name)): self.value.dump(item) for name, item in value.items()}

    def schema(self, content: Content) -> Json:
        names = self.key.schema(content)
        keyed = {"type": "object", "additionalProperties": self.value.schema(content)}
        if "enum" in names:
            keyed["propertyNames"] = names
        return keyed if self.bare is None else {"anyOf": [keyed, {"type": "array", "items": names}]}


def _items(raw: Any, shape: Shape, validation: Validation) -> list[Any]:
    takes_words = shape.free_text if isinstance(shape, Parsed) else not isinstance(shape, Number)
    if isinstance(raw, TypedList) and takes_words:
        return rejoined(raw, raw.commas)
    if type(raw) is tuple or isinstance(raw, list):
        return list(raw)
    if not isinstance(raw, str) or not shape.comma_separated:
        return [raw]
    if raw.count(",") > limits.VALUES_IN_RECIPE:  # refused before the pieces fill the memory
        raise InputError(f"a list is limited to {limits.VALUES_IN_RECIPE:,} items")
    if isinstance(shape, Named) and ("," not in raw or raw in validation.content[shape.catalogue]):
        return [raw]  # one name, which may have a comma in it
    if not takes_words:
        return [part for part in raw.split(",") if part.strip()]
    return split_at_commas(shape.uncut(raw))
