"""The shape of a dataclass, read from its annotations."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from foewright.core.content import BUILT_IN, Catalogue, Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError, Path
from foewright.core.shapes.base import INVALID, CreatureFinder, Json, Shape, Validation
from foewright.core.shapes.containers import ListOf, MapOf
from foewright.core.shapes.scalars import DICE, Choice, Flag, Integer, Number, Text
from foewright.core.words import normalize, quoted, slug, unknown

T = TypeVar("T")
_RECORDS: "dict[type, Record]" = {}
_SIMPLE: dict[Any, Shape] = {str: Text(), int: Integer(), float: Number(), bool: Flag(), Dice: DICE}


class FieldInfo(NamedTuple):
    """How a field appears in a form, a flag's help and the schema.

    `group` is its heading on a form, and an `advanced` field starts collapsed there. A `positional`
    field needs no flag on the command line. A `required` field must be typed even if the dataclass
    has a default; that default only lets the other fields be checked when this one is wrong.
    """

    help: str = ""
    label: str = ""
    group: str = ""
    aliases: tuple[str, ...] = ()
    required: bool = False
    positional: bool = False
    advanced: bool = False
    #: For a `required` field: the attribute that makes it needless if it is given instead.
    unless: str = ""
    #: For free text: the catalogues whose names a form offers to pick from.
    suggested_from: tuple[Catalogue[Any], ...] = ()


def advanced(help: str, label: str = "") -> FieldInfo:
    """A field that few need, which a form folds away."""
    return FieldInfo(help, label, advanced=True)


class Field(NamedTuple):
    """One field of a record. `name` is the typed key: `class` for the `attribute` `class_`."""

    name: str
    attribute: str
    shape: Shape
    about: FieldInfo
    default: Any = dataclasses.MISSING

    @property
    def required(self) -> bool:
        return (
            self.about.required and not self.about.unless
        ) or self.default is dataclasses.MISSING

    @property
    def label(self) -> str:
        return self.about.label or self.name.replace("_", " ").capitalize()


class Record(Shape):
    """Named fields that are passed to `make`. A single value fills the `shorthand` field."""

    comma_separated = False

    def __init__(
        self, make: Callable[..., Any], fields: Iterable[Field], shorthand: str = ""
    ) -> None:
        self.make = make
        self.fields = tuple(fields)
        self.shorthand = shorthand
        self._by_name = {normalize(n): f for f in self.fields for n in (*f.about.aliases, f.name)}
        self._by_name |= {field.name: field for field in self.fields}  # exact keys skip normalize
        self._required = [field for field in self.fields if field.required or field.about.unless]

    def field(self, name: str) -> Field | None:
        return self._by_name.get(name) or self._by_name.get(normalize(name))

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if not isinstance(raw, Mapping):
            if isinstance(self.make, type) and isinstance(raw, self.make):
                return raw
            if not self.shorthand:
                names = ", ".join(field.name for field in self.fields[:4])
                raise InputError(f"keys with values are expected here ({names}), not {quoted(raw)}")
            raw = {self.shorthand: raw}
        # A dataclass's `respelled` may turn one typed key into several of its fields.
        if respelled := getattr(self.make, "respelled", None):
            raw = respelled(raw, self, validation.content)
        given = self._given(raw, validation, path)
        values = {name: value for name, value in given.items() if value is not INVALID}
        complete = True
        for field in self._required:
            if field.attribute not in given and field.about.unless not in given:
                about = f". {field.about.help}" if field.about.help else ""
                validation.note(path, f"{quoted(field.name)} is missing{about}")
            if field.attribute not in values and field.default is dataclasses.MISSING:
                complete = False
        return self.make(**values) if complete else INVALID

    def _given(self, raw: Mapping[Any, Any], validation: Validation, path: Path) -> dict[str, Any]:
        given: dict[str, Any] = {}
        for typed, item in raw.items():
            name = str(typed)
            if (field := self.field(name)) is None:
                if not validation.full:
                    validation.note((*path, name), self._unknown(name, item))
            elif field.attribute in given:
                validation.note((*path, name), f"{quoted(field.name)} is given twice")
            elif not _is_blank(item, field.shape):
                given[field.attribute] = validation.value(field.shape, item, (*path, name))
        return given

    def _unknown(self, name: str, value: Any) -> str:
        """The message for an unknown key. A dataclass's `misplaced` has advice for common ones."""
        if advice := getattr(self.make, "misplaced", {}).get(normalize(name)):
            return f"unknown key {quoted(name)}; {advice}"
        cause = unknown("key", name, (field.name for field in self.fields))
        if (
            self.field("set")
            and isinstance(value, str | int)
            and str(value).lstrip("+-").isdecimal()
        ):
            return f"{cause} (a statistic goes under 'set' or 'adjust')"
        return cause

    def dump(self, value: Any) -> Any:
        data = self.dump_fields(value)
        short = data.get(self.shorthand)
        return short if len(data) == 1 and isinstance(short, str | int) else data

    def dump_fields(self, value: Any) -> Json:
        """The fields that differ from their defaults."""
        return {
            field.name: field.shape.dump(item)
            for field in self.fields
            if (item := getattr(value, field.attribute)) is not None
            and (_is_needed(field, value) or item != field.default)
        }

    def schema(self, content: Content) -> Json:
        properties: Json = {}
        for field in self.fields:
            schema = field.shape.schema(content) | {"description": field.about.help or field.label}
            properties |= dict.fromkeys(
                (field.name, normalize(field.name), *field.about.aliases), schema
            )
        # A dataclass's `misplaced` has advice for the further keys that its `respelled` takes.
        if hasattr(self.make, "respelled"):
            for name, advice in getattr(self.make, "misplaced", {}).items():
                for spelling in (name, slug(name)):
                    properties.setdefault(spelling, {"description": advice})
        keyed = {
            "type": "object",
            "properties": properties,
            "required": [f.name for f in self._required if f.required and not f.about.aliases],
            "additionalProperties": False,
        }
        short = self.field(self.shorthand)
        return {"anyOf": [keyed, short.shape.schema(content)]} if short else keyed


