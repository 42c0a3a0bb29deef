"""The notice of moved numbers, on the home page and in the builder."""

import pytest
from playwright.sync_api import expect

import foewright
from tests.files.test_moved_numbers import VEX, toughness


@pytest.fixture(autouse=True)
def moved(bestiary, home):
    toughness(home, 5)
    bestiary.save(foewright.build(VEX, bestiary=bestiary))
    toughness(home, 8)


def test_the_api_lists_moves_and_takes_an_answer(client, bestiary):
    (creature,) = client.get("/api/moved").json()["creatures"]
    assert [(move["old"], move["new"]) for move in creature["moves"]] == [("75", "78")]
    assert client.post("/api/bestiary/vex/numbers", json={"answer": "maybe"}).is_client_error
    kept = client.post("/api/bestiary/vex/numbers", json={"answer": "keep"})
    assert (kept.json(), bestiary.get("vex")["hp"]) == ({"not_kept": []}, 75)
    assert client.get("/api/moved").json() == {"creatures": []}


def test_the_builder_can_keep_the_old_numbers(page):
    page.goto("/creature/vex")
    expect(page.locator("#moved")).to_contain_text("HP 75 → 78")
    page.get_by_role("button", name="Keep the old numbers").click()
    expect(page.locator("#sheet [data-stat=hp]")).to_have_text("75")
    expect(page.locator("#state")).to_have_text("Saved")


def test_the_home_page_can_accept_the_new_numbers(page, bestiary):
    page.goto("/")
    expect(page.locator("#moved")).to_contain_text("gave +5 and now gives +8")
    with page.expect_navigation():
        page.get_by_role("button", name="Accept the new").click()
    assert (bestiary.get("vex")["hp"], bestiary.review("vex").moves) == (78, [])
