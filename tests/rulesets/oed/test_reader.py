from textwrap import fill

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foewright.core.content import BUILT_IN
from foewright.core.reading.lines import plain_lines
from foewright.core.reading.reader import NoHints, reader_of
from foewright.formats import render
from foewright.rulesets.oed import RULESET
from tests.rulesets.oed.samples import build, npc, numbers, rolled

PUBLISHED = (
    "Berrin, Elf Ftr3/Wiz5: AC 3, MV 9, HD 5, hp 19, Atk Sword +1 +5 (1d8+2); "
    "Str 14, Int 16, Wis 9, Dex 13, Con 10, Cha 7; Chaotic, Sly, Tidy; "
    "Gear: Chain +1, sword +1, dagger, wand of frost; Spells: Sleep, web, glitter."
)
ON_THE_LINE = ("level", "ac", "move", "hp", "str", "int", "wis", "dex", "con", "cha")
MIXED = [each for level in (0, 1, 4, 9, 16) for each in rolled(25, level=level)]


def read(text):
    return list(reader_of(RULESET).read(plain_lines(text), NoHints(), BUILT_IN))


def test_the_published_style():
    (block,) = read(PUBLISHED)
    elf = build(block.recipe)
    assert (elf.name, elf.levels) == ("Berrin", {"wizard": 5, "fighter": 3})
    assert [elf[key] for key in ON_THE_LINE] == [5, 3, 9, 19, 14, 16, 9, 13, 10, 7]
    assert elf.attacks[0][:3] == ("sword", 5, "1d8+2")
    assert (elf.recipe.alignment, elf.recipe.personality) == ("chaotic", "Sly, Tidy")
    assert list(map(str, elf.kit.magic)) == ["wand of frost"]
    assert elf.recipe.memorized == ("Sleep", "Web")
    assert elf.recipe.unread == ("Spells: glitter",)
    assert elf.recipe.adjust == {"move": -3}


@pytest.mark.parametrize("dress", [str.upper, str.lower, "- **{}**".format, "> {}".format])
def test_case_and_markdown(dress):
    (plain,), (block,) = read(PUBLISHED), read(dress(PUBLISHED))
    assert numbers(build(block.recipe)) == numbers(build(plain.recipe))
    assert block.recipe.name.title() == "Berrin"


@pytest.mark.parametrize("width", [1000, 72, 31])
def test_our_roster_read_back(width):
    lines = [fill(RULESET.roster_line(each), width, break_on_hyphens=False) for each in MIXED]
    blocks = read("These wait at the inn\n" + "\n".join(lines) + "\nNone is paid yet.")
    for original, block in zip(MIXED, blocks, strict=True):
        assert RULESET.roster_line(build(block.recipe)) == RULESET.roster_line(original)
        assert not block.unread and not block.guesses


def test_our_sheets_read_back():
    odd = npc(
        level=3,
        hit_rolls=[1, 1, 1],
        xp=4321,
        weapons="mace",
        adjust={"hp": 40, "save_stone": 2, "mace_damage": -1},
        description="Tall; tired.",
        tactics="Hides.",
        secret="A spy; paid weekly.",
    )
    originals = [*MIXED, odd]
    blocks = read("\n\n".join(map(str, originals)))
    for original, block in zip(originals, blocks, strict=True):
        assert str(build(block.recipe)) == str(original)
        assert block.recipe.adjust.keys() <= original.recipe.adjust.keys()


@pytest.mark.parametrize("width", [45, 60, 80])
def test_our_sheets_wrapped(width):
    for original in MIXED[::3]:
        lines = [fill(line, width, break_on_hyphens=False) for line in str(original).splitlines()]
        (block,) = read("\n".join(lines))
        assert (str(build(block.recipe)), block.unread) == (str(original), ())


def test_our_markdown_reads_back():
    blocks = read(render(MIXED[::3], "markdown").data)
    assert [str(build(block.recipe)) for block in blocks] == list(map(str, MIXED[::3]))


def test_other_ways_of_writing_a_line():
    bob, cid = read(
        "Bob, Ftr3: AC 4 [15], hp 17, Atk sword +4 (1d8+1); Gear: chain, shield, +1 sword.\n"
        "Cid, Normal Man: AC 9, hp 3."
    )
    assert (bob.recipe.adjust, bob.unread) == ({}, ())
    assert (cid.recipe.level, build(cid.recipe)["hp"]) == (0, 3)


def test_prose_around_is_left_out_and_lines_are_counted():
    (block,) = read(f"Some text.\n\nThe captain is here. {fill(PUBLISHED, 90)}\nMore text.")
    assert (block.first, block.last, block.recipe.name) == (3, 5, "Berrin")
    assert "The captain is here." in block.recipe.unread


def test_a_name_broken_over_two_lines_is_a_guess():
    (block,) = read("Maud\nTanner, Human Fighter 1: AC 9, hp 4.")
    assert block.recipe.name == "Maud Tanner"
    assert any("name" in guess for guess in block.guesses)


def test_nothing_is_dropped_or_guessed_in_silence():
    (block,) = read("Ox, F2: AC 7, HD 3, hp 9, ML 8, Atk whip +2 (1d3); owes money")
    assert sorted(block.recipe.unread) == ["HD 3", "ML 8", "owes money"]
    for missing in ("race", "alignment", "score", "MV"):
        assert missing in " ".join(block.guesses)


def test_a_changed_line_of_our_sheet_is_kept():
    sheet = str(npc(race="dwarf", hit_rolls=[4])).replace("60 ft", "90 ft")
    ((kept,),) = (block.recipe.unread for block in read(sheet))
    assert kept.startswith("Dwarf traits: infravision 90 ft")


def test_an_impossible_npc_is_a_problem_and_the_next_is_still_read():
    bad, good = read("Ox, Human Ftr200: AC 7, hp 9.\n" + PUBLISHED)
    assert (bad.recipe, bad.problems[0].path, good.recipe.name) == (None, ("level",), "Berrin")


def test_other_text_holds_none():
    assert reader_of(RULESET).count(["A human fighter 2 days out.", "EAC 14; KAC 15", "AC: 5"]) == 0


WORDS = PUBLISHED.split() + str(MIXED[-1]).split(" ") + ["\n", "(", "-0", "9999999999", "Ftr0/Thf0"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4)), st.sampled_from(["F0", "T3/W9"]))
def test_any_text_gives_a_recipe_or_a_problem(words, classes):
    for block in read(f"Ox, {classes}: AC 5, " + " ".join(words)):
        assert block.problems or build(block.recipe).name
