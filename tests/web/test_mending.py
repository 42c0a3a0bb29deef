"""A saved file that cannot be read is corrected in the browser."""

import pytest
from playwright.sync_api import expect

from tests.web.driving import press

PARTY = "ruleset: oed\nname: Broken  # mine\nparty:\n  - {level: 1, count: x}\n"
#: For each shelf: the page that lists it, its file, and a text in which `x` should be a number.
BROKEN = {
    "encounter": ("/encounter", "encounters/broken.yaml", PARTY + "foes: [{level: 2}]\n"),
    "party": ("/encounter", "parties/broken.yaml", PARTY),
    "character": (
        "/characters",
        "characters/broken.yaml",
        "ruleset: oed\nname: Broken\nlevel: x\n",
    ),
    "creature": ("/", "broken.yaml", "ruleset: adndxe\nname: Broken\nhit_dice: 1\nac: 5\n"),
}


def write(home, name, text):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_text(text)


@pytest.mark.parametrize("kind", BROKEN)
def test_it_is_a_link_to_its_text_which_is_kept_until_it_is_saved(page, home, kind):
    listing, name, text = BROKEN[kind]
    write(home, name, text)
    page.goto(listing)
    page.get_by_role("link", name="broken").click()
    expect(page.locator("#problems")).to_contain_text("Line")
    page.fill("#text", text.replace("x", "2"))
    page.reload()
    expect(page.locator("#problems")).to_contain_text("no mistake")
    press(page, "Save and open")
    expect(page.locator("#form .field").first).to_be_attached()
    assert (home / name).read_text() == text.replace("x", "2")


def test_a_change_made_meanwhile_is_not_replaced_unasked(page, bestiary, home):
    _, name, text = BROKEN["encounter"]
    write(home, name, text)
    page.goto("/encounter/oed?open=broken")
    page.fill("#text", text.replace("x", "2"))
    write(home, name, text.replace("x", "3"))
    press(page, "Save and open")
    press(page, "Replace it with mine")
    expect(page.locator("#state")).to_have_text("Saved")
    versions = [each.path.read_text() for each in bestiary.shelf("encounters").history("broken")]
    assert versions == [text.replace("x", "3"), text.replace("x", "2")]
