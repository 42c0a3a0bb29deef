"""The schemas are written from Fantasy Statblocks 4.10.3 and Improved Initiative 3.11.8."""

import json
import re

import pytest
from hypothesis import given
from jsonschema import validate
from ruamel.yaml import YAML

from foewright import rulesets
from foewright.core.dice import Dice
from foewright.core.sheet import Line, Paragraph, plain
from foewright.files.recipes import creatures_in
from foewright.formats import render
from foewright.formats.trackers import numbered, traits
from tests.formats.readers import Page, from_markdown
from tests.formats.samples import HOSTILE_NAME, edited, markup, report, rolled, squeezed
from tests.formats.schemas import INTEGER, NAME, TEXT, array, exactly

games = pytest.mark.parametrize("game", rulesets.IDS)

STATBLOCK = exactly(
    {"layout": {"const": "Basic 5e Layout"}, "name": NAME, "subtype": TEXT}
    | dict.fromkeys(("ac", "hp", "modifier"), INTEGER),
    dict.fromkeys(("type", "ac_class", "hit_dice", "speed"), NAME)
    | dict.fromkeys(("traits", "actions"), array(exactly({"name": NAME, "desc": TEXT}))),
)
LISTING = exactly(
    {"Id": {"type": "string", "pattern": "^[^.]+$"}, "Name": NAME, "Player": {"const": ""}}
    | dict.fromkeys(("Version", "Path", "Source", "Type", "Challenge"), TEXT)
    | dict.fromkeys(("Description", "ImageURL"), TEXT)
    | dict.fromkeys(("HP", "AC"), exactly({"Value": INTEGER, "Notes": TEXT}))
    | {"Abilities": exactly(dict.fromkeys(("Str", "Dex", "Con", "Int", "Wis", "Cha"), INTEGER))}
    | {"InitiativeModifier": INTEGER}
    | dict.fromkeys(("Speed", "Senses", "Languages", "ConditionImmunities"), array(TEXT))
    | dict.fromkeys(("DamageVulnerabilities", "DamageResistances", "DamageImmunities"), array(TEXT))
    | dict.fromkeys(("Saves", "Skills"), array(exactly({"Name": NAME, "Modifier": INTEGER})))
    | dict.fromkeys(
        ("Traits", "Actions", "Reactions", "LegendaryActions"),
        array(exactly({"Name": NAME, "Content": TEXT})),
    )
)


def statblocks(creatures):
    note = render(creatures, "obsidian").data
    assert note.startswith("---\nstatblock: inline\n---\n")
    fences = re.findall(r"^```statblock\n(.*?)^```", note, re.MULTILINE | re.DOTALL)
    assert "[" not in "".join(fences), "the plugin would rewrite it before reading the YAML"
    return [YAML(typ="safe", pure=True).load(fence) for fence in fences]


def listings(creatures):
    library = json.loads(render(creatures, "improved-initiative").data)
    found = {name: each for name, each in library.items() if name.startswith("Creatures.")}
    assert [name.split(".")[-1] for name in found] == [each["Id"] for each in found.values()]
    return list(found.values())


@games
def test_statblocks_fit_the_plugin(game):
    creatures = [rolled(game, seed) for seed in range(5)]
    for creature, block in zip(creatures, statblocks(creatures), strict=True):
        validate(block, STATBLOCK)
        vitals = creature.ruleset.vitals(creature)
        assert (block["hp"], block["ac"]) == (vitals.hp, vitals.ac)
        assert len(block.get("actions", ())) == len(creature.attacks)
        for field in ("traits", "actions"):
            names = [each["name"] for each in block.get(field, ())]
            assert len(set(names)) == len(names)


@games
def test_listings_fit_the_tracker(game):
    creatures = [rolled(game, seed) for seed in range(5)]
    for creature, listing in zip(creatures, listings(creatures), strict=True):
        validate(listing, LISTING)
        from_dexterity = listing["Abilities"]["Dex"] // 2 - 5
        initiative = creature.ruleset.vitals(creature).initiative
        assert from_dexterity + listing["InitiativeModifier"] == initiative
        if rolled_for_hp := listing["HP"]["Notes"]:
            assert Dice.parse(rolled_for_hp).pools


def test_namesakes_never_replace_each_other():
    one, twin, foreign = (
        edited(rolled(game, seed), name="Dr. Rook")
        for game, seed in [("oed", 1), ("oed", 2), ("unbound", 1)]
    )
    ids = [each["Id"] for each in listings([one, twin, foreign])]
    assert len(set(ids)) == 3
    assert [listings([each])[0]["Id"] for each in (one, twin, foreign)] == ids
    assert len({each["Id"] for each in listings([one, one])}) == 2


@given(markup)
def test_markup_stays_text(text):
    creature = edited(rolled("oed"), name=HOSTILE_NAME + text.replace("\n", ""), loot=text)
    (block,), (listing,) = statblocks([creature]), listings([creature])
    for name in (block["name"], listing["Name"]):
        assert squeezed(name) == squeezed(Page(name).text) == squeezed(creature.name)
    assert "[[" not in block["name"] and "](" not in block["name"]
    for markdown in (
        next(each["desc"] for each in block["traits"] if each["name"] == "Loot"),
        next(each["Content"] for each in listing["Traits"] if each["Name"] == "Loot"),
    ):
        page = from_markdown(markdown)
        assert set(page.tags) <= {"p", "br"}
        assert squeezed(page.text) == squeezed(text)


def test_each_kind_of_block_becomes_a_trait():
    assert traits(report()) == [
        ("HP", "12; AC 14"),
        ("Profile", "Small beast"),
        ("Ember", "Casts spark.\nThen flees."),
        ("Powers", "Attack bite, Bonus +4\nAttack claw, Bonus +2\nwins 75%, losses 25%"),
        ("Wounds", "7"),
    ]


@games
def test_traits_lose_nothing_of_the_stat_block(game):
    sheet = rolled(game, 3).sheet()
    carried = " ".join(trait.text for trait in traits(sheet))
    for block in (block for section in sheet.sections for block in section.blocks):
        if isinstance(block, Line):
            assert all(plain(entry.value) in carried for entry in block.entries)
        elif isinstance(block, Paragraph):
            assert plain(block.text) in carried


def test_numbering_steps_over_a_name_that_is_taken():
    assert numbered(["Claw", "Claw (2)", "claw", "Bite"]) == [
        "Claw",
        "Claw (2)",
        "claw (3)",
        "Bite",
    ]


@pytest.mark.parametrize("name", ["obsidian", "improved-initiative"])
def test_a_note_on_what_is_lost_is_not_repeated(name):
    notes = render([rolled("starfinder")] * 3, name).notes
    assert len([note for note in notes if "EAC" in note]) == 1


def test_the_levels_of_a_spell_list_stay_under_its_heading():
    (mystic,) = creatures_in("{ruleset: starfinder, name: A, cr: 4, class: mystic, spells: [daze]}")
    assert "0 (at will)—daze" in dict(traits(mystic.sheet()))["Mystic Spells Known"]
