"""The line for each spell, ability and condition: on the spans, and printed under the block."""

import pytest
from click.testing import CliRunner

import foewright
from foewright import rulesets
from foewright.cli import main
from foewright.core.glossary import annotated_sheet, with_glossary
from foewright.core.plaintext import plain_text

MYSTIC = {
    "ruleset": "starfinder",
    "name": "Seer",
    "cr": 5,
    "array": "spellcaster",
    "type": "humanoid",
    "class": "mystic",
    "spells": ["hold person"],
    "description": "It would never hold person or beast against its will.",
}


def exported(creature, format, **options):
    return foewright.export(creature, format, **options).data


@pytest.mark.parametrize("game", rulesets.IDS)
def test_the_block_itself_is_the_same_with_lines_or_without(game):
    for seed in range(12):
        creature = foewright.generate(game, seed=seed)
        assert plain_text(annotated_sheet(creature)) == str(creature)
        assert str(with_glossary(creature)).startswith(str(creature).rstrip())


@pytest.mark.parametrize("format", ["text", "markdown", "html", "homebrewery", "obsidian"])
def test_the_switch_prints_a_spell_and_the_condition_that_it_imposes(format):
    seer = foewright.build(MYSTIC)
    printed = exported(seer, format, glossary=True)
    assert "Hold person" in printed
    assert "Paralyzed" in printed
    assert "Glossary".lower() not in exported(seer, format).lower()


def test_a_line_has_the_creatures_own_dc_and_the_gms_prose_has_none():
    page = exported(foewright.build(MYSTIC), "html")
    (line,) = [each for each in page.split('data-line="')[1:] if "<i>hold person</i>" in each]
    # The spellcaster array gives CR 5 a base spell DC of 15, and this is a 2nd-level spell.
    assert "Will DC 17" in line.split('">')[0]
    assert "It would never hold person or beast" in page


def test_a_line_stays_text():
    action = {"name": "gnaw", "uses": 1, "effects": [{"damage": 3}], "note": '"><b onclick=x>'}
    creature = foewright.build(MYSTIC | {"actions": [action], "gear": ["gnaw"]})
    page = exported(creature, "html", glossary=True)
    assert "&quot;&gt;&lt;b onclick=x&gt;" in page
    assert "<b onclick" not in page


def test_the_flag():
    command = ["new", "oed", "--class", "wizard", "--level", "3", "--seed", "1", "--glossary"]
    assert "GLOSSARY" in CliRunner().invoke(main, command).stdout
