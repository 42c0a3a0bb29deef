"""No page says what is not so."""

import pytest
from playwright.sync_api import expect

from foewright.files.recipes import creature_from
from tests.web.driving import advance_maud, control, open_duel, open_saved, press, save, serving
from tests.web.samples import PASTE, recipe_of


def test_taking_the_other_version_is_not_called_saved(page, bestiary):
    id = advance_maud(page, bestiary)
    expect(page.get_by_role("combobox", name="NPC")).to_have_value("Maud Tanner")
    bestiary.save(creature_from(recipe_of("oed") | {"xp": 2222}), id)
    press(page, "Save changes: Maud Tanner")
    press(page, "Load the other version")
    expect(page.locator("#made")).to_contain_text("Not saved: the other version was kept")
    expect(page.get_by_label("Save changes: Maud Tanner")).to_have_text("Save changes")
    assert bestiary.get(id)["xp"] == 2222


def test_work_done_while_the_server_was_stopped_can_be_saved(page, bestiary):
    id = bestiary.save(creature_from(recipe_of("oed"))).id
    paste = page.context.new_page()
    with serving(bestiary) as port:
        page.goto(f"http://127.0.0.1:{port}/creature/{id}")
        paste.goto(f"http://127.0.0.1:{port}/paste")
        expect(page.locator("#state")).to_have_text("Saved")
    control(page, "name").fill("Maud Offline")
    paste.fill("#text", PASTE)
    page.click("#save")
    expect(page.locator(".toast")).to_contain_text("not answering")
    expect(paste.locator("#outcome")).to_contain_text("not answering")
    with serving(bestiary, port):
        save(page)
        expect(paste.locator("#outcome")).to_contain_text("Read 1 creature")
    assert bestiary.get(id).name == "Maud Offline"


@pytest.mark.parametrize("kind", ["creature", "encounter"])
def test_what_was_deleted_elsewhere_is_not_already_saved(page, bestiary, kind):
    if kind == "creature":
        bestiary.delete(open_saved(page, bestiary, "oed"))
    else:
        bestiary.shelf("encounters").delete(open_duel(page, bestiary))
    page.click("#save")
    press(page, "Save it as new")
    page.wait_for_url("**/*-2")
    expect(page.locator("#state")).to_have_text("Saved")


def test_a_tab_with_no_changes_follows_a_save_made_elsewhere(page, bestiary):
    id = open_saved(page, bestiary, "oed")
    bestiary.save(creature_from(recipe_of("oed") | {"name": "Maud Miller"}), id)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#sheet h2")).to_have_text("Maud Miller")
    expect(page.locator("#state")).to_have_text("Saved")


def test_a_link_to_no_encounter_is_an_error(page):
    for query in ("open=nothing", "party=nothing"):
        assert page.goto(f"/encounter/oed?{query}").status == 404
        expect(page.locator("main")).to_contain_text("'nothing'")


def test_export_offers_only_what_works(page, bestiary):
    open_saved(page, bestiary, "unbound")
    page.click("#export")
    page.check("dialog [value=yaml]")
    expect(page.locator("dialog [value=foundry]")).to_be_hidden()
    page.get_by_label("For players").check()
    expect(page.locator("dialog [value=yaml]")).to_be_hidden()
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.suggested_filename == "ridge-wolf.handout.txt"


@pytest.mark.parametrize(
    ("procedure", "good", "field", "bad"),
    [
        ("oed/morale", {}, "lost", "5"),
        ("oed/morale", {}, "npc", "Nobody"),
        ("oed/recruit", {"spend": "100", "population": "5000"}, "recruit_rolls", "99"),
        ("adnd2e/morale", {"rating": "12"}, "rating", ""),
    ],
)
def test_a_refusal_marks_the_field_and_dims_the_old_result(page, procedure, good, field, bad):
    page.goto(f"/table/{procedure}")
    for name, typed in good.items():
        control(page, name).fill(typed)
    press(page, "Go")
    expect(page.locator("#report .sheet")).to_be_visible()
    control(page, field).fill(bad)
    press(page, "Go")
    expect(control(page, field)).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#report")).to_have_css("opacity", "0.5")


def test_a_required_field_that_is_left_blank_is_marked(page):
    page.goto("/table/oed/advance")
    press(page, "Go")
    expect(control(page, "npc")).to_have_attribute("aria-invalid", "true")
