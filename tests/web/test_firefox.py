"""An evening's work on each main page, in Firefox."""

import shutil

import pytest

from foewright import combat
from foewright.files.recipes import creature_from
from tests.web.driving import saved_ids
from tests.web.firefox import ENTER, TAB, running
from tests.web.samples import DUEL, PASTE, recipe_of


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("there is no firefox-esr or firefox on PATH")
    with running(program, tmp_path / "profile") as browser:
        browser.command("SetWindowRect", width=1280, height=1000)
        yield browser


def test_the_main_pages_work(address, bestiary, firefox):
    bestiary.save(creature_from(recipe_of("starfinder")))
    firefox.goto(address)
    firefox.click(".creature a")
    firefox.expect("#sheet [data-stat=hp]", "70")
    firefox.click("#raise")
    firefox.expect("#sheet [data-stat=hp]", "90")
    firefox.type("[aria-label='Add to Abilities']", f"ferocity{TAB}")
    firefox.expect("#sheet", "ferocity")
    firefox.command("Refresh")
    firefox.expect("#sheet", "ferocity")
    firefox.click("#sheet [data-stat=hp]")
    firefox.type("dialog input", f"+3{ENTER}")
    firefox.expect("#sheet [data-stat=hp]", "93")
    firefox.click("#save")
    firefox.expect("#state", "Saved")
    assert bestiary.get("vent-stalker")["hp"] == 93

    firefox.goto(f"{address}paste")
    firefox.type("#text", PASTE)
    firefox.expect("#found .sheet", "Stealth +12")
    firefox.expect("#lines .warning", "a knack for ducts")
    firefox.click("[aria-label='Save: Duct Crawler']")
    firefox.expect("#found .keep", "Saved")
    assert saved_ids(bestiary) == ["duct-crawler", "vent-stalker"]

    firefox.goto(f"{address}table/oed/morale")
    firefox.type("[data-field=force] input", "9")
    firefox.type("[data-field=lost] input", f"1{ENTER}")
    firefox.expect("#report", "No check is due")

    firefox.goto(f"{address}table")
    firefox.expect("#odds", "12.5%")  # 27 of the 216 rolls of 3d6 make 10

    encounter = combat.save_encounter(combat.load_encounter(DUEL), bestiary).id
    firefox.goto(f"{address}encounter/oed?open={encounter}")
    firefox.expect("#budget", "Right")
    firefox.click("#run")
    firefox.expect(".fight", "Right")
