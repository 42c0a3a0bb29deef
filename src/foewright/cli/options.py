"""Flags that several commands share, so that they behave alike everywhere."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import click

from foewright.cli import declared
from foewright.cli.declared import F
from foewright.formats import FORMATS
from foewright.operations.inputs import ExportInput

HOME = "foewright.home"


def _combined(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def add(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def _remember_home(ctx: click.Context, _: click.Parameter, value: str | None) -> None:
    if value:
        ctx.meta[HOME] = value


def _seeded_random(_: click.Context, __: click.Parameter, seed: str | None) -> Random:
    """Digits are read as a number, so that `--seed 7` and the library's `seed=7` agree."""
    if seed and len(seed) < 100 and seed.removeprefix("-").isdecimal():
        return Random(int(seed))
    return Random(seed)


def _format_option(names: list[str]) -> Callable[[F], F]:
    return click.option(
        "--format",
        "-f",
        type=click.Choice(names, case_sensitive=False),
        metavar="FORMAT",
        help=f"{', '.join(names)}. By default it follows the ending of -o, or else is text.",
    )


#: Call `home.bestiary()` to get the bestiary that this flag names.
home_option = click.option(
    "--home",
    type=click.Path(file_okay=False),
    expose_value=False,
    callback=_remember_home,
    help="The bestiary folder, if not FOEWRIGHT_HOME or 'foewright' in your documents.",
)
#: Gives the command the argument `rng`.
seed_option = click.option(
    "--seed",
    "rng",
    metavar="SEED",
    callback=_seeded_random,
    help="The same seed gives the same rolls.",
)
_destination = _combined(
    click.option(
        "--output",
        "-o",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Write to this file.",
    ),
    click.option("--overwrite", is_flag=True, help="Let -o replace a recipe or other work."),
    declared.option(ExportInput, "paper"),
    home_option,
)


def report_options_with(*formats: str) -> Callable[[F], F]:
    """The output flags for a report: the formats that draw sheets, plus `formats`."""
    names = [name for name, each in FORMATS.items() if each.draws_sheets or name in formats]
    return _combined(_format_option(names), _destination)


#: These give the command the arguments for `output.Output`.
report_options = report_options_with("json")
creature_options = _combined(
    _format_option(list(FORMATS)),
    declared.option(ExportInput, "cards"),
    declared.option(ExportInput, "players"),
    declared.option(ExportInput, "glossary"),
    click.option("--roster", is_flag=True, help="A line a creature, as --format roster."),
    click.option("--save", is_flag=True, help="Also add to the bestiary."),
    click.option("--replace", metavar="NAME", help="Also save as a new version of this creature."),
    _destination,
)
