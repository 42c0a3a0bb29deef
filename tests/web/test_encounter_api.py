"""The API for suggesting and balancing foes, and for saved encounters that lack a member."""

import json

from foewright.files.recipes import creature_from
from tests.samples import cli

PARTY = {"ruleset": "starfinder", "party": [{"level": 5, "count": 4}]}
BANDIT = {"name": "Bandit", "level": 1, "ac": 6, "hp": 4, "attack": 1, "damage": "1d6"}


def save_creature(bestiary, name, cr, tags=()):
    recipe = {"ruleset": "starfinder", "name": name, "cr": cr, "tags": list(tags)}
    return bestiary.save(creature_from(recipe)).id


def test_suggesting_fills_a_budget_from_tagged_creatures(client, bestiary):
    save_creature(bestiary, "Raider", 3, ["pirate"])
    save_creature(bestiary, "Beetle", 3)
    body = {"encounter": PARTY, "difficulty": "challenging", "tags": ["pirate"], "seed": 1}
    answer = client.post("/api/suggest", json=body).json()
    # Challenging at level 5 is CR 6, or 2,400 XP: three foes of CR 3, at 800 XP each.
    assert answer["encounter"]["foes"] == [{"creature": "raider", "count": 3}]
    assert "100% of the budget" in answer["note"]


def test_a_refused_suggestion_names_its_field(client):
    for key, value in (("difficulty", "deadly"), ("source", "shop")):
        answer = client.post("/api/suggest", json={"encounter": PARTY, key: value})
        assert answer.status_code == 422
        assert [each["path"] for each in answer.json()["problems"]] == [[key]]


def test_the_route_and_the_command_balance_alike_by_default(client):
    fight = {"ruleset": "oed", "party": [{"class": "fighter", "level": 3}], "foes": [BANDIT]}
    answer = client.post("/api/balance", json={"encounter": fight, "seed": 1}).json()["result"]
    printed = cli("simulate", "-", "--balance", "--seed", 1, "-f", "json", input=json.dumps(fight))
    assert answer == json.loads(printed.stdout)
    assert answer["wanted"] == 0.5


def test_an_encounter_opens_after_its_creature_and_party_are_deleted(client, bestiary):
    raider = save_creature(bestiary, "Raider", 3)
    client.post("/api/saved/parties", json={"encounter": PARTY | {"name": "Crew"}})
    raid = {"ruleset": "starfinder", "name": "Raid", "party": "crew", "foes": [raider]}
    client.post("/api/saved/encounters", json={"encounter": raid})
    client.delete("/api/saved/parties/crew")
    bestiary.delete(raider)
    opened = client.get("/api/saved/encounters/raid").json()
    assert opened["encounter"]["foes"] == [{"creature": "raider"}]
    assert [(each["id"], each["restorable"]) for each in opened["missing"]] == [
        ("crew", True),
        ("raider", True),
    ]
