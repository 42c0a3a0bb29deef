"""The reader goes by labels, keeps all text, marks each default and gives players no secret."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright.core.content import BUILT_IN
from foewright.core.reading.lines import plain_lines
from foewright.core.reading.reader import reader_of
from foewright.operations import importing
from foewright.rulesets.oed import RULESET
from tests.rulesets.oed.samples import build, npc
from tests.rulesets.oed.test_reader import read

FIELDS = [
    ["Dwarf Ftr6", "level 6 dwarf fighter", "6th-level Dwarf Fighter"],
    ["AC 2", "AC: 2", "Armor Class 2 [17]", "AC=2"],
    ["MV 6", 'Move 6"', "MV 60' (20')"],
    ["HD 6 (hp 41)", "HD 6 (41hp)", "hp 41", "Hit Points: 41"],
    ["Atk Sword +7 (1d8+1)", "Attack: sword +7 (2-9)"],
    ["Str 14"],
    ["Con 12", "Constitution 12"],
    ["Lawful", "AL L", "Alignment: Lawful"],
    ["Gear: plate, shield, sword"],
]


@given(
    st.tuples(*map(st.sampled_from, FIELDS)).flatmap(st.permutations),
    st.sampled_from([", ", "; ", " | ", ". ", ";\n", "\n- "]),
    st.sampled_from([str, str.upper, str.lower]),
)
def test_fields_in_any_order_case_and_separator(fields, separator, case):
    (block,) = read(case("Torvald: " + separator.join(fields)))
    dwarf = build(block.recipe)
    assert (dwarf.name.title(), dwarf.race.name, dwarf.levels) == (
        "Torvald",
        "dwarf",
        {"fighter": 6},
    )
    assert [dwarf[key] for key in ("ac", "move", "hp", "str", "con")] == [2, 6, 41, 14, 12]
    assert dwarf.attacks[0][:3] == ("sword", 7, "1d8+1")
    assert (dwarf.recipe.alignment, dwarf.recipe.armor, block.unread) == ("lawful", "plate", ())


def test_the_published_generators_line():
    (block,) = read(
        "Torvald, Human Ftr6: AC 2, MV 6, HD 6 (hp 41), Atk Sword +7 (1d8+1); "
        "Str 14, Int 9, Wis 10, Dex 11, Con 12, Cha 8; Lawful, gruff, loyal; "
        "Gear: Plate, shield, helmet, sword."
    )
    assert [build(block.recipe)[key] for key in ("hp", "level", "ac")] == [41, 6, 2]
    assert (block.unread, block.guesses) == ((), ())


@pytest.mark.parametrize(
    ("line", "name", "numbers", "attack", "kept"),
    [
        (
            "Orcs (6): AC 6; MV 120' (40'); HD 1; hp 4 each; #AT 1; D 1-6; Save F1; ML 8; AL C",
            "Orcs",
            [1, 6, 12, 4],
            ("attack", 1, "1d6"),
            ["ML 8", "Save F1"],
        ),
        (
            "Ogre: HD 4+1; AC 5[14]; Atk 1 weapon (1d10+1); Move 9; Save 13; CL/XP 4/120",
            "Ogre",
            [4, 5, 9, 15],
            ("weapon", 4, "1d10+1"),
            ["CL/XP 4/120", "Save 13"],
        ),
        (
            "Orc: AC 6, MV 9, HD 1, Atk spear +1 (1d6).",
            "Orc",
            [1, 6, 9, 3],
            ("spear", 1, "1d6"),
            [],
        ),
        (
            "Lurker (AC 6 [13], HD 2 (9hp), Att 1 × bite (2-8), THAC0 17 [+2], MV 90' (30'), "
            "SV D12 W13 P14 B15 S16, XP 25)",
            "Lurker",
            [2, 6, 9, 9],
            ("bite", 3, "2d4"),
            ["SV D12 W13 P14 B15 S16", "XP 25"],
        ),
    ],
)
def test_an_old_school_monster_keeps_its_numbers(line, name, numbers, attack, kept):
    (block,) = read(line)
    monster = build(block.recipe)
    assert (monster.name, [monster.rank, *(monster[k] for k in ("ac", "move", "hp"))]) == (
        name,
        numbers,
    )
    assert (monster.attacks[0][:3], sorted(block.recipe.unread)) == (attack, kept)
    assert "beast stands in" in " ".join(block.guesses)
    assert reader_of(RULESET).count(plain_lines(line)) == (name == "Orc")


@pytest.mark.parametrize(
    ("field", "label"),
    [("hp 3d8", "hp"), ("hp lots", "hp"), ("AC as plate", "AC"), ("MV 1-4", "MV")],
)
def test_a_value_that_is_not_understood_is_kept_and_its_default_marked(field, label):
    (block,) = read(f"Ox, Human Ftr2: HD 2; {field}")
    assert block.recipe.unread == (field,)
    assert any(guess.startswith(f"No {label} was read") for guess in block.guesses)


def test_lines_with_no_full_stop_are_separate_npcs():
    blocks = read("1. Ann (Elf Wiz3): AC 9, 7 hp\n2. Bo, T2: hp 8, AC 7\nOgre\nAC 5\nHD 4\nhp 19")
    read_back = [(each.name, each["hp"]) for each in (build(block.recipe) for block in blocks)]
    assert read_back == [("Ann", 7), ("Bo", 8), ("Ogre", 19)]


@pytest.mark.parametrize(
    "ending",
    [
        "Gear: sword. He is the killer.",
        "Gear: sword\nHe is the killer",
        "Gear: sword, and is secretly the killer",
        "Gear: sword, Motive: killer",
        "Personality: sly. The killer.",
        "Personality: sly\nHe is the killer",
        "Neutral, sly, secretly the killer",
        "Secret: a spy, lawful, killer",
        "Treasure: the killer's ring",
    ],
)
def test_the_gms_prose_is_kept_but_never_handed_out(ending):
    paste = importing.read(f"Ox, Human Ftr2: AC 7, hp 9; {ending}", "oed")
    (ox,) = paste.creatures
    assert "killer" in f"{ox} {paste.outside}"
    assert "killer" not in str(ox.for_players(BUILT_IN))


def test_a_true_alignment_among_the_gear_is_not_handed_out():
    (block,) = read("Ox, Human Ftr2: AC 7, hp 9, Gear: sword, Chaotic")
    assert block.recipe.alignment == "chaotic"
    assert "Chaotic" not in str(build(block.recipe).for_players(BUILT_IN))


def test_a_note_after_a_sheet_does_not_join_its_description():
    (block,) = read(f"{npc(description='Tall.')}\n\nShe is the killer.")
    assert (block.recipe.description, block.recipe.unread) == ("Tall.", ("She is the killer.",))


def test_a_sheet_and_a_line_in_one_paste():
    blocks = read(f"Bo, T2: hp 8, AC 7\n\n{npc()}\n\nOrc: AC 6, HD 1\n\n{npc(name='Cid')}")
    assert [block.recipe.name for block in blocks] == ["Bo", "Maud Tanner", "Orc", "Cid"]


def test_attacks_with_their_own_dice_read_back():
    attacks = [{"name": "bite", "damage": "1d4"}, {"name": "sword", "damage": "2d6"}]
    original = npc(scores={"str": 13}, weapons="sword, dagger", attacks=attacks)
    assert [each.damage for each in original.attacks] == ["1d4+1", "2d6+1", "1d4+1"]
    (block,) = read(str(original))
    assert str(build(block.recipe)) == str(original)


def test_a_block_with_prose_under_its_title():
    (block,) = read(
        "Cave Ape\nA pale ape that hunts by night.\nArmour Class 6 [13]\nHit Dice 4 (18hp)\n"
        "Attacks 1 × fist (1d4)\nSaving Throws D10 W11 P12 B13 S14\nAlignment Neutral"
    )
    ape = build(block.recipe)
    assert (ape.name, ape.rating, ape["ac"], ape["hp"]) == ("Cave Ape", "4", 6, 18)
    assert "A pale ape that hunts by night." in ape.recipe.unread
