"""Shapes of single values."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from foewright.core import limits
from foewright.core.content import Catalogue, Content
from foewright.core.dice import Dice
from foewright.core.errors import InputError, Path
from foewright.core.shapes.base import Json, Shape, Validation
from foewright.core.typed import CutAtHash
from foewright.core.words import (
    PLAIN_DASHES,
    format_number,
    normalize,
    one_line,
    plain_fractions,
    printable,
    quoted,
    unknown,
)

_NUMBER = re.compile(
    r"[+-]?(?:[0-9]{1,3}(?:,[0-9]{3}){1,6}|[0-9]{1,20}|(?=\.[0-9]))(\.[0-9]{1,20})?"
)
_FRACTION = re.compile(r"([+-]?)(?:([0-9]{1,10}) )?([0-9]{1,3})/([0-9]{1,3})")
FEET = re.compile(r"(?<=[0-9])[ -]?(?:ft\b\.?|feet\b|foot\b)", re.IGNORECASE)
_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def scalar(raw: Any) -> str:
    """One typed value as text."""
    if type(raw) is str:
        return raw.strip()
    if raw is None:
        raise InputError("a value is missing")
    if isinstance(raw, Mapping):
        raise InputError("one value is expected here; put quotes around text with ': ' in it")
    if type(raw) is tuple or isinstance(raw, list):
        raise InputError("one value is expected here, not a list")
    return str(raw).strip()


def _has_label(raw: Any) -> bool:
    return isinstance(raw, CutAtHash) and raw.is_label


def spellings(names: Iterable[str]) -> list[str]:
    """Each name as printed and in lower case, for a JSON Schema to list."""
    return list(dict.fromkeys(form for name in names for form in (name, name.lower())))


class Text(Shape):
    """Any words. A label such as `#2` is always part of them.

    A `#word` is too in `multiline` text and with `hashtags`. Elsewhere the rules may read the
    value, so `cold #from its graft` ends in a comment, and `cold #magic` is refused as doubtful.
    """

    def __init__(
        self, *, multiline: bool = False, hashtags: bool = False, suggestions: Iterable[str] = ()
    ) -> None:
        self.hashtags = hashtags or multiline
        self.multiline = multiline
        self.comma_separated = not multiline
        self.suggestions = tuple(suggestions)

    def uncut(self, raw: Any) -> Any:
        if isinstance(raw, CutAtHash) and (raw.is_label or self.hashtags):
            return raw.whole
        if isinstance(raw, CutAtHash) and raw.is_doubtful:
            raise raw.refusal()
        return raw

    def load(self, raw: Any, validation: Validation, path: Path) -> str:
        text = scalar(self.uncut(raw))
        if self.multiline:
            return printable("\n".join(text.splitlines()).replace("\u00a0", " "))
        return text if text.isprintable() else one_line(printable(text))

    def schema(self, content: Content) -> Json:
        return {"type": ["string", "number"]}


class Number(Shape):
    kind = "a number"

    def __init__(self, low: float = -limits.NUMBER, high: float = limits.NUMBER) -> None:
        self.low = low
        self.high = high

    def load(self, raw: Any, validation: Validation, path: Path) -> float:
        text = scalar(raw)
        if len(text) < 10 and text.isascii() and text.isdigit():  # the usual case, kept quick
            value = float(text)
        elif _NUMBER.fullmatch(text := plain_fractions(text.translate(PLAIN_DASHES))):
            value = float(text.replace(",", ""))
        elif (parts := _FRACTION.fullmatch(text)) and 0 < int(parts[3]) < int(parts[4]):
            size = int(parts[2] or 0) + int(parts[3]) / int(parts[4])
            value = -size if parts[1] == "-" else size
        else:
            raise InputError(f"{quoted(raw)} is not {self.kind}")
        if not self.low <= value <= self.high:
            limit = f"{format_number(self.low)} to {format_number(self.high)}"
            raise InputError(f"{text} is outside the limits of {limit}")
        return int(value) if value.is_integer() else value

    def schema(self, content: Content) -> Json:
        return {"type": "number", "minimum": self.low, "maximum": self.high}


class Integer(Number):
    kind = "a whole number"

    def load(self, raw: Any, validation: Validation, path: Path) -> float:
        value = super().load(raw, validation, path)
        if not isinstance(value, int):
            raise InputError(f"{quoted(raw)} is not {self.kind}")
        return value

    def schema(self, content: Content) -> Json:
        return super().schema(content) | {"type": "integer"}


class Distance(Integer):
    """In feet, with or without the unit."""

    def load(self, raw: Any, validation: Validation, path: Path) -> float:
        return super().load(FEET.sub("", raw) if isinstance(raw, str) else raw, validation, path)


class Flag(Shape):
    def load(self, raw: Any, validation: Validation, path: Path) -> bool:
        if (value := _FLAGS.get(scalar(raw).lower())) is None:
            raise InputError(f"{quoted(raw)} is neither yes nor no")
        return value

    def schema(self, content: Content) -> Json:
        return {"enum": [True, False, "yes", "no"]}


class Choice(Shape):
    """One of a fixed few words, or a member of a `StrEnum`. `aliases` are other spellings."""

    def __init__(self, choices: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self.choices = tuple(choices)
        self.aliases = dict(aliases or {})
        own = {normalize(choice): choice for choice in self.choices}
        self._by_name = {
            normalize(alias): own[normalize(to)] for alias, to in self.aliases.items()
        } | own

    def load(self, raw: Any, validation: Validation, path: Path) -> str:
        text = scalar(raw)
        if (choice := self._by_name.get(normalize(text))) is None:
            raise InputError(unknown("choice", text, self.choices))
        return choice

    def dump(self, value: Any) -> str:
        return str(value)

    def schema(self, content: Content) -> Json:
        names = spellings(map(str, (*self.choices, *self.aliases)))
        return {"enum": [*names, *(int(name) for name in names if name.isdecimal())]}


class Named(Shape):
    """The name of a catalogue entry, loaded in the catalogue's spelling. `open` allows any name."""

    def __init__(self, catalogue: Catalogue[Any], *, open: bool = False) -> None:
        self.catalogue = catalogue
        self.open = open

    def uncut(self, raw: Any) -> Any:
        is_list = isinstance(raw, CutAtHash) and "," in raw.whole.removeprefix(raw)
        return TEXT.uncut(raw) if self.open and (is_list or _has_label(raw)) else raw

    def load(self, raw: Any, validation: Validation, path: Path) -> str:
        index = validation.content[self.catalogue]
        name = WORDS.load(raw if _has_label(raw) else scalar(raw), validation, path)
        if self.open and name not in index:
            return WORDS.load(raw, validation, path)  # the GM's own name keeps a `#word`
        if name not in index:
            name = TEXT.load(scalar(raw), validation, path)  # what follows a `#` was a comment
        return str(index[name].name)

    def schema(self, content: Content) -> Json:
        entries = content[self.catalogue]
        names = spellings(name for entry in entries for name in (entry.name, *entry.aliases))
        return {"anyOf": [{"enum": names}, {"type": "string"}]} if self.open else {"enum": names}


