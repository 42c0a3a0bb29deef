"""Characters of the eight classes, and specials and classes in pasted entries."""

from random import Random

import pytest

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.shapes import dump, load
from foewright.operations.importing import read
from foewright.rulesets.adnd2e import RULESET
from foewright.rulesets.adnd2e.notation.specials import read_special, written
from foewright.rulesets.adnd2e.options import GeneratorOptions
from foewright.rulesets.adnd2e.tables.classes import CLASSES
from tests.rulesets.adnd2e.samples import monster


def character(class_, level, **fields):
    return monster(**{"class": class_, "hit_dice": level}, **fields)


@pytest.mark.parametrize(
    ("class_", "level", "thac0", "hp", "save_spell", "spells"),
    [
        ("fighter", 11, 10, 49 + 6, 10, 0),
        ("paladin", 9, 12, 49, 9, 1),
        ("ranger", 10, 11, 49 + 3, 11, 3),
        ("cleric", 7, 16, 31, 12, 9),
        ("druid", 4, 18, 18, 14, 5),
        ("mage", 12, 17, 25 + 2, 8, 21),
        ("thief", 5, 18, 17, 13, 0),
        ("bard", 4, 19, 14, 15, 3),
    ],
)
def test_a_class_and_a_level(class_, level, thac0, hp, save_spell, spells):
    built = character(class_, level)
    assert (built["thac0"], built["hp"], built["save_spell"]) == (thac0, hp, save_spell)
    assert (sum(each.number for each in built.spells), built.findings) == (spells, ())


def test_scores_armor_magic_and_a_specialty():
    scores = {"str": 18, "exceptional_strength": 76, "dex": 16, "con": 17}
    gear = {"armor": "chain", "shield": True, "weapons": "long sword +1, long bow"}
    built = character("fighter", 7, specialty="long sword", **scores, **gear)
    sword, bow = built.strikes
    assert (built["ac"], built["hp"], built["ac_ignoring_armor"]) == (2, 38 + 21, 8)
    assert (sword.bonus, str(sword.damage), str(sword.against_large)) == (4, "1d8+7", "1d12+7")
    assert (sword.in_two_rounds, sword.size, sword.letters) == (4, "M", "S")
    assert (bow.bonus, str(bow.damage), bow.in_two_rounds) == (1, "1d6", 4)


@pytest.mark.parametrize(
    ("class_", "fields", "bonuses"),
    [
        ("thief", {}, [-2, -4]),
        ("thief", {"dex": 17}, [0, -2]),
        ("ranger", {}, [0, 0]),
        ("ranger", {"armor": "chain"}, [-2, -4]),
    ],
)
def test_two_weapons(class_, fields, bonuses):
    weapons = ["long sword", {"name": "dagger", "off_hand": True}]
    (routine,) = character(class_, 3, weapons=weapons, **fields).routines
    assert [each.bonus for each in routine] == bonuses


@pytest.mark.parametrize(
    ("class_", "fields", "field"),
    [
        ("mage", {"armor": "leather"}, "armor"),
        ("cleric", {"weapons": "long sword"}, "weapons"),
        ("thief", {"specialty": "dagger"}, "specialty"),
        ("mage", {"spells": "fireball"}, "spells"),
    ],
)
def test_what_a_class_forbids_is_a_warning(class_, fields, field):
    assert [each.field for each in character(class_, 1, **fields).findings] == [field]


def test_a_level_is_a_whole_number():
    with pytest.raises(InputError, match="give a level"):
        character("mage", "4+1")


@pytest.mark.parametrize("class_", CLASSES)
def test_a_new_character_is_legal_and_rescales_there_and_back(class_):
    for seed in range(6):
        options = load(GeneratorOptions, {"class": class_})
        recipe = RULESET.generate(options, Random(seed), BUILT_IN)
        built = RULESET.build(load(type(recipe), dump(recipe)), BUILT_IN)
        assert (built.findings, built.facts["class"]) == ((), class_)
        higher = RULESET.rescale(recipe, "14", Random(0), BUILT_IN).recipe
        back = RULESET.rescale(higher, built.rating, Random(0), BUILT_IN).recipe
        assert str(RULESET.build(back, BUILT_IN)) == str(built)


