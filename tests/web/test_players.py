"""The players' link shows a fight without its secrets, and opens nothing else."""

import re
from random import Random

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from foewright import combat
from foewright.fight import Fights
from foewright.web import app
from foewright.web.safety import Sharing

NUMBERS = {"eac": 31, "kac": 37, "attack": 29, "damage": "7d6"}
CALL = {"name": "call", "effects": [{"summon": {"name": "bat", "cr": 1, "hp": 3, **NUMBERS}}]}
LAIR = {
    "ruleset": "starfinder",
    "name": "The Vampire's crypt",
    "party": [{"name": "Hero"}],
    "foes": [{"name": "Vampire", "count": 2, "cr": 9, "hp": 4321, **NUMBERS, "actions": [CALL]}],
    "options": {"initiative": "foes"},
}
GM = {"Authorization": "Bearer the-gms-token"}


@pytest.fixture
def fight(bestiary):
    return Fights(bestiary).start(combat.load_encounter(LAIR), rng=Random(1))


@pytest.fixture
def shared(bestiary):
    workshop = app.create_app(bestiary, Sharing("table", "the-gms-token"))
    with TestClient(workshop, base_url="http://table", follow_redirects=False) as client:
        yield client


def as_gm(shared, fight, action, **body):
    answer = shared.post(f"/api/fights/{fight.id}/{action}", json=body, headers=GM)
    assert answer.status_code == 200, answer.text


def link_of(shared, fight):
    return shared.get(f"/api/fights/{fight.id}/players", headers=GM).json()["link"]


def names(shared, link):
    return [each["name"] for each in shared.get(f"{link}/state").json()["combatants"]]


def test_the_link_opens_no_other_route(shared, fight):
    link = link_of(shared, fight)
    token = link.rpartition("/")[2]
    assert shared.get(link).status_code == 200
    assert not shared.cookies
    routes = [(m, r.path) for each in app._ROUTERS for r in each.routes for m in r.methods]
    routes += [("GET", "/openapi.json"), ("GET", "/static/js/api.js"), ("POST", link)]
    assert len(routes) > 80
    ways = (
        {},
        {"params": {"token": token}},
        {"headers": {"Authorization": f"Bearer {token}", "Cookie": f"foewright-80={token}"}},
    )
    for method, path in routes:
        url = re.sub(r"{\w+(:\w+)?}", fight.id, path)
        refusal = 404 if path == "/players/{token}" else 401
        for way in ways:
            assert shared.request(method, url, **way).status_code == refusal, (method, path)
        assert shared.request(method, f"{link}/%2e%2e/%2e%2e{url}").status_code == 401


def test_it_shows_turns_conditions_and_wounds_in_words_and_nothing_more(shared, fight):
    link = link_of(shared, fight)
    as_gm(shared, fight, "hide", who="vamp", called="Pale man")
    fight.act("initiative")
    fight.act("damage", {"targets": ["Vampire 1"], "amount": 2500})
    fight.act("condition", {"who": "Vampire 1", "name": "shaken"})
    fight.act("attack", {"targets": ["Hero"], "with": "call"})
    rows = [
        ("Pale man 1", "foes", True, "badly hurt", ["shaken"]),
        ("Pale man 2", "foes", False, "unhurt", []),
        ("Pale man 1's bat", "foes", False, "unhurt", []),
        ("Hero", "party", False, "", []),
    ]
    keys = ("name", "side", "acting", "state", "conditions")
    combatants = [dict(zip(keys, row, strict=True)) for row in rows]
    assert shared.get(f"{link}/state").json() == {"stage": "Round 1", "combatants": combatants}
    for part in ("", "/state", "/style.css", "/script.js"):
        answer = shared.get(link + part)
        assert answer.status_code == 200
        assert not re.search("vampire|crypt|4321|7d6", answer.text, re.IGNORECASE)


def test_a_name_stays_hidden_through_undo_and_on_latecomers(shared, fight):
    link = link_of(shared, fight)
    fight.act("initiative")
    as_gm(shared, fight, "hide", who="Vampire 1")
    as_gm(shared, fight, "hide", who="Vampire 2", unseen=True)
    fight.go(0)
    fight.act("join", {"name": "Vampire"})
    assert names(shared, link) == ["Hero", "Unknown foe 1", "Unknown foe 3"]
    as_gm(shared, fight, "reveal", who="Vampire 2", only="presence")
    assert names(shared, link)[2] == "Unknown foe 2"
    as_gm(shared, fight, "reveal", who="Vampire")
    assert names(shared, link)[1:] == ["Vampire 1", "Vampire 2", "Vampire 3"]


def test_a_link_ends_when_it_is_replaced_or_its_fight_is_deleted(shared, fight, bestiary):
    old = link_of(shared, fight)
    as_gm(shared, fight, "players/renew")
    new = link_of(shared, fight)
    assert [shared.get(each).status_code for each in (old, new)] == [404, 200]
    shared.delete(f"/api/fights/{fight.id}", headers=GM)
    assert "crypt" not in shared.get(f"{new}/state").text
    assert Fights(bestiary).start(combat.load_encounter(LAIR)).id == fight.id
    assert shared.get(f"{new}/state").status_code == 404


def test_the_gm_hides_a_name_and_the_players_screen_follows_the_fight(new_device, fight):
    gm, phone = new_device(), new_device()
    gm.goto(f"/fight/{fight.id}")
    gm.click("#players")
    gm.get_by_label("What the players call Vampire 1").fill("<b>Pale man</b>")
    gm.get_by_label("Vampire 2 is unseen").check()
    phone.goto(gm.locator(".players-link").inner_text())
    expect(phone.locator("li > b")).to_have_text(["Hero", "<b>Pale man</b> 1"])
    fight.act("initiative")
    expect(phone.locator("#news")).to_have_text("<b>Pale man</b> 1's turn")


def test_the_answer_to_one_change_does_not_undo_the_next_on_screen(new_device, fight):
    gm, held = new_device(), []
    gm.goto(f"/fight/{fight.id}")
    gm.click("#players")
    gm.route("**/hide", lambda route: held.append(route))
    unseen = gm.get_by_label("Vampire 2 is unseen")
    gm.get_by_label("What the players call Vampire 1").fill("Pale man")
    unseen.check()
    while not held:
        gm.wait_for_timeout(10)
    with gm.expect_request("**/hide"):
        held[0].continue_()
    assert unseen.is_checked()
