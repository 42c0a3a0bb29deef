"""The forms for a creature's own actions, a stat block's lines, and a simulation's reasons."""

import json

import pytest
from playwright.sync_api import expect

from foewright import rulesets
from foewright.core.content import BUILT_IN
from foewright.core.recipe import recipe_fields
from foewright.files.recipes import creature_from
from foewright.web.forms import describe
from tests.core.test_glossary import MYSTIC
from tests.web.driving import PHONE, open_duel, open_saved, press, save
from tests.web.samples import DUEL, recipe_of

LINE = "term => getComputedStyle(term, '::after').content"


@pytest.mark.parametrize("game", rulesets.IDS)
def test_every_starter_builds(game):
    form = describe(recipe_fields(rulesets.ruleset(game).recipe_type), BUILT_IN)
    (starters,) = [
        each["control"]["starters"] for each in form["fields"] if each["name"] == "actions"
    ]
    creature = creature_from(recipe_of(game) | {"actions": [each["value"] for each in starters]})
    assert {"slam", "blast", "stare", "mend"} <= {each.name for each in creature.all_actions()}


def test_an_encounter_page_describes_an_effect_once(client):
    assert client.get("/encounter/starfinder").text.count('"name": "half_as"') == 1


def test_an_action_is_added_changed_and_saved(page, bestiary):
    id = open_saved(page, bestiary, "starfinder")
    press(page, "Add to Actions: Area")
    page.locator("[data-field=actions] [data-field=damage] input").first.fill("5d8")
    expect(page.locator("#sheet")).to_contain_text("30-ft. cone; 5d8 fire (Reflex DC")
    save(page)
    page.reload()
    page.locator("[data-field=actions] [data-field=name] input").first.fill("flame")
    expect(page.locator("#sheet")).to_contain_text("Flame: 30-ft. cone; 5d8 fire")
    save(page)
    (action,) = bestiary.get(id).recipe.actions
    assert (action.name, str(action.recharge), action.effects[0].on_save) == (
        "flame",
        "1d4",
        "half",
    )


def test_nested_data_survives_the_form(page, bestiary):
    bite = {"name": "bite", "effects": [{"attack": "melee", "bonus": 1, "damage": "1d4"}]}
    rat = {"name": "rat", "level": 1, "ac": 7, "hp": 2, "attack": 0, "damage": 1, "actions": [bite]}
    call = {"name": "call", "uses": 1, "target": "self", "effects": [{"summon": rat}]}
    saved = bestiary.save(creature_from(recipe_of("oed") | {"actions": [call]}))
    before = bestiary.get(saved.id).recipe.actions
    page.goto(f"/creature/{saved.id}")
    page.locator("[data-field=name] input").first.fill("Piper")
    save(page)
    after = bestiary.get(saved.id).recipe.actions
    assert json.dumps(after[0].effects[0].summon) == json.dumps(before[0].effects[0].summon)


def test_a_name_shows_its_line_on_hover_focus_and_tap(new_device, bestiary):
    saved = bestiary.save(creature_from(MYSTIC))
    for device, reach in (({}, "hover"), ({}, "focus"), (PHONE, "tap")):
        page = new_device(**device)
        page.goto(f"/creature/{saved.id}")
        if device:
            press(page, "Stat block")
        term = page.locator("#sheet .sheet-term", has_text="hold person")
        assert term.evaluate(LINE) == "none"
        getattr(term, reach)()
        assert "Will DC 17" in term.evaluate(LINE)


def test_a_simulation_says_what_is_left_out_and_has_fights_to_read(page, bestiary):
    own = {"name": "eats shadows", "text": "Nothing near it casts one."}
    open_duel(page, bestiary, foes=[DUEL["foes"][0] | {"special": [own]}])
    page.get_by_role("tab", name="Simulation").click()
    press(page, "Simulate")
    expect(page.locator("#simulation .notice")).to_contain_text("Eats shadows", timeout=120_000)
    page.get_by_text("A typical fight, blow by blow").click()
    expect(page.locator(".samples .sheet").first).to_contain_text("Round 1.")
