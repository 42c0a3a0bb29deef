"""JSON Schemas of the files that a GM writes."""

import json
from typing import Any

from foewright.core.content import Content
from foewright.core.recipe import FORMAT
from foewright.core.ruleset import Ruleset
from foewright.core.saved_form import KEPT_NUMBERS
from foewright.core.shapes import Json, ListOf, record_of
from foewright.files.recipes import EXTENDS

_LONGEST_INLINE = 120


def recipe_schema(game: Ruleset[Any, Any], content: Content) -> Json:
    record = record_of(game.recipe_type)
    body = record.schema(content)
    kept = {"type": "object", "description": "An import's numbers, as foewright noted them"}
    extends = {"type": "string", "description": "The file or the creature that this one changes"}
    properties = {EXTENDS: extends, **body["properties"], KEPT_NUMBERS: kept}
    # A variant needs no key that its base has, and may add to a list or remove from it.
    for name, each in body["properties"].items():
        if (field := record.field(name)) and isinstance(field.shape, ListOf) and "anyOf" in each:
            edit = {
                "type": "object",
                "minProperties": 1,
                "propertyNames": {"enum": ["add", "remove"]},
            }
            properties[name] = each | {"anyOf": [*each["anyOf"], edit]}
    needed = {"if": {"required": [EXTENDS]}, "else": {"required": body["required"]}}
    return _file(game, "recipe", body | {"properties": properties, "required": [], **needed})


def homebrew_schema(game: Ruleset[Any, Any], content: Content) -> Json:
    topics = {
        each.topic: {
            "description": each.help,
            "type": "array",
            "items": record_of(each.entry_type).schema(content),
        }
        for each in game.catalogues
        if each.extensible
    }
    body = {"type": "object", "properties": topics, "required": [], "additionalProperties": False}
    return _file(game, "homebrew", body)


def _file(game: Ruleset[Any, Any], kind: str, body: Json) -> Json:
    header = {"format": {"enum": list(range(1, FORMAT + 1))}, "ruleset": {"const": game.id}}
    definitions = _Definitions()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"foewright {kind}: {game.title}",
        **body,
        "properties": header
        | {name: definitions.shared(s) for name, s in body["properties"].items()},
        "required": ["ruleset", *body["required"]],
        "$defs": {name: json.loads(text) for text, name in definitions.names.items()},
    }


class _Definitions:
    """Moves each long subschema into `$defs`, because a list of abilities recurs many times."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self._done: dict[int, Any] = {}

    def shared(self, schema: Any) -> Any:
        if isinstance(schema, dict) and id(schema) not in self._done:
            self._done[id(schema)] = self._as_reference(schema)
        return self._done.get(id(schema), schema)

    def _as_reference(self, schema: Json) -> Json:
        part = {
            keyword: self._with_shared_children(keyword, value) for keyword, value in schema.items()
        }
        # An editor shows the description of the key itself, so that stays in place.
        about = {"description": part.pop("description")} if "description" in part else {}
        if len(text := json.dumps(part)) > _LONGEST_INLINE:
            part = {"$ref": f"#/$defs/{self.names.setdefault(text, str(len(self.names)))}"}
        return part | about

    def _with_shared_children(self, keyword: str, value: Any) -> Any:
        if keyword == "properties":
            return {name: self.shared(each) for name, each in value.items()}
        if keyword == "anyOf":
            return [self.shared(each) for each in value]
        holds_schema = keyword in ("items", "additionalProperties", "propertyNames")
        return self.shared(value) if holds_schema else value
