"""Prints a result: in colour on a terminal, as plain text in a pipe, or to the `-o` file."""

import sys
from collections.abc import Container, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from foewright import formats
from foewright.cli.home import bestiary, own_content, tell
from foewright.core.creature import Creature
from foewright.core.errors import InputError
from foewright.core.sheet import Sheet
from foewright.files.moves import MOVED

if TYPE_CHECKING:
    from foewright.core.procedure import Report
    from foewright.files.versioned_folder import Saved

_FINDINGS_SHOWN = 40
_USUAL_SUFFIXES = {".yml": ".yaml", ".htm": ".html", ".markdown": ".md"}


class Output(NamedTuple):
    """The values of `creature_options` or `report_options`."""

    format: str | None = None
    output: Path | None = None
    overwrite: bool = False
    paper: str = "a4"
    cards: bool = False
    players: bool = False
    glossary: bool = False
    roster: bool = False
    save: bool = False
    replace: str | None = None

    @property
    def chosen(self) -> str:
        """The format's name: from the flags, or else from the suffix of `-o`, or else `text`."""
        if self.format:
            return self.format
        if self.roster:
            return "roster"
        if self.cards:
            return "pdf"
        suffix = self.output.suffix.lower() if self.output else ""
        suffix = _USUAL_SUFFIXES.get(suffix, suffix)
        return next((n for n, each in formats.FORMATS.items() if each.suffix == suffix), "text")

    @property
    def in_colour(self) -> bool:
        return self.chosen == "text" and not self.output and sys.stdout.isatty()

    def asides(self, sheets: Iterable[Sheet]) -> None:
        """Sheets for the GM alone, on standard error."""
        from foewright.core.plaintext import plain_text

        if self.players:
            return
        if self.in_colour:
            from foewright.cli.terminal import show

            show(list(sheets), stderr=True)
        else:
            click.echo("".join(f"\n{plain_text(each)}\n" for each in sheets), err=True, nl=False)

    def creatures(self, creatures: Iterable[Creature[Any]]) -> None:
        chosen, saving = formats.FORMATS[self.chosen], self.save or self.replace
        if self.in_colour:
            self.sheets(each.sheet() for each in self._to_show(self.keep(creatures)))
        elif chosen.streams and not (self.cards or saving):
            self._write_pieces(formats.stream(self._to_show(creatures), chosen))
        else:
            creatures = list(creatures) if saving else creatures
            shown = self._to_show(creatures)
            exported = formats.render(shown, self.chosen, paper=self.paper, cards=self.cards)
            self.keep(creatures)  # after rendering, so that a refused format saves nothing
            self.write(exported)

    @property
    def only_lists(self) -> bool:
        """Whether it needs nothing of a creature but its line in the GM's roster."""
        needs_more = self.save or self.replace or self.players or self.cards
        return self.chosen == "roster" and not needs_more

    def roster_lines(self, batches: Iterable[Iterable[str]]) -> None:
        from foewright.formats.text import roster_text

        self._write_pieces(map(roster_text, batches))

    def report(self, report: "Report") -> None:
        self.reports([report], report.data)

    def reports(self, reports: Sequence["Report"], data: Any) -> None:
        """Print several reports. The format `json` prints `data` instead."""
        if self.chosen == "json":
            self.json(data)
        else:
            self.sheets(report.sheet for report in reports)

    def sheets(self, sheets: Iterable[Sheet]) -> None:
        if self.in_colour:
            from foewright.cli.terminal import show

            show(sheets)
        else:
            self.write(
                formats.render_sheets(sheets, self.chosen, paper=self.paper, cards=self.cards)
            )

    def json(self, data: Any) -> None:
        from foewright.formats.data import json_text

        self.write(formats.Exported(json_text(data).rstrip("\n") + "\n"))

    def write(self, exported: formats.Exported) -> None:
        self._write_pieces([exported.data])
        for message in exported.notes:
            tell("note", message)

    def _write_pieces(self, pieces: Iterable[str | bytes]) -> None:
        if self.output and str(self.output) not in ("-", "/dev/stdout"):
            from foewright.cli.destination import write_file

            write_file(self.output, map(_encoded, pieces), overwrite=self.overwrite)
        elif not sys.stdout.isatty():
            for piece in pieces:
                sys.stdout.buffer.write(_encoded(piece))
            sys.stdout.buffer.flush()
        elif formats.FORMATS[self.chosen].binary:
            raise click.UsageError(f"a {self.chosen} cannot be shown here; add -o FILE")
        else:
            for piece in pieces:
                click.echo(piece, nl=False)

    def keep(self, creatures: Iterable[Creature[Any]]) -> Iterable[Creature[Any]]:
        """Save the creatures if `--save` or `--replace` was given, and return them."""
        if not (self.save or self.replace):
            return creatures
        creatures = list(creatures)
        if self.replace and len(creatures) != 1:
            raise InputError(f"--replace takes one creature, and here are {len(creatures)}")
        home = bestiary()
        saved = (
            [home.save(creatures[0], self.replace)] if self.replace else home.save_all(creatures)
        )
        tell_saved(creatures, saved, [saved[0].id] if self.replace else ())
        return creatures

    def _to_show(self, creatures: Iterable[Creature[Any]]) -> Iterator[Creature[Any]]:
        """Yield the creatures or their handouts, and print their findings on standard error."""
        content, findings_seen = own_content(), 0
        for each in creatures:
            creature = each.for_players(content) if self.players else each
            for finding in creature.findings if self.chosen != "json" else ():
                if finding.field == MOVED:  # printed when the creature was opened
                    continue
                findings_seen += 1
                if findings_seen <= _FINDINGS_SHOWN:
                    tell(finding.level, f"{creature.name}: {finding.message}")
            if self.glossary:
                from foewright.core.glossary import with_glossary

                creature = with_glossary(creature)
            yield creature
        if findings_seen > _FINDINGS_SHOWN:
            tell(
                "note",
                f"{findings_seen - _FINDINGS_SHOWN:,} more findings; --format json has them all",
            )


def _encoded(piece: str | bytes) -> bytes:
    return piece.encode(errors="replace") if isinstance(piece, str) else piece


def tell_saved(
    creatures: Sequence[Creature[Any]], saved: Sequence["Saved"], earlier: Container[str] = ()
) -> None:
    for creature, each in zip(creatures, saved, strict=True):
        message = f"{creature.name} as {each.id}"
        if each.id in earlier:
            message += ", whose earlier versions are in its history"
        tell("saved", message)
        has_base = creature.base or creature.recipe.based_on
        if has_base and not bestiary().review(each.id).creature.base:
            tell("note", f"{each.id} is saved whole, as it can follow only a saved or stock base")
