"""One-line blocks, read by their labels."""

import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.recipes import recipe_data
from foewright.operations.importing import read
from foewright.rulesets.adnd2e.tables.by_hit_dice import SAVES

FIELDS = [
    (("AC", "Armor Class"), "4"),
    (("MV", "Move"), "9, Sw 15"),
    (("HD", "Hit Dice"), "3+1"),
    (("hp", "Hit Points"), "20 each"),
    (("THAC0",), "16"),
    (("#AT", "Attacks"), "3"),
    (("Dmg", "Damage", "D"), "1d4/1d4/2-12"),
    (("SA",), "poison"),
    (("SZ", "Size"), "L"),
    (("ML", "Morale"), "15"),
    (("Int",), "low"),
    (("AL",), "CE"),
    (("XP",), "1,400"),
]
WANTED = {"ac": 4, "movement": 9, "swim_movement": 15, "hp": 20, "thac0": 16, "morale": 15}
WANTED |= {"intelligence": 5, "xp": 1400}
SECRET = "The baron secretly feeds it."


def one(text):
    (imported,) = read(text, "adnd2e").imported
    return imported.creature


def strikes(creature):
    return [(s.routine, s.count, s.form, str(s.damage), s.note) for s in creature.strikes]


def saves(creature):
    return [creature[f"save_{each}"] for each in SAVES]


@st.composite
def one_liners(draw, name="Fen Lurker"):
    colon = draw(st.sampled_from([" ", ": "]))
    fields = [
        draw(st.sampled_from(labels)) + colon + value
        for labels, value in draw(st.permutations(FIELDS))
    ]
    body = draw(st.sampled_from(["; ", ", ", ";", ". ", " | ", "\t", " - "])).join(fields)
    layout = draw(st.sampled_from(["{}: {}", "{} ({})", "{}. {}.", "- **{}:** {}", "{}\n{}"]))
    return draw(st.sampled_from([str, str.lower, str.upper]))(layout.format(name, body))


def assert_is_the_lurker(creature):
    assert {key: creature[key] for key in WANTED} == WANTED
    assert (creature.rating, creature.size, creature.recipe.alignment.upper()) == ("3+1", "L", "CE")
    assert [(s.count, str(s.damage)) for s in creature.strikes] == [(2, "1d4"), (1, "2d6")]
    assert [each.lower() for each in creature.recipe.special_attacks] == ["poison"]


@given(one_liners(), one_liners("Bog Lurker"), st.sampled_from(["\n", "\n\n"]))
def test_order_case_and_separator_make_no_difference(first, second, between):
    paste = read(first + between + second)
    assert [each.name.title() for each in paste.creatures] == ["Fen Lurker", "Bog Lurker"]
    for creature in paste.creatures:
        assert_is_the_lurker(creature)
        assert creature.recipe.unread == ()


@given(st.permutations(FIELDS), st.sampled_from(["; ", ", ", " "]), st.integers(25, 130))
def test_a_wrapped_block_is_one_block(fields, separator, width):
    text = "Fen Lurker: " + separator.join(f"{labels[0]} {value}" for labels, value in fields)
    creature = one(textwrap.fill(text, width, break_on_hyphens=False))
    assert (creature.name, creature.recipe.unread) == ("Fen Lurker", ())
    assert_is_the_lurker(creature)


@given(
    st.permutations(FIELDS),
    st.lists(st.sampled_from(["Psionics qq{}", "Str 1{}", "wears zz{} boots"]), max_size=4),
    st.randoms(use_true_random=False),
)
def test_every_word_is_kept_and_prose_stays_off_the_handout(fields, extras, rng):
    parts = [f"{labels[0]} {value}" for labels, value in fields]
    extras = [extra.format(n) for n, extra in enumerate(extras)]
    for extra in extras:
        parts.insert(rng.randrange(len(parts) + 1), extra)
    creature = one(f"Fen Lurker: {'; '.join(parts)}. {SECRET}")
    assert_is_the_lurker(creature)
    assert sorted(re.findall(r"\w+", " ".join(creature.recipe.unread))) == sorted(
        re.findall(r"\w+", " ".join([*extras, SECRET]))
    )
    assert "baron" not in str(creature.for_players(BUILT_IN))


@pytest.mark.parametrize(
    "title", ["Orcs (6):", "6 Orcs:", "6x Orcs -", "Orcs x6.", "2. Orcs (6),", "Orcs (x6):"]
)
def test_a_count_is_not_a_part_of_the_name(title):
    creature = one(f"{title} AC 6; HD 1; hp 4 each")
    assert (creature.name, creature.recipe.appearing, creature["hp"]) == ("Orcs", "6", 4)


@pytest.mark.parametrize(
    ("text", "level", "thac0", "death"),
    [
        ("Orla, F5: AC 3; hp 38; THAC0 15; Dmg 1d8", "5", 15, 11),
        ("Orla, 7th-level mage: AC 3; hp 38; Dmg 1d4", "7", 18, 13),
        ("Orla (Elf F4/T6): AC 3, hp 38, Dmg 1d8", "6", 17, 12),
        ("Orla: F5; AC 3; hp 38; S 17, D 15, C 12; Dmg 1d8", "5", 16, 11),
        ("Orla, Level 3: AC 3; hp 38; Dmg 1d8", "3", 17, 13),
        ("Orla: AC 3; Level 3; hp 38; Dmg 1d8", "3", 17, 13),
        ("### Orla (Human Cleric 4)\n- **AC:** 3\n- **HP:** 38\n- **Dmg:** 1d6", "4", 18, 9),
        ("Orla: AC 3; hp 38; THAC0 12", "8", 12, 10),
    ],
)
def test_a_level_stands_in_for_hit_dice_as_a_guess(text, level, thac0, death):
    (npc,) = read(text).creatures
    assert (npc.name, npc.rating, npc["ac"], npc["hp"]) == ("Orla", level, 3, 38)
    assert (npc["thac0"], npc["save_death"]) == (thac0, death)
    assert "hit dice" in npc.recipe.guessed


