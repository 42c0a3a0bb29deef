"""A sheet as HTML, styled by `sheet.css`.

There are no scripts and no `style` attributes, so it works under a strict content security policy.
"""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from foewright.core.sheet import (
    BarChart,
    Block,
    Boxes,
    Line,
    Paragraph,
    Rich,
    Section,
    Sheet,
    Span,
    Table,
    spans,
)
from foewright.core.words import printable
from foewright.formats import Exported
from foewright.formats.drawing import MAX_BOXES, alignments, bar_lengths, document_title

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main class="sheet-page">
{sheets}
</main>
</body>
</html>
"""


def page(sheets: Iterable[Sheet]) -> Exported:
    """A complete web page, with its styles inside it."""
    titles, accents, fragments = [], set(), []
    for sheet in sheets:
        titles.append(sheet.title)
        accents.add(sheet.accent)
        fragments.append(sheet_html(sheet))
    title = _text(document_title(titles))
    return Exported(
        _PAGE.format(title=title, style=stylesheet(accents), sheets="\n".join(fragments))
    )


def stylesheet(accents: Iterable[str]) -> str:
    """`sheet.css`, and a rule for each colour that sheets will have."""
    rules = [f'.sheet[data-accent="{a}"] {{ --sheet-accent: {a}; }}\n' for a in sorted(accents)]
    return Path(__file__).with_name("sheet.css").read_text(encoding="utf-8") + "".join(rules)


def sheet_html(sheet: Sheet) -> str:
    """An `article`, with all text escaped. A statistic's number has its key as `data-stat`."""
    badge = f'<span class="sheet-badge">{_text(sheet.badge)}</span>' if sheet.badge else ""
    return "\n".join(
        [
            f'<article class="sheet" data-accent="{escape(sheet.accent)}">',
            f"<header><h2>{_text(sheet.title)}</h2> {badge}</header>",
            *map(_section, sheet.sections),
            "</article>",
        ]
    )


def _section(section: Section) -> str:
    heading = f"<h3>{_text(section.title)}</h3>" if section.title else ""
    return "\n".join([f"<section>{heading}", *map(_block, section.blocks), "</section>"])


def _block(block: Block) -> str:
    match block:
        case Line(entries, between, after_label):
            parts = [_label(label, after_label) + _rich(value) for label, value in entries]
            return f'<p class="sheet-line">{_text(between).join(parts)}</p>'
        case Paragraph(text, lead):
            return f'<p class="sheet-prose">{_label(lead)}{_rich(text)}</p>'
        case Table():
            return _table(block)
        case BarChart(bars):
            rows = [
                f'<tr><th scope="row">{_text(bar.label)}</th><td>{_text(bar.figure)}</td><td>'
                f'<svg aria-hidden="true"><rect width="{share:.1%}" height="100%"/></svg></td></tr>'
                for bar, share in zip(bars, bar_lengths(block), strict=True)
            ]
            return f'<table class="sheet-chart">{"".join(rows)}</table>'
        case Boxes(label, total):
            boxes = "<i></i>" * total if total <= MAX_BOXES else '<i class="sheet-blank"></i>'
            ticks = f'<span aria-hidden="true">{boxes}</span>'
            return f'<p class="sheet-boxes"><span>{_label(label)}{total}</span> {ticks}</p>'


def _table(table: Table) -> str:
    letters = alignments(table)

    def row(tag: str, cells: Iterable[Rich]) -> str:
        pairs = zip(letters, cells, strict=False)
        return (
            f"<tr>{''.join([f'<{tag} class=sheet-{a}>{_rich(c)}</{tag}>' for a, c in pairs])}</tr>"
        )

    head = f"<thead>{row('th', table.headers)}</thead>" if any(table.headers) else ""
    body = "\n".join([row("td", cells) for cells in table.rows])
    return f'<div class="sheet-table"><table>{head}<tbody>{body}</tbody></table></div>'


def _label(label: str, after: str = " ") -> str:
    return f"<b>{_text(label)}</b>{_text(after)}" if label else ""


def _rich(rich: Rich) -> str:
    return "".join(map(_span, spans(rich)))


def _span(span: Span) -> str:
    text = f"<i>{_text(span.text)}</i>" if span.italic else _text(span.text)
    if span.line:
        return f'<span class="sheet-term" tabindex="0" data-line="{_text(span.line)}">{text}</span>'
    return f'<span data-stat="{_text(span.stat)}">{text}</span>' if span.stat else text


def _text(text: str) -> str:
    return escape(printable(text))
