"""How our YAML is laid out."""

from collections.abc import Iterable
from typing import Any

import yaml

from foewright.core.saved_form import KEPT_NUMBERS
from foewright.core.shapes import Json

_INLINE_WIDTH = 100


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True  # the reader refuses aliases


class _Document(dict[str, Any]):
    """A whole document, which is never written inline."""


class _Inline(dict[str, Any]):
    """A mapping that is written on one line however long it is."""


def _fits_a_line(data: Any) -> bool:
    text = repr(data)
    return type(data) is not _Document and len(text) < _INLINE_WIDTH and "\\n" not in text


def _mapping(dumper: _Dumper, data: Json) -> yaml.Node:
    wraps_another = any(isinstance(value, dict) for value in data.values())
    inline = isinstance(data, _Inline) or (not wraps_another and _fits_a_line(data))
    return dumper.represent_mapping("tag:yaml.org,2002:map", data.items(), flow_style=inline)


def _sequence(dumper: _Dumper, data: list[Any]) -> yaml.Node:
    inline = not any(isinstance(item, dict) for item in data) and _fits_a_line(data)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=inline)


def _text(dumper: _Dumper, data: str) -> yaml.Node:
    style = "|" if "\n" in data else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(data), style=style)


_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(list, _sequence)
_Dumper.add_representer(str, _text)
# Subclasses too: a value that is kept as typed, such as a summons, has the reader's own.
_Dumper.add_multi_representer(dict, _mapping)
_Dumper.add_multi_representer(list, _sequence)
_Dumper.add_multi_representer(str, _text)


def _document(data: Json) -> _Document:
    document = _Document(data)
    if isinstance(data.get(KEPT_NUMBERS), dict):
        document[KEPT_NUMBERS] = _Inline(data[KEPT_NUMBERS])
    return document


def dump_all(documents: Iterable[Json]) -> str:
    return yaml.dump_all(map(_document, documents), Dumper=_Dumper, allow_unicode=True, width=1000)