@pytest.mark.parametrize(
    "text",
    ["HD 2* (9hp), AC 6", "AC 6, HD 2 (hp 9)", "2 HD, 9 hp, AC 6", "AC6 HD2 hp9", "ac=6 hd=2 hp=9"],
)
def test_ways_to_write_hit_points(text):
    creature = one(f"Lurker: {text}")
    assert (creature["ac"], creature.rating, creature["hp"]) == (6, "2", 9)
    assert creature.recipe.unread == ()


@pytest.mark.parametrize("layout", ["{}: {}", "{} ({})", "{}. {}", "{}, {}"])
@pytest.mark.parametrize("name", ["Attack Dog", "Giant Treasure Beetle", "Special Agent", "St. Al"])
def test_a_name_may_have_the_word_of_a_label(name, layout):
    creature = one(layout.format(name, "AC 6, HD 2, MV 9, secretly a prince, Dmg 1d4"))
    assert (creature.name, creature.recipe.unread) == (name, ("secretly a prince",))


def test_a_number_that_is_not_used_is_marked():
    creature = one("Rats: AC 7; HD 1; hp 7, 5, 4; THAC0 99; XP 13,0000")
    assert creature["hp"] == 7
    assert sorted(creature.recipe.unread) == ["THAC0: 99", "XP: 13,0000", "hp: 7, 5, 4"]


def test_a_small_table_is_one_value():
    creature = one("Eye: AC 0; HD 45-75 hp; THAC0 45-49 hp: 11 50+ hp: 9; ML Very steady (14)")
    assert [creature[key] for key in ("hp", "thac0", "morale")] == [45, 11, 14]


def test_a_bracket_that_is_never_closed_hides_no_value():
    creature = one("Ox: AC 7; HD 4; SZ L (as a horse; ML Elite (14); XP 99")
    assert (creature.size, creature["morale"], creature["xp"]) == ("L", 14, 99)


def test_a_basic_dnd_line():
    (lurker,) = read(
        "Lurker: AC 6 [13], HD 2* (9hp), Att 1 × bite (1d8), THAC0 18 [+1], MV 90’ (30’) / "
        "180’ (60’) flying, SV D12 W13 P14 B15 S16 (2), ML 8, AL Neutral, XP 25"
    ).creatures
    keys = ("ac", "hp", "thac0", "movement", "fly_movement", "morale", "xp")
    assert [lurker[key] for key in keys] == [6, 9, 18, 9, 18, 8, 25]
    assert (saves(lurker), lurker.recipe.unread) == ([12, 13, 14, 15, 16], ())
    assert strikes(lurker) == [(1, 1, "bite", "1d8", "")]
    for text in (str(lurker), lurker.ruleset.roster_line(lurker)):
        assert one(text).recipe.morale_dice == "2d6"


def test_other_old_school_lines():
    orcs, ogre, orc = read(
        "Orcs (6): AC 6; MV 120' (40'); HD 1; hp 4 each; #AT 1; D 1-6; Save F3; ML 8; AL C\n"
        "Ogre: HD 4+1; AC 5[14]; Atk 1 weapon (1d10+1); Move 9; Save 13; CL/XP 4/120\n"
        "Orc: AC 6, MV 9, HD 1, Atk spear +1 (1d6)."
    ).creatures
    assert (orcs["movement"], saves(orcs)) == (12, [13, 15, 14, 16, 16])
    assert (ogre["ac"], ogre["xp"], saves(ogre)) == (5, 120, [13] * 5)
    assert strikes(ogre) == [(1, 1, "weapon", "1d10+1", "")]
    assert (orc["thac0"], orc["spear_attack"], str(orc.strikes[0].damage)) == (19, 0, "1d6")


@pytest.mark.parametrize(
    "attacks",
    [
        "Att 2 × claw (1d4), 1 × bite (1d8 + poison)",
        "Atk 2 claws (1d4 each) and bite (1-8 + poison)",
        "#AT 2 claws, 1 bite; Dmg 1d4/1d4/1d8 + poison",
        "Dmg claw x2 1d4, bite 1d8 + poison",
    ],
)
def test_attacks_by_name(attacks):
    assert strikes(one(f"Lurker: AC 6; HD 2; {attacks}; ML 9")) == [
        (1, 2, "claw", "1d4", ""),
        (1, 1, "bite", "1d8", "poison"),
    ]


def test_blocks_inside_a_room_description():
    text = "It stinks. Here are 6 orcs (AC 6, HD 1, hp 4) and an ogre (AC 5, HD 4+1, hp 19). Run."
    orcs, ogre = read(text).creatures
    assert [(each.name, each["hp"]) for each in (orcs, ogre)] == [("orcs", 4), ("ogre", 19)]
    kept = f"{recipe_data(orcs)} {recipe_data(ogre)}"
    assert all(words in kept for words in ("It stinks.", "Here are", "Run."))


def test_statistics_in_a_sentence_are_no_creature():
    assert len(read("Bear: AC 6; HD 5; Dmg 1d8\n\nThe cubs have AC 8, HD 2.").creatures) == 1


def test_an_ascending_armor_class_is_refused():
    with pytest.raises(InputError, match="ascending"):
        one("Goblin: AC 15, HP 7")