def _is_needed(field: Field, record: Any) -> bool:
    return not getattr(record, field.about.unless) if field.about.unless else field.required


def _is_blank(raw: Any, shape: Shape) -> bool:
    return raw is None or (
        isinstance(raw, str) and not raw.strip() and not shape.uncut(raw).strip()
    )


def record_of(cls: type) -> Record:
    """The shape of a dataclass. Its class variable `shorthand` may name the shorthand field."""
    if cls not in _RECORDS:
        fields = map(_field, dataclasses.fields(cls))
        _RECORDS[cls] = Record(cls, fields, getattr(cls, "shorthand", ""))
    return _RECORDS[cls]


def _field(declared: "dataclasses.Field[Any]") -> Field:
    notes = getattr(declared.type, "__metadata__", ())
    about = next((note for note in reversed(notes) if isinstance(note, FieldInfo)), FieldInfo())
    factory = declared.default_factory
    default = declared.default if factory is dataclasses.MISSING else factory()
    return Field(declared.name.rstrip("_"), declared.name, _shape(declared.type), about, default)


def _shape(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        stated = [note for note in arguments[1:] if isinstance(note, Shape)]
        return stated[-1] if stated else _shape(arguments[0])
    if origin in (Union, UnionType):
        (present,) = (each for each in arguments if each is not NoneType)
        return _shape(present)
    if origin is Literal:
        return Choice(arguments)
    if origin is tuple:
        return ListOf(_shape(arguments[0]))
    if origin is Mapping:
        return MapOf(_shape(arguments[0]), _shape(arguments[1]))
    if hint in _SIMPLE:
        return _SIMPLE[hint]
    return Choice(hint) if issubclass(hint, StrEnum) else record_of(hint)


def load(
    cls: type[T],
    raw: Any,
    content: Content = BUILT_IN,
    find_creature: CreatureFinder | None = None,
) -> T:
    """A dataclass from plain data, or an `InputError` with every mistake in it."""
    value: T = record_of(cls).checked(raw, content, find_creature)
    return value


def dump(value: Any) -> Json:
    """A dataclass as plain data, without the fields that are at their defaults."""
    return record_of(type(value)).dump_fields(value)
