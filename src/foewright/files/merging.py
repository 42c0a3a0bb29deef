"""Laying a variant's keys over its base's recipe, and finding the keys in which two differ.

A key replaces the base's, and an empty one removes it. A mapping is merged in the same way, name by
name. A list is replaced whole, unless it is given as `{add: [...], remove: [...]}`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from foewright.core.content import Content
from foewright.core.creature import Finding, warning
from foewright.core.errors import InputError
from foewright.core.recipe import Recipe, recipe_fields
from foewright.core.shapes import (
    Choice,
    Field,
    Integer,
    Json,
    ListOf,
    MapOf,
    PickOf,
    Record,
    Shape,
    Text,
    Validation,
    dump,
    record_of,
)
from foewright.core.words import normalize, quoted

#: These say how a recipe is kept, and are no part of the creature.
_NOT_INHERITED = ("imported", "based_on")
_NAMES = ListOf(Text(hashtags=True))


class Merged(NamedTuple):
    """The keys of a whole recipe, and a warning for each thing that was not there to remove."""

    fields: Json
    findings: list[Finding]


def merged(base: Recipe, changes: Json, content: Content) -> Merged:
    """The changed keys keep their spelling, so that a mistake in one is found on its line."""
    record = record_of(type(base))
    result = Merged({k: v for k, v in dump(base).items() if k not in _NOT_INHERITED}, [])
    given, removals = _with_edits_apart(changes, record)
    if respelled := getattr(record.make, "respelled", None):
        # Starfinder's printed keys, such as `melee`, add to the list that they stand for.
        # Some are read by the light of others, such as the CR, which may be the base's.
        replaced = {field.name for key in given if (field := record.field(key))}
        inherited = ((key, value) for key, value in result.fields.items() if key not in replaced)
        context = {key: value for key, value in inherited if isinstance(value, str)}
        given = respelled(context | given, record, content)
        removals |= {key: () for key in given if key not in changes}
    own: Json = {}
    for key, value in given.items():
        own[key] = value
        if field := record.field(key):
            result.fields.pop(field.name, None)
            old = getattr(base, field.attribute) or ()
            if isinstance(field.shape, ListOf) and key in removals:
                own[key] = _list(field, old, value, removals[key], content, result.findings)
            elif isinstance(field.shape, MapOf) and value is not None:
                own[key] = _mapping(field, dict(old), value, content, result.findings)
    if _has_other_hit_dice(base, own, record, content):
        for key in base.for_its_hit_dice:
            result.fields.pop(key, None)
    result.fields.update(own)
    return result


def _has_other_hit_dice(base: Recipe, own: Json, record: Record, content: Content) -> bool:
    for key, value in own.items():
        if (field := record.field(key)) and field.name == "hit_dice" and value is not None:
            dice = Validation(content).value(field.shape, value, ())
            return bool(dice != getattr(base, field.attribute))
    return False


def _with_edits_apart(changes: Json, record: Record) -> tuple[Json, Json]:
    """The keys with each `{add, remove}` cut down to what it adds; and by key, what it removes."""
    given, removals = dict(changes), {}
    for key, value in changes.items():
        field = record.field(key)
        if field and isinstance(field.shape, ListOf) and isinstance(value, Mapping):
            edit = {normalize(str(name)): items for name, items in value.items()}
            if edit.keys() & {"add", "remove"}:
                if edit.keys() - {"add", "remove"}:
                    raise InputError.at(key, "beside 'add' and 'remove' there can be no other key")
                validation = Validation()
                removals[key] = validation.value(_NAMES, edit.get("remove") or [], (key, "remove"))
                validation.close()
                given[key] = edit.get("add") or []
    return given, removals


def _list(
    field: Field,
    old: Sequence[Any],
    added: Any,
    removed: Sequence[str],
    content: Content,
    findings: list[Finding],
) -> Any:
    assert isinstance(field.shape, ListOf)
    validation = Validation(content)
    new = validation.value(field.shape, added, ())
    if validation.problems:
        return added  # building it reports these mistakes with all the others
    items, absent = _edited(field.shape.item, old, new, removed)
    findings += (_nothing_to_remove(name, field) for name in absent)
    return field.shape.dump(items)


def _edited(
    shape: Shape, old: Sequence[Any], added: Sequence[Any], removed: Sequence[str]
) -> tuple[list[Any], list[str]]:
    """The list after an edit, and the names to remove that were not in it.

    An added item with parameters, such as an attack, takes the place of the base's of that name.
    """
    items = dict(enumerate(old))
    places: dict[str, list[int]] = {}
    for place, item in items.items():
        places.setdefault(normalize(_name(shape, item)), []).append(place)
    absent = []
    for name in removed:
        if namesakes := places.get(normalize(name)):
            del items[namesakes.pop()]
        else:
            absent.append(name)
    for end, item in enumerate(added, len(old)):
        namesakes = places.get(normalize(_name(shape, item)))
        replaces = namesakes and isinstance(shape, Record | PickOf)
        items[namesakes.pop() if namesakes and replaces else end] = item
    return list(items.values()), absent


def _name(shape: Shape, item: Any) -> str:
    """What `remove` calls an item: its name, or else its first key's value, or else its text."""
    if not isinstance(shape, Record | PickOf):
        return str(shape.dump(item))
    name = getattr(item, "name", None)
    if not name and isinstance(shape, Record):
        name = getattr(item, shape.fields[0].attribute)
    return " ".join(name) if isinstance(name, tuple) else str(name)


