"""A sheet as Markdown: CommonMark, with the tables that nearly every reader adds to it."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from foewright.core.sheet import BarChart, Block, Boxes, Line, Paragraph, Rich, Sheet, Table, spans
from foewright.core.words import one_line, printable
from foewright.formats.drawing import alignments, shares

# What can be markup anywhere, in CommonMark or in the note-taking programs built on it.
_MARKS = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#|\w+;)|(?<==)=|(?<=%)%")
# What makes a list or a heading of a line that it starts: the mark is the match's last character.
_LINE_START = re.compile(r"^(?:[-+](?![0-9])|=|[0-9]{1,9}[.)](?!\S))", re.MULTILINE)
_RULES = {"l": ":--", "c": ":-:", "r": "--:"}
_BAR_WIDTH = 20


class Dialect(NamedTuple):
    """A kind of Markdown: its `marks`, how one is `disarmed`, and how a line is broken."""

    marks: re.Pattern[str]
    disarmed: Callable[[str], str]
    line_break: str

    def text(self, text: str) -> str:
        return self.marks.sub(lambda mark: self.disarmed(mark[0]), printable(text))

    def styled(self, text: str, stars: str) -> str:
        """Emphasis, which takes hold only if there is no space just inside its stars."""
        words = " ".join(self.text(text).split())
        before, after = " " * text[:1].isspace(), " " * text[-1:].isspace()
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
        """Text with its line breaks kept, and no line taken for a list, a heading or code."""
        lines = "\n".join([each.strip() for each in marked_up.split("\n")]).strip()
        safe = _LINE_START.sub(lambda start: start[0][:-1] + self.disarmed(start[0][-1]), lines)
        return [each.replace("\n", self.line_break) for each in re.split("\n\n+", safe)]

    def prose(self, marked_up: str) -> str:
        return "\n\n".join(self.paragraphs(marked_up))

    def table(self, table: Table) -> str:
        def row(cells: Iterable[Rich]) -> str:
            return "| " + " | ".join([self.rich(c).replace("\n", " ") for c in cells]) + " |"

        letters = alignments(table)
        rule = "|" + "|".join([_RULES[letter] for letter in letters]) + "|"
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
                pairs = zip(bars, shares(block), strict=True)
                rows = [(b.label, b.figure, "█" * round(share * _BAR_WIDTH)) for b, share in pairs]
                return self.table(Table((), tuple(rows), "rrl"))
            case Boxes(label, total):
                return self.prose(self.label(label) + self.text(f"____ / {total}"))


def entity(mark: str) -> str:
    """For readers that look for their own marks first, and so know nothing of backslashes."""
    return f"&#{ord(mark)};"


COMMON = Dialect(_MARKS, "\\".__add__, "  \n")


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
