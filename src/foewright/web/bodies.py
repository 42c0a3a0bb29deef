"""Request bodies: JSON of a limited size, validated by the same shapes as files and flags."""

import json
import re
from collections.abc import Mapping
from random import Random
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from starlette.concurrency import run_in_threadpool

from foewright.core import limits
from foewright.core.content import BUILT_IN, Content
from foewright.core.errors import InputError, Path
from foewright.core.frozen import Frozen
from foewright.core.shapes import FieldInfo, Integer, Json, Record, Shape, Validation, record_of
from foewright.core.words import quoted

# The pieces of JSON that give it its size. Strings are matched whole, to skip what is in them.
_TOKEN = re.compile(
    r"""(?P<string> " (?: [^"\\]++ | \\. )*+ "? )
      | (?P<empty> [\[{] \s*+ [\]}] )
      | (?P<open> [\[{] )
      | (?P<close> [\]}] )
      | (?P<comma> , )""",
    re.VERBOSE,
)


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


class RecipeRequest(Frozen):
    """A request about one creature."""

    recipe: Annotated[Json, JsonObject(), FieldInfo("A recipe, with the same keys as in a file")]


class LayoutRequest(RecipeRequest):
    """A request that writes a recipe as YAML."""

    yaml: Annotated[str, RawText(), FieldInfo("YAML text whose comments and layout to keep")] = ""


class UndeleteRequest(Frozen):
    only_if_deleted: Annotated[bool, FieldInfo("Change nothing unless it is in the trash")] = False


class SeedRequest(Frozen):
    """A request that rolls dice."""

    seed: Annotated[
        int | None, Integer(0, 2**53), FieldInfo("The same seed gives the same rolls")
    ] = None

    def rng(self) -> Random:
        return Random(self.seed)


async def _json_body(request: Request) -> Any:
    return _parsed(await _bytes_of(request), limits.VALUES_IN_RECIPE)


async def _batch_body(request: Request) -> Any:
    return await run_in_threadpool(_parsed, await _bytes_of(request), limits.VALUES_IN_BATCH)


async def _bytes_of(request: Request) -> bytes | bytearray:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limits.FILE_BYTES:
            raise HTTPException(413, f"a request is limited to {limits.FILE_BYTES >> 20} MB")
    return data or b"{}"


#: A route's parameter of this type is the request's JSON, to be read with `Workshop.load`.
Body = Annotated[Any, Depends(_json_body)]
#: The same for a request that holds many recipes.
BatchBody = Annotated[Any, Depends(_batch_body)]


def _parsed(data: bytes | bytearray, most_values: int) -> Any:
    try:
        text = data.decode(json.detect_encoding(data))
        check_size(text, most_values)
        # Numbers stay text, as they do in a YAML file, and each field's shape converts them.
        value = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
        json.dumps(value, ensure_ascii=False).encode()  # refuses a lone surrogate, such as \ud800
    except (json.JSONDecodeError, UnicodeError) as error:
        raise InputError(f"the request is not valid JSON ({error})") from None
    if not isinstance(value, dict):
        raise InputError("the request must be a JSON object")
    return value


def check_size(text: str, most_values: int = limits.VALUES_IN_RECIPE) -> None:
    """Count before parsing, because millions of tiny values take 30 times their size in memory."""
    depth = values = 0
    for number, token in enumerate(_TOKEN.finditer(text), 1):
        if token.lastgroup == "open":
            depth += 1
        elif token.lastgroup == "close":
            depth -= 1
        if token.lastgroup in ("open", "comma"):  # a value follows each of these
            values += 1
        if depth > limits.NESTING:
            raise InputError(f"nesting is limited to {limits.NESTING} deep")
        # A value brings at most a comma, a key and two brackets.
        if values > most_values or number > 4 * most_values + 2:
            raise InputError(f"a request is limited to {most_values:,} values")


def takes(*classes: type) -> Json:
    """The `openapi_extra` of a route whose body has the fields of these dataclasses."""
    fields = [field for cls in classes for field in record_of(cls).fields]
    schema = Record(dict, fields).schema(BUILT_IN)
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}
