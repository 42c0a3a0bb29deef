"""`foewright day`, `party` and `rest`: a party from one fight to the next."""

import os
from dataclasses import replace
from random import Random
from typing import Any

import click

from foewright import combat
from foewright.cli import declared
from foewright.cli.encounter import encounter_in, finder_beside, watching
from foewright.cli.home import bestiary
from foewright.cli.options import report_options
from foewright.cli.output import Output
from foewright.cli.sources import is_file, text_of
from foewright.combat.inputs import DayInput
from foewright.combat.resting import RestInput, undo_last
from foewright.files.versioned_folder import NotFound


@click.command("day")
@click.argument("source", metavar="FILE")
@declared.option(DayInput, "days", "--days", "-n")
@click.option("--seed", metavar="SEED", help="The same seed gives the same result.")
@click.option("--threads", type=int, help="How many to use; by default one for each core.")
@click.option("--fresh", is_flag=True, help="Start unhurt, whatever earlier fights left.")
@report_options
def day(
    source: str, days: int, seed: str | None, threads: int | None, fresh: bool, **flags: Any
) -> None:
    """Play a day of encounters and rests many times.

    A PDF, HTML or Markdown page is the day's booklet: its odds, then each encounter's sheet and
    stat blocks.
    """
    output, home = Output(**flags), bestiary()

    def find_encounter(name: str) -> combat.Encounter:
        beside = os.path.join(os.path.dirname(source), name)
        if os.path.isfile(beside):
            return encounter_in(beside, keep_missing=True)
        return combat.open_encounter(name, home, "encounters", keep_missing=True)

    text, called = text_of(source)
    plan = combat.load_day(
        text,
        home,
        called=called,
        find_creature=finder_beside(source),
        find_encounter=find_encounter,
    )
    if fresh:
        legs = (replace(e, encounter=e.encounter.with_options({"fresh": True})) for e in plan.legs)
        plan = replace(plan, legs=tuple(legs))
    with watching() as watch:
        odds = combat.simulate_day(
            plan, days, seed=seed, threads=threads, watch=watch, content=home.content
        )
    if output.chosen in ("text", "json"):
        output.report(odds)
    else:
        output.sheets(combat.booklet(plan, odds, Random(odds.data["seed"]), home.content))


def _party_in(source: str) -> combat.Encounter:
    """A saved party comes before a saved encounter of the same name."""
    if not is_file(source):
        try:
            return combat.open_encounter(source, bestiary(), "parties")
        except NotFound:
            pass
    return encounter_in(source)


@click.command("party")
@click.argument("source", metavar="PARTY")
@click.option("--undo", is_flag=True, help="First take back its last rest, or its last fight.")
@report_options
def party(source: str, undo: bool, **flags: Any) -> None:
    """Show a party's wounds, spent spells, XP and treasure.

    PARTY is a saved party, or an encounter that has one.
    """
    output, found, home = Output(**flags), _party_in(source), bestiary()
    output.report(undo_last(found, home) if undo else combat.party_report(found, home.content))


@click.command("rest")
@click.argument("source", metavar="PARTY")
@click.argument("kind", metavar="[REST]", default=RestInput.rest)
@click.option("--who", metavar="NAME", multiple=True, help="One who rests, if not all do.")
@declared.option(RestInput, "heals")
@report_options
def rest(source: str, kind: str, who: tuple[str, ...], heals: int | None, **flags: Any) -> None:
    """Rest a party by its game's rules.

    REST is short, night (the default) or a longer one of the game's. The word fresh makes them
    whole again, even the dead.
    """
    output = Output(**flags)
    output.report(combat.rest(_party_in(source), bestiary(), kind, who=who, heals=heals))
