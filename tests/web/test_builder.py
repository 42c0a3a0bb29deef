"""The builder, in a real browser."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from foewright import rulesets
from foewright.files.bestiary import EXAMPLES
from foewright.files.recipes import creature_from, creatures_in, recipe_data, to_yaml
from foewright.operations.rerolling import generated
from foewright.operations.rescaling import rescale
from tests.web.driving import control, number, open_saved, save
from tests.web.samples import SAMPLES, recipe_of


@pytest.mark.parametrize("game", SAMPLES)
def test_build_explain_override_save_reload_export(page, bestiary, game):
    sample = SAMPLES[game]
    page.goto("/")
    page.click(f".games [data-game={game}] a")
    expect(page.locator("#sheet .sheet")).to_be_visible()
    page.click("#yaml-tab")
    page.fill("#yaml", to_yaml([recipe_of(game)]))
    expect(page.locator("#sheet h2")).to_have_text(sample.recipe["name"])
    expect(number(page, sample.stat)).to_have_text(str(sample.value))

    number(page, sample.stat).click()
    expect(page.locator("dialog table")).to_contain_text(sample.step, ignore_case=True)
    page.get_by_label("Adjust by").fill("+3")
    page.keyboard.press("Enter")
    expect(number(page, sample.stat)).to_have_text(str(sample.value + 3))

    page.click("#form-tab")
    box = control(page, sample.field)
    (box.select_option if box.evaluate("box => box.options") else box.fill)(sample.typed)
    expect(number(page, sample.stat)).to_have_text(str(sample.changed + 3))

    save(page)
    assert bestiary.get(sample.recipe["name"])[sample.stat] == sample.changed + 3
    page.reload()
    expect(number(page, sample.stat)).to_have_text(str(sample.changed + 3))

    page.click("#export")
    page.check("dialog [value=json]")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    (exported,) = json.loads(download.value.path().read_bytes())
    assert exported["stats"][sample.stat] == sample.changed + 3


@pytest.mark.parametrize("game", rulesets.all_rulesets(), ids=rulesets.IDS)
def test_a_recipe_comes_back_from_the_form_unchanged(page, game):
    rng = Random(1)
    paths = sorted((EXAMPLES / game.id).glob("*.yaml"))
    creatures = [creatures_in(path.read_text("utf-8"))[0] for path in paths]
    creatures += generated(game, {}, rng, count=10)
    creatures += [rescale(each, game.ratings[3], rng).creature for each in creatures[:7]]
    recipes = [recipe_data(each) for each in creatures]
    page.goto(f"/build/{game.id}")
    read_back = page.evaluate(
        """async (recipes) => {
          const { Form } = await import("/static/js/form/form.js");
          const { pageData, h } = await import("/static/js/dom.js");
          const form = new Form(h("div"), pageData().form);
          // Twice, as a draft is drawn from what the form gave.
          const through = (values) => ((form.values = values), form.values);
          return JSON.stringify(JSON.parse(recipes).map(through).map(through));
        }""",
        json.dumps(recipes),
    )
    rebuilt = [creature_from({"ruleset": game.id, **each}) for each in json.loads(read_back)]
    for creature, recipe in zip(rebuilt, recipes, strict=True):
        assert recipe_data(creature) == recipe


def test_a_mistake_shows_at_its_field_and_survives_a_reload(page, bestiary):
    open_saved(page, bestiary, "oed")
    control(page, "level").fill("two")
    for _ in range(2):
        expect(page.locator("[data-field=level] .error")).to_contain_text("not a whole number")
        expect(control(page, "level")).to_have_value("two")
        expect(control(page, "level")).to_have_attribute("aria-invalid", "true")
        page.reload()
    page.click("#save")
    expect(control(page, "level")).to_be_focused()
    assert bestiary.get("Maud Tanner").recipe.level == 2


def test_picking_homebrew_by_keyboard_spends_the_budget(page, bestiary, home):
    (home / "homebrew").mkdir(parents=True)
    (home / "homebrew" / "mine.yaml").write_text(
        "ruleset: starfinder\nabilities:\n  - {name: Zesty Spit, summary: It stings}\n"
    )
    open_saved(page, bestiary, "starfinder")
    expect(page.locator("#budgets")).to_contain_text("0 of 2")
    control(page, "abilities").focus()
    page.keyboard.type("zesty")
    expect(page.get_by_role("option", name="Zesty Spit")).to_contain_text("homebrewIt stings")
    page.keyboard.press("Enter")
    expect(page.locator("[data-field=abilities] .spent")).to_contain_text("1 of 2")

    number(page, "hp").focus()
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(number(page, "hp")).to_be_focused()


def test_rescale_undo_redo_and_reroll_with_locks(page, bestiary):
    open_saved(page, bestiary, "starfinder")
    page.dblclick("#raise")
    for button, hp in ((None, 105), ("#undo", 90), ("#undo", 70), ("#redo", 90)):
        if button:
            page.click(button)
        expect(number(page, "hp")).to_have_text(str(hp))
    page.get_by_label("Keep CR when re-rolling").click()
    page.click("#reroll")
    expect(page.locator("#sheet h2")).not_to_have_text("Vent Stalker")
    expect(page.locator("#rating")).to_have_text("CR 6")


@pytest.mark.parametrize(
    ("choice", "on_file"),
    [
        ("Load the other version", ["Theirs"]),
        ("Replace it with mine", ["Mine"]),
        ("Save mine as a copy", ["Mine", "Theirs"]),
    ],
)
def test_a_stale_tab_is_refused_with_a_choice(page, bestiary, choice, on_file):
    id = open_saved(page, bestiary, "oed")
    other = page.context.new_page()
    other.goto(page.url)
    control(other, "name").fill("Theirs")
    save(other)

    control(page, "name").fill("Mine")
    page.click("#save")
    expect(page.locator("dialog")).to_contain_text("Nothing has been overwritten")
    assert bestiary.get(id).name == "Theirs"
    page.get_by_role("button", name=choice).click()
    expect(page.locator("#state")).to_have_text("Saved")
    expect(control(page, "name")).to_have_value(on_file[0])
    assert [card.name for card in bestiary.search().cards] == on_file


def test_a_slow_reply_never_replaces_a_newer_one(page, bestiary):
    open_saved(page, bestiary, "oed")
    held = []
    page.route("**/preview", lambda route: held.append(route), times=1)
    with page.expect_request("**/preview"):
        control(page, "name").fill("Older")
    control(page, "name").fill("Newer")
    expect(page.locator("#sheet h2")).to_have_text("Newer")

    with page.expect_request_finished(lambda request: "Older" in (request.post_data or "")):
        held[0].continue_()
    page.evaluate("fetch('/api/rulesets').then((answer) => answer.json())")
    assert page.text_content("#sheet h2") == "Newer"


def test_a_file_with_a_mistake_opens_as_text_to_mend(page, bestiary, home):
    home.mkdir()
    (home / "odd.yaml").write_text("ruleset: oed\nname: Odd\nlevel: high\n")
    page.goto("/creature/odd")
    expect(page.locator("#problems")).to_contain_text("Line 3")
    page.fill("#yaml", "ruleset: oed\nname: Odd\nlevel: 0\n")
    save(page)
    assert bestiary.get("odd").recipe.level == 0


def test_saving_after_a_reroll_can_keep_both(page, bestiary):
    id = open_saved(page, bestiary, "oed")
    page.click("#reroll")
    page.click("#save")
    page.get_by_role("button", name="Keep both").click()
    expect(page.locator("#state")).to_have_text("Saved")
    assert bestiary.get(id).name == "Maud Tanner" and len(bestiary.search().cards) == 2


def test_an_earlier_version_loads_from_the_history(page, bestiary):
    open_saved(page, bestiary, "oed")
    control(page, "hit_rolls").fill("8, 8")
    save(page)
    page.click("#history")
    page.get_by_role("button", name="Load: 1. Saved").click()
    expect(number(page, "hp")).to_have_text("12")
    expect(page.locator("#state")).to_have_text("Unsaved changes")
