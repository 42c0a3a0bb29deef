"""Variants over the API and in the builder."""

import pytest
from playwright.sync_api import expect

import foewright
from tests.files.test_extending import RUNNER, VETERAN, toughen
from tests.web.driving import control, number, press, save


@pytest.fixture(autouse=True)
def runner(bestiary):
    bestiary.save(foewright.build(RUNNER))


def test_a_recipe_from_the_web_extends_a_saved_creature_and_no_file(client, tmp_path):
    (outside := tmp_path / "outside.yaml").write_text(RUNNER)
    for reference, status in (
        ("cinder-runner", 200),
        (str(outside), 422),
        ("../outside.yaml", 422),
    ):
        recipe = {"ruleset": "starfinder", "extends": reference}
        foes = {"ruleset": "starfinder", "party": [{"level": 1}], "foes": [recipe]}
        for url, body in (
            ("/api/build", {"recipe": recipe}),
            ("/build/starfinder/preview", {"yaml": f"extends: {reference}"}),
            ("/api/budget", {"encounter": foes}),
        ):
            assert client.post(url, json=body).status_code == status


def test_the_builder_makes_a_variant_and_saves_only_its_differences(page, home):
    page.goto("/creature/cinder-runner")
    press(page, "Make a variant")
    expect(page.locator("#base")).to_contain_text("A variant of Cinder Runner")
    control(page, "name").fill("Veteran")
    press(page, "Raise the CR")
    expect(page.locator("#base")).to_contain_text("except in cr")
    save(page)
    text = (home / "veteran.yaml").read_text()
    assert "extends: cinder-runner" in text and "Runs." not in text
    page.get_by_role("tab", name="YAML").click()
    expect(page.locator("#yaml")).to_have_value(text)
    page.get_by_role("tab", name="Choices").click()
    press(page, "Stop following it")
    expect(page.locator("#base")).to_be_hidden()
    save(page)
    text = (home / "veteran.yaml").read_text()
    assert "extends" not in text and "Runs." in text


def test_an_open_variant_takes_up_an_edit_of_its_base(page, bestiary, home):
    bestiary.save(foewright.build(VETERAN, bestiary=bestiary))
    page.goto("/creature/veteran")
    expect(page.locator("#state")).to_have_text("Saved")
    toughen(home)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(number(page, "hp")).to_have_text("55")


def test_deleting_a_base_asks_first(page, bestiary):
    bestiary.save(foewright.build(VETERAN, bestiary=bestiary))
    page.goto("/")
    page.locator(".pick input[value=cinder-runner]").check()
    page.locator("#delete").click()
    expect(page.get_by_role("dialog")).to_contain_text("Veteran")


def test_the_buttons_under_the_stat_block_are_level(page):
    page.goto("/creature/cinder-runner")
    expect(page.locator("#variant")).to_be_visible()
    tops = "['variant', 'convert'].map(id => document.getElementById(id).offsetTop)"
    assert len(set(page.evaluate(tops))) == 1
