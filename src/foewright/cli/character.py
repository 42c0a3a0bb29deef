"""`foewright character`: show, save and level up player characters."""

from typing import Any

import click

from foewright.cli.options import report_options_with
from foewright.cli.output import Output
from foewright.cli.sources import bestiary, is_file, tell, text_of
from foewright.combat.characters import (
    character_listing,
    character_report,
    leveled_up,
    save_by_name,
)
from foewright.core.combat.character import Character
from foewright.core.errors import InputError
from foewright.core.words import quoted
from foewright.files.characters import (
    change_character,
    character_data,
    characters_in,
    open_character,
)
from foewright.files.recipes import to_yaml
from foewright.formats import FORMATS, Exported


@click.command("character")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("--save", is_flag=True, help="Save each from its file, over any of its name.")
@click.option("--level-up", is_flag=True, help="Raise each saved character by a level.")
@report_options_with("json", "yaml")
def command(sources: tuple[str, ...], save: bool, level_up: bool, **flags: Any) -> None:
    """Show, save or level up player characters. With no SOURCE, list the saved ones.

    A SOURCE is a character's file, or the name of a saved one.
    """
    home, output = bestiary(), Output(**flags)
    if not sources:
        if save or level_up:
            raise click.UsageError("name a character or its file")
        output.report(character_listing(home))
        return
    if level_up:
        raised = []
        for id in dict.fromkeys([open_character(each, home).id for each in sources]):
            raised.append(change_character(id, home, lambda c: leveled_up(c, home.content)))
            tell("saved", f"{id} at level {raised[-1].character.numbers.level}")
        show_characters([each.character for each in raised], output)
        return
    characters = []
    for source in sources:
        if is_file(source):
            characters += characters_in(*text_of(source), home.content)
        else:
            characters.append(open_character(source, home).character)
    show_characters(keep_characters(characters) if save else characters, output)


def keep_characters(characters: list[Character]) -> list[Character]:
    saved = save_by_name(characters, bestiary())
    for each in saved:
        tell("saved", f"the character {each.character.name} as {each.id}")
    return [each.character for each in saved]


def check_format(output: Output) -> None:
    if not (output.chosen in ("json", "yaml") or FORMATS[output.chosen].draws_sheets):
        raise InputError(f"the format {quoted(output.chosen)} is for creatures, not characters")


def show_characters(characters: list[Character], output: Output) -> None:
    reports = [character_report(each, bestiary().content) for each in characters]
    if output.chosen == "yaml":
        output.write(Exported(to_yaml(map(character_data, characters))))
    else:
        output.reports(reports, [each.data for each in reports])
