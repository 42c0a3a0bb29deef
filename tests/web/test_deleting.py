"""Deleting strands nothing, and can be undone."""

import shutil

import pytest
from playwright.sync_api import expect

from foewright import combat
from foewright.files.recipes import creature_from
from tests.web.driving import control, open_duel, press, save, saved_ids
from tests.web.samples import DUEL, recipe_of


def save_party(bestiary):
    party = {"ruleset": "oed", "name": "Tuesday", "party": DUEL["party"]}
    return combat.save_encounter(combat.load_encounter(party), bestiary).id


def test_an_encounter_whose_party_was_deleted_opens_and_can_restore_it(page, bestiary):
    open_duel(page, bestiary, name="Ambush", party=save_party(bestiary))
    page.goto("/encounter")
    press(page, "Delete Tuesday")
    expect(page.locator("dialog")).to_contain_text("Ambush")
    press(page, "Delete anyway")
    expect(page.locator(".toast")).to_contain_text("Moved to the trash")
    page.reload()
    page.get_by_role("link", name="Ambush").click()
    press(page, "Restore the party tuesday")
    expect(page.locator("[data-field=party] [data-field=name] input")).to_have_value("Left")
    expect(page.locator("#state")).to_have_text("Saved")
    expect(page.locator("#missing")).to_be_empty()


def test_an_encounter_whose_foe_was_deleted_can_be_mended(page, bestiary):
    maud = bestiary.save(creature_from(recipe_of("oed"))).id
    id = open_duel(page, bestiary, name="Ambush", foes=[{"creature": maud}, *DUEL["foes"]])
    page.goto("/")
    page.get_by_label("Select Maud Tanner").check()
    press(page, "Move to the trash")
    expect(page.locator("dialog")).to_contain_text("Ambush")
    press(page, "Delete anyway")
    expect(page.locator(".toast")).to_contain_text("moved to the trash")
    page.goto(f"/encounter/oed?open={id}")
    expect(page.locator("#missing")).to_contain_text("Restore the creature maud-tanner")
    expect(page.locator("#problems")).to_contain_text("deleted")
    page.locator(".member > .icon-button").click()
    save(page)
    assert [foe.name for foe in combat.open_encounter(id, bestiary).foes] == ["Right"]


def test_the_trash_restores_a_party(page, bestiary):
    bestiary.shelf("parties").delete(save_party(bestiary))
    page.goto("/encounter")
    press(page, "Trash")
    press(page, "Restore: Tuesday")
    expect(page.get_by_role("link", name="Tuesday")).to_be_visible()


def test_trashing_three_when_one_has_gone(page, bestiary):
    bestiary.save_all(creature_from(recipe_of("oed") | {"name": name}) for name in "ABC")
    page.goto("/")
    page.get_by_label("Select A", exact=True).check()
    press(page, "Select all")
    expect(page.locator("#selection")).to_contain_text("3 selected")
    bestiary.delete("b")
    press(page, "Move to the trash")
    expect(page.locator(".toast")).to_contain_text("2 creatures moved to the trash")
    assert saved_ids(bestiary) == []
    bestiary.restore("a")  # Undo must not take this one back a further version
    press(page, "Undo")
    expect(page.locator(".creature a")).to_have_text(["A", "C"])


def test_the_page_of_a_deleted_creature_or_encounter_restores_it(page, bestiary):
    encounter = bestiary.shelf("encounters").delete(open_duel(page, bestiary))
    creature = bestiary.delete(bestiary.save(creature_from(recipe_of("oed"))).id)
    for path in (f"/encounter/oed?open={encounter}", f"/creature/{creature}"):
        assert page.goto(path).status == 404
        press(page, "Restore")
        expect(page.locator("#state")).to_have_text("Saved")


@pytest.mark.parametrize("gone", ["foe", "file", "party"])
def test_an_encounter_is_saved_while_something_is_still_missing(page, bestiary, home, gone):
    maud, party = bestiary.save(creature_from(recipe_of("oed"))).id, save_party(bestiary)
    id = open_duel(page, bestiary, name="Ambush", party=party, foes=[{"creature": maud}])
    path = home / "maud-tanner.yaml"
    text = path.read_text()
    if gone == "party":
        bestiary.shelf("parties").delete(party)
    elif gone == "foe":
        bestiary.delete(maud)
    else:  # as after a git clone, with nothing to restore
        path.unlink()
        shutil.rmtree(home / ".history")
    page.reload()
    control(page, "name").fill("Second Ambush")
    expect(page.locator("#state")).to_have_text("Unsaved changes")
    save(page)
    path.write_text(text)
    if gone == "party":
        bestiary.shelf("parties").restore(party)
    whole = combat.open_encounter(id, bestiary)
    assert (whole.name, whole.party_name, whole.foes[0].saved_as) == ("Second Ambush", party, maud)


def test_a_creature_that_never_was_is_still_refused(client):
    answer = client.post("/api/saved/encounters", json={"encounter": DUEL | {"foes": ["nobody"]}})
    assert (answer.status_code, answer.json()["problems"][0]["path"]) == (422, ["foes", 0])
