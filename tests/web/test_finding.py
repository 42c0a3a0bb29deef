"""The GM can find a creature, a control or a value, on a desk or on a phone."""

from itertools import combinations

from playwright.sync_api import expect

from foewright.files.recipes import creature_from
from tests.web.driving import PHONE, adder, control, open_saved, press, save
from tests.web.samples import PASTE, TROLL, recipe_of


def test_searching_by_type_rating_and_tag(page, bestiary):
    soldier = {"name": "Bone Trooper", "cr": 2, "type": "undead", "class": "soldier"}
    changes = ({"tags": ["Ruins"]}, soldier | {"tags": ["ruins"]})
    bestiary.save_all(creature_from(recipe_of("starfinder") | each) for each in changes)
    names, rating = page.locator(".creature a"), page.locator("[name=rating]")
    page.goto("/?q=undead")
    expect(names).to_have_text(["Bone Trooper"])
    page.goto("/")
    expect(page.locator("#tags button")).to_have_count(1)
    for typed, found in (
        ("CR 5", "Vent Stalker"),
        ("1 to 3", "Bone Trooper"),
        ("5+", "Vent Stalker"),
    ):
        rating.fill(typed)
        expect(names).to_have_text([found])
    rating.fill("hard")
    expect(page.locator("#rating-hint")).to_contain_text("3 to 6")


def test_an_unreadable_file_is_a_link_to_mend_it(page, home):
    home.mkdir()
    (home / "odd.yaml").write_text("ruleset: oed\nname: [Odd\n")
    page.goto("/")
    page.click("#broken a")
    expect(page.locator("#yaml")).to_have_value("ruleset: oed\nname: [Odd\n")


def test_attacks_are_picked_and_reordered(page, bestiary):
    id = open_saved(page, bestiary, "starfinder")
    attacks = page.locator("[data-field=attacks]").first
    for typed in ("bite", "azimuth laser pistol"):
        press(page, "Add to Attacks")
        page.keyboard.type(typed)
        attacks.locator(".options li:visible").first.click()
    press(page, "Move Attacks 2 up")
    save(page)
    first, second = bestiary.get(id).recipe.attacks
    assert "laser pistol" in first.name and second.name == "bite"


def test_an_ability_of_your_own_asks_for_its_text(page, bestiary):
    open_saved(page, bestiary, "starfinder")
    adder(page, "Abilities").fill("Grease Fire")
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_contain_text("'Grease Fire' is no listed ability")
    expect(page.locator("main .error")).to_have_count(0)
    page.keyboard.type("It ignites.")
    expect(page.locator("#sheet")).to_contain_text("It ignites.")


def test_an_ability_of_your_own_with_a_listed_name_stays_yours(page, bestiary):
    own = {"grab": {"text": "It holds on with its tongue.", "own": True}}
    recipe = {"ruleset": "starfinder", "name": "Toad", "cr": 2, "abilities": [own]}
    toad = bestiary.save(creature_from(recipe))
    page.goto(f"/creature/{toad.id}")
    expect(page.locator("#sheet")).to_contain_text("with its tongue")
    control(page, "name").fill("Old Toad")
    expect(page.locator("#sheet")).to_contain_text("Old Toad")
    expect(page.locator("#sheet")).to_contain_text("with its tongue")


def test_forms_can_be_typed_with_commas(page):
    page.goto("/paste")
    page.fill("#text", TROLL)
    adder(page, "Forms").fill("horn,horn,tail")
    page.keyboard.press("Enter")
    expect(page.locator("#found .chip")).to_have_text(["horn", "horn", "tail"])
    expect(page.locator("#found .sheet").first).to_contain_text("tail")


def test_the_history_says_what_changed(page, bestiary):
    open_saved(page, bestiary, "starfinder")
    control(page, "name").fill("Vent Lurker")
    save(page)
    page.click("#history")
    expect(page.locator("dialog small").first).to_contain_text("Vent Stalker")
    expect(page.locator("dialog small").first).to_contain_text("Vent Lurker")


def test_the_api_page_gives_the_allowed_values(client):
    text = client.get("/api").text
    assert "One of a4, letter" in text and "A whole number from 1 to 1,000" in text


def test_what_matters_is_in_sight_on_a_phone(new_device, bestiary):
    phone = new_device(**PHONE)
    open_saved(phone, bestiary, "starfinder")
    phone.evaluate("scrollTo(0, 600)")
    expect(phone.locator("#save")).to_be_in_viewport(ratio=1)
    phone.click("#export")
    expect(phone.get_by_label("For players")).to_be_in_viewport(ratio=1)

    phone.goto("/paste")
    phone.fill("#text", PASTE)
    expect(phone.locator("#outcome .success")).to_be_in_viewport(ratio=1)

    phone.goto("/encounter/starfinder")
    phone.get_by_label("Add to Foes from the bestiary").click()
    phone.get_by_role("option", name="Vent Stalker").click()
    press(phone, "Odds")
    expect(phone.locator(".mark span").first).to_be_visible()
    for a, b in combinations(
        [each.bounding_box() for each in phone.locator(".mark span").all()], 2
    ):
        assert a["x"] + a["width"] <= b["x"] or abs(a["y"] - b["y"]) >= a["height"]
