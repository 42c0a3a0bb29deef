"""A choice from a catalogue together with its parameters, such as an ability or a trait."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

from foewright.core import limits
from foewright.core.content import Catalogue, Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError, Path
from foewright.core.frozen import Frozen
from foewright.core.shapes.base import INVALID, Json, Shape, Validation
from foewright.core.shapes.containers import ListOf
from foewright.core.shapes.records import Field, FieldInfo, Record
from foewright.core.shapes.scalars import (
    DICE,
    TEXT,
    Choice,
    Flag,
    Integer,
    Number,
    Text,
    scalar,
    spellings,
)
from foewright.core.words import normalize, quoted, slug, unknown


class Parameter(Frozen):
    """A value that a catalogue entry lets the GM choose, such as a breath weapon's shape."""

    name: str
    kind: Literal["text", "prose", "whole", "number", "flag", "dice", "choice"] = "text"
    help: str = ""
    choices: Annotated[tuple[str, ...], FieldInfo("All the choices; for text, suggestions")] = ()
    many: Annotated[bool, FieldInfo("It takes a list of values")] = False
    required: bool = False
    default: Annotated[str | None, FieldInfo("As it would be typed")] = None
    low: int = -limits.NUMBER
    high: int = limits.NUMBER

    def __post_init__(self) -> None:
        if self.kind == "choice" and not self.choices:
            raise InputError.at("choices", "a parameter of kind choice needs its choices")
        _ = self.default_value  # raises now if the default is invalid

    @cached_property
    def shape(self) -> Shape:
        one: Shape
        match self.kind:
            case "text" | "prose":
                one = Text(multiline=self.kind == "prose", suggestions=self.choices)
            case "whole":
                one = Integer(self.low, self.high)
            case "number":
                one = Number(self.low, self.high)
            case "flag":
                one = Flag()
            case "dice":
                one = DICE
            case "choice":
                one = Choice(self.choices)
        return ListOf(one) if self.many else one

    @cached_property
    def default_value(self) -> Any:
        if self.default is None:
            return () if self.many else None
        return self.shape.checked(self.default, path=("default",))


@dataclass(frozen=True)
class Pick:
    """An entry's name and the parameters that the GM gave, keyed by `words.slug`."""

    name: str
    given: Mapping[str, Any] = field(default_factory=dict)

    def arguments(self, parameters: tuple[Parameter, ...]) -> dict[str, Any]:
        """Every parameter's value: as given, or else its default."""
        return {**{slug(each.name): each.default_value for each in parameters}, **self.given}


class PickOf(Shape):
    """An entry and its parameters: `regeneration`, `tough: 2` or `breath weapon: {shape: cone}`.

    A single value fills the first parameter. Every entry takes the `shared` parameters besides its
    own. A name that is not in the catalogue is the GM's invention: it takes the parameters `own`,
    and must give the first of them.
    """

    def __init__(
        self,
        catalogue: Catalogue[Any],
        *,
        shared: tuple[Parameter, ...] = (),
        own: tuple[Parameter, ...] = (),
    ) -> None:
        self.catalogue = catalogue
        self.shared = shared
        self.own = own

    def record_for(self, entry: Any | None) -> Record:
        """The shape of an entry's parameters. `None` means an entry that the GM invented."""
        return _record((*(self.own if entry is None else entry.parameters), *self.shared))

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if isinstance(raw, Pick):
            raw = self.dump(raw)
        typed, given = _name_and_parameters(raw)
        name = TEXT.load(scalar(typed), validation, path)
        index = validation.content[self.catalogue]
        entry = index.get(name)
        if entry is None and not self._is_own(given):
            cause = unknown(index.noun, name, (each.name for each in index))
            hint = f" (one of your own needs its {quoted(self.own[0].name)})" if self.own else ""
            raise InputError(cause + hint)
        record = self.record_for(entry)
        if record.is_absent(given):
            given = None
        if given is not None and not record.fields:
            raise InputError(f"{quoted(name)} takes no parameters")
        values = validation.value(record, {} if given is None else given, (*path, name))
        return INVALID if values is INVALID else Pick(entry.name if entry else name, values)

    def _is_own(self, given: Any) -> bool:
        if not self.own or not isinstance(given, Mapping):
            return False
        return any(normalize(str(name)) == normalize(self.own[0].name) for name in given)

    def dump(self, value: Any) -> Any:
        given = {name: _plain(item) for name, item in value.given.items()}
        return {value.name: given} if given else value.name

    def schema(self, content: Content) -> Json:
        entries = content[self.catalogue]
        named = {n: entry for entry in entries for n in spellings((entry.name, *entry.aliases))}
        records = {n: self.record_for(entry) for n, entry in named.items()}
        schemas = {record: record.schema(content) for record in set(records.values())}
        keyed = {
            "type": "object",
            "maxProperties": 1,
            "properties": {n: schemas[record] for n, record in records.items()},
            "additionalProperties": self.record_for(None).schema(content) if self.own else False,
        }
        return {"anyOf": [{"enum": list(named)}, keyed, {"type": "object", "required": ["name"]}]}


def _name_and_parameters(raw: Any) -> tuple[Any, Any]:
    if isinstance(raw, str) or not isinstance(raw, Mapping):
        return raw, None
    label = next((each for each in raw if normalize(str(each)) == "name"), None)
    if label is not None and not isinstance(raw[label], Mapping):
        return raw[label], {each: raw[each] for each in raw if each != label} or None
    if len(raw) != 1:
        raise InputError("each needs a list item of its own, as in '- name: {parameter: value}'")
    ((name, given),) = raw.items()
    return name, None if given == {} else given


@lru_cache(maxsize=2048)
def _record(parameters: tuple[Parameter, ...]) -> Record:
    fields: dict[str, Field] = {}
    for each in parameters:
        name, default = slug(each.name), MISSING if each.required else each.default_value
        fields.setdefault(name, Field(name, name, each.shape, FieldInfo(each.help), default))
    return Record(dict, fields.values(), shorthand=next(iter(fields), ""))


def _plain(value: Any) -> Any:
    if isinstance(value, Dice | str):
        return str(value)
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
