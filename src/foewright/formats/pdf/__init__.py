"""Pages and cut-out cards, typeset by Typst from the templates in this folder."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from foewright.core.errors import InputError
from foewright.core.shapes import Json
from foewright.core.sheet import Sheet
from foewright.core.words import counted, listed
from foewright.formats import Exported
from foewright.formats.drawing import document_title
from foewright.formats.pdf.batches import batch_slices, within_limits
from foewright.formats.pdf.fitting import COLUMN_EMS, PAGE_EMS
from foewright.formats.pdf.heights import card_font_size, surely_fits_column
from foewright.formats.pdf.job import sheet_data

_TEMPLATES = Path(__file__).parent
_PAPERS = {"a4": "a4", "letter": "us-letter"}
_GLYPHS_NAMED = 8
_CARDS_IN_BATCH = 10
_CACHED_COMPILATIONS = 11


def document(sheets: Iterable[Sheet], paper: str, cards: bool) -> Exported:
    sized = within_limits(sheets)
    if not sized:
        raise InputError("there is nothing to print")
    line_width = COLUMN_EMS if cards or len(sized) > 1 else PAGE_EMS
    drawn = [sheet_data(sheet, line_width) for sheet, _ in sized]
    sizes = [size for _, size in sized]
    setup = {"paper": _PAPERS[paper], "title": document_title([s["short_title"] for s in drawn])}
    fonts, missing = _fonts_for(json.dumps(drawn, ensure_ascii=False))
    typeset = _cards if cards else _pages
    data = typeset(drawn, sizes, setup, fonts)
    return Exported(data, (_glyph_note(missing),) if missing else ())


def _pages(sheets: list[Json], sizes: list[int], setup: Json, fonts: typst.Fonts) -> bytes:
    sheets = [each | {"is_short": surely_fits_column(each)} for each in sheets]
    groups = [sheets[batch] for batch in batch_slices(sizes, len(sheets))]
    setup = setup | {"alone": len(sheets) == 1, "in_batches": len(groups) > 1}
    if len(groups) > 1:
        return _in_batches("pages.typ", "joined.typ", groups, setup, fonts)
    job = setup | {"sheets": sheets, "pages_before": 0}
    return _pdf(_compiler(_TEMPLATES / "pages.typ", job, fonts))


def _cards(sheets: list[Json], sizes: list[int], setup: Json, fonts: typst.Fonts) -> bytes:
    sheets = [each | {"size": card_font_size(each)} for each in sheets]
    groups = [sheets[batch] for batch in batch_slices(sizes, _CARDS_IN_BATCH)]
    return _in_batches("faces.typ", "cards.typ", groups, setup, fonts)


def _in_batches(
    template: str, joining_template: str, groups: list[list[Json]], setup: Json, fonts: typst.Fonts
) -> bytes:
    """Typeset each group of sheets as a PDF of its own, then place all their pages in one."""
    pages: list[tuple[str, int]] = []
    with TemporaryDirectory() as folder:
        for number, group in enumerate(groups):
            job = setup | {"sheets": group, "pages_before": len(pages)}
            compiler, file = _compiler(_TEMPLATES / template, job, fonts), f"{number}.pdf"
            Path(folder, file).write_bytes(_pdf(compiler))
            pages += [(file, page + 1) for page in range(_value(compiler, "<pages>"))]
            _empty_cache(fonts)
        # Typst reads only files in the folder of its template.
        joining = Path(shutil.copy(_TEMPLATES / joining_template, folder))
        return _pdf(_compiler(joining, setup | {"pages": pages}, fonts))


def _empty_cache(fonts: typst.Fonts) -> None:
    """Typst frees a layout only when ten later compilations have not used it, so run tiny ones."""
    compiler = _compiler(_TEMPLATES / "glyphs.typ", {"characters": []}, fonts)
    for _ in range(_CACHED_COMPILATIONS):
        _pdf(compiler)


def _fonts_for(text: str) -> tuple[typst.Fonts, list[str]]:
    """The fonts to use, and the characters of the text that none of them has.

    Typst's built-in fonts are tried first, because they are the same on every computer and listing
    the computer's fonts is slow.
    """
    missing = sorted(each for each in set(text) if not each.isascii())
    for include_system_fonts in (False, True):
        fonts = typst.Fonts(include_system_fonts=include_system_fonts)
        missing = _value(
            _compiler(_TEMPLATES / "glyphs.typ", {"characters": missing}, fonts), "<missing>"
        )
        if not missing:
            break
    return fonts, missing


def _glyph_note(missing: list[str]) -> str:
    named = [f"{each} (U+{ord(each):04X})" for each in missing[:_GLYPHS_NAMED]]
    if others := len(missing) - len(named):
        named.append(counted(others, "other character"))
    return (
        f"No font on this computer has {listed(named, 'or')}, so the PDF shows an empty box there."
    )


def _compiler(template: Path, job: Json, fonts: typst.Fonts) -> typst.Compiler:
    return typst.Compiler(template, font_paths=fonts, sys_inputs={"job": json.dumps(job)})


def _pdf(compiler: typst.Compiler) -> bytes:
    data = compiler.compile(format="pdf", pdf_tags=False)
    assert isinstance(data, bytes)
    return data


def _value(compiler: typst.Compiler, label: str) -> Any:
    return json.loads(compiler.query(label, field="value", one=True))
