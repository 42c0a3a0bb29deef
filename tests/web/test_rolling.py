"""Steering a random creature, in the builder and through the API."""

from playwright.sync_api import expect


def test_a_few_words_roll_a_creature_and_an_unknown_one_is_named(page):
    page.goto("/build/unbound")
    expect(page.locator("#sheet")).to_contain_text("Action Points")
    page.click("#roll-to-order")
    words = page.get_by_label("In a few words")
    expect(words).to_be_focused()
    expect(page.locator("dialog [data-field=gait]")).to_be_hidden()
    words.fill("frost spidr")
    words.press("Enter")
    expect(page.locator("dialog")).to_contain_text("did you mean 'spider'")
    words.fill("frost spider guardian")
    words.press("Enter")
    expect(page.locator("#title")).to_have_text("Frost Spider")
    expect(page.locator("dialog")).to_have_count(0)


def test_the_api_takes_the_same_steering(client):
    asked = {"words": "frost spider", "role": "guardian", "ratings": "4-4", "seed": 1}
    (rolled,) = client.post("/api/rulesets/adnd2e/new", json=asked).json()
    assert (rolled["recipe"]["name"], str(rolled["recipe"]["hit_dice"])) == ("Frost Spider", "4")
