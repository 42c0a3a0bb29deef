"""The answer to an earlier request never undoes what the GM has done since."""

from playwright.sync_api import expect

from foewright import combat
from tests.fight.encounters import begun, encounter_data, started
from tests.web.driving import answer_held, control, open_duel, press, seat, target
from tests.web.samples import DUEL


def test_levelling_up_keeps_what_is_typed_meanwhile(page):
    page.goto("/character/starfinder")
    page.fill("[data-field=name] input", "Ann")
    page.select_option("[data-field=class] select", "soldier")
    page.fill("[data-field=level] input", "3")
    with answer_held(page, "**/level-up") as asked:
        press(page, "Level up")
        asked()
        page.fill("[data-field=player] input", "Ki")
    expect(page.locator("[data-field=level] input")).to_have_value("4")
    page.keyboard.type("m")
    press(page, "Undo")
    expect(page.locator("[data-field=level] input")).to_have_value("3")
    expect(page.locator("[data-field=player] input")).to_have_value("Kim")


def test_saving_a_party_keeps_what_is_typed_meanwhile(page, bestiary):
    open_duel(page, bestiary)
    member = page.locator("[data-field=party] [data-field=name] input")
    press(page, "Save party")
    with answer_held(page, "**/api/saved/parties") as asked:
        press(page, "Save party")
        asked()
        member.fill("Lefty")
    expect(page.locator(".toast")).to_contain_text("Saved the party")
    expect(member).to_have_value("Lefty")
    page.click("#save")
    expect(page.locator("#state")).to_have_text("Saved")
    assert combat.open_encounter("right", bestiary).party[0].name == "Lefty"


def test_following_a_save_made_elsewhere_does_not_call_typed_text_saved(page, bestiary):
    band = {"ruleset": "oed", "name": "Band", "party": DUEL["party"]}
    combat.save_encounter(combat.load_encounter(band), bestiary)
    id = open_duel(page, bestiary, party="band")
    theirs = combat.load_encounter(DUEL | {"party": "band", "name": "Theirs"}, bestiary)
    combat.save_encounter(theirs, bestiary, id)
    with answer_held(page, "**/api/saved/parties/band") as asked:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        asked()
        control(page, "name").fill("Mine")
    page.click("#save")
    expect(page.locator("dialog")).to_contain_text("has changed")
    expect(control(page, "name")).to_have_value("Mine")


def test_the_next_amount_and_the_next_dice_are_not_wiped(page, bestiary):
    page.goto(f"/fight/{begun('starfinder').id}")
    amount = page.get_by_label("Amount")
    amount.fill("1")
    with answer_held(page, "**/damage?*") as asked:
        amount.press("Enter")
        asked()
        page.keyboard.type("2")
    expect(page.locator("#news")).to_contain_text("1")
    expect(amount).to_have_value("2")

    page.fill("#real-roll", "2")
    with answer_held(page, "**/attack?*") as asked:
        target(page, "Brute 1").click()
        asked()
        page.fill("#real-roll", "17")
    expect(page.locator("#news")).to_contain_text("(your roll): 2")
    expect(page.locator("#real-roll")).to_have_value("17")


def test_a_redraw_keeps_an_initiative_that_is_half_typed(page, bestiary):
    fight = started(encounter_data("starfinder", 2))
    fight.act("initiative", {"surprised": "nobody"})
    page.goto(f"/fight/{fight.id}")
    seat(page, "Brute 1").click()
    place = page.get_by_label("Initiative", exact=True)
    place.fill("7")
    fight.act("condition", {"who": "Brute 1", "name": "marked"})
    expect(page.locator("#fare")).to_contain_text("marked")
    page.keyboard.type("3")
    page.keyboard.press("Enter")
    expect(seat(page, "Brute 1")).to_contain_text("73")
