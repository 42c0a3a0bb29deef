"""Recipes as a GM would guess them, without the manual."""

import pytest

from foewright.core.errors import InputError
from foewright.files.recipes import creatures_in
from tests.rulesets.starfinder.samples import line, make, notes, numbers, warnings
from tests.rulesets.starfinder.test_recipes import reread


def typed(keys):
    return creatures_in(f"ruleset: starfinder\nname: Test\ncr: 10\n{keys}")[0]


@pytest.mark.parametrize(
    ("guess", "manual"),
    [
        ("role: caster", "array: spellcaster"),
        ("alignment: true neutral", "alignment: N"),
        ("speed: 50 ft.", "speed: 50"),
        ("speeds: fly 60 ft., swim 30 feet", "speeds: {fly: 60, swim: 30}"),
        ("resistances: [fire 10, cold 5]", "resistances: {fire: 10, cold: 5}"),
        ("ability modifiers: Str +4; Int -1", "modifiers: {str: 4, int: -1}"),
        ("adjust: {Fortitude: 1, hit points: 5}", "adjust: {fort: 1, hp: 5}"),
        ("special abilities: fast healing 5", "abilities: [fast healing: {amount: 5}]"),
        ("abilities: [DR 5/cold iron]", "abilities: [dr: {amount: 5, bypass: cold iron}]"),
        ("abilities: [dr: 5/magic]", "abilities: [dr: {amount: 5, bypass: magic}]"),
        ("abilities: [blindsense: 30]", "abilities: [blindsense: {range: 30}]"),
        (
            "abilities: blindsense (scent) 30 ft.",
            "abilities: [blindsense: {sense: scent, range: 30}]",
        ),
        ("abilities: [resist fire 10]", "abilities: [resistance: {energy: fire, amount: 10}]"),
        ("abilities: [immune to acid and cold]", "abilities: [immunity: [acid, cold]]"),
        (
            "abilities: breath weapon (60-ft. line, acid), grab",
            "abilities: [breath weapon: {range: 60, shape: line, damage: acid}, grab]",
        ),
        ("abilities: [trample: {type: fire}]", "abilities: [trample: {damage: fire}]"),
        ("abilities: [aura: fire]", "abilities: [aura: {effect: fire}]"),
        (
            "abilities: [rend: It tears what it holds.]",
            "abilities: [rend: {text: It tears what it holds.}]",
        ),
        ("weapons: bite plus poison", "attacks: {name: bite, plus: poison}"),
        ("attacks: {name: spit, damage: cold}", "attacks: {name: spit, type: cold}"),
        (
            "attacks: {name: maw, damage: 2d6 + 9 P & F plus grab; critical burn 1d4}",
            "attacks: {name: maw, damage: 2d6+9, type: [P, F], plus: grab, critical: burn 1d4}",
        ),
        (
            "spells: {1st: [fear], 0: [daze]}",
            "spells: [{name: fear, level: 1}, {name: daze, level: 0}]",
        ),
    ],
)
def test_a_guess_means_what_the_manual_would_write(guess, manual):
    assert typed(guess).recipe == typed(manual).recipe


@pytest.mark.parametrize(
    ("guess", "advice"),
    [
        ("hp: +5", "'adjust: {hp: +1}'"),
        ("ac: 18", "'ac: EAC 17; KAC 19'"),
        ("Strength: mighty", "'strength: +4'"),
        ("fly: yes", "'fly: 30 ft.'"),
        ("DR: lots", "'dr: 5/magic'"),
        ("type: swarm", "'swarm' is a subtype"),
        ("type: Large ooze\nsize: Huge", "'size' is given twice"),
        ("speed: 30 ft., fly fast", "speed"),
        ("abilities: pounse", "did you mean 'pounce'"),
        ("abilities: fast healing 5 10", "unknown ability"),
        ("abilities: [fast healng: 5]", "did you mean 'fast healing'"),
        ("resistances: fire 5, fire 10", "{name: value}"),
        ("adjust: {ac: 0.5}", "whole number"),
    ],
)
def test_an_invalid_guess_gets_an_error_with_the_right_form(guess, advice):
    with pytest.raises(InputError) as raised:
        typed(guess)
    assert advice in str(raised.value)


def test_adjust_takes_a_group_of_numbers():
    creature = make(
        10,
        attacks=["claw", "spine"],
        adjust={"ac": 2, "saves": 1, "ranged attacks": 1, "damage": 2},
    )
    assert numbers(creature, "eac kac fort ref will") == (25, 27, 13, 13, 12)
    assert [(a.bonus, a.damage) for a in creature.attacks] == [(22, "2d10+20"), (20, "4d6+12")]


@pytest.mark.parametrize(
    ("word", "category"),
    [("pistol", "small arm"), ("sniper rifle", "sniper"), ("grenades", "grenade")],
)
def test_a_loose_word_gives_a_weapon_for_the_cr(word, category):
    (strike,) = make(10, attacks=word).strikes
    assert strike.weapon.category == category and 7 <= strike.weapon.level <= 11


def test_an_attack_is_read_by_its_last_word_and_a_guess_is_noted():
    creature = make(10, attacks=["acid ray", "rending bite"])
    assert line(creature, "Ranged") == "acid ray +22 (2d10+10 A)"
    assert line(creature, "Melee") == "rending bite +19 (2d10+15 P)"
    assert notes(creature) == [
        "'rending bite' is taken to deal piercing damage. Give it a 'type' to say otherwise."
    ]


def test_a_name_with_plus_in_it_survives_saving():
    creature = make(attacks=[{"name": "sword plus one"}])
    assert reread(creature).recipe == creature.recipe


def test_a_species_that_is_a_race_gives_its_traits():
    creature = typed("species: vesk\nclass: soldier")
    assert (creature.race, creature.species) == ("vesk", "Vesk soldier")
    assert typed("race: goblin").race == "space goblin"


def test_a_race_of_the_gms_own_is_printed():
    assert typed("race: orrok\nsubtypes: giant").species == "Orrok"


def test_what_makes_no_sense_builds_with_a_finding():
    assert "Speed is -10 feet" in warnings(make(adjust={"speed": -40}))[0]
    assert "mindless" in notes(make(type="vermin", class_="soldier"))[0]


def test_a_printed_feat_says_that_it_changes_no_number():
    creature = make(5, feats="Improved Initiative, Cleave")
    assert creature["init"] == 3
    assert [note[:38] for note in notes(creature)] == ["'Improved Initiative' is only printed."]


def test_a_class_without_its_specialty_or_what_that_carries():
    mystic = make(class_="mystic", without="connection")
    assert (mystic.specialties, line(mystic, "Connection"), warnings(mystic)) == ((), None, [])
    solarian = make(class_="solarian", without="solarian crystal")
    assert "crystal" not in line(solarian, "Gear") and warnings(solarian) == []


def test_a_heading_follows_the_caster_level():
    spell = {"name": "daze", "heading": "Gifts (CL {cl}; ranged +7)"}
    assert line(make(7, innate_spells=[spell]), "Gifts") == "(CL 7th; ranged +7)"


def test_a_solarians_first_revelations_have_the_numbers_of_published_ones():
    offense = line(make(10, class_="solarian"), "Offensive Abilities")
    assert "black hole (30-ft. radius, pull 20 ft., DC 17)" in offense
    assert "supernova (15-ft. radius, 11d6 F, DC 17)" in offense
