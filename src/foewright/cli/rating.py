"""`foewright rate` and `tune`: how dangerous a creature is, and making it as dangerous as meant."""

from typing import Any

import click

from foewright.cli import declared
from foewright.cli.creatures import sources_argument
from foewright.cli.encounter import watching
from foewright.cli.home import own_content, tell
from foewright.cli.options import creature_options, report_options_with
from foewright.cli.output import Output
from foewright.cli.sources import creatures_of
from foewright.combat.inputs import RateInput, TuneInput


@click.command()
@sources_argument
@declared.option(RateInput, "fights", "--fights", "-n")
@click.option(
    "--why", is_flag=True, help="Say what moves each rating, as is done for one creature."
)
@click.option("--seed", metavar="SEED", help="Other dice. Without it, a rating is always the same.")
@click.option("--threads", type=int, help="How many to use; by default one for each core.")
@report_options_with("json", "yaml")
def rate(
    sources: tuple[str, ...],
    fights: int | None,
    why: bool,
    seed: str | None,
    threads: int | None,
    **flags: Any,
) -> None:
    """Measure how dangerous each creature is.

    The result is a CR, a level or Hit Dice, found by simulation. --format yaml prints the recipes,
    in which each OED monster that had no 'ehd' has the measured one.
    """
    from foewright.combat import ratings

    output, creatures, content = Output(**flags), creatures_of(*sources), own_content()
    why = why or (len(creatures) == 1 and output.chosen not in ("json", "yaml"))
    with watching() as watch:
        rated = ratings.rate(
            creatures, fights, why=why, seed=seed, threads=threads, watch=watch, content=content
        )
    if output.chosen == "yaml":
        output.creatures(ratings.with_rating(each, content) for each in rated)
    elif output.chosen == "json":
        output.json([each.data() for each in rated])
    elif why:
        output.sheets(each.report().sheet for each in rated)
    else:
        output.sheets([ratings.table_of(rated)])


@click.command()
@sources_argument
@declared.option(TuneInput, "to", metavar="N")
@creature_options
def tune(sources: tuple[str, ...], to: str | None, **flags: Any) -> None:
    """Make a creature as dangerous as its rating says.

    It makes the fewest changes that get there, and tells them on standard error.
    """
    from foewright.combat import ratings, tuning

    creatures, content = creatures_of(*sources), own_content()
    with watching() as watch:
        results = [tuning.tune(each, to, content, watch) for each in creatures]
    output = Output(**flags)
    output.creatures(each.creature for each in results)
    for each in () if output.players else results:
        before, after = ratings.figure(each.before.measured), ratings.figure(each.after.measured)
        name, changes = each.creature.name, "; ".join(each.changes) or "no change"
        scale = ratings.scale_name(each.creature)
        tell("note", f"{name}: {changes}. It measured {scale} {before}, and now {after}.")
        if not each.reached:
            tell("warning", f"{name}: {tuning.OUT_OF_REACH}")
