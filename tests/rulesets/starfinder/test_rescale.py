from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.operations.rescaling import without_stale_priorities
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.catalogues.equipment import WEAPONS
from foewright.rulesets.starfinder.rescale.models import weapon_at
from foewright.rulesets.starfinder.tables.terms import CRS
from tests.rulesets.starfinder.samples import line, make, numbers, warnings
from tests.rulesets.starfinder.test_generate import rolled
from tests.rulesets.starfinder.test_recipes import RECIPES, reread


def rescaled(creature, cr):
    recipe, unmoved = RULESET.rescale(creature.recipe, str(cr), Random(0), BUILT_IN)
    return without_stale_priorities(RULESET.build(recipe, BUILT_IN), BUILT_IN), unmoved


def test_numbers_move_and_departures_stay():
    creature = make(
        5, abilities=["breath weapon"], adjust={"eac": 1}, modifiers={"str": 6, "cha": -2}
    )
    higher, unmoved = rescaled(creature, 10)
    assert numbers(higher, "hp eac str cha") == (165, 24, 9, -2)
    assert "11d6 F, Reflex DC 17" in str(higher) and unmoved == ()


def test_gear_moves_with_its_adjustments():
    creature = make(
        1,
        race="human",
        attacks="azimuth laser pistol",
        armor="estex suit I",
        gear="azimuth laser pistol with 2 batteries",
        adjust={"azimuth laser pistol attack": 1},
    )
    higher, _ = rescaled(creature, 13)
    assert line(higher, "Ranged") == "perihelion laser pistol +27 (4d4+13 F; critical burn 2d4)"
    assert line(higher, "Gear") == "estex suit IV, perihelion laser pistol with 2 batteries"


def test_own_dice_keep_their_proportion():
    creature = make(5, attacks=[{"name": "maul", "dice": "2d6"}])  # twice the array's 1d6
    assert rescaled(creature, 14)[0].attacks[0].damage == "16d6+22"  # twice 8d6


def test_picks_and_spells_move():
    creature = make(2, class_="technomancer", picks=["quick scan"], spells=None)
    higher, _ = rescaled(creature, 5)
    assert [pick.name for pick in higher.recipe.picks] == ["charging jolt", "quick scan"]
    caster = make(2, array="spellcaster", spells=["mind thrust", "command", "daze", "fatigue"])
    spells = {each.name: each.level for each in rescaled(caster, 7)[0].spells}
    assert (spells["mind thrust"], spells["command"]) == (3, 1)
    assert sorted(spells.values()) == [1, 1, 2, 2, 2, 2, 3, 3]


def test_what_cannot_move_is_listed():
    creature = make(
        abilities=[{"venom": {"text": "Fortitude DC 13 or 1d6 damage for 1d4 rounds."}}, {"dr": 3}]
    )
    assert rescaled(creature, 9)[1] == (
        "The amount of damage reduction stays 3, as the recipe gives it.",
        "The text of 'venom' still says DC 13, 1d6.",
    )
    caster = make(2, array="spellcaster", adjust={"spell_dc_0": 1})
    assert "'adjust: spell_dc_0' is left out" in rescaled(caster, 12)[1][0]


def test_an_edit_between_two_rescalings_is_kept():
    higher, _ = rescaled(make(1, attacks="azimuth laser pistol"), 9)
    edited = replace(higher.recipe, attacks=make(attacks="bite").recipe.attacks)
    assert rescaled(RULESET.build(edited, BUILT_IN), 1)[0].attacks[0].name == "bite"


@pytest.mark.parametrize("class_", ["operative", "mystic", "mechanic", "technomancer"])
def test_an_ability_that_its_class_outgrows_is_kept_as_a_free_one(class_):
    creature = make(2, class_=class_, race="vesk", abilities=["Mobility"])
    higher, unmoved = rescaled(creature, 9)
    assert (warnings(higher), line(higher, "Feats")) == ([], "Mobility")
    assert "no room for 'Mobility' at CR 9" in unmoved[0]
    assert rescaled(higher, 2)[0].recipe == creature.recipe


def test_an_ability_too_many_stays_one_too_many():
    creature = make(2, class_="mystic", race="vesk", abilities=["Mobility", "Cleave"])
    assert "It has 1 special ability" in warnings(rescaled(creature, 9)[0])[0]


def test_an_adjustment_of_every_attack_stays():
    higher, unmoved = rescaled(make(5, adjust={"attacks": 1}), 10)
    assert (higher.attacks[0].bonus, unmoved) == (23, ())


