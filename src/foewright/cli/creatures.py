"""Commands that start from recipes: build, explain, audit, rescale and convert."""

from random import Random
from typing import Any

import click

from foewright.cli import declared
from foewright.cli.home import bestiary, own_content
from foewright.cli.options import creature_options, report_options, seed_option
from foewright.cli.output import Output
from foewright.cli.sources import creatures_of, is_file
from foewright.core.errors import InputError
from foewright.files.extending import Base
from foewright.operations.inputs import ConvertInput, RescaleInput

sources_argument = click.argument(
    "sources", metavar="SOURCE...", nargs=-1, required=True, type=click.Path()
)


@click.command()
@sources_argument
@creature_options
def build(sources: tuple[str, ...], **flags: Any) -> None:
    """Build recipes and print their stat blocks."""
    Output(**flags).creatures(creatures_of(*sources))


@click.command()
@click.argument("source", type=click.Path())
@click.argument("stat", required=False)
@report_options
def explain(source: str, stat: str | None, **flags: Any) -> None:
    """Show the steps behind one number, or all."""
    from foewright.core.reports import explanation

    creatures = creatures_of(source)
    reports = [explanation(creature, stat) for creature in creatures]
    Output(**flags).reports(reports, [report.data for report in reports])


@click.command()
@sources_argument
@report_options
def audit(sources: tuple[str, ...], **flags: Any) -> None:
    """Show how far each number is from the rules, and why."""
    from foewright.operations import auditing

    content = own_content()
    reports = [auditing.audit(creature, content).report() for creature in creatures_of(*sources)]
    Output(**flags).reports(reports, [report.data for report in reports])


@click.command()
@sources_argument
@declared.option(RescaleInput, "to", metavar="N")
@seed_option
@creature_options
def rescale(sources: tuple[str, ...], to: str, rng: Random, **flags: Any) -> None:
    """Move a creature to another CR or level.

    What changed, and what could not, goes to standard error.
    """
    from foewright.operations import rescaling

    content = own_content()
    results = [rescaling.rescale(creature, to, rng, content) for creature in creatures_of(*sources)]
    output = Output(**flags)
    output.creatures(result.creature for result in results)
    output.asides(result.report().sheet for result in results)


@click.command()
@click.argument("source", type=click.Path())
@click.argument("changes", metavar="[KEY=VALUE]...", nargs=-1)
@click.option("--name", help="Call it this.")
@click.option("--to", metavar="N", help="Rescale it to this CR, level or Hit Dice first.")
@seed_option
@creature_options
def variant(
    source: str,
    changes: tuple[str, ...],
    name: str | None,
    to: str | None,
    rng: Random,
    **flags: Any,
) -> None:
    """Make a variant: a creature that changes some keys of another.

    Saved, it follows SOURCE if that is a saved or stock creature. A VALUE is YAML, as in
    'tags={add: veteran}'.
    """
    from foewright.operations import variants

    base, *others = creatures_of(source)
    if others:
        raise InputError(f"{source} holds {len(others) + 1} recipes, and a base is one")
    id = base.stock_id or ("" if is_file(source) else bestiary().id_of(source))
    typed = variants.changes_in(changes) | ({"name": name} if name else {})
    made = variants.variant(Base(base, id), typed, own_content(), to=to, rng=rng)
    Output(**flags).creatures([made])


@click.command()
@sources_argument
@declared.option(ConvertInput, "to", metavar="RULESET")
@creature_options
def convert(sources: tuple[str, ...], to: str, **flags: Any) -> None:
    """Carry creatures into another game, as dangerous as they were.

    What became what, and what had no counterpart, goes to standard error.
    """
    from foewright.combat import converting

    content = own_content()
    results = [converting.convert(creature, to, content) for creature in creatures_of(*sources)]
    output = Output(**flags)
    output.creatures(result.creature for result in results)
    output.asides(result.report().sheet for result in results)
