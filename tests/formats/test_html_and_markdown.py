import pytest
from hypothesis import given

from foewright.core.sheet import Bar, BarChart, Boxes, Paragraph, Span, Table, line, section, sheet
from foewright.formats import render_sheets
from foewright.formats.html import sheet_html, stylesheet
from tests.formats.readers import Page, from_markdown
from tests.formats.samples import markup, report, squeezed


def everywhere(text):
    """A sheet that has the text in each of twelve places."""
    blocks = (
        line((text, text)),
        line(("", text)),
        Paragraph(text),
        Paragraph(("see ", Span(text, italic=True)), text),
        Table((text,), ((text,),)),
        Boxes(text, 1),
    )
    return sheet(text, text, section(text, *blocks))


def tags(page):
    return [tag for tag in page.tags if tag not in ("br", "p")]


@given(markup)
@pytest.mark.parametrize(("name", "read"), [("html", Page), ("markdown", from_markdown)])
def test_markup_stays_text(name, read, text):
    page = read(render_sheets([everywhere(text)], name).data)
    assert tags(page) == tags(read(render_sheets([everywhere("word")], name).data))
    assert squeezed(page.text).count(squeezed(text)) >= 12


def test_markdown_of_each_kind_of_block():
    assert render_sheets([report()], "markdown").data.split("\n") == [
        *("## Ash Hound · CR 1", "", "**HP** 12; **AC** 14  ", "Small beast", ""),
        *("### Powers", "", "**Ember** Casts *spark*.  ", "Then flees.", ""),
        *("| Attack | Bonus |", "|:--|--:|", "| bite | +4 |", "| claw | +2 |", ""),
        *("|  |  |  |", "|--:|--:|:--|", f"| wins | 75% | {'█' * 20} |"),
        *(f"| losses | 25% | {'█' * 7} |", "", r"**Wounds** \_\_\_\_ / 7", ""),
    ]


def test_a_fragment_suits_a_strict_content_security_policy():
    page = Page(sheet_html(report()))
    assert {name for name, _ in page.attributes} <= {
        *("class", "data-accent", "data-stat", "scope", "aria-hidden", "width", "height")
    }
    assert not {"style", "script"} & set(page.tags)


def test_a_number_names_its_statistic():
    assert '<span data-stat="hp">12</span>' in sheet_html(report())


def test_bars_are_in_proportion():
    widths = [value for name, value in Page(sheet_html(report())).attributes if name == "width"]
    assert widths == ["100.0%", "33.3%"]


@pytest.mark.parametrize("name", ["html", "markdown", "pdf"])
def test_empty_bars_and_countless_boxes_cost_nothing(name):
    extremes = sheet("A", "", section("", BarChart((Bar("none", 0, "0"),)), Boxes("HP", 10**9)))
    assert len(render_sheets([extremes], name).data) < 30_000


def test_a_page_needs_no_other_file():
    html = render_sheets([report()._replace(accent="#123456")], "html").data
    assert not {"src", "href"} & {name for name, _ in Page(html).attributes}
    assert "url(" not in html and "@import" not in html
    assert stylesheet(["#123456"]) in html and "--sheet-accent: #123456" in html
