"""The stock creatures in the workshop."""

from playwright.sync_api import expect

from foewright import combat
from foewright.files.recipes import creature_from
from tests.web.driving import press


def test_a_new_user_weighs_and_saves_a_fight_with_six_bandits(page, bestiary):
    page.goto("/encounter/oed")
    page.get_by_label("Add to Foes from the bestiary").fill("bandit")
    page.get_by_role("option").filter(has=page.get_by_text("Bandit", exact=True)).click()
    expect(page.locator(".member .badge")).to_have_text("stock")
    page.locator(".member").get_by_label("Count").fill("6")
    expect(page.locator("#budget")).to_contain_text("stock creature")
    press(page, "Save")
    expect(page.locator("#state")).to_have_text("Saved")
    (id,) = bestiary.shelf("encounters").files()
    (foe,) = combat.open_encounter(id, bestiary).foes
    assert (foe.saved_as, foe.count) == ("stock/oed/bandit", 6)
    assert not bestiary.creatures.files()


def test_the_picker_takes_a_count_and_a_plural(page):
    page.goto("/encounter/oed")
    for typed, name in [("8 bandits", "Bandit"), ("2 wolves", "Wolf"), ("ogres", "Ogre")]:
        page.get_by_label("Add to Foes from the bestiary").fill(typed)
        expect(page.locator("[role=option] b:visible").first).to_have_text(name)
        page.keyboard.press("Enter")
    rows = page.locator("#budget table").nth(1).locator("tbody tr")
    expect(rows.locator("> :first-child")).to_have_text(["8", "2", "1"])


def test_the_picker_puts_the_gms_own_first(page, bestiary):
    bestiary.save(creature_from({"ruleset": "oed", "name": "Ogre", "hit_dice": 9}))
    page.goto("/encounter/oed")
    page.get_by_label("Add to Foes from the bestiary").fill("ogre")
    expect(page.locator("[role=option] b")).to_have_text(["Ogre", "Ogre (stock)"])
    page.keyboard.press("Enter")
    expect(page.locator(".member .summary")).to_contain_text("HD 9")


def test_a_stock_creature_opens_in_the_builder_and_is_saved_as_a_copy(page, bestiary):
    page.goto("/")
    press(page, "Stock foes")
    expect(page.locator("#bestiary-title")).to_have_text("Stock foes")
    page.get_by_label("Search the bestiary").fill("security robot")
    page.get_by_label("Select Security Robot").check()
    expect(page.locator("#stage")).to_be_visible()
    expect(page.locator("#delete")).to_be_hidden()
    page.get_by_role("link", name="Security Robot").click()
    expect(page.locator("#sheet")).to_contain_text("arm laser")
    press(page, "Save")
    page.wait_for_url("**/creature/security-robot")
    assert bestiary.get("security-robot").stock_id == ""


def test_routes_take_a_stock_id(client):
    exported = client.post("/api/export", json={"ids": ["stock/oed/wolf"], "format": "roster"})
    assert exported.text.startswith("Wolf")
    assert client.get("/stock/oed/no-such-thing").status_code == 404
    advanced = client.post("/api/rulesets/oed/advance", json={"npc": "cutpurse", "xp": 100})
    assert advanced.json()["saved"] == {}


def test_the_home_page_leads_to_an_encounter_with_a_usual_party(page):
    page.goto("/")
    page.get_by_role("link", name="set it against your party").click()
    page.click("a[href='/encounter/starfinder']")
    for each in ("Soldier", "Operative", "Mystic", "Envoy"):
        expect(page.locator("#budget")).to_contain_text(each)
    expect(page.get_by_label("CR", exact=True).first).to_be_hidden()
