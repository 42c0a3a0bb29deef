"""Converting in the builder, on the Paste page and through the API."""

from playwright.sync_api import expect

import foewright
from foewright import rulesets
from tests.foreign.samples import FIFTH_2024
from tests.web.samples import TROLL

WOLF = {"ruleset": "unbound", "name": "Wolf", "level": 2, "attacks": ["bite"]}
#: The first fight in each game compiles its engine.
COMPILING_MS = 600_000


def test_the_api_converts_a_recipe(client):
    answer = client.post("/api/convert", json={"recipe": WOLF, "to": "semiautomagic"}).json()
    assert (answer["ruleset"], answer["name"]) == ("semiautomagic", "Wolf")
    assert abs(answer["conversion"]["measured"] - answer["conversion"]["aimed"]) <= 1
    refusal = client.post("/api/convert", json={"recipe": WOLF, "to": "chess"})
    assert refusal.json()["problems"][0]["path"] == ["to"]


def test_the_builder_shows_a_creature_in_every_game_and_saves_one_once(page, bestiary):
    page.goto(f"/creature/{bestiary.save(foewright.build(WOLF)).id}")
    for _ in range(2):
        page.wait_for_selector("#sheet .sheet")
        page.click("#convert")
        done = page.locator(".conversions > [aria-busy=false]")
        expect(done).to_have_count(len(rulesets.IDS), timeout=COMPILING_MS)
        save = page.locator(".conversions [data-game=starfinder] .keep button").first
        save.dispatch_event("click")
        expect(save).to_have_text("Saved")
        expect(save).to_have_attribute("aria-label", "Saved: Wolf in Starfinder 1e")
        page.reload()
    assert sorted(card.ruleset for card in bestiary.search().cards) == ["starfinder", "unbound"]


def test_a_paste_is_converted_to_the_chosen_game(page):
    page.goto("/paste")
    page.fill("#text", TROLL)
    page.select_option("#to", "semiautomagic")
    converted = page.locator("#found [data-game=semiautomagic]").first
    expect(converted).to_contain_text("Converted to Semiautomagic", timeout=COMPILING_MS)
    page.reload()
    expect(converted).to_contain_text("Bog Troll")


def test_a_foreign_paste_asks_for_a_game_and_is_then_converted(page):
    page.goto("/paste")
    page.fill("#text", FIFTH_2024)
    expect(page.locator("#outcome")).to_contain_text("is a stat block of D&D 5e")
    page.select_option("#to", "oed")
    converted = page.locator("#found [data-game=oed]").first
    expect(converted).to_contain_text("the aim was 8.9", timeout=COMPILING_MS)
    expect(converted).to_contain_text("Marsh Stalker")
