"""The fight page, in a real browser, and its API."""

import pytest
from playwright.sync_api import expect

from foewright import rulesets
from foewright.combat import load_encounter, save_encounter
from foewright.files.bestiary import Bestiary
from tests.fight.encounters import begun, encounter_data
from tests.web.driving import choose_action, press, seat, serving, target

PHONE = {"width": 390, "height": 844}
#: For each game: the initiative that puts Hero first, a foe that takes a hit of 9 unlessened,
#: and what its row then reads.
PLAYS = {
    "starfinder": ({"Hero": 50}, {"set": {"hp": 30}}, "21/30"),
    "oed": ({"party": 6, "foes": 1}, {"set": {"hp": 30}}, "21/30"),
    "unbound": ({"Hero": 50}, {"set": {"vitality": 30, "armored_defense": 0}}, "21/30"),
    "semiautomagic": (
        {"Hero": 50},
        {"abilities": [], "set": {"toughness": 12, "min_toughness": 6, "defence": -9}},
        "Wounds●1",
    ),
    "adnd2e": ({"party": 1, "foes": 10}, {"set": {"hp": 30}}, "21/30"),
}


@pytest.mark.parametrize("game", rulesets.IDS)
def test_a_short_fight_with_an_undo_and_a_server_restart(page, bestiary, game):
    rolls, foe, wounded = PLAYS[game]
    save_encounter(load_encounter(encounter_data(game, count=1, foe=foe)), bestiary)
    with serving(Bestiary()) as port:
        page.goto(f"http://127.0.0.1:{port}/fight")
        press(page, "Start Skirmish")
        for name, total in rolls.items():
            page.get_by_label(f"Initiative of {name}").fill(str(total))
        page.get_by_label("Surprised").select_option("nobody")
        press(page, "Roll and begin")
        expect(page.locator("#block h2")).to_have_text("Hero")
        page.locator("#real-roll").fill("6" if game == "semiautomagic" else "17")
        page.locator("#real-damage").fill("9")
        target(page, "Brute").click()
        expect(seat(page, "Brute")).to_contain_text(wounded)
        press(page, "Undo")
        expect(seat(page, "Brute")).not_to_contain_text(wounded)
    press(page, "Redo")
    expect(page.get_by_role("alert").last).to_contain_text("not answering")
    with serving(Bestiary(), port):
        press(page, "Redo")
        expect(seat(page, "Brute")).to_contain_text(wounded)
        page.reload()
        expect(seat(page, "Brute")).to_contain_text(wounded)
        seat(page, "Brute").click()
        press(page, "Give it the turn")
        expect(seat(page, "Brute")).to_have_attribute("aria-current", "step")
        expect(page.locator("#block h2")).to_have_text("Brute")
        target(page, "Aria").click()
        expect(page.locator("#news")).to_contain_text("attacks Aria")
        page.get_by_label("Amount").fill("200")
        press(page, "Harm")
        expect(page.locator("#due")).to_contain_text("No foe is left standing")
        press(page, "End fight")
        page.get_by_label("Further XP").fill("10")
        press(page, "Work out the awards")
        expect(page.locator("#awards")).to_contain_text("1 foe beaten in 1 round")
        expect(page.locator("#awards")).to_contain_text("Aria")


