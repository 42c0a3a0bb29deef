import json
from dataclasses import replace

from playwright.sync_api import expect

import foewright
from foewright.combat.characters import save_by_name
from foewright.files.characters import open_character
from tests.exports import HEPHAISTOS, npc, soldier
from tests.web.driving import press

ANN = {"ruleset": "starfinder", "name": "Ann", "class": "soldier", "level": 3}


def test_a_stale_save_is_refused_and_the_history_has_each_version(client):
    saved = client.post("/api/characters", json={"character": ANN}).json()
    change = {"character": ANN | {"hp": 30}, "revision": saved["revision"]}
    assert client.put("/api/characters/ann", json=change).status_code == 200
    stale = change | {"character": ANN | {"hp": 31}}
    assert client.put("/api/characters/ann", json=stale).status_code == 409
    versions = client.get("/api/characters/ann/history").json()["versions"]
    assert [each["event"] for each in versions] == ["saved", "saved", "refused"]
    assert client.get("/api/characters/ann/history/3").json()["character"]["hp"] == 31


def test_a_character_is_made_leveled_up_and_joins_a_party(page, bestiary):
    page.goto("/character/starfinder")
    page.fill("[data-field=name] input", "Ann")
    page.select_option("[data-field=class] select", "soldier")
    page.fill("[data-field=level] input", "3")
    expect(page.locator("[data-field=hp] input")).to_have_attribute("placeholder", "25")
    page.fill("[data-field=hp] input", "27")
    page.reload()
    press(page, "Level up")
    expect(page.locator("[data-field=hp] input")).to_have_value("34")
    press(page, "Save")
    expect(page.locator("#state")).to_have_text("Saved")
    assert open_character("ann", bestiary).character.numbers.level == 4
    page.goto("/encounter/starfinder")
    page.get_by_label("Add to Party from the bestiary").fill("Ann")
    page.get_by_role("option", name="Soldier 4").click()
    expect(page.locator(".card", has_text="Soldier 4")).to_be_visible()


def test_a_dropped_export_is_saved_once_however_often(page, bestiary):
    page.goto("/paste")
    for levels in (5, 6):
        files = page.evaluate_handle(
            """(text) => {
              const files = new DataTransfer();
              files.items.add(new File([text], "party.json"));
              return files;
            }""",
            json.dumps([soldier(levels=levels), npc()]),
        )
        page.dispatch_event("main", "drop", {"dataTransfer": files})
        expect(page.locator("#characters-found")).to_contain_text(f"Soldier {levels}")
        expect(page.locator("#found")).to_contain_text("Duct Hound")
        press(page, "Save it")
        expect(page.locator("#characters-found a")).to_have_text("Vash")
    assert list(bestiary.shelf("characters").files()) == ["vash"]
    assert open_character("vash", bestiary).character.numbers.level == 6


def test_the_form_keeps_every_key_of_an_import(page, bestiary):
    caster = HEPHAISTOS | {"classes": [HEPHAISTOS["classes"][0] | {"spellsPerDay": [-1, 3, 3]}]}
    (before,) = save_by_name(foewright.read(json.dumps(caster)).characters, bestiary)
    page.goto("/character/starfinder?open=oru")
    expect(page.locator("#state")).to_have_text("Saved")
    page.fill("[data-field=player] input", "Kim")
    press(page, "Save")
    expect(page.locator("#state")).to_have_text("Saved")
    assert open_character("oru", bestiary).character == replace(before.character, player="Kim")


def test_unsaved_changes_are_announced_and_can_be_discarded(page):
    page.goto("/character/oed")
    page.fill("[data-field=name] input", "Ann")
    page.click("#save")
    expect(page.locator("#state")).to_have_text("Saved")
    page.fill("[data-field=name] input", "Anna")
    page.reload()
    page.get_by_role("button", name="Discard them").click()
    expect(page.locator("#title")).to_have_text("Ann")
    expect(page.locator("#state")).to_have_text("Saved")
