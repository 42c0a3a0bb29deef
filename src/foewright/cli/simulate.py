"""`foewright simulate`: an encounter's odds, and the foes that give wanted odds."""

from typing import Any

import click

from foewright import combat
from foewright.cli.encounter import encounter_of, encounter_options, watching, write_yaml
from foewright.cli.output import Output
from foewright.cli.sources import bestiary
from foewright.combat.balancing import PROBE_FIGHTS
from foewright.combat.odds import FIGHTS


@click.command("simulate")
@click.argument("source")
@click.option(
    "--fights",
    "-n",
    type=int,
    help=f"How many to play: {FIGHTS:,}, or {PROBE_FIGHTS:,} for each step of --balance.",
)
@click.option("--seed", metavar="SEED", help="The same seed gives the same result.")
@click.option("--threads", type=int, help="How many to use; by default one for each core.")
@click.option("--targeting", metavar="CHOICE", help="random, focus or weakest.")
@click.option(
    "--balance",
    metavar="[CHANCE]",
    is_flag=False,
    flag_value="50%",
    help="Find the foes that give the party this win chance; 50% if none is given.",
)
@click.option(
    "--vary",
    type=click.Choice(["count", "rating", "cr", "level"], case_sensitive=False),
    help="What --balance changes: a foe's count (the default), or its CR, level or Hit Dice.",
)
@click.option("--foe", metavar="NAME", help="The foe that --balance changes, if not the first.")
@encounter_options
def command(
    source: str,
    fights: int | None,
    seed: str | None,
    threads: int | None,
    targeting: str | None,
    balance: str | None,
    vary: str | None,
    foe: str | None,
    party: str | None,
    changes: tuple[str, ...],
    **flags: Any,
) -> None:
    """Play an encounter many times, and give the odds.

    SOURCE is an encounter file or a saved encounter. With --balance, --format yaml prints the
    balanced encounter.
    """
    output = Output(**flags)
    if balance is None and (vary or foe or output.chosen == "yaml"):
        raise click.UsageError("--vary, --foe and --format yaml go with --balance")
    changes += (f"targeting={targeting}",) if targeting else ()
    encounter = encounter_of(source, party, changes)
    how: dict[str, Any] = {"seed": seed, "threads": threads, "content": bestiary().content}
    if fights is not None:
        how["fights"] = fights
    with watching() as watch:
        if balance is None:
            report = combat.simulate(encounter, watch=watch, **how)
        else:
            how["vary"] = "count" if vary in (None, "count") else "rating"
            report = combat.balance(encounter, balance, foe=foe, watch=watch, **how)
    if output.chosen == "yaml":
        write_yaml(output, report.data["encounter"])
    else:
        output.report(report)