def test_on_a_phone_a_prompt_is_answered_and_nothing_overflows(page):
    fight = begun("oed", count=3, foe={"name": "<b>Brute</b> " + "o" * 60})
    page.set_viewport_size(PHONE)
    page.goto(f"/fight/{fight.id}")
    choose_action(page, "Typed damage")
    page.locator("#real-damage").fill("50")
    page.locator(".target").first.click()
    expect(page.locator(".prompt")).to_be_in_viewport()
    expect(page.locator("#next")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.get_by_label("Real 2d6").fill("2")
    press(page, "Roll")
    expect(page.locator(".seat[data-status=fled], .seat[data-status=surrendered]")).to_have_count(2)
    seat(page, "Hero").click()
    expect(page.locator(".seat").last).to_contain_text("<b>Brute</b>")
    press(page, "Stat block")
    expect(page.locator("dialog .sheet")).to_contain_text("AC 4")


def test_a_change_a_condition_and_a_newcomer_through_their_dialogs(page, bestiary):
    bestiary.add_examples()
    fight = begun("unbound", foe={"set": {"vitality": 20}})
    fight.act("damage", {"amount": 5, "targets": ["Brute 1"], "direct": True})
    page.goto(f"/fight/{fight.id}")
    seat(page, "Brute 1").click()
    press(page, "Change")
    armor = page.locator("dialog [data-field=armor] input").first
    armor.fill("lots")
    press(page, "Apply")
    expect(page.locator("dialog .messages .error")).to_contain_text("not a whole number")
    armor.fill("4")
    press(page, "Apply")
    expect(page.locator("#block")).to_contain_text("Armor: 4")
    expect(seat(page, "Brute 1")).to_contain_text("15/20")
    press(page, "Condition")
    page.locator("dialog [data-field=name] input").fill("prone")
    page.keyboard.press("Tab")
    press(page, "Add")
    expect(seat(page, "Brute 1")).to_contain_text("prone")
    with page.expect_response("**/api/bestiary?*") as listed:
        press(page, "Join")
    listed.value.finished()
    page.locator("dialog [data-field=creature] input").press_sequentially("ridge", delay=50)
    page.get_by_role("option", name="Ridge Wolf").click()
    page.locator("dialog").get_by_role("button", name="Join").click()
    expect(seat(page, "Ridge Wolf")).to_be_visible()
    press(page, "Back to here, step 1")
    expect(seat(page, "Brute 1")).to_contain_text("20/20")


def test_a_breath_weapon_catches_those_marked_and_must_then_be_insisted_on(page):
    page.goto(f"/fight/{begun('starfinder').id}")
    seat(page, "Brute 1").click()
    choose_action(page, "breath weapon")
    page.locator("#real-damage").fill("20")
    target(page, "Hero").click()
    page.get_by_label("Save of Hero").fill("1")
    press(page, "Use breath weapon")
    expect(seat(page, "Hero")).to_contain_text("25/45")
    expect(page.locator("#news")).to_contain_text("Hero fails its save")
    expect(page.locator("#move-line")).to_contain_text("Brute 1 must wait")
    target(page, "Aria").click()
    press(page, "Use breath weapon")
    press(page, "Do it anyway")
    expect(page.locator("#news")).to_contain_text("on Aria")


def test_the_page_follows_what_is_done_elsewhere(page):
    fight = begun("oed")
    page.goto(f"/fight/{fight.id}")
    fight.act("damage", {"amount": 5, "targets": ["Hero"]})
    expect(seat(page, "Hero")).to_contain_text("13/18")


def test_the_api_starts_a_fight_and_refuses_a_stale_turn(client):
    started = client.post("/api/fights", json={"encounter": encounter_data("oed"), "seed": 1})
    assert (started.status_code, started.json()["url"]) == (201, "/fight/skirmish")
    url, seen = "/api/fights/skirmish", {"revision": started.json()["revision"]}
    assert client.get(url, params={"unless": seen["revision"]}).status_code == 204
    assert client.post(f"{url}/next", json=seen).status_code == 200
    assert client.post(f"{url}/next", json=seen).status_code == 409
    refused = client.post(f"{url}/attack", json={"targets": ["Nobody"]})
    assert (refused.status_code, refused.json()["problems"][0]["path"]) == (422, ["targets"])
    assert client.get(f"{url}/combatants/9").status_code == 404
    assert [each["id"] for each in client.get("/api/fights").json()["fights"]] == ["skirmish"]
    assert client.delete(url).status_code == 200
    assert client.get(url).status_code == 404


def test_a_spell_can_strike_an_area_and_the_awards_come_into_view(page):
    fight = begun("starfinder", count=1, foe={"subtypes": ["swarm"], "set": {"hp": 70}})
    page.set_viewport_size(PHONE)
    page.goto(f"/fight/{fight.id}")
    choose_action(page, "Typed damage")
    page.locator("#real-damage").fill("20")
    page.get_by_label("Area effect").check()
    target(page, "Brute").click()
    expect(seat(page, "Brute")).to_contain_text("40/70")
    press(page, "End fight")
    press(page, "Work out the awards")
    expect(page.locator("#awards")).to_be_in_viewport()
