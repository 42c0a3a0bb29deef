"""Command-line flags made from the fields that a dataclass declares."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from foewright.core.errors import InputError
from foewright.core.procedure import CreatureOf
from foewright.core.shapes import (
    Choice,
    Field,
    Flag,
    ListOf,
    MapOf,
    Named,
    Number,
    Parsed,
    PickOf,
    Record,
    Shape,
    Validation,
    record_of,
)
from foewright.core.typed import split_at_commas
from foewright.core.words import normalize

F = TypeVar("F", bound=Callable[..., Any] | click.Command)
_PREFIX = "declared_"


def parameters(fields: Iterable[Field]) -> list[click.Parameter]:
    return [_parameter(field) for field in fields]


def option(inputs: type, name: str, *flags: str, **settings: Any) -> Callable[[F], F]:
    """A flag for one field of the dataclass `inputs`, which passes its checked value as `name`.

    `flags` replace the usual `--name`, and `settings` go to `click.option`. With `default=None`
    the command gets `None`, and not the field's default, when the flag is left out.
    """
    field = record_of(inputs).field(name)
    assert field is not None
    default = settings.pop("default", field.default)

    def checked(_: click.Context, __: click.Parameter, typed: Any) -> Any:
        if typed is None or typed == ():
            return default
        if typed == "" and settings.get("flag_value") == "":  # the flag, with no value after it
            return typed
        validation = Validation()
        value = validation.value(field.shape, typed, (name,))
        if validation.problems and isinstance(field.shape, Choice):
            raise click.BadParameter(validation.problems[0].message)  # bad usage, so status 2
        validation.close()
        return value

    usual: dict[str, Any] = {
        "help": f"{field.about.help}.",
        "callback": checked,
        "required": field.required,
    }
    if isinstance(field.shape, Flag):
        usual["is_flag"] = True
    elif isinstance(field.shape, Choice):
        usual["metavar"] = f"[{'|'.join((*field.shape.choices, *field.shape.aliases))}]"
        usual["shell_complete"] = lambda ctx, param, start: _completions(field.shape, start)
    else:
        usual["metavar"] = _metavar(field.shape)
        usual["multiple"] = isinstance(field.shape, ListOf)
    return click.option(*(flags or [f"--{name}"]), name, **usual | settings)


def typed(values: dict[str, Any], fields: Iterable[Field]) -> dict[str, Any]:
    """Remove these fields' flags from `values`, and return them as a file would give them."""
    data = {}
    for field in fields:
        value = values.pop(_PREFIX + field.name)
        if isinstance(value, tuple):
            items = [_data(item, field.shape) for item in value]
            value = _merged(items, field.shape) if items else None
        elif isinstance(value, str):
            value = _data(value, field.shape)
        if value is not None:
            data[field.name] = value
    return data


def _parameter(field: Field) -> click.Parameter:
    name, shape = _PREFIX + field.name, field.shape
    many = isinstance(shape, ListOf | MapOf)
    if field.about.positional:
        metavar = f"{field.name.upper()}..." if many else field.name.upper()
        return click.Argument(
            [name],
            nargs=-1 if many else 1,
            required=field.required,
            metavar=metavar if field.required else f"[{metavar}]",
        )
    flags = [
        "--" + normalize(each).replace(" ", "-") for each in (field.name, *field.about.aliases)
    ]
    help = _help(field)
    if isinstance(shape, Flag):
        return click.Option([f"{flags[0]}/--no-{flags[0][2:]}", name], default=None, help=help)
    one = shape.item if isinstance(shape, ListOf) else shape
    return click.Option(
        [*flags, name],
        multiple=many,
        required=field.required,
        metavar=_metavar(one),
        help=help,
        shell_complete=lambda ctx, param, start: _completions(one, start),
    )


def _help(field: Field) -> str:
    shape = field.shape.item if isinstance(field.shape, ListOf) else field.shape
    parts = [(field.about.help or field.label).rstrip(".")]
    if isinstance(shape, Choice):
        parts.append(f"One of: {', '.join(shape.choices)}")
    if isinstance(shape, Named | PickOf):
        parts.append(f"See the rules topic '{shape.catalogue.topic}'")
    if isinstance(shape, Parsed) and not shape.complete:
        parts.append(f"Such as {' or '.join(shape.examples[:2])}")
    if isinstance(field.shape, ListOf | MapOf):
        parts.append("May be repeated")
    elif not field.required and field.default not in (None, "", False):
        parts.append(f"Default: {field.shape.dump(field.default)}")
    return ". ".join(parts) + "."


def _metavar(shape: Shape) -> str:
    kinds = {CreatureOf: "SOURCE", Number: "N", MapOf: "KEY=VALUE", Choice: "NAME", Named: "NAME"}
    return next((name for kind, name in kinds.items() if isinstance(shape, kind)), "TEXT")


def _completions(shape: Shape, start: str) -> list[str]:
    names = list(shape.choices) if isinstance(shape, Choice) else []
    if isinstance(shape, Named | PickOf):
        names = [entry.name for entry in shape.catalogue.built_in]
    return [name for name in names if normalize(name).startswith(normalize(start))]


def _data(text: str, shape: Shape) -> Any:
    """A flag's text as data. For a field that takes keys, `a=1,b=2` and `{a: 1}` are mappings."""
    one = shape.item if isinstance(shape, ListOf) else shape
    if isinstance(one, MapOf | Record) and "=" in text and not text.startswith("{"):
        pairs = (part.partition("=") for part in re.split(r",(?=[^,=]+=)", text))
        return _mapping([(name.strip(), value) for name, _, value in pairs])
    takes_keys = isinstance(one, MapOf | Record | PickOf | CreatureOf)
    if takes_keys and (text.startswith("{") or (": " in text and not isinstance(one, CreatureOf))):
        from foewright.core.documents import documents

        return next((document.data for document in documents(text, "a flag")), None)
    return text


def _split(item: Any, shape: Shape) -> list[Any]:
    """Split one use of a repeated flag at its commas: `--tag a,b --tag c` is three tags."""
    if isinstance(item, str) and isinstance(shape, Number):
        return item.split(",")
    one_name = isinstance(shape, Named | PickOf) and str(item) in shape.catalogue.built_in
    return split_at_commas(item) if isinstance(item, str) and not one_name else [item]


def _merged(items: list[Any], shape: Shape) -> Any:
    """All the uses of a repeated flag, merged into one list or mapping."""
    if len(items) == 1:
        return items[0]
    if isinstance(shape, ListOf) and shape.item.comma_separated:
        items = [part for item in items for part in _split(item, shape.item)]
    if not isinstance(shape, MapOf):
        return items
    pairs = [
        pair
        for item in items
        for pair in (item.items() if isinstance(item, dict) else [(item, None)])
    ]
    return _mapping(pairs)


def _mapping(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    if len(dict(pairs)) < len(pairs):
        raise InputError("a key is given twice among the flags")
    return dict(pairs)
