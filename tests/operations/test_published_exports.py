"""Published actors and characters import with the numbers that they store or their rules give."""

import csv
import json
import re

import pytest

import foewright
from foewright.combat.characters import character_report
from tests.reference import reference

STATS = ("level", "hp", "stamina", "rp", "eac", "kac", "fort", "ref", "will", "init")
PLAIN_DICE = re.compile(r"[0-9]+d[0-9]+(?:[-+][0-9]+)?")


def pregens():
    """Each row of expected numbers, with the character that its actor gives."""
    lines = reference("corpus/characters/foundry-pregens.jsonl.gz").splitlines()
    actors = {json.loads(line)["name"]: line for line in lines}
    rows = list(csv.DictReader(reference("corpus/characters/pregens.csv").splitlines()))
    assert rows
    return [(row, *foewright.read(actors[row["name"]]).characters) for row in rows]


def attacks_of(character):
    attacks = character_report(character).data["attacks"]
    return {each["name"].lower(): (each["bonus"], each["damage"]) for each in attacks}


def test_npcs_keep_their_stored_numbers():
    lines = reference("corpus/foundry-npcs.jsonl.gz").splitlines()
    wrong = []
    for line in lines:
        stored = json.loads(line)["system"]["attributes"]
        expected = {key: stored[key]["base"] for key in ("eac", "kac", "fort", "will")}
        expected |= {"ref": stored["reflex"]["base"], "hp": stored["hp"]["max"]}
        (creature,) = foewright.read(line).creatures
        if {key: creature[key] for key in expected} != expected:
            wrong.append(creature.name)
    assert len(wrong) <= 0.02 * len(lines), wrong


def test_characters_get_the_numbers_that_their_rules_give():
    for row, character in pregens():
        stats = character_report(character).data["stats"]
        expected = {key: int(row[key]) for key in STATS if row[key]}
        assert {key: stats[key] for key in expected} == expected, row["name"]


def test_npcs_keep_their_stored_attacks():
    lines, checked, wrong = reference("corpus/foundry-npcs.jsonl.gz").splitlines(), 0, []
    for line in lines:
        (creature,) = foewright.read(line).creatures
        found = {(each.bonus, each.damage) for each in creature.attacks}
        for item in json.loads(line)["items"]:
            system = item["system"]
            if item["type"] != "weapon" or system["actionType"] not in ("mwak", "rwak"):
                continue
            parts = system["damage"]["parts"]
            damage = parts[0]["formula"].replace(" ", "") if parts else ""
            if system["attackBonus"] and PLAIN_DICE.fullmatch(damage):  # with no bonus it is loot
                checked += 1
                if (system["attackBonus"], damage.removesuffix("+0")) not in found:
                    wrong.append(
                        (creature.name, item["name"], system["attackBonus"], damage, found)
                    )
    assert checked > len(lines) and not wrong


def test_characters_get_the_attacks_that_their_rules_give():
    for row, character in pregens():
        weapons = (each.split("|") for each in row["weapons"].split("; "))
        expected = {name.lower(): (int(bonus), hit.split()[0]) for name, bonus, hit in weapons}
        assert attacks_of(character) == expected, row["name"]


@pytest.mark.parametrize(
    ("file", "stats", "weapon", "attack"),
    [
        ("1.6-operative-1", (1, 8, 6, 4, 14, 15, 0, 5, 2, 4), "pulsecaster pistol", (3, "1d4")),
        (
            "1.8-mechanic-7",
            (7, 46, 56, 9, 17, 19, 6, 6, 3, 5),
            "dragon rifle, wyrmling",
            (7, "1d8+7"),
        ),
    ],
)
def test_hephaistos_characters_keep_their_exported_numbers(file, stats, weapon, attack):
    (character,) = foewright.read(reference(f"corpus/characters/hephaistos-{file}.json")).characters
    assert character_report(character).data["stats"] == dict(zip(STATS, stats, strict=True))
    assert attacks_of(character)[weapon] == attack
