"""Request bodies: JSON of a limited size, validated by the same shapes as files and flags."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request

from foewright.core import limits
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError, Path
from foewright.core.shapes import FieldInfo, Integer, Json, Record, Shape, Validation, record_of
from foewright.core.words import quoted

_TOO_DEEP = f"nesting is limited to {limits.NESTING} deep"


class JsonObject(Shape):
    """Any JSON object. The library validates its keys later, as it does for a recipe."""

    def load(self, raw: Any, validation: Validation, path: Path) -> Mapping[str, Any]:
        if not isinstance(raw, Mapping):
            raise InputError(f"an object is expected here, not {quoted(raw)}")
        return raw

    def schema(self, content: Content) -> Json:
        return {"type": "object"}


class RawText(Shape):
    """Text that is not trimmed, so that the line numbers in messages match what was typed."""

    def load(self, raw: Any, validation: Validation, path: Path) -> str:
        if not isinstance(raw, str):
            raise InputError(f"text is expected here, not {quoted(raw)}")
        return raw

    def schema(self, content: Content) -> Json:
        return {"type": "string"}


@dataclass(frozen=True, kw_only=True)
class RecipeRequest:
    """A request about one creature."""

    recipe: Annotated[Json, JsonObject(), FieldInfo("A recipe, with the same keys as in a file")]


@dataclass(frozen=True, kw_only=True)
class SeedRequest:
    """A request that rolls dice."""

    seed: Annotated[
        int | None, Integer(0, 2**53), FieldInfo("The same seed gives the same rolls")
    ] = None

    def rng(self) -> Random:
        return Random(self.seed)


async def _json_body(request: Request) -> Any:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limits.FILE_BYTES:
            raise HTTPException(413, f"a request is limited to {limits.FILE_BYTES >> 20} MB")
    return _parsed(data or b"{}")


#: A route's parameter of this type is the request's JSON, to be read with `Workshop.load`.
Body = Annotated[Any, Depends(_json_body)]


def _parsed(data: bytes | bytearray) -> Any:
    try:
        # Numbers stay text, as they do in a YAML file, and each field's shape converts them.
        value = json.loads(data, parse_int=str, parse_float=str, parse_constant=str)
        _check_size(value)
        json.dumps(value, ensure_ascii=False).encode()  # refuses a lone surrogate, such as \ud800
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except (json.JSONDecodeError, UnicodeError) as error:
        raise InputError(f"the request is not valid JSON ({error})") from None
    if not isinstance(value, dict):
        raise InputError("the request must be a JSON object")
    return value


def _check_size(value: Any) -> None:
    level, values = [value], 0
    for _ in range(limits.NESTING + 1):
        level = [
            inner
            for each in level
            if isinstance(each, dict | list)
            for inner in (each.values() if isinstance(each, dict) else each)
        ]
        values += len(level)
        if values > limits.VALUES_IN_RECIPE:
            raise InputError(f"a request is limited to {limits.VALUES_IN_RECIPE:,} values")
        if not level:
            return
    raise InputError(_TOO_DEEP)


def takes(*classes: type) -> Json:
    """The `openapi_extra` of a route whose body has the fields of these dataclasses."""
    fields = [field for cls in classes for field in record_of(cls).fields]
    schema = Record(dict, fields).schema(BUILT_IN)
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}
