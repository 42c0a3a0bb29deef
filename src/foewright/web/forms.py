"""Shapes described as JSON, from which `static/js/form` draws every form.

A description has `fields`, each with its `control`, and `sources`. A source is the list of entries
that a picker offers, such as all the spells. It is sent once, however many pickers use it.
So is each of the `shared` controls, such as that for an action, to which a field refers by number.
"""

import json
from collections.abc import Iterable
from dataclasses import MISSING
from typing import Any

from foewright.combat.members import MemberOf
from foewright.core.combat.conditions import Condition
from foewright.core.content import Catalogue, Content
from foewright.core.procedure import CreatureOf
from foewright.core.recipe import StatKey
from foewright.core.shapes import (
    Choice,
    Field,
    Flag,
    Integer,
    Json,
    ListOf,
    MapOf,
    Named,
    Number,
    Parsed,
    PickOf,
    Record,
    Shape,
    Text,
)
from foewright.core.words import slug
from foewright.web.starters import action_starters

#: A record with so many fields is worth sending only once.
_SHARED_FROM = 10
#: The groups of a member's weapons, and of its own actions, protections and priorities.
_LAST_GROUPS = ("Gear", "In a fight")


def describe(fields: Iterable[Field], content: Content) -> Json:
    describer = _Describer(content)
    described = [describer.field(each) for each in fields]
    return {"fields": described, "sources": describer.sources, "shared": describer.shared}


class _Describer:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.sources: list[Json] = []
        self.shared: list[Json] = []
        self._shared_indexes: dict[str, int] = {}
        self._source_indexes: dict[object, int] = {}

    def field(self, field: Field) -> Json:
        has_default = not field.about.required and field.default not in (MISSING, None)
        return {
            "name": field.name,
            "label": field.label,
            "help": field.about.help,
            "group": field.about.group,
            "advanced": field.about.advanced,
            "required": field.required,
            "default": field.shape.dump(field.default) if has_default else None,
            "control": self.field_control(field),
        }

    def field_control(self, field: Field) -> Json:
        if catalogues := field.about.suggested_from:
            return {"kind": "named", "source": self.source(*catalogues), "open": True}
        if field.name == "actions" and isinstance(field.shape, ListOf):
            return self.control(field.shape) | {"starters": action_starters(field.shape.item)}
        return self.share(self.control(field.shape))

    def share(self, control: Json) -> Json:
        """A large record is replaced by its place in `shared`."""
        if control["kind"] != "record" or len(control["fields"]) < _SHARED_FROM:
            return control
        index = self._shared_indexes.setdefault(json.dumps(control), len(self.shared))
        if index == len(self.shared):
            self.shared.append(control)
        return {"kind": "record", "shared": index}

    def control(self, shape: Shape) -> Json:
        match shape:
            case StatKey():
                return {"kind": "statistic"}
            case Text(multiline=True):
                return {"kind": "prose"}
            case Text():
                return {"kind": "text", "suggestions": shape.suggestions}
            case Number():
                whole = isinstance(shape, Integer)
                return {"kind": "number", "low": shape.low, "high": shape.high, "whole": whole}
            case Flag():
                return {"kind": "flag"}
            case Choice():
                return {"kind": "choice", "choices": [str(each) for each in shape.choices]}
            case Parsed(complete=True):
                return {"kind": "choice", "choices": shape.examples}
            case Parsed():
                return {"kind": "notation", "examples": shape.examples}
            case Named():
                return {"kind": "named", "source": self.source(shape.catalogue), "open": shape.open}
            case PickOf():
                return self.pick(shape)
            case CreatureOf():
                return {"kind": "creature", "ruleset": shape.ruleset_id}
            case MemberOf():
                return self.member(shape)
            case ListOf():
                return {"kind": "list", "item": self.share(self.control(shape.item))}
            case MapOf():
                key, value = self.control(shape.key), self.control(shape.value)
                return {"kind": "map", "key": key, "value": value, "bare": shape.bare}
            case Record():
                fields = [self.field(each) for each in shape.fields]
                if shape.make is Condition:  # its name is enough for one of the game's
                    fields[1:] = [each | {"advanced": True} for each in fields[1:]]
                return {"kind": "record", "fields": fields, "shorthand": shape.shorthand}
        return {"kind": "notation", "examples": ()}

    def pick(self, shape: PickOf) -> Json:
        """The parameters that every entry takes are sent once, and are shown under "More"."""
        names = {slug(each.name) for each in shape.shared}
        own = [self.field(each) for each in shape.record_for(None).fields]
        shared = [each | {"advanced": True} for each in own if each["name"] in names]
        if shape.own:
            own[0]["required"] = True  # without it, the GM's own entry is just an unknown name
        return {
            "kind": "pick",
            "source": self.source(shape.catalogue, pick=shape),
            "shared": shared,
            "own": own[: len(shape.own)] or None,
        }

    def member(self, shape: MemberOf) -> Json:
        """A budget needs only the first fields. Those that only a fight needs go under "More"."""
        numbers = self.control(shape.numbers)
        needed, folded = getattr(shape.numbers.make, "needed", ()), False
        for field in numbers["fields"]:
            folded = folded or field["name"] in needed
            is_for_foes = shape.in_party and field["name"] == shape.rating_key != "level"
            field["advanced"] |= folded or is_for_foes or field["group"] in _LAST_GROUPS
        numbers["fields"].sort(key=lambda field: field["group"] in _LAST_GROUPS)
        return {
            "kind": "member",
            "numbers": self.share(numbers),
            "named": self.control(shape.named),
            "takes_characters": shape.in_party,
        }

    def source(self, *catalogues: Catalogue[Any], pick: PickOf | None = None) -> int:
        """The index in `sources` of these catalogues' entries. A `pick` adds their parameters."""
        identity = pick or catalogues
        if identity not in self._source_indexes:
            entries = [
                self.entry(each, catalogue, pick)
                for catalogue in catalogues
                for each in self.content[catalogue]
            ]
            self._source_indexes[identity] = len(self.sources)
            self.sources.append({"noun": catalogues[0].noun, "entries": entries})
        return self._source_indexes[identity]

    def entry(self, entry: Any, catalogue: Catalogue[Any], pick: PickOf | None) -> Json:
        described = {"name": entry.name, "summary": entry.summary, "aliases": entry.aliases}
        if self.content.is_homebrew(catalogue, entry):
            described["badge"] = "homebrew"
        elif entry.house_ruling:
            described["badge"] = "house ruling"
        if pick:
            fields = pick.record_for(entry).fields[: len(entry.parameters)]
            described["fields"] = [self.field(each) for each in fields]
        return described
