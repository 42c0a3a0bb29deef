"""The other pages in a real browser, and what must hold on all of them."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from foewright import combat, rulesets
from foewright.core.procedure import procedures_of
from foewright.files.recipes import creature_from
from tests.web.driving import press
from tests.web.samples import DUEL, PASTE, SAMPLES, recipe_of


def pdf_text(page, button):
    with page.expect_download() as download:
        press(page, button)
    return " ".join(each.extract_text() for each in PdfReader(download.value.path()).pages)


def test_a_first_visit_offers_the_examples(page, bestiary):
    page.goto("/")
    press(page, "Add the example creatures")
    expect(page.locator("#first-visit")).to_be_hidden()
    assert {card.ruleset for card in bestiary.search().cards} == set(rulesets.IDS)


def test_search_select_print_delete_and_restore(page, bestiary):
    bestiary.save_all(creature_from(recipe_of(game) | {"tags": [game]}) for game in SAMPLES)
    names = page.locator(".creature a")
    page.goto("/")
    page.get_by_label("Search the bestiary").press_sequentially("shark")
    expect(names).to_have_text(["Tunnel Shark"])
    page.get_by_label("Select Tunnel Shark").check()
    page.get_by_label("Search the bestiary").clear()
    press(page, "oed")
    expect(names).to_have_text(["Maud Tanner"])
    page.get_by_label("Select Maud Tanner").check()

    press(page, "Print")
    printed = pdf_text(page, "Download").lower()
    assert "maud tanner" in printed and "tunnel shark" in printed and "wolf" not in printed

    press(page, "Move to the trash")
    expect(page.locator("#no-match")).to_be_visible()
    press(page, "Trash")
    press(page, "Restore: Maud Tanner")
    expect(names).to_have_text(["Maud Tanner"])
    assert bestiary.trash() == ["tunnel-shark"]


def test_names_stay_text(page, bestiary):
    name = "</script><img src=x onerror=alert(1)>"
    saved = bestiary.save(creature_from(recipe_of("oed") | {"name": name, "tags": [name]}))
    page.goto("/")
    expect(page.locator(".creature a")).to_have_text(name)
    page.goto(f"/creature/{saved.id}")
    expect(page.locator("#sheet h2")).to_have_text(name)
    expect(page.locator("main img")).to_have_count(0)


def test_paste_then_on_to_the_builder(page):
    page.goto("/paste")
    page.fill("#text", PASTE)
    expect(page.locator("#found [data-stat=hp]").first).to_have_text("31")
    expect(page.locator("#found .report")).to_contain_text("off the rules")
    expect(page.locator("#lines .note")).to_contain_text("Some words about the ruins")
    expect(page.locator("#lines .warning")).to_contain_text("a knack for ducts")
    press(page, "Open in builder: Duct Crawler")
    expect(page.locator("#sheet [data-stat=hp]")).to_have_text("31")


def test_simulate_balance_save_and_print_an_encounter(page, bestiary):
    saved = combat.save_encounter(combat.load_encounter(DUEL), bestiary)
    page.goto(f"/encounter/oed?open={saved.id}")
    expect(page.locator("#state")).to_have_text("Saved")
    page.click("#simulation-tab")
    press(page, "Simulate")
    wins = page.locator(".headlines dd").first.text_content(timeout=120_000)  # it may compile
    assert float(wins.rstrip("%")) == pytest.approx(50, abs=1.5)
    expect(page.locator("#simulation .sheet-chart").first).to_be_visible()

    # One against two must fell both before either hits, which is about one fight in six.
    page.click("#balance-tab")
    page.get_by_label("Party should win").fill("16%")
    press(page, "Balance")
    press(page, "Use these foes")
    press(page, "Save")
    expect(page.locator("#state")).to_have_text("Saved")
    assert combat.open_encounter(saved.id, bestiary).foes[0].count == 2

    press(page, "Print")
    assert "Right 2" in pdf_text(page, "A4")


def test_the_gauge_follows_the_foes(page, bestiary):
    bestiary.save(creature_from(recipe_of("starfinder") | {"cr": 1}))
    page.goto("/encounter/starfinder")
    page.get_by_label("Add to Foes from the bestiary").click()
    page.get_by_role("option", name="Vent Stalker").click()
    # For four characters of level 1, CR 1 is average. Two of them make CR 3, which is hard.
    expect(page.locator("#verdict h2")).to_contain_text("average")
    page.locator(".member").get_by_label("Count").fill("2")
    expect(page.locator("#verdict h2")).to_contain_text("hard")
    page.reload()
    expect(page.get_by_role("img", name="100% of the hard budget")).to_be_visible()
    press(page, "Run this fight")
    page.wait_for_url("**/fight/*")
    expect(page.locator("main")).to_contain_text("Vent Stalker 2")


def test_dice_and_a_procedure(page):
    page.goto("/table")
    page.fill("#dice", "2d1+3")
    page.keyboard.press("Enter")
    expect(page.locator("#rolls b")).to_have_text("5")
    page.get_by_role("link", name="Reaction").click()
    expect(page.locator(".field").first).to_be_visible()
    press(page, "Go")
    expect(page.locator("#report .sheet")).to_contain_text("2d6")


def test_a_procedure_saves_its_changes_over_the_creature(page, bestiary):
    saved = bestiary.save(creature_from(recipe_of("oed") | {"xp": 2000}))
    page.goto("/table/oed/advance")
    page.get_by_role("combobox", name="NPC").click()
    page.get_by_role("option", name="Maud Tanner").click()
    page.get_by_label("XP", exact=True).fill("50")
    press(page, "Go")
    press(page, "Save changes: Maud Tanner")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    assert [card.id for card in bestiary.search().cards] == [saved.id]
    assert bestiary.get(saved.id)["xp"] == 2050


UNNAMED = """[...document.querySelectorAll("input, select, textarea, button, a")]
  .filter((each) => !(each.ariaLabel || each.labels?.length || each.matches("a, button") && each.textContent.trim()))
  .map((each) => each.outerHTML)"""  # noqa: E501


def test_each_page_fits_a_phone_and_names_its_controls(page, bestiary):
    bestiary.add_examples()
    cards = {card.ruleset: card.id for card in bestiary.search().cards}
    procedures = [f"{g.id}/{p.name}" for g in rulesets.all_rulesets() for p in procedures_of(g)[:1]]
    page.set_viewport_size({"width": 375, "height": 700})
    for path, ready in [
        ("/", ".creature"),
        ("/paste", "#waiting"),
        ("/table", "#odds .sheet"),
        ("/encounter", ".games"),
        ("/encounter/starfinder", "#budget .sheet"),
        ("/api", "details"),
        *((f"/table/{each}", ".field") for each in procedures),
        *((f"/creature/{id}", "#sheet .sheet") for id in cards.values()),
    ]:
        page.goto(path)
        page.wait_for_selector(ready, state="attached")
        assert page.evaluate(UNNAMED) == [], path
        widths = page.evaluate(
            """[...document.querySelectorAll(".switcher button"), null].map((pane) => {
              pane?.click();
              for (const each of document.querySelectorAll("details")) each.open = true;
              return document.documentElement.scrollWidth;
            })"""
        )
        assert max(widths) <= 375, path
