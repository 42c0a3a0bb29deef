"""Tables of several creatures: each gets its own cells, or the row is kept as text."""

import re

import pytest

from foewright.core.errors import InputError
from foewright.operations.importing import read

ROWS = [
    ("", "Dun", "Sable", "Hoary"),
    ("CLIMATE/TERRAIN:", "Any land", "Hills", "Arctic coast"),
    ("ARMOR CLASS:", "7", "5 (8)", "-1"),
    ("MOVEMENT:", "12", "9, Cl 3", "12, Sw 9"),
    ("HIT DICE:", "3+3", "5", "8+8"),
    ("THAC0:", "17", "15", "11"),
    ("DAMAGE/ATTACK:", "1-3/1-3/1-6", "2-8", "1-10/1-10/2-12"),
    ("SPECIAL ATTACKS:", "Nil", "Hug", "Nil"),
    ("SIZE:", "M (6' tall)", "L (9' tall)", "H (14' tall)"),
    ("XP VALUE:", "175", "420", "1,400"),
]
WANTED = [
    (7, "3+3", 17, 175, "M", ["1d3", "1d6"]),
    (5, "5", 15, 420, "L", ["2d4"]),
    (-1, "8+8", 11, 1400, "H", ["1d10", "2d6"]),
]
TABS = "\n".join(map("\t".join, ROWS))


def markdown(rows):
    first, *rest = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join((first, "|---" * len(rows[0]) + "|", *rest))


def figures(creature):
    damage = [str(strike.damage) for strike in creature.strikes]
    size = creature.recipe.size.size
    return creature["ac"], creature.rating, creature["thac0"], creature["xp"], size, damage


LAYOUTS = {
    "tabs": TABS,
    "tabs and no colons": TABS.replace(":", ""),
    "tabs that align": TABS.replace("\t", "\t\t").replace("\t\tDun\t\tSable\t\t", "Dun\tSable\t"),
    "a wrapped cell": TABS.replace("1-3/1-3/", "1-3/1-3/\n"),
    "Markdown": markdown(ROWS),
    "a cell a line": "\n".join(cell for row in ROWS for cell in row if cell),
    "spaces": "\n".join(map("  ".join, ROWS)),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_column_is_a_creature(layout):
    paste = read(f"Moss Ursk\n{LAYOUTS[layout]}\n\nThey sleep all winter.")
    assert [figures(each) for each in paste.creatures] == WANTED
    assert [each.name for each in paste.creatures] == [f"Moss Ursk, {n}" for n in ROWS[0][1:]]
    assert [each.recipe.terrain for each in paste.creatures] == list(ROWS[1][1:])
    assert [each.unread for each in paste.imported] == [(), (), ()]
    assert [line.text for line in paste.outside] == ["They sleep all winter."]


@pytest.mark.parametrize("layout", [markdown, lambda rows: "\n".join(map("\t".join, rows))])
def test_each_row_is_a_creature(layout):
    rows = [[cell.rstrip(":") for cell in row] for row in zip(*ROWS, strict=True)]
    paste = read(layout(rows))
    assert [figures(each) for each in paste.creatures] == WANTED
    assert ([each.name for each in paste.creatures], paste.outside) == (list(ROWS[0][1:]), ())


def test_a_row_that_does_not_line_up_is_given_to_no_one():
    paste = read(TABS.replace("175\t420\t", "420\t"))
    assert [each.unread for each in paste.imported] == [((10, "XP VALUE: 420 | 1,400"),)] * 3
    assert [each.recipe.xp for each in paste.creatures] == [None] * 3


def test_an_empty_cell_keeps_its_place():
    for row in ("\tHug\t", "Hug\t\t", "\t\tHug"):
        paste = read(TABS.replace("Nil\tHug\tNil", row))
        assert ["".join(each.recipe.special_attacks) for each in paste.creatures] == row.split("\t")


def test_one_cell_across_the_table_is_shared_as_a_guess():
    paste = read(TABS.replace("12\t9, Cl 3\t12, Sw 9", "15"))
    assert [str(each.recipe.movement) for each in paste.creatures] == ["15"] * 3
    assert all("one cell" in each.guesses[0] for each in paste.imported)


def test_armor_classes_that_do_not_line_up_are_refused():
    with pytest.raises(InputError, match="Armor Class is missing, or does not line up"):
        read(TABS.replace("7\t5 (8)", "7"))


def test_a_column_that_cannot_be_read_spares_the_others():
    paste = read(TABS.replace("\t5\t", "\tVaries\t"))
    assert [each.name for each in paste.creatures] == ["Dun", "Hoary"]
    assert "Sable: cannot read 'Varies'" in paste.problems[0].message


@pytest.mark.parametrize("between", [":\n", "\n", ":\n\n", "\n\n", ":\t\n", ":\n\t", ":\t\t"])
def test_a_label_and_its_value_on_separate_lines(between):
    rows = (f"{row[0][:-1]}{between}{row[3]}" for row in ROWS[1:])
    (one,) = read("Hoary Ursk\n" + "\n".join(rows)).imported
    assert (one.creature.name, figures(one.creature), one.unread) == ("Hoary Ursk", WANTED[2], ())


def test_all_the_labels_and_then_all_the_values():
    labels, values = ("\n".join(row[n] for row in ROWS[1:]) for n in (0, 3))
    paste = read(f"Hoary Ursk\n{labels}\n\n{values}\n\nIt sleeps.")
    assert [figures(each) for each in paste.creatures] == WANTED[2:]
    assert [line.text for line in paste.outside] == ["It sleeps."]
    with pytest.raises(InputError):
        read(f"{labels}\n{re.sub(', Sw', ',' + chr(10) + 'Sw', values)}")


@pytest.mark.parametrize(
    ("movement", "damage", "special", "body", "forms"),
    [
        ("12", "1-4/1-4/1-8", "Nil", "quadruped", ["claw", "bite"]),
        ("3, Fl 24 (C)", "1-4/1-4/1-8", "Nil", "avian", ["claw", "bite"]),
        ("3", "1-4 (x8)/2-12", "Nil", "radial", ["tentacle", "bite"]),
        ("9", "1-4/2-16", "Poison", "monster", ["sting", "bite"]),
    ],
)
def test_the_damage_suggests_a_body_and_forms(movement, damage, special, body, forms):
    text = f"Ursk: AC 5; MV {movement}; HD 4; THAC0 17; Dmg {damage}; SA {special}; SZ M"
    (creature,) = read(text).creatures
    assert (creature.recipe.body, [each.form for each in creature.strikes]) == (body, forms)


def test_a_repeated_header_repeats_no_creature():
    header = "Name | AC | HD | THAC0 | Size"
    paste = read(f"{header}\nUrsk | 7 | 3 | 17 | M\n{header}\nVole | 9 | 1 | 19 | T")
    assert [(each.name, each["ac"]) for each in paste.creatures] == [("Ursk", 7), ("Vole", 9)]


def test_one_irregular_cell_does_not_hide_the_columns():
    paste = read(LAYOUTS["a cell a line"].replace("5 (8)", "5 or better"))
    assert [figures(each) for each in paste.creatures] == WANTED


def test_a_cell_that_ends_in_a_label_s_word_is_one_cell():
    paste = read(TABS.replace("3+3", "1-4 hp"))
    assert [str(each.recipe.hit_dice) for each in paste.creatures] == ["1-4 hp", "5", "8+8"]
