"""`foewright new`: a command for each game, with a flag for each of its options."""

from random import Random
from typing import Any

import click

from foewright import rulesets
from foewright.cli import declared
from foewright.cli.groups import LazyGroup
from foewright.cli.home import own_content
from foewright.cli.options import creature_options, seed_option
from foewright.cli.output import Output
from foewright.core.shapes import Field, Record, record_of
from foewright.operations.rerolling import generated, generated_roster


def _flags(options: Record) -> list[Field]:
    """`--rating` and `--level` work in every game, whatever it calls its ratings."""
    aliases = tuple(name for name in ("rating", "level") if not options.field(name))
    return [
        each._replace(about=each.about._replace(aliases=aliases))
        if each.name == "ratings"
        else each
        for each in options.fields
        if each.name != "words"
    ]


def _new(ruleset_id: str) -> click.Command:
    game = rulesets.ruleset(ruleset_id)
    fields = _flags(record_of(game.options_type))

    @click.command(
        ruleset_id,
        params=declared.parameters(fields),
        help=f"{game.title}: roll whatever the flags leave open. WORDS steer it, as in "
        "'frost spider ambusher'.",
    )
    @click.argument("words", nargs=-1)
    @click.option("--count", "-n", type=int, default=1, metavar="N", help="How many to make.")
    @click.option(
        "--full",
        is_flag=True,
        hidden=not game.prefers_roster,
        help="Whole sheets, even for several.",
    )
    @seed_option
    @creature_options
    def new(words: tuple[str, ...], count: int, full: bool, rng: Random, **flags: Any) -> None:
        options = declared.typed(flags, fields) | {"words": " ".join(words)}
        output = Output(**flags)
        if (
            game.prefers_roster
            and count > 1
            and output.chosen == "text"
            and not (full or output.players)
        ):
            output = output._replace(format="roster")
        content = own_content()
        if game.prefers_roster and output.only_lists:
            output.roster_lines(generated_roster(game, options, rng, content, count))
        else:
            output.creatures(generated(game, options, rng, content, count))

    return new


command = LazyGroup(
    "new",
    names={"Games": rulesets.IDS},
    make=_new,
    noun="ruleset",
    subcommand_metavar="RULESET [OPTIONS]",
    help="Roll a new creature.",
)
