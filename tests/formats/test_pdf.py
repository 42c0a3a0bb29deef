import re
import shutil
import subprocess
from itertools import repeat

import pytest

from foewright.core.errors import InputError
from foewright.core.sheet import Paragraph, Table, line, section, sheet
from foewright.formats import render_sheets
from tests.formats.readers import pdf_pages, pdf_text
from tests.formats.samples import MARKS, report, squeezed

layouts = pytest.mark.parametrize("cards", [False, True], ids=["pages", "cards"])


def prose(text, title="Tale"):
    return sheet(title, "CR 1", section("Story", Paragraph(text)))


@layouts
@pytest.mark.parametrize(("paper", "points"), [("a4", [595, 842]), ("letter", [612, 792])])
def test_paper_sizes(cards, paper, points):
    (page,) = pdf_pages(render_sheets([report()], "pdf", paper=paper, cards=cards).data)
    assert [round(page.mediabox.width), round(page.mediabox.height)] == points


@layouts
def test_every_kind_of_block_is_drawn(cards):
    text = squeezed(pdf_text(render_sheets([report()], "pdf", cards=cards).data))
    assert text == squeezed(
        "Ash Hound CR 1 HP 12; AC 14 Small beast POWERS Ember Casts spark. Then flees. "
        "Attack Bonus bite +4 claw +2 wins 75% losses 25% Wounds 7"
    )


@layouts
def test_markup_stays_text(cards):
    text = pdf_text(render_sheets([prose("\n".join(MARKS), "#x *y*")], "pdf", cards=cards).data)
    assert [mark for mark in (*MARKS, "#x *y*") if squeezed(mark) not in squeezed(text)] == []


@pytest.mark.parametrize(("count", "pages"), [(4, 1), (5, 2), (9, 3)])
def test_four_cards_share_a_page(count, pages):
    assert len(pdf_pages(render_sheets([report()] * count, "pdf", cards=True).data)) == pages


@layouts
def test_long_text_flows_on_and_loses_no_word(cards):
    words = [f"w{number}" for number in range(2500)]
    data = render_sheets([prose(" ".join(words)), report()], "pdf", cards=cards).data
    assert len(pdf_pages(data)) > 1
    assert re.findall(r"w\d+", pdf_text(data)) == words


def test_only_the_cards_of_a_long_creature_are_numbered():
    sheets = [report(), prose("word " * 500), report()]
    text = pdf_text(render_sheets(sheets, "pdf", cards=True).data)
    assert re.findall(r"(\w+)\s*(\d of \d)", text) == [("Tale", "1 of 2"), ("Tale", "2 of 2")]


def test_a_sheet_that_fits_a_column_is_not_split():
    sheets = [prose("filler " * 400 + f"end{n}", f"Start{n}") for n in range(5)]
    for page in pdf_pages(render_sheets(sheets, "pdf").data):
        text = page.extract_text()
        assert re.findall(r"Start(\d)", text) == re.findall(r"end(\d)", text) != []


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler's pdftotext")
@pytest.mark.parametrize("length", [4, 6, 12, 24, 300])
def test_nothing_runs_off_a_card(length):
    word = "W" * length
    table = Table((word,) * 6, ((word,) * 6,))
    wide = sheet(word, word, section(word, line((word, word)), Paragraph(word), table))
    data = render_sheets([wide], "pdf", paper="letter", cards=True).data
    found = subprocess.check_output(["pdftotext", "-bbox", "-", "-"], input=data).decode()
    boxes = re.findall(r'xMin="(\S+)" .*xMax="(\S+)" .*>(.*)</word>', found)
    # The cards of a Letter page lie from 54 to 306 points, and from there to 558.
    assert all(
        54 < float(a) < float(b) < 306 or 306 < float(a) < float(b) < 558 for a, b, _ in boxes
    )
    assert sum(text.count("W") for *_, text in boxes) >= 18 * length


def test_a_missing_glyph_is_reported():
    unassigned = "\u0378"
    (note,) = render_sheets([prose(f"Ærø ½ × Жук {unassigned}")], "pdf").notes
    assert re.findall(r"U\+\w+", note) == ["U+0378"]


def test_accents_and_dashes_are_not_reported():
    exported = render_sheets([prose("Ærø — ½ × Жук Ωμέγα → " + "x" * 40)], "pdf")
    assert exported.notes == ()
    assert "Жук" in pdf_text(exported.data)


@layouts
def test_the_same_sheets_give_the_same_bytes(cards):
    first, second = (render_sheets([report()], "pdf", cards=cards) for _ in range(2))
    assert first == second


def test_a_creature_a_little_too_long_is_set_smaller_and_keeps_to_one_card():
    # At 8.5 points a card has 33 lines, and at 7 points 40.
    tall = sheet("Tale", "", section("", *[line(("", "word " * 8))] * 35))
    assert " of " not in pdf_text(render_sheets([tall], "pdf", cards=True).data)


def test_a_long_list_of_short_statistics_goes_two_to_a_line():
    listing = sheet("List", "", section("", *[line((f"Stat{n}", "1")) for n in range(60)]))
    text = pdf_text(render_sheets([listing], "pdf", cards=True).data)
    assert " of " not in text
    assert re.findall(r"Stat(\d+) 1", text) == list(map(str, range(60)))


@pytest.mark.parametrize("sheets", [repeat(prose("a")), [prose("word " * 100_000)] * 17])
def test_too_much_is_refused(sheets):
    with pytest.raises(InputError, match="limited to 2,000 stat blocks"):
        render_sheets(sheets, "pdf")


@pytest.mark.parametrize(
    "block",
    [Paragraph("word " * 130_000), Paragraph("a\n" * 60_000), Table(("a",), (("b",),) * 8_000)],
    ids=["letters", "lines", "cells"],
)
def test_one_sheet_that_is_too_long_is_refused(block):
    with pytest.raises(InputError, match=r"'Saga' is too long .* 600,000 letters"):
        render_sheets([report(), sheet("Saga", "", section("", block))], "pdf")


def test_pages_typeset_in_batches_keep_their_order_and_numbers(monkeypatch):
    monkeypatch.setattr("foewright.formats.pdf.batches._BATCH_LETTERS", 1_000)
    sheets = [prose("filler " * 60, f"Tale{letter}") for letter in "ABCDE"]
    texts = [page.extract_text() for page in pdf_pages(render_sheets(sheets, "pdf").data)]
    assert [re.findall(r"Tale(\w)", text) for text in texts] == [["A", "B"], ["C", "D"], ["E"]]
    assert [text.strip()[-1] for text in texts] == ["1", "2", "3"]


def test_the_sheet_after_an_introduction_starts_below_it():
    tall = [prose("\n".join(["A line."] * 42), f"Foe {n}") for n in range(2)]
    opening = prose("\n".join(["A note."] * 20), "Gang")

    def on_the_first_page(first):
        return pdf_pages(render_sheets([first, *tall], "pdf").data)[0].extract_text()

    assert "Foe 1" not in on_the_first_page(opening)
    assert "Foe 1" in on_the_first_page(opening._replace(introduces=True))
