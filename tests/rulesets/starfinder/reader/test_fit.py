"""The recipe is the simplest that fits, and prints what was pasted."""

from random import Random

import pytest

from benchmarks.reader import plain
from foewright.core.shapes import Pick
from foewright.operations.rescaling import rescale
from tests.rulesets.starfinder.reader.pastes import ADEPT, STALKER, changed, creature


def test_a_block_by_the_rules_needs_no_adjust_and_prints_as_it_was() -> None:
    one = creature(STALKER)
    assert (one.array, one.recipe.adjust, one.recipe.set_) == ("combatant", {}, {})
    assert Pick("extra hit points") in one.recipe.abilities
    assert str(one) == STALKER.strip()


def test_a_caster_keeps_its_class_gear_and_spells() -> None:
    one = creature(ADEPT)
    assert (one.class_, one.race, one.specialties) == ("mystic", "human", ("empath",))
    assert [each.weapon and each.weapon.name for each in one.strikes] == [
        "static arc pistol",
        "frag grenade II",
        "tactical baton",
    ]
    offense = plain(ADEPT).partition("Offense\n\n")[2].partition("\n\n")[0]
    assert offense in str(one)
    assert one.recipe.adjust == {}


@pytest.mark.parametrize(
    ("saves", "key", "value"),
    [
        ("Fort +7; Ref +4; Will +9", "swap_saves", ("ref", "will")),
        ("Fort +7; Ref +7; Will +4", "adjustments", "none"),
    ],
)
def test_saves_are_explained_by_a_choice(saves: str, key: str, value: object) -> None:
    recipe = creature(changed("Fort +7; Ref +7; Will +6", saves)).recipe
    assert (getattr(recipe, key), recipe.adjust) == (value, {})


@pytest.mark.parametrize(
    ("saves", "given"),
    [("Fort +8; Ref +8; Will +7", {}), ("Fort +10; Ref +7; Will +6", {"to": "fort"})],
)
def test_save_boost(saves: str, given: dict[str, str]) -> None:
    recipe = creature(changed("Fort +7; Ref +7; Will +6", saves)).recipe
    assert (Pick("save boost", given) in recipe.abilities, recipe.adjust) == (True, {})


def test_what_no_choice_explains_is_adjusted() -> None:
    text = changed("KAC 19", "KAC 22").replace("HP 84", "HP 72").replace("1d6+10 S", "1d6+8 S")
    assert creature(text).recipe.adjust == {"hp": 2, "kac": 3, "claw_damage": -2}


def test_dcs_that_are_off_together_are_one_adjust() -> None:
    assert creature(STALKER.replace("DC 13", "DC 14")).recipe.adjust == {"ability_dc": 1}


def test_a_trait_of_its_graft_that_the_block_lacks_is_left_out() -> None:
    one = creature(changed(", darkvision 60 ft.", ""))
    assert (one.recipe.without, "darkvision" in str(one)) == (("darkvision",), False)


def test_a_sense_of_its_own_replaces_its_graft_s() -> None:
    printed = str(creature(changed("(aquatic)", "(aquatic, earth)")))
    assert "Senses blindsense (scent) 30 ft., darkvision 60 ft.;" in printed


def test_a_specialty_is_never_invented() -> None:
    printed = str(creature(changed("empath", "static", ADEPT)))
    assert "connection (static)" in printed
    assert "akashic" not in printed


def test_a_dash_is_no_modifier() -> None:
    assert creature(changed("Con +2", "Con —")).stats["con"].value is None


def test_abilities_are_rules_and_not_only_text() -> None:
    one = creature(STALKER)
    defenses, breath = one.defenses, one.feature("breath weapon")
    assert (defenses.dr, defenses.dr_bypass, defenses.sr) == (5, "cold iron", 16)
    assert (defenses.fast_healing, defenses.resistances) == (3, {"fire": 5})
    assert (defenses.immunities, defenses.vulnerabilities) == ({"acid"}, {"sonic"})
    assert breath
    assert (str(breath.damage), breath.types, breath.dc) == ("6d6", ("acid",), 13)


def test_an_affliction_keeps_its_text() -> None:
    poison = "Type poison (injury); Save Fortitude DC 13 Track Dexterity"
    venom = creature(f"{STALKER}\nCreeper Venom\n{poison}").feature("Creeper Venom")
    assert venom
    assert (venom.dc, poison in str(creature(f"{STALKER}\nCreeper Venom\n{poison}"))) == (13, True)


def test_rescaling_moves_the_numbers_inside_its_abilities() -> None:
    # The combatant array at CR 8 has DC 16; a breath weapon has CR + 1 dice; SR is 11 + CR.
    printed = str(rescale(creature(STALKER), 8, Random(0)).creature)
    for words in ("9d6 A, Reflex DC 16", "rattle (DC 16)", "a DC 16 Will save", "SR 19"):
        assert words in printed


def test_rescaling_moves_the_caster_level_and_the_spell_attack() -> None:
    assert "(CL 7th; ranged +13)" in str(rescale(creature(ADEPT), 7, Random(0)).creature)