@pytest.mark.parametrize(
    ("phrase", "special"),
    [
        ("Gaze turns to stone", {"name": "petrification", "with": "gaze"}),
        ("Paralyzation (2-8 turns)", {"name": "paralysis", "rounds": 50}),
        ("paralysis for 1d6+2 rounds", {"name": "paralysis", "rounds": "1d6+2"}),
        ("Energy drain (2 levels)", {"name": "energy drain", "amount": 2}),
        ("Poison sting (type E)", {"name": "poison", "with": "sting", "class": "E"}),
        ("venom (2-8; save at -2)", {"name": "poison", "damage": "2d4", "save_bonus": -2}),
        ("Swallow whole", {"name": "swallowing"}),
        ("Hug for 2-16", {"name": "constriction", "damage": "2d8"}),
        (
            "Breathes fire (60' cone, 4d8, 3/day)",
            {"name": "breath weapon", "damage": "4d8", "type": "fire", "range": 60}
            | {"area": "cone", "uses": 3},
        ),
        ("Regenerates 3 hp/round", {"name": "regeneration", "amount": 3}),
        ("+2 or better weapon to hit", {"name": "magic to hit", "amount": 2}),
        ("Immune to poison and cold", {"name": "immunity", "against": ["poison", "cold"]}),
    ],
)
def test_words_become_a_special_that_is_written_back_the_same(phrase, special):
    found = read_special(phrase, False, ["sting"], BUILT_IN)
    assert dump(found) == special
    assert read_special(written(found), False, ["sting"], BUILT_IN) == found


@pytest.mark.parametrize(
    "phrase", ["See below", "never surprised", "death throes", "50% magic resistance", "immune"]
)
def test_other_words_are_left_as_words(phrase):
    assert monster(special_attacks=[phrase]).unplayed == (phrase,)


def pasted(text, **hints):
    (imported,) = read(text, "adnd2e", hints).imported
    return imported


DRAKE = "Drake: AC 2; HD 8; THAC0 13; Dmg 2d8; SA Breath weapon, poison, see below; SD regeneration"


def test_an_import_asks_for_what_the_entry_omits():
    asked = " ".join(pasted(DRAKE).guesses)
    assert all(f"give the {h}" in asked for h in ("breath", "poison", "regeneration", "specials"))
    hints = {"breath": "6d8", "energy": "cold", "poison": "D", "regeneration": 2}
    creature = pasted(DRAKE, **hints, specials=["petrification (gaze)"]).creature
    assert [written(each) for each in creature.recipe.specials] == [
        "breath weapon (6d8 damage; cold)",
        "poison (class D)",
        "regeneration 2",
        "petrification (gaze)",
    ]
    assert "Breath weapon (guess)" in str(creature)


def test_a_pasted_npc_has_its_class_and_its_spells():
    imported = pasted(
        "Zed, M5: AC 9; hp 14; Dmg 1d4; Spells: 1st: sleep (x2), light, 3rd: fireball"
    )
    recipe = imported.creature.recipe
    assert (recipe.class_, recipe.spells) == ("mage", ("sleep", "sleep", "fireball"))
    assert (imported.creature["thac0"], imported.creature["save_spell"]) == (19, 12)
    assert "light" in imported.unread[0].text


def test_one_spell_too_many_is_counted_in_the_singular():
    (finding,) = character("mage", 2, spells=["fireball"]).findings
    assert "it has 1 spell of level 3, and room for 0" in str(finding)


def test_a_range_in_feet_ends_its_sentence_with_one_full_stop():
    text = " ".join(str(character("mage", 9, spells=["polymorph other", "produce flame"])).split())
    assert "135 ft. saves" in text and ".." not in text
