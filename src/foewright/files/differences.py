"""What changed between two versions of a file, in short phrases for a history's rows."""

from collections.abc import Iterator, Mapping
from typing import Any

from foewright.core.words import listed, normalize, one_line

_LONGEST_VALUE = 40
#: Keys that foewright maintains, and that say nothing of what the GM did.
_BOOKKEEPING = ("format", "rescaled from", "kept numbers")


def differences(before: Any, after: Any) -> list[str]:
    """A phrase for each key that differs, such as `cr: 5 to 7` or `abilities: added grab`."""
    if not (isinstance(before, Mapping) and isinstance(after, Mapping)):
        return [] if before == after else ["rewritten"]
    return list(_in_mappings(before, after, ""))


def _in_mappings(before: Mapping[str, Any], after: Mapping[str, Any], prefix: str) -> Iterator[str]:
    old = {normalize(name): value for name, value in before.items()}
    new = {normalize(name): value for name, value in after.items()}
    for name in new | old:
        if name not in _BOOKKEEPING and old.get(name) != new.get(name):
            yield from _in_values(old.get(name), new.get(name), prefix + name)


def _in_values(old: Any, new: Any, name: str) -> Iterator[str]:
    if isinstance(old or {}, Mapping) and isinstance(new or {}, Mapping):
        yield from _in_mappings(old or {}, new or {}, f"{name} ")
    elif isinstance(old or [], list) and isinstance(new or [], list):
        yield f"{name}: {_in_lists(old or [], new or [])}"
    elif new is None:
        yield f"{name}: removed"
    elif old is None:
        yield f"{name}: {new}" if _is_short(new) else f"{name}: added"
    elif _is_short(old) and _is_short(new):
        yield f"{name}: {old} to {new}"
    else:
        yield f"{name}: changed"


def _in_lists(old: list[Any], new: list[Any]) -> str:
    added = [_item_name(item) for item in new if item not in old]
    removed = [_item_name(item) for item in old if item not in new]
    names = {
        "added": [name for name in added if name not in removed],
        "removed": [name for name in removed if name not in added],
        "changed": [name for name in added if name in removed],
    }
    phrases = [f"{verb} {listed(items)}" for verb, items in names.items() if items]
    return "; ".join(phrases) or ("reordered" if len(old) == len(new) else "changed")


def _item_name(item: Any) -> str:
    """`{name: bite, ...}` and `{form: bite, ...}` are called bite; `{grab: {...}}` is grab."""
    if isinstance(item, Mapping) and item:
        key, value = next(iter(item.items()))
        item = item.get("name") or (value if isinstance(value, str) and len(item) > 1 else key)
    text = one_line(str(item))
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."


def _is_short(value: Any) -> bool:
    return not isinstance(value, Mapping | list) and len(str(value)) <= _LONGEST_VALUE
