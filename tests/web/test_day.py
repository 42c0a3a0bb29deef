"""The party's day in the workshop: carrying a fight over, resting, and playing what lies ahead."""

import pytest
from playwright.sync_api import expect

from foewright import combat
from foewright.fight import Fights
from tests.combat.test_day import HERO, ORC


@pytest.fixture
def fight(bestiary):
    band = {"ruleset": "oed", "name": "Band", "party": [HERO]}
    for data in (band, band | {"name": "Gate", "party": "band", "foes": [ORC]}):
        combat.save_encounter(combat.load_encounter(data, bestiary), bestiary)
    fight = Fights(bestiary).start(combat.open_encounter("gate", bestiary))
    fight.act("damage", {"targets": ["Hero"], "amount": 5})
    fight.act("end")
    return fight


def test_the_api_plays_a_day_from_the_partys_state_and_prints_it(client, fight):
    asked = {"day": {"ruleset": "oed", "encounters": ["gate", "gate"]}, "days": 2000, "seed": 1}
    fresh = client.post("/api/day", json=asked).json()["result"]
    assert client.post(f"/api/fights/{fight.id}/carry", json={}).json()["carried"]
    worn = client.post("/api/day", json=asked).json()["result"]
    assert worn["gets_through"] < fresh["gets_through"] - 0.1
    assert client.post("/api/booklet", json=asked).content.startswith(b"%PDF")


def test_carry_over_rest_and_play_a_day(page, fight):
    combat.simulate_day(combat.load_day({"ruleset": "oed", "encounters": ["gate"]}, fight.bestiary))
    page.goto(f"/fight/{fight.id}")
    page.click("#carry")
    page.click("#carried a")
    expect(page.locator("#state")).to_contain_text("HP 7 of 12")
    page.select_option("#rest-kind", "week")
    page.click("#rest")
    expect(page.locator("#state")).to_contain_text("HP 10 of 12")
    page.click("#undo")
    expect(page.locator("#state")).to_contain_text("HP 7 of 12")
    for step in ("gate", "week", "gate"):
        page.select_option("#step", step)
        page.click("#add")
    page.reload()
    page.click("#simulate")
    expect(page.locator("#odds")).to_contain_text("After 2. Gate")


def test_a_fight_leads_to_its_own_party_and_a_nights_rest(page, fight):
    others = {"ruleset": "oed", "name": "Allies", "party": [HERO]}
    combat.save_encounter(combat.load_encounter(others), fight.bestiary)
    page.goto(f"/fight/{fight.id}")
    page.click("#carry")
    page.click("#carried a")
    expect(page.locator("#state")).to_contain_text("HP 7 of 12")
    expect(page.locator("#party")).to_have_value("band")
    expect(page.locator("#rest-kind")).to_have_value("night")


def test_the_keyboard_keeps_its_place_in_the_plan(page, fight):
    page.goto("/day")
    for step in ("gate", "gate", "week"):
        page.select_option("#step", step)
        page.press("#add", "Enter")
    page.get_by_label("Earlier: Rest (week)").press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#steps li").first).to_contain_text("Rest (week)")
    page.get_by_label("Remove Rest (week)").press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#steps li")).to_have_count(1)


def test_a_party_with_no_saved_encounters_is_led_to_make_one(page, bestiary):
    party = {"ruleset": "oed", "name": "Solo", "party": [{"class": "thief", "level": 7}]}
    combat.save_encounter(combat.load_encounter(party, bestiary), bestiary)
    page.goto("/day")
    page.get_by_role("link", name="Make one").click()
    expect(page.locator("#budget")).to_contain_text("Thief")
    expect(page.get_by_label("Level", exact=True)).to_have_value("7")
