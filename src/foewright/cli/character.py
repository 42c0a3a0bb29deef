"""`foewright character`: show, save and level up player characters."""

from collections.abc import Sequence
from typing import Any

import click

from foewright.cli.home import bestiary, own_content, tell
from foewright.cli.options import report_options_with
from foewright.cli.output import Output
from foewright.cli.sources import is_file, text_for
from foewright.combat.characters import (
    character_listing,
    character_report,
    faring_words,
    leveled_up,
    save_by_name,
)
from foewright.core.combat.character import Character
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.words import quoted
from foewright.files.characters import (
    change_character,
    characters_in,
    open_character,
)
from foewright.files.recipes import to_yaml
from foewright.formats import FORMATS, Exported
from foewright.formats.data import creature_data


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
        show_with_creatures([each.character for each in raised], output)
        return
    characters = []
    for source in sources:
        if is_file(source):
            with text_for("character", source) as (text, called):
                characters += characters_in(text, called, home.content)
        else:
            saved = open_character(source, home)
            characters.append(saved.character)
            if faring := faring_words(saved, home):
                tell("note", f"{saved.character.name} has from its fights: {faring}")
    show_with_creatures(characters, output._replace(save=save))


def show_with_creatures(found: Sequence[Character | Creature[Any]], output: Output) -> None:
    """Print characters, and any creatures among them, in order. Save them if `output` says so."""
    name, content = output.chosen, own_content()
    if not (name in ("json", "yaml") or FORMATS[name].draws_sheets):
        raise InputError(f"the format {quoted(name)} is for creatures, and here is a character")
    if output.replace or output.players:
        raise InputError("--replace and --players are for creatures, and here is a character")
    if output.save:
        saved = save_by_name([each for each in found if isinstance(each, Character)], bestiary())
        for each in saved:
            tell("saved", f"the character {each.character.name} as {each.id}")
        output.keep([each for each in found if isinstance(each, Creature)])
        updated = (each.character for each in saved)
        found = [next(updated) if isinstance(each, Character) else each for each in found]
    reports = [
        character_report(each, content)
        if isinstance(each, Character)
        else Report(each.sheet(), creature_data(each))
        for each in found
    ]
    if name == "yaml":
        output.write(Exported(to_yaml(each.data["recipe"] for each in reports)))
    else:
        output.reports(reports, [each.data for each in reports])
