"""`foewright import`: pasted stat blocks to creatures."""

from typing import Any

import click

from foewright.cli import declared
from foewright.cli.home import own_content, tell
from foewright.cli.options import creature_options
from foewright.cli.output import Output
from foewright.cli.sources import text_of
from foewright.core.errors import InputError
from foewright.core.shapes import record_of
from foewright.core.words import quoted
from foewright.operations import confirming, importing
from foewright.operations.inputs import ImportInput

_HINTS = {
    field.name: field
    for reader in importing.readers().values()
    for field in record_of(reader.hints).fields
}.values()


@click.command("import", params=declared.parameters(_HINTS))
@click.argument("text_file", type=click.Path(allow_dash=True))
@declared.option(ImportInput, "ruleset", metavar="RULESET")
@declared.option(ImportInput, "to", metavar="RULESET")
@declared.option(ImportInput, "confirm")
@creature_options
def command(
    text_file: str, ruleset: str | None, to: str | None, confirm: bool, **flags: Any
) -> None:
    """Turn pasted stat blocks into creatures with recipes.

    It also reads a Hephaistos export, and Foundry sfrpg actors. With --save, a player
    character that was imported before is updated.

    Guesses, and text that was kept but not understood, are listed on standard error.
    Text that may be your own prose is marked [unconfirmed], and stays off handouts.
    If some blocks cannot be read, the others are still printed, and the status is 1.
    """
    hints = declared.typed(flags, _HINTS)
    text, source = text_of(text_file)
    paste = importing.read(text, ruleset, hints, own_content(), source, to)
    output, reports = Output(**flags), []
    if paste.characters:
        _show_with_characters(paste, to, output)
        return
    if to:
        from foewright.combat.converting import convert_paste

        paste, conversions = convert_paste(paste, to, own_content())
        reports = [each.report().sheet for each in conversions]
    if confirm:
        paste = paste.confirmed(own_content())
    output.creatures(paste.creatures)
    output.asides(reports)
    for each in paste.imported:
        for guess in each.guesses:
            tell("guess", f"{each.creature.name}: {guess}")
        for passage in confirming.unconfirmed(each.creature):
            advice = "off handouts until you confirm it"
            tell("unconfirmed", f"{each.creature.name}, {advice}: {quoted(passage)}")
        for number, unread in each.unread:
            place = f"{'entry' if paste.from_export else 'line'} {number}"
            tell("unread", f"{place}, kept as text on {each.creature.name}: {quoted(unread)}")
    for first, *rest in importing.runs_of(paste.outside):
        place = f"lines {first.number}-{rest[-1].number}" if rest else f"line {first.number}"
        tell("unread", f"{place}, outside any stat block, kept as text: {quoted(first.text)}")
    if paste.problems:
        raise InputError(*paste.problems)


def _show_with_characters(paste: importing.Paste, to: str | None, output: Output) -> None:
    from foewright.cli.character import show_with_creatures

    if to:
        raise InputError("--to converts creatures, and here is a player character")
    show_with_creatures([each.made for each in paste.from_export], output)
    for each in paste.from_export:
        for guess in each.guesses:
            tell("guess", f"{each.made.name}: {guess}")
        for unread in each.unread:
            tell("unread", f"kept as text on {each.made.name}: {unread}")
    if paste.problems:
        raise InputError(*paste.problems)
