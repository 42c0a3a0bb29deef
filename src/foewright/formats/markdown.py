"""A sheet as Markdown: CommonMark, with the tables that nearly every reader adds to it."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from foewright.core.sheet import BarChart, Block, Boxes, Line, Paragraph, Rich, Sheet, Table, spans
from foewright.core.words import one_line, printable
from foewright.formats.drawing import alignments, bar_lengths

# Characters that can be markup anywhere, in CommonMark or in note-taking programs.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#|\w+;)|(?<==)=|(?<=%)%")
# The start of a line that would become a list or a heading. Escaping its last character stops that.
_LINE_START = re.compile(r"^(?:[-+](?![0-9])|=|[0-9]{1,9}[.)](?!\S))", re.MULTILINE)
_COLUMN_RULES = {"l": ":--", "c": ":-:", "r": "--:"}
_BAR_WIDTH = 20


class Flavor(NamedTuple):
    """A kind of Markdown: what is `markup`, how to `escape` it, and how to break a line."""

    markup: re.Pattern[str]
    escape: Callable[[str], str]
    line_break: str

    def text(self, text: str) -> str:
        return self.markup.sub(lambda mark: self.escape(mark[0]), printable(text))

    def styled(self, text: str, stars: str) -> str:
        """Bold or italic text. Spaces go outside the stars, or Markdown would ignore them."""
        words = " ".join(self.text(text).split())
        before = " " if text[:1].isspace() else ""
        after = " " if text[-1:].isspace() else ""
        return f"{before}{stars}{words}{stars}{after}" if words else before

    def rich(self, rich: Rich) -> str:
        return "".join(
            [self.styled(s.text, "*") if s.italic else self.text(s.text) for s in spans(rich)]
        )

    def label(self, label: str, after: str = " ") -> str:
        return self.styled(label, "**") + self.text(after) if label else ""

    def line(self, line: Line) -> str:
        parts = [self.label(label, line.after_label) + self.rich(v) for label, v in line.entries]
        return self.text(line.between).join(parts)

    def paragraphs(self, marked_up: str) -> list[str]:
        """Split into paragraphs, keeping line breaks. No line becomes a list, heading or code."""
        lines = "\n".join([each.strip() for each in marked_up.split("\n")]).strip()
        safe = _LINE_START.sub(lambda start: start[0][:-1] + self.escape(start[0][-1]), lines)
        return [each.replace("\n", self.line_break) for each in re.split("\n\n+", safe)]

    def prose(self, marked_up: str) -> str:
        return "\n\n".join(self.paragraphs(marked_up))

    def table(self, table: Table) -> str:
        def row(cells: Iterable[Rich]) -> str:
            return "| " + " | ".join([self.rich(c).replace("\n", " ") for c in cells]) + " |"

        letters = alignments(table)
        rule = "|" + "|".join([_COLUMN_RULES[letter] for letter in letters]) + "|"
        return "\n".join([row(table.headers or [""] * len(letters)), rule, *map(row, table.rows)])

    def block(self, block: Block) -> str:
        match block:
            case Line():
                return self.prose(self.line(block))
            case Paragraph(text, lead):
                return self.prose(self.label(lead) + self.rich(text))
            case Table():
                return self.table(block)
            case BarChart(bars):
                pairs = zip(bars, bar_lengths(block), strict=True)
                rows = [(b.label, b.figure, "█" * round(share * _BAR_WIDTH)) for b, share in pairs]
                return self.table(Table((), tuple(rows), "rrl"))
            case Boxes(label, total):
                return self.prose(self.label(label) + self.text(f"____ / {total}"))


def backslashed(mark: str) -> str:
    return "\\" + mark


def entity(mark: str) -> str:
    """Escape as an HTML entity, for programs that find their own markup despite a backslash."""
    return f"&#{ord(mark)};"


COMMON = Flavor(_MARKUP, backslashed, "  \n")


def document(sheets: Iterable[Sheet]) -> Iterator[str]:
    for position, sheet in enumerate(sheets):
        yield ("\n" if position else "") + _sheet(sheet)


def _sheet(sheet: Sheet) -> str:
    title = " · ".join(filter(None, (sheet.title, sheet.badge)))
    pieces = ["## " + COMMON.text(one_line(title))]
    for section in sheet.sections:
        if section.title:
            pieces += ("\n\n### ", COMMON.text(one_line(section.title)))
        follows_line = False
        for block in section.blocks:
            is_line = isinstance(block, Line | Boxes)
            pieces += (
                COMMON.line_break if is_line and follows_line else "\n\n",
                COMMON.block(block),
            )
            follows_line = is_line
    return "".join(pieces) + "\n"