class Parsed(Shape):
    """A value with a notation of its own. `parse` raises `InputError`; `str` writes it back.

    `examples` show the notation; if `complete`, they are every value there is. `free_text` is for
    a notation that accepts any words.
    """

    comma_separated = False

    def __init__(
        self,
        parse: Callable[[str], Any],
        examples: Iterable[str],
        *,
        complete: bool = False,
        free_text: bool = False,
    ) -> None:
        self.parse = parse
        self.examples = tuple(examples)
        self.complete = complete
        self.free_text = free_text

    def uncut(self, raw: Any) -> Any:
        return TEXT.uncut(raw) if self.free_text else raw

    def load(self, raw: Any, validation: Validation, path: Path) -> Any:
        if self.free_text:
            text = TEXT.load(raw, validation, path)
        else:
            text = plain_fractions(TEXT.load(scalar(raw), validation, path))
        integer = text.removesuffix(".0")  # programs may write 5 as 5.0
        return self.parse(integer if integer.isdecimal() else text)

    def dump(self, value: Any) -> str | int:
        text = str(value)
        return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,9}", text) else text

    def schema(self, content: Content) -> Json:
        return {"type": ["string", "number"], "examples": list(self.examples)}


TEXT = Text()
WORDS = Text(hashtags=True)
DICE = Parsed(Dice.parse, ("1d6", "2d8+3"))
