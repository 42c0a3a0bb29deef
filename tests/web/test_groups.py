"""Rolling a group in the workshop, and over its API."""

from playwright.sync_api import expect

from foewright import combat
from tests.web.driving import PHONE, press

PARTY = {"ruleset": "starfinder", "name": "Tuesday", "party": [{"level": 8, "count": 4}]}


def roll(page, name):
    page.fill("[data-field=words] input", "gang")
    page.fill("[data-field=name] input", name)
    press(page, "Roll")
    expect(page.locator("#group .sheet").first).to_contain_text(name)


def test_a_group_is_rolled_for_a_party_saved_and_opened_as_an_encounter(page, bestiary):
    combat.save_encounter(combat.load_encounter(PARTY), bestiary)
    page.goto("/encounter")
    page.click("a[href='/group/starfinder']")
    page.get_by_label("Sized to").select_option("tuesday")
    page.get_by_label("Difficulty").select_option("hard")
    roll(page, "<i>Salt</i>")
    press(page, "Save")
    expect(page.locator("#save")).to_have_text("Saved")
    press(page, "Open as an encounter")
    expect(page.locator("#budget")).to_contain_text("<i>Salt</i> Thug")
    (id,) = bestiary.shelf("encounters").files()
    saved = combat.open_encounter(id, bestiary)
    assert saved.party_name == "tuesday"
    assert all(foe.saved_as for foe in saved.foes)


def test_on_a_phone_an_earlier_roll_outlasts_a_reload_and_opens_unsaved(new_device, bestiary):
    page = new_device(**PHONE)
    page.goto("/group/oed")
    roll(page, "Salt")
    roll(page, "Pepper")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.reload()
    press(page, "The one before")
    expect(page.locator("#group .sheet").first).to_contain_text("Salt")
    press(page, "Open as an encounter")
    expect(page.locator(".member").filter(has_text="Salt Thug")).to_have_count(1)
    assert not bestiary.creatures.files()


def test_a_word_that_is_not_known_is_marked(page):
    page.goto("/group/oed")
    page.fill("[data-field=words] input", "wolf pakc")
    press(page, "Roll")
    expect(page.locator("[data-field=words]")).to_contain_text("Unknown word 'pakc'")


def test_the_api_saves_a_group_whole_or_not_at_all(client, bestiary, tmp_path):
    asked = {"words": "gang", "name": "Salt", "rating": 8, "seed": 1}
    rolled = client.post("/api/groups/unbound", json=asked).json()
    body = {key: rolled[key] for key in ("recipes", "encounter")}
    (tmp_path / "private.yaml").write_text("{ruleset: unbound, name: Private, level: 1}")
    for mistake in (
        {"ruleset": "unbound", "level": "x"},
        {"extends": str(tmp_path / "private.yaml")},
    ):
        refused = client.post("/api/groups", json=body | {"recipes": [*body["recipes"], mistake]})
        assert refused.status_code in (404, 422)
    assert not bestiary.creatures.files()
    saved = client.post("/api/groups", json=body).json()
    foes = combat.open_encounter(saved["encounter"], bestiary).foes
    assert {foe.saved_as for foe in foes} == {*saved["creatures"]}
    assert bestiary.get("salt-enforcer").recipe.based_on == "salt-thug"
