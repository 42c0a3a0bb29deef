"""Commands that need no creature: dice, the catalogues, and the schema."""

from random import Random
from typing import Any

import click

from foewright import rulesets
from foewright.cli.home import own_content
from foewright.cli.options import home_option, report_options, seed_option
from foewright.cli.output import Output
from foewright.core.dice import Dice
from foewright.core.reports import odds_report, roll_report, rules_report
from foewright.files.schema import homebrew_schema, recipe_schema

ruleset_argument = click.argument(
    "ruleset",
    shell_complete=lambda ctx, param, start: [i for i in rulesets.IDS if i.startswith(start)],
)


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("expression", metavar="EXPR", nargs=-1, required=True)
@click.option("--odds", is_flag=True, help="Show the exact chance of each total instead.")
@seed_option
@report_options
def roll(expression: tuple[str, ...], odds: bool, rng: Random, **flags: Any) -> None:
    """Roll dice such as 2d6+3, 4d6kh3 or 1d6x10."""
    if mistyped := [word for word in expression if word.startswith("--")]:
        raise click.NoSuchOption(mistyped[0])
    dice = Dice.parse(" ".join(expression))
    Output(**flags).report(odds_report(dice) if odds else roll_report(dice, rng))


@click.command()
@ruleset_argument
@click.argument("topic", nargs=-1)
@report_options
def rules(ruleset: str, topic: tuple[str, ...], **flags: Any) -> None:
    """List a game's catalogues, one of them, or one entry."""
    report = rules_report(rulesets.ruleset(ruleset), own_content(), " ".join(topic))
    Output(**flags).report(report)


@click.command()
@ruleset_argument
@click.option("--homebrew", is_flag=True, help="For the game's homebrew files, not its recipes.")
@click.option("--format", type=click.Choice(["json"]), expose_value=False, help="Always json.")
@home_option
def schema(ruleset: str, homebrew: bool) -> None:
    """Print a JSON Schema, for an editor to check recipes with."""
    make = homebrew_schema if homebrew else recipe_schema
    Output().json(make(rulesets.ruleset(ruleset), own_content()))
