"""`foewright GAME PROCEDURE`: a command for each procedure that a game declares."""

from random import Random
from typing import Any

import click

from foewright.cli import declared
from foewright.cli.home import bestiary, own_content
from foewright.cli.options import creature_options, report_options, seed_option
from foewright.cli.output import Output
from foewright.cli.sources import find_creature
from foewright.core.errors import InputError
from foewright.core.procedure import Procedure, procedures_of
from foewright.core.ruleset import Ruleset
from foewright.core.shapes import load, record_of
from foewright.formats import FORMATS


def commands_of(game: Ruleset[Any, Any]) -> click.Group | None:
    commands = [_command(game.id, procedure) for procedure in procedures_of(game)]
    summary = f"{game.title} at the table."
    return click.Group(game.id, commands, help=summary) if commands else None


def _command(game: str, procedure: Procedure) -> click.Command:
    fields = record_of(procedure.inputs).fields

    @click.command(procedure.name, params=declared.parameters(fields), help=procedure.help)
    @seed_option
    @(creature_options if procedure.makes_creatures else report_options)
    def run(rng: Random, **flags: Any) -> None:
        content = own_content()
        inputs: Any = load(procedure.inputs, declared.typed(flags, fields), content, find_creature)
        report = procedure.run(inputs, rng, content, lambda: bestiary().creatures_of(game))
        output = Output(**flags)
        if not output.players and (output.chosen == "json" or FORMATS[output.chosen].draws_sheets):
            output.keep(report.creatures)
            output.report(report)
        elif report.creatures:
            output.creatures(report.creatures)
        else:
            raise InputError(f"it made no creature to print as {output.chosen}")

    return run
