"""The shape of a value that a GM types: how it is read, checked and written back.

A game declares a recipe, a catalogue entry or a procedure's inputs as a `Frozen` dataclass:

    level: Annotated[int, Integer(0, 100), FieldInfo("How experienced it is")] = 1

Files, flags, forms and the JSON Schema are all made from that one declaration.
"""

from foewright.core.shapes.base import AsTyped, Json, Shape, Validation
from foewright.core.shapes.containers import ListOf, MapOf
from foewright.core.shapes.picks import Parameter, Pick, PickOf
from foewright.core.shapes.records import Field, FieldInfo, Record, advanced, dump, load, record_of
from foewright.core.shapes.scalars import (
    DICE,
    Choice,
    Distance,
    Flag,
    Integer,
    Named,
    Number,
    Parsed,
    Text,
)

__all__ = [
    "DICE",
    "AsTyped",
    "Choice",
    "Distance",
    "Field",
    "FieldInfo",
    "Flag",
    "Integer",
    "Json",
    "ListOf",
    "MapOf",
    "Named",
    "Number",
    "Parameter",
    "Parsed",
    "Pick",
    "PickOf",
    "Record",
    "Shape",
    "Text",
    "Validation",
    "advanced",
    "dump",
    "load",
    "record_of",
]
