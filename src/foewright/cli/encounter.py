"""`foewright encounter`: the budget, suggested foes, the evening's sheet, and what is saved."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any

import click

from foewright import combat, formats
from foewright.cli import declared
from foewright.cli.home import bestiary, own_content, tell
from foewright.cli.options import report_options_with, seed_option
from foewright.cli.output import Output
from foewright.cli.sources import is_file, note_read, text_for
from foewright.combat import saving
from foewright.combat.inputs import EncounterShape, FoeSource, SuggestInput
from foewright.combat.lookup import FinderBeside, unknown_party
from foewright.core.errors import InputError
from foewright.core.ruleset import Ruleset
from foewright.files.recipes import to_yaml
from foewright.files.versioned_folder import NotFound


def encounter_options(command: Callable[..., None]) -> Any:
    """Add `--party` and `--option`, whose values go to `encounter_of`, and the output flags."""
    for option in (
        report_options_with("json", "yaml"),
        click.option(
            "--option",
            "changes",
            metavar="KEY=VALUE",
            multiple=True,
            help="Change one of the encounter's options, as in morale=off.",
        ),
        click.option("--party", metavar="SOURCE", help="Use this party, saved or in a file."),
    ):
        command = option(command)
    return command


def encounter_of(source: str, party: str | None, changes: tuple[str, ...]) -> combat.Encounter:
    """The encounter in SOURCE, with `--party` and `--option` applied."""
    # With --party, it does not matter if the encounter's own party is gone.
    encounter = encounter_in(source, keep_missing=bool(party))
    if party:
        encounter = encounter.with_party(encounter_in(party, party_of=encounter.ruleset))
    encounter.check_nothing_missing()
    pairs = [change.partition("=") for change in changes]
    if not all(equals for _, equals, _ in pairs):
        raise click.BadParameter("write it as KEY=VALUE", param_hint="--option")
    return encounter.with_options({name: value for name, _, value in pairs})


def finder_beside(source: str) -> FinderBeside:
    return FinderBeside(source, bestiary(), note_read)


def encounter_in(
    source: str, keep_missing: bool = False, party_of: Ruleset[Any, Any] | None = None
) -> combat.Encounter:
    """An encounter file, or a saved encounter or party. A file may name recipe files beside it.

    `party_of` is the game whose party is wanted, if only a party is.
    """
    home = bestiary()
    if is_file(source):
        with text_for("encounter", source) as (text, called):
            return combat.load_encounter(
                text,
                home,
                called=called,
                find_creature=finder_beside(source),
                keep_missing=keep_missing,
            )
    try:
        return combat.open_encounter(source, home, keep_missing=keep_missing)
    except NotFound as error:
        cause = unknown_party(source, party_of, home) if party_of else error
        raise InputError(f"no such file, and an {cause}") from None


@contextmanager
def watching() -> Iterator[combat.Watch]:
    """Report a simulation's progress: a note while it compiles, and a bar on a terminal."""

    def compiling() -> None:
        tell("note", "compiling this game's engine; it takes up to half a minute, once")

    if not sys.stderr.isatty():
        yield combat.Watch(compiling=compiling)
        return
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True)
    task = bar.add_task("Fighting")

    def progress(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        if done < total:
            bar.start()

    try:
        yield combat.Watch(progress, compiling=compiling)
    finally:
        if bar.live.is_started:
            bar.stop()


def write_yaml(output: Output, data: dict[str, Any]) -> None:
    output.write(formats.Exported(to_yaml([data])))


@click.command("encounter")
@click.argument("given", metavar="[SOURCE]", required=False)
@declared.option(
    SuggestInput,
    "difficulty",
    "--suggest",
    "--difficulty",
    metavar="[DIFFICULTY]",
    is_flag=False,
    flag_value="",
)
@declared.option(SuggestInput, "source", "--from")
@declared.option(SuggestInput, "tags", "--tag")
@declared.option(SuggestInput, "shape")
@click.option("--name", help="Call it this.")
@click.option("--save", is_flag=True, help="Also save it; with no foes it is saved as a party.")
@click.option("--replace", "over", metavar="NAME", help="Also save it as a new version of NAME.")
@seed_option
@encounter_options
def command(
    given: str | None,
    difficulty: str | None,
    source: FoeSource | None,
    tags: tuple[str, ...],
    shape: EncounterShape | None,
    name: str | None,
    save: bool,
    over: str | None,
    rng: Random,
    party: str | None,
    changes: tuple[str, ...],
    **flags: Any,
) -> None:
    """Weigh an encounter by its game's budget.

    SOURCE is an encounter file, a file of recipes to face with --party, or a saved encounter or
    party; without it, those are listed.
    A PDF, HTML or Markdown page is the evening's sheet, with stat blocks and hit point boxes.
    """
    output, home = Output(**flags), bestiary()
    suggesting = difficulty is not None
    if (source or tags or shape) and not suggesting:
        raise click.UsageError("--from, --tag and --shape go with --suggest")
    if given is None:
        if suggesting or save or over or party:
            raise click.UsageError("name an encounter file, or a saved encounter or party")
        output.report(saving.listing(home))
        return
    encounter = encounter_of(given, party, changes)
    if suggesting:
        with watching() as watch:
            encounter, note = combat.suggest(
                encounter,
                difficulty,
                rng=rng,
                bestiary=home,
                source=source,
                tags=tags,
                shape=shape,
                watch=watch,
            )
        tell("note", note)
    encounter = replace(encounter, name=name or encounter.name)
    if save or over:
        tell("saved", f"{encounter.title} as {combat.save_encounter(encounter, home, over).id}")
    _present(encounter, output, rng)


def _present(encounter: combat.Encounter, output: Output, rng: Random) -> None:
    content = own_content()
    if output.chosen == "yaml":
        write_yaml(output, encounter.data())
    elif output.chosen in ("text", "json"):
        output.report(combat.budget(encounter, content))
    else:
        output.sheets(combat.evening_sheets(encounter, rng, content))
