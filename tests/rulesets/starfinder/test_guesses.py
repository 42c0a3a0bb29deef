"""Whatever a stat block prints for a field is accepted in that field."""

from pathlib import Path
from random import Random

import pytest

import foewright
from foewright.core.sheet import Line, plain
from foewright.files.recipes import creature_from, creatures_in
from tests.rulesets.starfinder.test_recipes import reread

PRINTS = {
    "Printed numbers": [
        "Init +6; Perception +12",
        "HP 55\nEAC 15; KAC 19\nFort +8; Ref +3; Will +2; +4 vs. fear",
    ],
    "Type line": ["CR 3\nXP 800\nCE Large magical beast (extraplanar, fire)"],
    "XP alone": ["CR 5", "Speed 20 ft., swim 30 ft."],
    "Flier": ["Speed fly 60 ft. (Su, perfect)"],
    "Modes as keys": ["Speed 40 ft., burrow 20 ft., swim 30 ft."],
    "Speeds as a mapping": ["Speed 20 ft., fly 50 ft."],
    "Melee and ranged": [
        "Melee tactical doshko +13 (1d12+10 P)",
        "Ranged corona laser rifle +10 (2d6+5 F; critical burn 1d6) or frag grenade II +10 "
        "(explode [15 ft., 2d6 P, DC 14])",
    ],
    "Bare melee and ranged": ["Melee bite +11 (1d6+7 P) or claw +11", "Ranged spine +8"],
    "Printed multiattack": [
        "Melee bite +21 (2d10+15 P plus grab) or claw +21 (2d8+15 S)",
        "Multiattack bite +15 (1d10+15 P), 2 claws +15 (1d8+15 S)",
    ],
    "Attack as a mapping": ["Melee tentacle +12 (1d6+7 B)"],
    "Modifiers as keys": ["construct (magical)", "Str +4; Dex +2; Con —; Int -2"],
    "Modifier line": [
        "EAC 13; KAC 17\nFort +5; Ref +4; Will +7",
        "Str +4; Dex +2; Con —; Int -1; Wis +0; Cha +1",
    ],
    "Printed skills": ["Skills Athletics +10 (+18 to climb), Profession (pilot) +10, Stealth +15"],
    "Defenses": [
        "DR 10/good; Immunities fire, poison; Resistances acid 10, cold 10; SR 19",
        "Space 10 ft.; Reach 10 ft. (15 ft. with tail)",
    ],
    "Printed abilities": [
        "frightful presence (60 ft., DC 14)",
        "breath weapon (30-ft. cone, 8d6 C, Reflex DC 16 half, usable every 1d4 rounds)",
        "trample (2d8+13 B, DC 18)",
    ],
    "Abilities of its own": [
        "Acid Blood (Ex) Any creature",
        "Offensive Abilities ink cloud (20-ft. radius, blinded 1 round, Fortitude DC 13)",
        "wall walker",
    ],
    "Diseased": ["plus rust lung", "Rust Lung Type disease; Save Fortitude DC 12; Track physical"],
    "Spells known": ["2nd (3/day)—hold person (DC 18), mystic cure", "Connection empath"],
    "Spell-like": ["1/day—hold person (DC 16)", "At will—daze"],
    "Spells with DCs": ["overheat (DC 17)", "Languages Common, Vesk; telepathy 30 ft."],
    "Cinder Runner": ["CR 1", "Resistances fire 5"],
    "Cinder Veteran": ["CR 4", "(ysoki)", "HP 50", "Resistances fire 5", "flame pistol +9"],
}


def test_recipes_typed_from_guesswork_print_what_was_typed():
    creatures = creatures_in(Path(__file__).with_name("guesses.yaml").read_text("utf-8"))
    assert [each.name for each in creatures] == list(PRINTS)
    for creature in creatures:
        for words in PRINTS[creature.name]:
            assert words in str(creature)
        assert str(reread(creature)) == str(creature)


#: The entries that hold no ability, and so print alike whatever the grafts are.
FED_BACK = {
    *("XP", "Init", "Perception", "HP", "EAC", "KAC", "Fort", "Ref", "Will", "Speed", "Melee"),
    *("Ranged", "Multiattack", "Space", "Reach", "Str", "Dex", "Con", "Int", "Wis", "Cha"),
    *("Skills", "Languages", "Environment", "Organization", "DR", "SR", "Resistances"),
}


def entries(creature):
    """Each labelled entry of its stat block, as printed."""
    lines = (each for part in creature.sheet().sections for each in part.blocks)
    pairs = (pair for each in lines if isinstance(each, Line) for pair in each.entries)
    return {label: plain(value) for label, value in pairs if label in FED_BACK}


@pytest.mark.parametrize("seed", range(40))
def test_printed_entries_typed_as_keys_print_the_same(seed):
    cr = Random(seed).choice(["1/2", 2, 5, 9, 14, 20])
    printed = entries(foewright.generate("starfinder", seed=seed, cr=cr))
    typed = creature_from({"ruleset": "starfinder", "name": "Copy", "type": "fey", **printed})
    assert printed.items() <= entries(typed).items()


@pytest.mark.parametrize("seed", range(20))
def test_printed_spells_and_abilities_typed_back_print_the_same(seed):
    source = foewright.generate("starfinder", seed=seed, cr=3 + seed // 2, array="spellcaster")
    lines = str(source).splitlines()
    rows = [each for each in lines if each[0:1].isdecimal() and ")—" in each]
    listed = [plain(each) for n in ("aura", "offensive") for each in source.lines.get(n, ())]
    keys = {"name": "Copy", "cr": source.rating, "array": "spellcaster", "abilities": listed}
    typed = creature_from({"ruleset": "starfinder", **keys, "spells": " ".join(rows) or None})
    for words in listed:
        assert words in str(typed)
    for row in rows:
        label, spells = row.split("—")
        (copied,) = [each for each in str(typed).splitlines() if each.startswith(label)]
        assert all(spell in copied for spell in spells.split(", "))


def test_an_ability_of_ones_own_may_share_its_name_with_a_listed_one():
    own = {"text": "It bursts for {damage}.", "dice": "3d6", "damage": "fire", "save": "Reflex"}
    keys = {"name": "Bomb", "cr": 3, "abilities": [{"ferocity": own}]}
    creature = reread(creature_from({"ruleset": "starfinder", **keys}))
    assert "Offensive Abilities ferocity (3d6 F, Reflex DC 12)" in str(creature)


def test_a_mechanic_takes_a_drone_by_its_chassis():
    keys = {"name": "Sprocket", "cr": 5, "class": "mechanic", "drone": "hover"}
    creature = reread(creature_from({"ruleset": "starfinder", **keys}))
    assert creature.specialties == ("drone",) and "drone (hover)" in str(creature)
