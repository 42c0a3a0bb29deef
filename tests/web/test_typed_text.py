"""Nothing that the GM types is lost, on any page."""

import pytest
from playwright.sync_api import expect

from foewright.files.recipes import to_yaml
from tests.web.driving import adder, control, open_duel, open_saved, press, save, saved_ids
from tests.web.samples import PASTE, TROLL, recipe_of


def has_yaml(page, text):
    page.wait_for_function("text => document.querySelector('#yaml').value.includes(text)", arg=text)


def test_comments_in_the_file_and_typed_ones_are_saved_and_shown_again(page, bestiary, home):
    home.mkdir()
    (home / "maud.yaml").write_text("# From the mill\n" + to_yaml([recipe_of("oed")]))
    page.goto("/creature/maud")
    page.click("#yaml-tab")
    has_yaml(page, "# From the mill")
    page.fill("#yaml", page.input_value("#yaml").replace("level: 2", "level: 2  # for now"))
    expect(page.locator("#state")).to_have_text("Unsaved changes")
    page.click("#form-tab")
    control(page, "name").fill("Maud Miller")
    save(page)
    page.reload()
    page.click("#yaml-tab")
    for text in ("# From the mill", "level: 2  # for now", "Maud Miller"):
        assert text in (home / "maud.yaml").read_text()
        has_yaml(page, text)


def test_a_new_creature_is_saved_with_its_comments(page, bestiary, home):
    page.goto("/build/oed")
    page.click("#yaml-tab")
    page.fill("#yaml", to_yaml([recipe_of("oed")]) + "# Owes the party\n")
    page.keyboard.press("Control+s")
    expect(page.locator("#state")).to_have_text("Saved")
    assert "# Owes the party" in (home / "maud-tanner.yaml").read_text()


@pytest.mark.parametrize("leave", ["Tab", "Control+s", "click", "reload"])
def test_text_left_in_an_add_box_is_added(page, bestiary, leave):
    id = open_saved(page, bestiary, "starfinder")
    for label, text in (("Tags", "sewer"), ("Gear", "a bent key"), ("Abilities", "ferocit")):
        adder(page, label).fill(text)
        if leave == "click":
            page.click("#title")
        elif leave == "reload":
            page.reload()
        else:
            page.keyboard.press(leave)
    page.keyboard.press("Control+s")
    expect(page.locator("#sheet")).to_contain_text("ferocity")
    expect(page.locator("#state")).to_have_text("Saved")
    recipe = bestiary.get(id).recipe
    assert (recipe.tags, len(recipe.gear), len(recipe.abilities)) == (("sewer",), 1, 1)


def test_one_click_on_go_uses_what_is_still_in_an_add_box(page):
    page.goto("/table/oed/shares")
    page.locator("#form input.number").first.fill("900")
    for name in ("Ana", "Bo"):
        page.locator("#form .adder input").first.fill(name)
        press(page, "Go")
        expect(page.locator("#report")).to_contain_text(name)
    expect(page.locator("#report")).to_contain_text("450")


def test_recruits_remain_and_can_be_made_an_offer(page, bestiary):
    page.goto("/table/oed/recruit")
    for field, typed in (("spend", "100"), ("population", "5000"), ("recruit_rolls", "2")):
        page.locator(f"[data-field={field}] input").fill(typed)
    press(page, "Go")
    names = page.locator(".made li .link")
    expect(names).to_have_count(2)
    expect(page.locator("#made .keep").first).to_be_in_viewport()
    first = names.first.text_content()
    page.reload()
    press(page, "Go")
    expect(names).to_have_count(4)

    page.get_by_role("link", name="Offer").click()
    page.get_by_role("combobox", name="NPC").click()
    page.get_by_role("option", name=first).first.click()
    press(page, "Go")
    expect(page.locator("#report")).to_contain_text(f"Offer to {first}")
    page.go_back()
    expect(names).to_have_count(4)
    assert saved_ids(bestiary) == []


