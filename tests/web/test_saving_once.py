"""One creature never becomes two, and never takes the place of another."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from foewright import combat
from foewright.web import idempotency
from foewright.web.app import create_app
from tests.web.driving import (
    PHONE,
    advance_maud,
    control,
    lose_next_answer,
    open_duel,
    open_saved,
    press,
    save,
    saved_ids,
)
from tests.web.samples import DUEL, TROLL_AND_WYVERN, recipe_of


def test_a_key_is_carried_out_once_however_often_it_is_sent(client, bestiary):
    def send(key, **changes):
        body = {"recipe": recipe_of("oed") | changes}
        return client.post("/api/bestiary", json=body, headers={"Idempotency-Key": key})

    assert send("a", level="x").status_code == 422  # a refusal does not use up the key
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(send, "aaaa"))
    assert [each.json()["id"] for each in answers] == ["maud-tanner"] * 4
    assert sum("idempotent-replayed" in each.headers for each in answers) == 3
    send("b")
    assert saved_ids(bestiary) == ["maud-tanner", "maud-tanner-2"]


def test_a_key_outlasts_a_restart(bestiary, monkeypatch):
    def send(key):
        with TestClient(create_app(bestiary), base_url="http://127.0.0.1") as restarted:
            body = {"recipe": recipe_of("oed")}
            return restarted.post("/api/bestiary", json=body, headers={"Idempotency-Key": key})

    assert send("a").json() == send("a").json()
    assert saved_ids(bestiary) == ["maud-tanner"]
    with monkeypatch.context() as killed:  # after the write, and before its response is kept
        killed.setattr(idempotency, "_finish", lambda *_: None)
        send("b")
    assert "stopped in the middle" in send("b").text
    assert saved_ids(bestiary) == ["maud-tanner", "maud-tanner-2"]


def test_old_keys_are_forgotten(client, home, monkeypatch):
    monkeypatch.setattr(idempotency, "KEYS_KEPT", 2)
    for key in "abcdefgh":
        client.post("/api/roll", json={"dice": "1d6"}, headers={"Idempotency-Key": key})
    assert len(list((home / ".history" / "requests").iterdir())) <= 4


def test_a_pasted_creature_is_saved_once_from_any_button(page, bestiary):
    page.goto("/paste")
    page.fill("#text", TROLL_AND_WYVERN)
    for _ in range(2):
        press(page, "Save all")
        expect(page.locator(".toast")).to_contain_text("Saved 2 creatures")
        page.reload()
    page.get_by_label("Body", exact=True).first.fill("quadruped")
    press(page, "Save changes: Bog Troll")
    expect(page.get_by_label("Saved: Bog Troll")).to_be_visible()
    press(page, "Open in builder: Crag Wyvern")
    control(page, "name").fill("Old Crag")
    save(page)
    assert saved_ids(bestiary) == ["bog-troll", "crag-wyvern"]
    assert [len(bestiary.history(id)) for id in saved_ids(bestiary)] == [2, 2]
    assert [bestiary.get(id).recipe.body for id in saved_ids(bestiary)] == ["quadruped", "dragon"]


def test_the_paste_page_knows_what_the_builder_saved(page, bestiary):
    page.goto("/paste")
    page.fill("#text", TROLL_AND_WYVERN)
    press(page, "Open in builder: Bog Troll")
    expect(page.locator("#sheet h2")).to_have_text("Bog Troll")
    save(page)
    page.go_back()
    expect(page.get_by_label("Saved: Bog Troll")).to_be_visible()
    press(page, "Save all")
    expect(page.get_by_label("Saved: Crag Wyvern")).to_be_visible()
    assert saved_ids(bestiary) == ["bog-troll", "crag-wyvern"]


def test_an_advanced_npc_is_saved_over_itself_from_the_builder(page, bestiary):
    id = advance_maud(page, bestiary)
    press(page, "Open in builder: Maud Tanner")
    expect(page.locator("#sheet h2")).to_have_text("Maud Tanner")
    save(page)
    assert saved_ids(bestiary) == [id] and bestiary.get(id)["xp"] == 2050


def test_a_double_click_makes_one_copy(page, bestiary):
    open_saved(page, bestiary, "oed")
    page.dblclick("#copy")
    page.wait_for_url("**/maud-tanner-2")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("This is the new copy")
    assert saved_ids(bestiary) == ["maud-tanner", "maud-tanner-2"]


def test_a_double_tap_rolls_once(new_device):
    phone = new_device(**PHONE)
    phone.goto("/table")
    expect(phone.locator("#odds .sheet")).to_be_attached()
    rolls = []
    phone.on("request", lambda request: "/api/roll" in request.url and rolls.append(request))
    box = phone.get_by_role("button", name="d20").bounding_box()
    point = {"x": box["x"] + 10, "y": box["y"] + 10}
    touch = phone.context.new_cdp_session(phone)
    start = phone.evaluate("Date.now() / 1000")
    # The times are given, so that a busy machine cannot make it two separate taps.
    for step, points in enumerate(([point], [], [point], [])):
        kind = "touchStart" if points else "touchEnd"
        event = {"type": kind, "touchPoints": points, "timestamp": start + step * 0.06}
        touch.send("Input.dispatchTouchEvent", event)
    expect(phone.locator("#rolls li")).to_have_count(1)
    assert len(rolls) == 1


def test_saving_again_after_a_lost_answer_makes_no_second_creature(page, bestiary):
    page.goto("/build/oed")
    control(page, "name").fill("First")
    lose_next_answer(page, "**/api/bestiary")
    page.click("#save")
    expect(page.locator(".toast")).to_contain_text("not answering")
    page.reload()
    control(page, "name").fill("Second")
    save(page)
    assert [card.name for card in bestiary.search().cards] == ["Second"]


def test_starting_again_after_a_lost_answer_makes_no_second_fight(page, bestiary):
    open_duel(page, bestiary)
    lose_next_answer(page, "**/api/fights")
    press(page, "Run this fight")
    expect(page.locator(".toast")).to_contain_text("not answering")
    press(page, "Run this fight")
    page.wait_for_url("**/fight/*")
    assert len(page.request.get("/api/fights").json()["fights"]) == 1


@pytest.mark.parametrize(("choice", "parties"), [("Replace it", 1), ("Keep both", 2)])
def test_saving_a_party_under_a_taken_name_asks(page, bestiary, choice, parties):
    party = {"ruleset": "oed", "name": "Tuesday", "party": DUEL["party"]}
    combat.save_encounter(combat.load_encounter(party), bestiary)
    page.goto("/encounter/oed")
    press(page, "Save party")
    page.locator("dialog input").fill("tuesday")
    page.keyboard.press("Enter")
    press(page, choice)
    expect(page.locator(".toast")).to_contain_text("Saved the party")
    assert len(bestiary.shelf("parties").files()) == parties


def test_a_reroll_is_still_another_creature_after_a_reload_or_an_undo(page, bestiary):
    id = open_saved(page, bestiary, "oed")
    page.click("#reroll")
    expect(page.locator("#sheet h2")).not_to_have_text("Maud Tanner")
    page.reload()
    page.click("#save")
    press(page, "Keep both")
    expect(page.locator("#state")).to_have_text("Saved")
    assert bestiary.get(id).name == "Maud Tanner" and len(saved_ids(bestiary)) == 2

    page.click("#reroll")
    page.click("#save")
    press(page, "Keep both")
    expect(page.locator("#state")).to_have_text("Saved")
    page.click("#undo")
    page.click("#save")
    expect(page.locator("dialog")).to_contain_text("Keep both?")


def test_balancing_the_second_of_two_guards_changes_the_second(page, bestiary):
    guard = DUEL["foes"][0] | {"name": "Guard"}
    id = open_duel(page, bestiary, foes=[guard, guard])
    page.click("#balance-tab")
    page.locator("#balance [name=foe]").select_option(label="2. Guard")
    page.get_by_label("Party should win").fill("2%")
    press(page, "Balance")
    page.get_by_role("button", name="Use these foes").click(timeout=120_000)  # it may compile
    save(page)
    first, second = combat.open_encounter(id, bestiary).foes
    assert first.count == 1 < second.count
