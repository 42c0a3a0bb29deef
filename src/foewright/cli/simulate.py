"""`foewright simulate`: an encounter's odds, and the foes that give wanted odds."""

from typing import Any

import click

from foewright import combat
from foewright.cli import declared
from foewright.cli.encounter import encounter_of, encounter_options, watching, write_yaml
from foewright.cli.home import own_content, tell
from foewright.cli.output import Output
from foewright.combat.inputs import BalanceInput, SimulateInput, Varied


@click.command("simulate")
@click.argument("source")
@declared.option(
    SimulateInput,
    "fights",
    "--fights",
    "-n",
    default=None,
    help=f"How many to play: {SimulateInput.fights:,}, "
    f"or {BalanceInput.fights:,} for each step of --balance.",
)
@click.option("--seed", metavar="SEED", help="The same seed gives the same result.")
@click.option("--threads", type=int, help="How many to use; by default one for each core.")
@click.option(
    "--read", is_flag=True, help="Also tell a typical fight and the worst, and all assumptions."
)
@click.option("--targeting", metavar="CHOICE", help="random, focus or weakest.")
@declared.option(
    BalanceInput,
    "chance",
    "--balance",
    default=None,
    metavar="[CHANCE]",
    is_flag=False,
    flag_value=BalanceInput.chance,
    help=f"Find the foes that give the party this win chance; "
    f"{BalanceInput.chance} if none is given.",
)
@declared.option(BalanceInput, "vary", default=None)
@declared.option(BalanceInput, "foe", metavar="FOE")
@encounter_options
def command(
    source: str,
    fights: int | None,
    seed: str | None,
    threads: int | None,
    read: bool,
    targeting: str | None,
    chance: str | None,
    vary: Varied | None,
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
    if chance is None and (vary or foe or output.chosen == "yaml"):
        raise click.UsageError("--vary, --foe and --format yaml go with --balance")
    if targeting:
        changes += (f"targeting={targeting}",)
    encounter = encounter_of(source, party, changes)
    settings: dict[str, Any] = {"seed": seed, "threads": threads, "content": own_content()}
    if fights is not None:
        settings["fights"] = fights
    with watching() as watch:
        if chance is None:
            report = combat.simulate(encounter, watch=watch, read=read, **settings)
        else:
            vary = vary or BalanceInput.vary
            report = combat.balance(encounter, chance, vary=vary, foe=foe, watch=watch, **settings)
    if output.chosen == "yaml":
        write_yaml(output, report.data["encounter"])
    else:
        output.report(report)
        if chance is not None and output.chosen == "text":
            tell("next", "add '-o FILE.yaml' to keep the balanced encounter")