def test_answers_about_a_paste_outlive_a_reload_and_more_text(page):
    page.goto("/paste")
    page.fill("#text", TROLL)
    page.get_by_label("Body", exact=True).fill("dragon")
    guessed = page.locator("#found .notice.note li", has_text="body")
    expect(guessed).to_have_count(0)
    page.reload()
    page.fill("#text", f"Some notes first.\n\n{TROLL}")
    expect(page.locator("#lines")).to_contain_text("Some notes first")
    expect(page.get_by_label("Body", exact=True)).to_have_value("dragon")
    expect(guessed).to_have_count(0)

    # A wholly new text is about another creature, even one of the same name.
    page.fill("#text", TROLL.replace("Hit Dice: 7", "Hit Dice: 6"))
    expect(guessed).to_have_count(1)


def test_trying_an_example_can_be_undone(page):
    page.goto("/paste")
    page.fill("#text", PASTE)
    for _ in range(2):
        press(page, "Try an example")
        expect(page.locator("#text")).not_to_have_value(PASTE)
        page.reload()
    press(page, "Undo: bring back my paste")
    expect(page.locator("#text")).to_have_value(PASTE)


@pytest.mark.parametrize("list_page", ["/", "/encounter"])
def test_a_saved_things_card_opens_its_unsaved_changes(page, bestiary, list_page):
    if list_page == "/":
        open_saved(page, bestiary, "oed")
    else:
        open_duel(page, bestiary)
    for name in ("Changed", "Changed again"):
        control(page, "name").fill(name)
        page.goto(list_page)
        page.click(".creature a")
        expect(control(page, "name")).to_have_value(name)
        expect(page.locator("#state")).to_have_text("Unsaved changes")
    assert page.evaluate("Object.keys(localStorage).filter((k) => k.includes('draft')).length") == 1
    press(page, "Discard them")
    expect(page.locator("#state")).to_have_text("Saved")


def test_two_tabs_that_change_one_draft_each_keep_their_own(page):
    page.goto("/build/oed")
    control(page, "name").fill("Shared")
    expect(page.locator("#sheet h2")).to_have_text("Shared")
    other = page.context.new_page()
    other.goto(page.url)
    for tab, name in ((other, "Theirs"), (page, "Mine")):
        control(tab, "name").fill(name)
        expect(tab.locator("#sheet h2")).to_have_text(name)
    for tab, name in ((other, "Theirs"), (page, "Mine")):
        tab.reload()
        expect(control(tab, "name")).to_have_value(name)


def test_doubtful_text_is_confirmed_for_one_creature_and_only_as_it_stood(page, bestiary):
    ability = "\nSPECIAL ABILITIES\nHiss (Ex) It hisses as a move action.\nThis ability deals {}."
    page.goto("/paste")
    page.fill("#text", PASTE.strip() + ability.format("1 damage"))
    expect(page.locator("#found .sheet").first).to_contain_text("[unconfirmed]")
    page.get_by_label("Let players see it").check()
    page.reload()
    press(page, "Save: Duct Crawler")
    expect(page.locator("#found .keep")).to_contain_text("Saved")
    assert "1 damage" in str(bestiary.get("duct-crawler").for_players(bestiary.content))
    page.locator("#text").press("Control+End")
    page.keyboard.type(" More.")
    expect(page.get_by_label("Let players see it")).not_to_be_checked()
    expect(page.locator("#found .sheet").first).to_contain_text("[unconfirmed]")


@pytest.mark.parametrize("kind", ["creature", "encounter"])
def test_text_that_could_not_be_added_outlives_a_reload_and_a_visit_elsewhere(page, bestiary, kind):
    if kind == "creature":
        open_saved(page, bestiary, "starfinder")
    else:
        open_duel(page, bestiary)
    card, label = page.url, "Templates" if kind == "creature" else "Foes from the bestiary"
    control(page, "name").fill("Changed")
    adder(page, label).fill("s")
    page.reload()
    expect(adder(page, label)).to_have_value("s")
    page.goto("/table")
    page.goto(card)
    expect(adder(page, label)).to_have_value("s")
    expect(page.locator(".unadded:not(:empty)")).to_contain_text("Not added yet")
    press(page, "Discard them")
    expect(page.locator("#state")).to_have_text("Saved")
    expect(adder(page, label)).to_have_value("s")
