"""Entries are read by their labels, in any order and letter case and with any separator."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foewright.operations.importing import read
from tests.rulesets.starfinder.reader.pastes import attacks, changed, creature, imported

HEADER = "Vat Crawler CR 5\nXP 1,600\nN Medium aberration"
#: No number here is what the rules would give, so a default cannot pass for it.
NUMBERS = {"Init": 7, "Perception": 19, "HP": 93, "EAC": 14, "KAC": 23, "Fort": 11, "Ref": 2}
NUMBERS |= {"Will": 13, "Str": 1, "Dex": -2, "Con": 7, "Int": 4, "Wis": -3, "Cha": 6}
FIELDS = [
    *((label, f"{n}" if label.isupper() else f"{n:+}") for label, n in NUMBERS.items()),
    ("Speed", "45 ft."),
    ("Melee", "bite +17 (3d4+2 P)"),
    ("Immunities", "acid, cold"),
    ("Resistances", "sonic 5"),
    ("Weaknesses", "vulnerable to fire"),
    ("Skills", "Stealth +21"),
    ("Languages", "Aklo"),
    ("Gear", "rope (2)"),
]


def assert_all_read(one):
    built = one.creature
    assert (built.name.lower(), built.rating) == ("vat crawler", "5")
    assert {label: built[label.lower()] for label in NUMBERS} == NUMBERS
    assert (built["speed"], built["stealth"]) == (45, 21)
    assert [each[1:] for each in attacks(built)] == [(17, "3d4+2")]
    recipe = built.recipe
    assert (recipe.immunities, recipe.resistances) == (("acid", "cold"), {"sonic": 5})
    assert "Weaknesses vulnerable to fire\n" in str(built)
    assert [each.lower() for each in (*recipe.languages, *recipe.gear)] == ["aklo", "rope (2)"]
    assert (recipe.type, recipe.unread, one.guesses) == ("aberration", (), ())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.permutations(FIELDS),
    st.sampled_from([str, str.lower, str.upper]),
    st.sampled_from([" ", ": ", " = ", "\t"]),
    st.sampled_from(["\n", "\n\n", "\n- ", "; ", ", ", " | ", " / "]),
)
def test_order_case_and_separators_change_nothing(fields, case, after_label, between):
    body = between.join(f"{case(label)}{after_label}{value}" for label, value in fields)
    assert_all_read(imported(f"{HEADER}\n{body}"))


@settings(max_examples=30, derandomize=True, deadline=None)
@given(
    st.permutations([*map(" ".join, FIELDS), "XP 1,600", "CR 5", "N Medium aberration"]),
    st.sampled_from([str, str.lower, str.upper]),
)
def test_the_header_s_lines_can_be_anywhere_too(lines, case):
    text = case("\n".join(["Vat Crawler", *lines]))
    first, second = read(f"{text}\n\n{text}").imported
    assert_all_read(first)
    assert_all_read(second)


@pytest.mark.parametrize("label", [*NUMBERS, "Speed", "Melee", "Skills"])
@pytest.mark.parametrize("value", ["about 37", "(37)", "?37"])
def test_a_number_that_is_not_understood_is_never_replaced_silently(label, value):
    lines = [f"{name} {value if name == label else usual}" for name, usual in FIELDS]
    one = imported("\n".join([HEADER, *lines]))
    assert "37" in str(one.creature)
    assert one.guesses or "37" in " ".join(one.creature.recipe.unread)


@pytest.mark.parametrize(
    ("line", "modifiers", "read_as"),
    [
        ("Str 8, Dex 18, Con 12, Int 10, Wis 14, Cha 16", [-1, 4, 1, 0, 2, 3], "an ability score"),
        ("Str 9; Dex 9; Con 7; Int 3; Wis 8; Cha 9", [-1, -1, -2, -4, -1, -1], "an ability score"),
        ("Str Dex Con Int Wis Cha\n8 18 12 10 14 16", [-1, 4, 1, 0, 2, 3], "an ability score"),
        ("Str 18; Dex +2; Con +1; Int -1; Wis +0; Cha +0", [4, 2, 1, -1, 0, 0], "an ability score"),
        ("Str 5; Dex 3; Con 2; Int -1; Wis 0; Cha -2", [5, 3, 2, -1, 0, -2], "a modifier"),
        ("Str 12; Dex 9; Con 6; Int 2; Wis 1; Cha 1", [12, 9, 6, 2, 1, 1], "a modifier"),
    ],
)
def test_scores_are_told_from_modifiers(line, modifiers, read_as):
    one = imported(changed("Str +5; Dex +3; Con +2; Int -1; Wis +0; Cha -2", line))
    assert [one.creature[name] for name in re.findall("[a-z]{3}", line.lower())] == modifiers
    assert read_as in one.guesses[0]


@pytest.mark.parametrize("dash", ["—", "–", "-", "none"])
def test_a_dash_is_no_land_speed(dash):
    one = creature(changed("30 ft., swim 40 ft.", f"{dash}, fly 40 ft. (Su, perfect)"))
    assert (one["speed"], one["fly"], one.recipe.unread) == (0, 40, ())
    assert "Speed fly 40 ft. (Su, perfect)" in str(one)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Immunities acid", "immunities Acid"),
        ("Immunities acid", "immune to acid"),
        ("Resistances fire 5", "resist 5 Fire"),
        ("vulnerable to sonic", "Vulnerability to Sonic"),
        ("vulnerable to sonic", "sonic vulnerability"),
        ("HP 84", "HP - 84"),
        ("Fort +7", "Fort — +7"),
        ("Duct Creeper CR", "Session Twelve Encounters\nDuct Creeper CR"),
    ],
)
def test_other_wordings_give_the_same_rules(old, new):
    plain, reworded = (str(creature(changed(old, each))) for each in (old, new))
    assert reworded.partition("\nUNREAD")[0].strip() == plain.strip()
