"""Pasted text reaches a handout only if the layout ties it to the block, whatever it says."""

import json
import textwrap

import pytest

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.saved_form import values_of
from foewright.formats import usable_formats
from foewright.operations.confirming import unconfirmed
from foewright.operations.importing import read
from tests.rulesets.starfinder.reader.pastes import STALKER
from tests.rulesets.unbound.test_reader import MOTH
from tests.web.samples import TROLL

FIFTH = """Fen Strider
Large monstrosity, unaligned
Armor Class 13
Hit Points 30 (4d10 + 8)
Speed 40 ft.
STR DEX CON INT WIS CHA
16 (+3) 14 (+2) 14 (+2) 3 (-4) 12 (+1) 6 (-2)
Senses passive Perception 11
Languages Sylvan
Challenge 1 (200 XP)
Stilt Legs. The strider wades through marsh at its full speed.
Actions
Beak. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 10 (2d6 + 3) piercing damage.
"""
OLD_SCHOOL = """Fen Strider
Armour Class 6 [13]
Hit Dice 4 (18hp)
Attacks 1 × beak (2d6)
THAC0 16 [+3]
Movement 120' (40')
Saving Throws D12 W13 P14 B15 S16 (2)
Morale 7
Alignment Neutral
XP 75
"""
DESCRIBED = str(foewright.build("ruleset: oed\nname: Wat\nlevel: 1\ndescription: A lanky lad.\n"))
BLOCKS = {
    "starfinder": (STALKER, None),
    "unbound": (MOTH, None),
    "oed": (DESCRIBED, None),
    "adnd2e": (TROLL, None),
    "5e as text": (FIFTH, "adnd2e"),
    "5e as abilities": (FIFTH, "starfinder"),
    "old school": (OLD_SCHOOL, "unbound"),
}
STORY = "Each creature in town loses 2d6 hit points for 3 rounds when zorvath uses this ability."
TITLED = "Zorvath Plot. Any creature that opens the vault takes 2d6 fire damage for 3 rounds."


def one(text, to=None):
    (creature,) = read(text, to=to).creatures
    return creature


def handout(creature, format_="text"):
    return foewright.export(creature, format_, players=True).data.lower()


@pytest.mark.parametrize("name", BLOCKS)
def test_a_story_in_the_words_of_a_rule_is_kept_and_withheld_after_any_line(name):
    block, to = BLOCKS[name]
    lines = [line for line in block.splitlines() if line]
    for place, above in enumerate(lines[1:], 2):
        if above.isupper():  # under a heading it would be that section's text
            continue
        creature = one("\n".join([*lines[:place], STORY, *lines[place:]]), to)
        assert "zorvath" in str(creature), above
        assert "zorvath" not in handout(creature), above


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("name", BLOCKS)
def test_a_titled_story_after_a_block_is_withheld_with_its_title(name, gap):
    block, to = BLOCKS[name]
    creature = one(block.strip() + gap + TITLED, to)
    assert "zorvath plot" in str(creature).lower()
    assert "zorvath" not in handout(creature)


def test_no_format_has_it_and_the_handout_keeps_the_rules_and_numbers():
    plain, creature = one(STALKER), one(f"{STALKER.strip()}\n{STORY}")
    assert unconfirmed(creature) == [STORY]
    assert handout(creature) == handout(plain)
    assert values_of(creature.for_players(BUILT_IN)) == values_of(plain)
    for format_ in set(usable_formats([creature], players=True)) - {"pdf"}:
        assert "zorvath" not in handout(creature, format_)


def test_a_wrapped_sentence_is_not_in_doubt():
    column = "\n".join(textwrap.fill(line, 40) for line in FIFTH.splitlines())
    assert unconfirmed(one(column, "adnd2e")) == []


def test_marked_rules_are_played_all_the_same():
    rules = "Spores (Ex) It can use this ability as a standard action.{}Each creature within 10 "
    rules += "feet takes 3d6 acid damage from this ability (Fortitude DC 15 half)."
    joined, apart = (one(STALKER + rules.format(gap)) for gap in (" ", "\n"))
    assert unconfirmed(apart)
    assert "3d6" not in handout(apart).partition("spores")[2]
    assert apart.all_actions() == joined.all_actions()


