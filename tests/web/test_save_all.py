"""Many creatures are saved in one request: all of them once, or none."""

import pytest
from playwright.sync_api import expect

import foewright
from foewright.core import limits
from foewright.files import versioned_folder
from tests.web.driving import lose_next_answer, press, saved_ids
from tests.web.samples import TROLL_AND_WYVERN


def guard(name, level=1):
    return {"recipe": {"ruleset": "oed", "name": name, "level": level}}


def save_all(client, *creatures):
    return client.post("/api/save-all", json={"creatures": creatures})


@pytest.fixture
def ann(bestiary):
    return bestiary.save(foewright.build(guard("Ann")["recipe"]))._asdict()


def test_new_and_changed_creatures_are_answered_in_order(client, bestiary, ann):
    saved = save_all(client, guard("Bo"), guard("Ann", 3) | ann, guard("Bo")).json()["saved"]
    assert [each["id"] for each in saved] == ["bo", "ann", "bo-2"]
    assert all(bestiary.open(each["id"]).revision == each["revision"] for each in saved)
    assert bestiary.get("ann").recipe.level == 3


def test_a_mistake_or_a_stale_revision_saves_none(client, bestiary, ann):
    for last, status in ((guard("Cy", "x"), 422), (guard("Ann", 3) | {"id": "ann"}, 409)):
        answer = save_all(client, guard("Bo"), last)
        assert answer.status_code == status
        assert answer.json()["problems"][0]["path"][:2] == ["creatures", 1]
    assert saved_ids(bestiary) == ["ann"] and bestiary.open("ann").revision == ann["revision"]


def test_a_full_disk_undoes_the_changes_that_were_written(client, bestiary, ann, monkeypatch):
    write = versioned_folder.write_whole

    def fail_at_cy(path, *rest):
        if path.name == "cy.yaml":
            raise OSError(28, "No space left on device")
        write(path, *rest)

    monkeypatch.setattr(versioned_folder, "write_whole", fail_at_cy)
    assert save_all(client, guard("Ann", 3) | ann, guard("Bo"), guard("Cy")).status_code == 507
    assert saved_ids(bestiary) == ["ann"] and bestiary.open("ann").revision == ann["revision"]
    assert not bestiary.trash() and not bestiary.review("ann").moves


def test_only_each_recipe_has_the_limit_of_one(client):
    def tagged(count):
        return {"recipe": guard("Bo")["recipe"] | {"tags": ["a"] * count}}

    half = limits.VALUES_IN_RECIPE // 2
    assert save_all(client, tagged(half), tagged(half)).status_code == 200
    assert "limited to" in save_all(client, tagged(2 * half)).text


@pytest.mark.parametrize("button", ["Save all", "Open in builder: Bog Troll"])
def test_a_lost_answer_and_a_reload_make_no_twins(page, bestiary, button):
    page.goto("/paste")
    page.fill("#text", TROLL_AND_WYVERN)
    lose_next_answer(page, "**/api/save-all")
    press(page, "Save all")
    expect(page.locator(".toast")).to_contain_text("not answering")
    page.reload()
    expect(page.get_by_label("Saved: Bog Troll")).to_be_visible()
    press(page, button)
    expect(page.locator(".toast, #state")).to_contain_text("Saved")
    assert saved_ids(bestiary) == ["bog-troll", "crag-wyvern"]
    assert [len(bestiary.history(id)) for id in saved_ids(bestiary)] == [1, 1]


def test_one_that_changed_elsewhere_is_named_and_left_alone(page, bestiary):
    page.goto("/paste")
    page.fill("#text", TROLL_AND_WYVERN)
    press(page, "Save: Bog Troll")
    expect(page.get_by_label("Saved: Bog Troll")).to_be_visible()
    theirs = bestiary.save(foewright.rescale(bestiary.get("bog-troll"), 9).creature, "bog-troll")
    press(page, "Save all")
    expect(page.locator("dialog")).to_contain_text("Bog Troll has been changed")
    assert saved_ids(bestiary) == ["bog-troll"]
    press(page, "Save the others")
    expect(page.locator(".toast")).to_contain_text("1 of 2 are saved")
    assert saved_ids(bestiary) == ["bog-troll", "crag-wyvern"]
    assert bestiary.open("bog-troll").revision == theirs.revision
