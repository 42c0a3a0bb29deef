"""At CR 10 a combatant attacks at +22 and +19, with Str +8."""

import pytest

from foewright.core.errors import InputError
from tests.rulesets.starfinder.samples import line, make, notes, warnings


def attacks(*choices, cr=10, **keys):
    creature = make(cr, attacks=list(choices), **keys)
    return [f"{each.bonus:+} {each.damage}" for each in creature.attacks]


def test_the_first_attacks_kind_gets_the_high_bonus():
    assert attacks("claw", "spine", "bite") == ["+22 2d10+18", "+19 4d6+10", "+22 2d10+18"]
    assert attacks("acid spit", "claw") == ["+22 2d10+10", "+19 2d10+15"]
    assert attacks("claw", {"name": "bite", "bonus": "low"})[1] == "+19 2d10+18"


def test_melee_against_eac_moves_one_column():
    assert attacks("burning touch") == ["+22 3d4+18"]
    assert attacks("burning touch", multiattack="3 burning touches")[1] == "+16 1d10+18"
    assert attacks("burning touch", cr=3) == ["+11 1d4+7"]
    assert attacks({"name": "brand", "type": "B & F"}) == ["+22 2d10+18"]
    assert attacks("claw", subtypes="incorporeal") == ["+22 3d4+18"]


def test_weapons_add_the_cr_and_in_melee_strength():
    assert attacks("comet hammer", "combat rifle") == ["+22 4d6+18", "+19 3d8+10"]
    assert attacks("frag grenade IV") == ["+22 6d6"]
    assert attacks("longsword", "hunting rifle", cr="1/2") == ["+6 1d8+3", "+3 1d8"]


def test_a_family_or_a_category_gives_the_model_for_the_cr():
    creature = make(9, attacks=["laser pistol", "advanced melee"])
    assert line(creature, "Ranged") == "aphelion laser pistol +21 (3d4+9 F; critical burn 1d4)"
    assert creature.strikes[1].weapon.level == 9


@pytest.mark.parametrize(("cr", "warned"), [(4, True), (5, False), (9, False), (10, True)])
def test_gear_from_three_levels_below_to_one_above(cr, warned):
    assert bool(warnings(make(cr, attacks="corona laser pistol"))) == warned  # level 6


def test_a_weapon_of_the_wrong_level_gets_a_warning_that_names_a_better_one():
    assert "Give it the sintered longsword" in warnings(make(8, attacks="longsword"))[0]


def test_a_protean_grabs_with_its_natural_attacks_only():
    creature = make(1, subtypes="protean", attacks=["longsword", "bite", "tail"])
    assert [each.plus for each in creature.strikes] == ["", "grab", "grab"]


def test_a_multiattack_needs_an_attack():
    assert "no attack to make" in warnings(make(9, attacks=[], abilities="multiattack"))[0]


def test_deadly():
    spit = {"name": "acid spit", "deadly": True}
    assert attacks(spit) == ["+22 3d8+11"]
    assert attacks(spit, cr="1/3") == ["+4 1d4+1"]
    assert attacks(spit, cr=25) == ["+40 13d10+26"]
    with pytest.raises(InputError, match="only a ranged attack"):
        attacks({"name": "claw", "deadly": True})


def test_brute_changes_the_main_attack_only():
    assert attacks("bite", "claw", abilities=["brute"]) == ["+19 6d4+20", "+22 2d10+18"]
    assert attacks("bite", cr="1/2", abilities=["brute"]) == ["+3 1d6+5"]
    assert attacks("bite", cr=25, abilities=["brute"]) == ["+37 18d10+42"]


def test_multiattack():
    def full(**keys):
        return line(make(10, attacks=["bite", "claw"], **keys), "Multiattack")

    assert full(abilities=["multiattack"]) == "bite +16 (3d4+18 P), 2 claws +16 (3d4+18 S)"
    assert full(multiattack="4 claws") == "4 claws +16 (1d10+18 S)"
    assert full(multiattack="6 claws") == "4 claws +16 (1d10+18 S), 2 claws +14 (1d10+18 S)"
    assert full(multiattack="6 claws", further_penalty=0) == "6 claws +16 (1d10+18 S)"


def test_a_multiattack_does_not_repeat_a_tail():
    creature = make(10, attacks=["bite", "tail"], abilities=["multiattack"])
    assert line(creature, "Multiattack") == "2 bites +16 (3d4+18 P), tail +16 (3d4+18 B)"


def test_a_multiattack_of_two_is_no_better_than_a_full_attack():
    assert "two attacks at -4" in notes(make(10, attacks="claw", multiattack="2 claws"))[0]


def test_multiattack_below_its_column_warns():
    creature = make(3, attacks="claw", abilities=["multiattack"])
    assert line(creature, "Multiattack") == "3 claws +5 (1d4+7 S)"
    assert "raise the CR to 6" in warnings(creature)[0]


def test_an_attack_as_a_published_block_prints_it():
    lash = {"name": "lash", "dice": "3d6", "type": "P, S", "either": True, "plus": "venom"}
    web = {"name": "web", "kind": "ranged", "effect": "entangled, DC {dc}"}
    creature = make(10, attacks=[lash | {"critical": "bleed 1d6"}, web], adjust={"lash damage": -1})
    assert line(creature, "Melee") == "lash +22 (3d6+17 P or S plus venom; critical bleed 1d6)"
    assert line(creature, "Ranged") == "web +19 (entangled, DC 17)"


def test_a_misspelled_weapon_gets_a_note():
    assert "Did you mean 'laser pistol'" in notes(make(attacks="laser pistl"))[0]


def test_a_grenade_without_damage_and_a_weapon_without_a_level():
    creature = make(5, attacks=["stickybomb grenade II", "unarmed strike"])
    assert "entangled 2d4 rounds, DC 13])" in line(creature, "Ranged")
    assert (warnings(creature), creature.gear) == ([], ("stickybomb grenade II (2)",))
