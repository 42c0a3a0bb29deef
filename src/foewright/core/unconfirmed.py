"""Pasted text that may be the GM's own prose, and so stays off handouts until the GM confirms it.

Such text has a mark before it in the recipe, which holds to the end of its paragraph. The mark is
part of the text, so it survives editing, rescaling, converting and exporting.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from foewright.core.words import normalize

MARK = "[unconfirmed]"
_MARK = re.compile(rf"{re.escape(MARK)} ?")
#: A paragraph that is marked right after its title goes whole, as in `Plot: [unconfirmed] ...`.
_PASSAGE = re.compile(rf"^[^:.\n]{{1,80}}: {_MARK.pattern}.*\n?|{_MARK.pattern}.*", re.MULTILINE)


def texts_in(data: Any) -> Iterator[str]:
    """Every text in plain data, without the keys."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from texts_in(item)


def passages_in(data: Any) -> list[str]:
    """The marked text of a recipe's data, each passage once."""
    paragraphs = (line for text in texts_in(data) if MARK in text for line in text.split("\n"))
    return [*dict.fromkeys(unmarked(p[p.index(MARK) :]) for p in paragraphs if MARK in p)]


def unmarked(text: str) -> str:
    return _MARK.sub("", text)


def with_texts_changed(data: Any, change: Callable[[str], str]) -> Any:
    if isinstance(data, dict):
        return {key: with_texts_changed(item, change) for key, item in data.items()}
    if isinstance(data, list):
        return [with_texts_changed(item, change) for item in data]
    return change(data) if isinstance(data, str) else data


def name_and_fields(entry: Any) -> tuple[str, dict[str, Any]]:
    """An ability or an action, which is saved as `{name: ..., ...}` or as `{its name: {...}}`."""
    if not isinstance(entry, dict):
        return "", {}
    if "name" in entry:
        return str(entry["name"]), entry
    name, fields = next(iter(entry.items()), ("", None))
    return (name, fields) if isinstance(fields, dict) else ("", {})


def without_passages(recipe: dict[str, Any]) -> dict[str, Any]:
    """A recipe's data without what is marked. An ability whose whole text is marked goes too."""
    entries = [name_and_fields(e) for v in recipe.values() if isinstance(v, list) for e in v]
    gone = {normalize(name) for name, fields in entries if _is_all_marked(fields.get("text"))}

    def without(data: Any) -> Any:
        if isinstance(data, dict):
            return {key: without(item) for key, item in data.items() if not _is_all_marked(item)}
        if isinstance(data, list):
            kept = (item for item in data if normalize(name_and_fields(item)[0]) not in gone)
            return [without(item) for item in kept if not _is_all_marked(item)]
        return _cut(data) if isinstance(data, str) else data

    rest: dict[str, Any] = without(recipe)
    return rest


def _cut(text: str) -> str:
    return _PASSAGE.sub("", text).strip() if MARK in text else text


def _is_all_marked(value: Any) -> bool:
    return isinstance(value, str) and MARK in value and not _cut(value)
