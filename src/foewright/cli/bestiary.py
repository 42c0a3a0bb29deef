"""The bestiary's commands: save, list, history, restore, delete, numbers, examples."""

import os
from pathlib import Path
from typing import Any

import click

from foewright.cli.creatures import sources_argument
from foewright.cli.home import bestiary, tell
from foewright.cli.options import home_option, report_options
from foewright.cli.output import Output, tell_saved
from foewright.cli.sources import creatures_of, is_file
from foewright.core import limits
from foewright.core.errors import InputError
from foewright.core.procedure import Report
from foewright.core.sheet import Paragraph, Table, section, sheet
from foewright.core.words import counted, normalize, one_line, printable
from foewright.files.extending import ancestors
from foewright.files.index import Card
from foewright.files.moves import MovedNumber
from foewright.files.number_records import Review, notice
from foewright.files.stock import search_stock
from foewright.files.versioned_folder import Saved, VersionedFolder, read_file
from foewright.formats import Exported

json_option = click.option(
    "--format",
    type=click.Choice(["text", "json"]),
    default="text",
    help="json also prints the result.",
)
shelf_option = click.option(
    "--shelf",
    type=click.Choice(["encounters", "parties", "characters"]),
    help="Act on these, not on creatures.",
)


@click.command()
@sources_argument
@click.option("--replace", metavar="NAME", help="Save as a new version of this creature.")
@click.option("--new", is_flag=True, help="Save as new, even from a file that was saved before.")
@json_option
@home_option
def save(sources: tuple[str, ...], replace: str | None, new: bool, format: str) -> None:
    """Add creatures to the bestiary.

    Saving the same file again makes a new version of its creatures. Any other creature gets a
    file of its own, even if its name is taken.
    """
    home, results = bestiary(), []
    files = home.creatures.files()
    ids = {os.path.realpath(file): id for id, file in files.items()}
    batches = [(source, creatures_of(source)) for source in sources]
    # A base is saved before its variants, so that they can follow it.
    batches.sort(key=lambda batch: min(len(ancestors(each)) for each in batch[1]))
    if new and not replace:  # as one batch, so that a failure saves none and a retry repeats none
        batches = [("-", [each for _, creatures in batches for each in creatures])]
    for source, creatures in batches:
        if replace and (len(creatures) > 1 or len(sources) > 1):
            raise InputError("--replace takes one creature")
        own_id = ids.get(os.path.realpath(source)) if is_file(source) else source
        if source == "-" or new or creatures[0].stock_id:
            saved = [home.save(creatures[0], replace)] if replace else home.save_all(creatures)
        elif own_id and len(creatures) == 1:
            saved = [home.save(creatures[0], replace or own_id)]
        else:
            saved = home.save_from(Path(source), creatures, replace)
        tell_saved(creatures, saved, files)
        results += saved
    _print_json(results, format)


@click.command("list")
@click.argument("query", nargs=-1)
@click.option("--ruleset", "--game", metavar="RULESET", help="Only this game's.")
@click.option(
    "--rating", "--cr", "--level", metavar="N", help="Only this CR or level, or a range: 3-6, 5+."
)
@click.option("--tag", "tags", multiple=True, help="Only those with this tag. May be repeated.")
@click.option("--roster", is_flag=True, help="Show each one's numbers, as --tag does.")
@click.option("--stock", is_flag=True, help="List the stock creatures instead.")
@click.option("--trash", is_flag=True, help="List what was deleted instead.")
@shelf_option
@report_options
def list_(
    query: tuple[str, ...],
    ruleset: str | None,
    rating: str | None,
    tags: tuple[str, ...],
    roster: bool,
    stock: bool,
    trash: bool,
    shelf: Any,
    **flags: Any,
) -> None:
    """List or search the bestiary, a line a creature."""
    home = bestiary()
    rows: list[tuple[str, ...]]
    if trash or shelf:
        ids = _folder(shelf).trash() if trash else list(_folder(shelf).files())
        ids = [id for id in ids if all(normalize(word) in normalize(id) for word in query)]
        headers, rows, data = ["Saved as"], [(id,) for id in ids], [{"id": id} for id in ids]
    else:
        wanted = (" ".join(query), ruleset, rating, tags)
        cards, broken = search_stock(*wanted) if stock else home.search(*wanted)
        for problem in broken:
            tell("warning", str(problem))
        _tell_moves(cards)
        id_header = "Id" if stock else "Saved as"
        if roster or tags:
            headers, rows = [id_header, "Creature"], [(c.id, one_line(c.line)) for c in cards]
        else:
            headers = [id_header, "Name", "Game", "Rating", "Tags"]
            rows = [
                (c.id, c.name, c.ruleset, f"{c.rating_name} {c.rating}", ", ".join(c.tags))
                for c in cards
            ]
        data = [card._asdict() for card in cards]
    unused = not (rows or stock or trash or shelf or home.creatures.files())
    empty = (
        "It is empty; try 'foewright examples' or 'list --stock'." if unused else "Nothing matches."
    )
    body = Table(tuple(headers), tuple(rows)) if rows else Paragraph(empty)
    title = "trash" if trash else shelf or ("stock" if stock else "bestiary")
    page = sheet(title.title(), f"({len(rows):,})", section("", body))
    Output(**flags).reports([Report(page, {})], data)


