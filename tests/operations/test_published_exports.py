"""Published Foundry actors import with the numbers that they store, or that their rules give."""

import csv
import json

import foewright
from foewright.combat.characters import character_report
from tests.reference import reference

STATS = ("level", "hp", "stamina", "rp", "eac", "kac", "fort", "ref", "will", "init")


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
    lines = reference("corpus/characters/foundry-pregens.jsonl.gz").splitlines()
    actors = {json.loads(line)["name"]: line for line in lines}
    rows = list(csv.DictReader(reference("corpus/characters/pregens.csv").splitlines()))
    assert rows
    for row in rows:
        (character,) = foewright.read(actors[row["name"]]).characters
        stats = character_report(character).data["stats"]
        expected = {key: int(row[key]) for key in STATS if row[key]}
        assert {key: stats[key] for key in expected} == expected, row["name"]
