import json
import time

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foewright import rulesets
from foewright.core.procedure import procedures_of
from tests.web.samples import DUEL, PASTE, SAMPLES, recipe_of

MAUD = recipe_of("oed")


@pytest.mark.parametrize("game", SAMPLES)
def test_builds_a_recipe(client, game):
    (creature,) = client.post("/api/build", json={"recipe": recipe_of(game)}).json()
    assert creature["stats"][SAMPLES[game].stat] == SAMPLES[game].value


def test_every_mistake_comes_with_its_path(client):
    answer = client.post(
        "/api/build", json={"recipe": MAUD | {"level": "x", "hit_rolls": [1, "y"]}}
    )
    assert answer.status_code == 422
    assert [each["path"] for each in answer.json()["problems"]] == [["level"], ["hit_rolls", 1]]


@pytest.mark.parametrize("game", rulesets.IDS)
def test_a_seed_repeats_a_roll(client, game):
    def roll(seed):
        return client.post(f"/api/rulesets/{game}/new", json={"seed": seed, "count": 3}).json()

    assert len(roll(1)) == 3 and roll(1) == roll(1) != roll(2)


def test_rerolling_keeps_what_is_locked(client):
    body = {"recipe": MAUD, "locked": ["level", "class"], "seed": 1}
    recipe = client.post("/api/reroll", json=body).json()["recipe"]
    assert (recipe["level"], recipe["class"]) == (2, "fighter")
    assert recipe["name"] != MAUD["name"]


def test_a_stale_save_is_refused_and_kept(client):
    saved = client.post("/api/bestiary", json={"recipe": MAUD}).json()
    url = f"/api/bestiary/{saved['id']}"

    def save(loot, **revision):
        return client.put(url, json={"recipe": MAUD | {"loot": loot}, **revision}).status_code

    assert save("first", revision=saved["revision"]) == 200
    assert save("second", revision=saved["revision"]) == 409
    assert save("third") == 422
    assert client.get(url).json()["recipe"]["loot"] == "first"
    assert client.get(f"{url}/history/3").json()["recipe"]["loot"] == "second"


def test_a_players_export_has_no_tactics(client):
    body = {"recipes": [MAUD | {"tactics": "Flees at dawn"}], "format": "text"}
    assert "Flees at dawn" in client.post("/api/export", json=body).text
    handout = client.post("/api/export", json=body | {"players": True})
    assert "Maud Tanner" in handout.text and "Flees" not in handout.text
    assert "maud-tanner.handout.txt" in handout.headers["content-disposition"]


def test_import_accounts_for_the_prose(client):
    answer = client.post("/api/import", json={"text": PASTE}).json()
    assert answer["creatures"][0]["stats"]["hp"] == 31
    assert [line["number"] for line in answer["outside"]] == [1]


def test_odds_are_exact(client):
    odds = client.post("/api/odds", json={"dice": "2d6"}).json()["result"]["odds"]
    assert odds["7"] == pytest.approx(1 / 6)


def test_an_even_duel_is_won_half_the_time(client):
    answer = client.post("/api/simulate", json={"encounter": DUEL, "fights": 40_000, "seed": 1})
    assert answer.json()["result"]["party_wins"] == pytest.approx(0.5, abs=0.01)


def test_hanging_up_cancels_a_simulation(address):
    crowd = [each | {"count": 200, "hp": 200} for each in DUEL["party"]]
    body = {"encounter": DUEL | {"party": crowd, "foes": crowd}, "fights": 10_000_000}
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
        with pytest.raises(httpx.ReadTimeout):
            client.post("/api/simulate?ticket=a", json=body, timeout=0.5)
        # Left alone it would run for hours.
        for _ in range(1200):
            if client.get("/encounter/progress/a").json() is None:
                return
            time.sleep(0.1)
    pytest.fail("the simulation is still running")


def test_an_encounter_follows_its_saved_party(client):
    party = {"ruleset": "oed", "name": "Tuesday", "party": DUEL["party"]}
    party_id = client.post("/api/saved/parties", json={"encounter": party}).json()["id"]
    saved = client.post("/api/saved/encounters", json={"encounter": DUEL | {"party": party_id}})
    opened = client.get(f"/api/saved/encounters/{saved.json()['id']}").json()
    assert (opened["party_name"], opened["encounter"]["party"][0]["name"]) == ("tuesday", "Left")
    assert client.post("/api/saved/parties", json={"encounter": DUEL}).status_code == 422


def test_a_json_file_refuses_comments_that_it_would_lose(client, home):
    home.mkdir()
    (home / "maud.json").write_text(json.dumps(MAUD))
    revision = client.get("/api/bestiary/maud").json()["revision"]
    body = {"recipe": MAUD, "revision": revision, "yaml": "name: Maud  # the miller"}
    assert "cannot hold comments" in client.put("/api/bestiary/maud", json=body).text


def test_openapi_describes_each_procedure(client):
    paths = client.get("/openapi.json").json()["paths"]
    for game in rulesets.all_rulesets():
        for name in ("new", *(each.name for each in procedures_of(game))):
            body = paths[f"/api/rulesets/{game.id}/{name}"]["post"]["requestBody"]
            assert "seed" in body["content"]["application/json"]["schema"]["properties"]


def test_a_browser_gets_a_page_for_a_refusal(client):
    answer = client.get("/creature/<b>", headers={"accept": "text/html"})
    assert answer.status_code == 404 and "&lt;b&gt;" in answer.text


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


def test_no_body_gives_a_server_error(client):
    saved = client.post("/api/bestiary", json={"recipe": MAUD}).json()
    sound = {"recipe": MAUD, "recipes": [MAUD], "encounter": DUEL, "format": "text", "to": 3}
    sound |= {"text": PASTE, "dice": "2d6", "fights": 10, "revision": saved["revision"]}
    routes = []
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method, operation in methods.items():
            content = operation.get("requestBody", {}).get("content", {})
            keys = content.get("application/json", {}).get("schema", {}).get("properties")
            if keys and path not in ("/api/balance", "/api/suggest", "/api/evening"):
                url = path.replace("{id}", saved["id"]).replace("{kind}", "encounters")
                routes.append((method, url, sorted(keys)))

    @settings(max_examples=250)
    @given(st.sampled_from(routes), st.data())
    def check(route, data):
        method, url, keys = route
        body = {key: sound[key] for key in keys if key in sound}
        key, value = data.draw(st.sampled_from(keys)), data.draw(_VALUES)
        if isinstance(body.get(key), dict):
            value = body[key] | {data.draw(st.sampled_from(sorted(body[key]))): value}
        answer = client.request(method, url, content=json.dumps(body | {key: value}))
        assert answer.is_success or answer.json()["problems"]

    check()