@click.command()
@click.argument("name")
@click.option("--show", type=int, metavar="VERSION", help="Print that version's file instead.")
@shelf_option
@report_options
def history(name: str, show: int | None, shelf: Any, **flags: Any) -> None:
    """List the versions of a saved creature."""
    id, output = _id(name, shelf), Output(**flags)
    if show is not None:
        text = read_file(_folder(shelf).version(id, show).path).text
        output.write(Exported(printable("\n".join(text.splitlines())) + "\n"))
        return
    versions = _folder(shelf).history(id)
    changes = _folder(shelf).changes(id)
    rows = tuple(
        (str(v.number), f"{v.time:%Y-%m-%d %H:%M:%S}", v.event, "; ".join(changes[v.number]))
        for v in versions
    )
    headers = ("Version", "When", "How", "What changed")
    body = Table(headers, rows, "r") if rows else Paragraph("No versions yet.")
    data = [
        {
            "version": v.number,
            "time": v.time.isoformat(),
            "event": v.event,
            "changes": changes[v.number],
        }
        for v in versions
    ]
    output.reports([Report(sheet(id, "history", section("", body)), {})], data)


@click.command()
@click.argument("name")
@click.argument("version", type=int, required=False)
@shelf_option
@json_option
@home_option
def restore(name: str, version: int | None, shelf: Any, format: str) -> None:
    """Undo a deletion, or go back to an earlier version.

    With no VERSION it goes back one, and further each time. Every version stays in the history.
    """
    saved = (_folder(shelf) if shelf else bestiary()).restore(name, version)
    tell("restored", saved.id)
    _print_json([saved], format)


@click.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@shelf_option
@json_option
@home_option
def delete(names: tuple[str, ...], shelf: Any, format: str) -> None:
    """Move saved creatures to the trash."""
    ids = list(dict.fromkeys(_id(name, shelf) for name in names))
    for card in [] if shelf else bestiary().variants_of(set(ids)):
        tell("warning", f"{card.id} extends {card.base}, and will be built on its last version")
    ids = [(_folder(shelf) if shelf else bestiary()).delete(id) for id in ids]
    for id in ids:
        tell("deleted", f"{id}; 'foewright restore' brings it back")
    if format == "json":
        Output().json([{"id": id} for id in ids])


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--keep", is_flag=True, help="Save a version that has the old numbers.")
@click.option("--accept", is_flag=True, help="Take the new numbers.")
@report_options
def numbers(names: tuple[str, ...], keep: bool, accept: bool, **flags: Any) -> None:
    """Show the numbers that a change of rules, homebrew or a base has moved.

    With no NAME it acts on every saved creature that has moved.
    """
    if keep and accept:
        raise click.UsageError("give --keep or --accept, not both")
    home = bestiary()
    ids = [home.id_of(name) for name in names] or [c.id for c in home.search().cards if c.moves]
    reviews = {id: review for id in ids if (review := home.review(id)).moves}
    sections = [section(id, _moves_table(review)) for id, review in reviews.items()]
    page = sheet("Moved numbers", "", *sections or [section("", Paragraph("None has moved."))])
    data = [{"id": id, **review.data()} for id, review in reviews.items()]
    Output(**flags).reports([Report(page, {})], data)
    for id in reviews:
        if keep:
            left = home.keep_old_numbers(id)
            tell("saved", f"{id} with its old numbers")
            for move in left:
                tell("warning", f"{id}: no recipe can undo this: {move}")
        elif accept:
            home.accept_new_numbers(id)
            tell("saved", f"{id} with its new numbers")


def _moves_table(review: Review) -> Table:
    headers = ("", "Kept", "By the rules", "Cause") if review.kept else ("", "Was", "Is", "Cause")
    return Table(headers, tuple((m.label, m.old, m.new, m.cause) for m in review.moves), "lrr")


@click.command()
@json_option
@home_option
def examples(format: str) -> None:
    """Copy the example creatures into the bestiary."""
    saved = bestiary().add_examples()
    tell("saved", f"{counted(len(saved), 'example')} in {bestiary().home}")
    _print_json(saved, format)


def _tell_moves(cards: list[Card]) -> None:
    moved = [card for card in cards if card.moves]
    for card in moved[: limits.PROBLEMS_SHOWN]:
        moves = [MovedNumber(**each) for each in card.moves]
        tell("warning", f"{card.name}: {notice(card.id, moves, card.kept)}")
    if len(moved) > limits.PROBLEMS_SHOWN:
        tell("warning", f"{len(moved):,} creatures have moved; 'foewright numbers' shows them all")


def _folder(kind: Any) -> VersionedFolder:
    return bestiary().shelf(kind) if kind else bestiary().creatures


def _id(name: str, kind: Any) -> str:
    return _folder(kind).known_id(name) if kind else bestiary().id_of(name)


def _print_json(saved: list[Saved], format: str) -> None:
    if format == "json":
        Output().json([each._asdict() for each in saved])