def test_there_is_no_cr_26():
    with pytest.raises(InputError, match="1 to 25"):
        rescaled(make(), 26)


@given(RECIPES, st.sampled_from(CRS), st.sampled_from(CRS))
def test_there_and_back_restores_any_recipe(recipe, first, second):
    creature = moved = make(**recipe)
    for cr in (first, second, creature.rating):
        moved = reread(rescaled(moved, cr)[0])
    assert moved.recipe == creature.recipe


def test_random_creatures_stay_within_the_guidelines_going_up():
    for seed in range(150):
        creature = rolled(seed, cr=CRS[seed % 12])
        higher, _ = rescaled(creature, CRS[seed % 12 + 1 + seed % 14])
        assert warnings(higher) == [], creature.recipe
        for budget in higher.budgets:
            assert budget.used == budget.allowed or budget.field not in ("picks", "spells")


def imported(creature):
    return foewright.read(str(creature), "starfinder").creatures[0]


def test_an_imported_brute_stays_one():
    mauler = imported(make(6, type="animal", abilities=["brute"], attacks=["bite", "claw"]))
    higher, remarks = rescaled(mauler, 16)
    assert line(higher, "Melee").startswith("bite +27 (13d6+28 P)")
    assert "Brute" in remarks[0]
    assert rescaled(reread(higher), 6)[0].recipe == mauler.recipe


@pytest.mark.parametrize(
    ("spells", "levels"), [("once per day", [6, 6]), ("one of each", [6, 5, 4])]
)
def test_imported_secondary_magic_rises(spells, levels):
    hexling = imported(make(6, type="fey", abilities=[{"secondary magic": spells}]))
    higher, _ = rescaled(hexling, 16)
    assert [spell.level for spell in higher.spells] == levels
    assert rescaled(reread(higher), 6)[0].recipe == hexling.recipe


@pytest.mark.parametrize("color", ["black", "blue", "green", "red", "white"])
@pytest.mark.parametrize(("first", "second"), [(8, 16), (16, 6)])
def test_an_imported_dragon_grows_and_shrinks_by_its_graft(color, first, second):
    dragon = imported(make(first, templates=f"{color} dragon"))
    moved, _ = rescaled(dragon, second)
    assert str(moved) == str(make(second, templates=f"{color} dragon"))
    assert rescaled(reread(moved), first)[0].recipe == dragon.recipe


def test_a_dragon_of_the_gms_own_gets_no_graft():
    drake = make(2, type="dragon", subtypes="cold", abilities=[{"breath weapon": "cold"}])
    assert rescaled(imported(drake), 16)[0].recipe.templates == ()


def test_a_large_penalty_shrinks_with_the_number():
    weakling = make(19, adjust={"hp": -110, "tentacle damage": -30})  # of 415 HP, and of +30
    lower, remarks = rescaled(weakling, 1)
    assert (lower["hp"], lower.attacks[0].damage) == (10, "1d6")
    assert "'adjust: hp' is cut from -110 to -10" in remarks[0]


def test_minor_modifiers_do_not_pass_the_top_three_on_the_way_down():
    lower, _ = rescaled(make(20, modifiers={"wis": 6, "cha": -1}), 1)
    assert numbers(lower, "str dex con wis cha") == (4, 2, 1, 1, -1)


@given(st.sampled_from([each for each in BUILT_IN[WEAPONS] if each.dice]))
def test_a_higher_cr_never_has_a_weaker_weapon(weapon):
    means = [weapon_at(weapon, weapon.level, cr, BUILT_IN).dice.mean for cr in range(0, 26, 2)]
    assert means == sorted(means)


def test_gear_names_the_new_grenades_and_no_wrong_ammunition():
    creature = make(
        1,
        race="human",
        armor="none",
        attacks=["pulsecaster pistol", "frag grenade I"],
        gear=["pulsecaster pistol with 2 batteries (20 charges each)", "frag grenades I (3)"],
    )
    pistol, grenades = rescaled(creature, 14)[0].gear
    assert pistol.endswith("pistol with ammunition") and grenades == "frag grenades V (3)"


def test_lost_spells_are_among_the_changes():
    caster = make(10, array="spellcaster", spells=[{"name": "cosmic eddy", "level": 4}])
    changes = foewright.rescale(caster, 2).changes
    assert ("Spell: cosmic eddy", "level 4, 1/day", "—") in changes