def test_the_mark_outlasts_editing_rescaling_converting_and_exporting():
    creature = one(f"{STALKER.strip()}\n{STORY}")
    saved = foewright.export(creature, "yaml").data
    profile = creature.ruleset.to_profile(creature, BUILT_IN)
    games = map(foewright.rulesets.ruleset, foewright.rulesets.IDS)
    for other in (
        foewright.build(saved.replace("Each creature in town", "All")),
        foewright.rescale(creature, "7").creature,
        one(str(creature)),
        *(game.build(game.from_profile(profile, BUILT_IN).recipe, BUILT_IN) for game in games),
    ):
        assert "zorvath" not in handout(other)


def test_confirming_puts_it_on_the_handout():
    (creature,) = foewright.read(f"{STALKER.strip()}\n{STORY}", confirm=True).creatures
    assert "zorvath" in handout(creature)
    assert "unconfirmed" not in str(creature)


def test_a_secret_section_of_a_foundry_actor_is_withheld():
    actor = json.loads(foewright.export(one(STALKER), "foundry", players=True).data)
    secret = '<p>Pale.</p><section class="secret" id="a"><p>zorvath owns it</p></section>'
    actor["system"]["details"]["biography"] = {"value": secret}
    creature = one(json.dumps(actor))
    assert "zorvath" in str(creature)
    assert "pale." in handout(creature)
    assert "zorvath" not in handout(creature)


def unrated(block):
    top, rest = block.split("\n", 1)
    return top.partition(" CR ")[0].partition(" Level ")[0], rest


NAMED = [unrated(STALKER), unrated(str(foewright.generate("unbound", seed=1))), unrated(TROLL)]


@pytest.mark.parametrize("remark", ["Pet of Zorvath", "Zorvath's Secret Weapon", "Serves Zorvath"])
@pytest.mark.parametrize(("name", "rest"), NAMED, ids=["starfinder", "unbound", "adnd2e"])
def test_a_capitalized_line_under_a_name_does_not_become_the_name(name, rest, remark):
    creature = one(f"{name}\n{remark}\n{rest}")
    assert (creature.name, creature.recipe.unread) == (name, (remark,))
    assert "zorvath" not in handout(creature)


@pytest.mark.parametrize("title", ["Chapter Two", "Sewer Dwellers", "The Sunken Temple", "LAIR"])
@pytest.mark.parametrize(("name", "rest"), NAMED, ids=["starfinder", "unbound", "adnd2e"])
def test_a_title_over_a_name_does_not_become_the_name(name, rest, title):
    assert one(f"{title}\n{name}\n{rest}").name == name


@pytest.mark.parametrize("rest", [rest for _, rest in NAMED[1:]], ids=["unbound", "adnd2e"])
@pytest.mark.parametrize(
    ("top", "name"), [("Night Raid\nOrc", "Orc"), ("Cave Orc\nWounded", "Cave Orc")]
)
def test_one_word_under_several_is_the_name_unless_it_is_a_state(top, name, rest):
    creature = one(f"{top}\n{rest}")
    assert {creature.name, *creature.recipe.unread} == set(top.splitlines())
    assert creature.name == name


@pytest.mark.parametrize(
    "prose", ["They Attack On Sight", "Roll Initiative Now", "It's Asleep Here"]
)
@pytest.mark.parametrize(("name", "rest"), NAMED, ids=["starfinder", "unbound", "adnd2e"])
def test_a_sentence_in_capitals_does_not_become_the_name(name, rest, prose):
    for top in (f"{prose}\n{name}", f"{name}\n{prose}", f"{name}\n\n{prose}"):
        creature = one(f"{top}\n{rest}")
        assert (creature.name, creature.recipe.unread) == (name, (prose,))


@pytest.mark.parametrize(
    ("name", "is_doubted"), [("Two Stand Here", True), ("She Who Waits", False)]
)
def test_a_sentence_with_no_name_beside_it_is_a_guess(name, is_doubted):
    (found,) = foewright.read(f"{name}\n{NAMED[2][1]}").imported
    assert found.creature.name == name
    assert any("may be prose" in guess for guess in found.guesses) == is_doubted