def _mapping(
    field: Field, old: dict[Any, Any], given: Any, content: Content, findings: list[Finding]
) -> Any:
    assert isinstance(field.shape, MapOf)
    validation, kept, removed = Validation(content), given, []
    if isinstance(given, Mapping):
        kept = {name: value for name, value in given.items() if value is not None}
        removed = [validation.value(field.shape.key, n, ()) for n in given if n not in kept]
    new = validation.value(field.shape, kept, ())
    if validation.problems:
        return given
    entries = {normalize(name): (name, value) for name, value in old.items()}
    for name in removed:
        if entries.pop(normalize(name), None) is None:
            findings.append(_nothing_to_remove(name, field))
    for name, value in new.items():
        entries[normalize(name)] = (name, value)
    return field.shape.dump(dict(entries.values()))


def _nothing_to_remove(name: str, field: Field) -> Finding:
    return warning(f"its base has no {quoted(name)} under {field.name} to remove", field.name)


def changes_from(base: Recipe, variant: Recipe) -> Json:
    """The keys that `merged` needs to make the variant of the base. The name is always one."""
    old, new = dump(base), dump(variant)
    if old.get("hit_dice") != new.get("hit_dice") and "hit_dice" in new:
        old = {key: value for key, value in old.items() if key not in base.for_its_hit_dice}
    changes: Json = {"name": variant.name}
    for field in recipe_fields(type(variant)):
        name, shape = field.name, field.shape
        if name in _NOT_INHERITED or old.get(name) == new.get(name):
            continue
        if name not in old or name not in new:
            changes[name] = new.get(name)
        elif isinstance(shape, MapOf):
            removed = dict.fromkeys(key for key in old[name] if key not in new[name])
            changes[name] = {k: v for k, v in new[name].items() if old[name].get(k) != v} | removed
        elif isinstance(shape, ListOf):
            lists = (getattr(each, field.attribute) for each in (base, variant))
            changes[name] = _list_edit(shape, *lists) or new[name]
        else:
            changes[name] = new[name]
    return changes


def _list_edit(shape: ListOf, old: Sequence[Any], new: Sequence[Any]) -> Json | None:
    """`{add, remove}`, or `None` if the list is better given whole.

    That is so if nothing of the base's list is left, or if the order matters and has changed.
    It always matters in a list of rolls or of ranked choices.
    """
    if isinstance(shape.item, Integer | Choice):
        return None
    unmatched: dict[str, list[Any]] = {}
    for item in old:
        unmatched.setdefault(repr(item), []).append(item)
    added = []
    for item in new:
        if same := unmatched.get(repr(item)):
            same.pop()
        else:
            added.append(item)
    replaced = {_name(shape.item, item) for item in added}
    gone = (_name(shape.item, item) for items in unmatched.values() for item in items)
    removed = [name for name in gone if name not in replaced]
    result, _ = _edited(shape.item, old, added, removed)
    if len(added) == len(new) or shape.dump(result) != shape.dump(new):
        return None
    edit = {"add": shape.dump(added), "remove": removed}
    return {verb: items for verb, items in edit.items() if items}
