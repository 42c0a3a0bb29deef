"""The measured rating in the builder, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.web.driving import number

pytestmark = pytest.mark.usefixtures("rating")

#: The first measurement may have to compile an engine.
COMPILING_MS = 300_000
TROOPER = "ruleset: starfinder\nname: Trooper\ncr: 5\n"


def test_the_rating_follows_edits_and_tuning_brings_it_back(page):
    page.goto("/")
    page.click(".games [data-game=starfinder] a")
    expect(page.locator("#sheet .sheet")).to_be_visible()
    page.click("#yaml-tab")
    page.fill("#yaml", TROOPER)
    threat = page.locator("#threat")
    expect(threat).to_contain_text("Measures CR 5.0, as printed", timeout=COMPILING_MS)

    page.fill("#yaml", TROOPER + "adjust: {hp: 50}\n")
    expect(threat).to_contain_text("stronger than printed")
    page.get_by_role("button", name="Why?").click()
    expect(page.locator("dialog")).to_contain_text("Its defenses")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Tune to CR 5").click()
    expect(page.locator("dialog")).to_contain_text("Hit Points -")
    expect(number(page, "hp")).to_have_text("120")
    page.get_by_role("button", name="Make these changes").click()
    expect(threat).to_contain_text("as printed")
    expect(number(page, "hp")).not_to_have_text("120")


def test_a_bad_recipe_is_refused_with_its_field(client):
    answer = client.post("/api/rate", json={"recipe": {"ruleset": "oed", "name": "X", "ac": "?"}})
    assert answer.status_code == 422
    assert ["ac"] in [each["path"] for each in answer.json()["problems"]]
