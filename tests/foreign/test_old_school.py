import pytest

from foewright.foreign.old_school.attacks import attacks_of
from foewright.foreign.old_school.body import speeds_of
from foewright.foreign.paste import foreign_blocks
from tests.foreign import corpus
from tests.foreign.samples import OLD_SCHOOL


def block_of(text):
    (block,) = foreign_blocks(text)
    return block


@pytest.mark.parametrize("width", [1000, 50])
@pytest.mark.parametrize("layout", OLD_SCHOOL)
def test_every_layout_gives_the_same_creature(layout, width):
    block = block_of(corpus.wrapped(OLD_SCHOOL[layout].replace("\t", " "), width))
    lurker = block.profile
    assert block.game == layout.partition(",")[0].replace("1e", "an old-school game")
    assert lurker.name.removesuffix("s") == "Bog Lurker"
    assert lurker.old_school[:2] == ("4+1", 5)
    assert [(a.count, str(a.damage)) for a in lurker.attacks] == [(2, "1d4"), (1, "2d4")]
    assert [each.means for each in lurker.traits] == ["poison"]
    assert lurker.speeds == {"walk": 30, "swim": 15}


def test_a_description_in_a_narrow_column_is_not_the_name():
    text = OLD_SCHOOL["Old-School Essentials"].replace("that wait ", "that wait\n")
    assert block_of(text).profile.name == "Bog Lurker"


@pytest.mark.parametrize(
    ("attacks", "damage", "expected"),
    [
        (
            "[2 × claw (1d4 + 1), 1 × bite (2d8)] or breath",
            "",
            "2 claw 1d4+1, 1 bite 2d8; 1 breath",
        ),
        ("2x Claw (1d3) Bite (1d6)", "", "2 claw 1d3, 1 bite 1d6"),
        ("1 × bite (1hp + poison)", "", "1 bite 1"),
        ("1 × weapon (1d6 or by weapon +1)", "", "1 weapon 1d6"),
        ("bite (1d6) or weapon (1d8)", "", "1 bite 1d6; 1 weapon 1d8"),
        ("1 bite or 1 weapon", "2d4 or by weapon", "1 bite 2d4; 1 weapon 2d4"),
        ("2 claws, 1 bite", "1d8 bite, 1d4 claw", "2 claws 1d4, 1 bite 1d8"),
        ("2 (claws)", "1d4", "2 claws 1d4"),
        ("3 (claws, bite)", "1d4/1d4/1d8", "2 1d4, 1 1d8"),
        ("2", "1-6", "2 1d6"),
        ("3", "1-3 (x2)/2-12", "2 1d3, 1 2d6"),
        ("None", "", ""),
    ],
)
def test_attacks(attacks, damage, expected):
    routines = {}
    for each in attacks_of(attacks, damage):
        words = filter(None, (str(each.count), each.name, each.damage and str(each.damage)))
        routines.setdefault(each.routine, []).append(" ".join(words))
    assert "; ".join(", ".join(each) for each in routines.values()) == expected


@pytest.mark.parametrize(
    ("text", "speeds"),
    [
        ('9"/24"', {"walk": 25, "fly": 60}),
        ("12 (18 when flying)", {"walk": 30, "fly": 45}),
        ("40 ft., 80 ft. (Fly)", {"walk": 30, "fly": 60}),
        ("180' (60') swimming", {"swim": 45}),
    ],
)
def test_speeds(text, speeds):
    assert speeds_of(text, turning=False) == speeds


def test_an_asterisk_adds_three_tenths_to_its_power_and_bold_type_adds_nothing():
    plain, bold, starred = (
        block_of(f"Lurker: AC 5, {dice}, Att bite (2d8), ML 8").profile.power
        for dice in ("HD 4", "**HD 4**", "**HD** 4**")
    )
    assert bold == plain
    assert starred == pytest.approx(1.6 * plain, abs=0.02)


@pytest.mark.parametrize("line", ["Attack anything that moves.", "Move in packs (of ten.)"])
def test_a_description_may_start_with_a_labels_word(line):
    text = OLD_SCHOOL["Old-School Essentials"]
    lurker = block_of(text.replace("Squat hunters that wait under the reeds.", line)).profile
    assert (lurker.name, lurker.description) == ("Bog Lurker", line)


def test_a_one_liner_may_be_typed_in_lowercase():
    lurker = block_of(OLD_SCHOOL["Basic Fantasy, one line"].lower()).profile
    assert (lurker.old_school[:3], len(lurker.attacks)) == (("4+1", 5, 8), 2)


def test_a_beast_that_cannot_attack_is_no_threat():
    assert block_of("Ox: AC 7, HD 5, Attacks: None, ML 6").profile.power == 0.5


def test_guesses_are_marked():
    block = block_of("Lurker: AC 14, HD 3 to 5, Attacks: Bite\n\nIt regenerates in water.")
    assert block.guesses == (
        "it has a choice of Hit Dice, and the first is taken: 3",
        "AC 14 is taken to ascend from 11, as in Basic Fantasy",
        "its bite has no damage, and is given 1d6",
        "regeneration is taken from the text after its numbers",
        "it is taken for a medium monster, which the block does not say in full",
    )


def test_the_sentence_around_a_one_liner_is_kept():
    block = block_of("The room is damp. Lurker (AC 5; HD 2; #AT 1; D 1-6) waits in the pool.")
    assert block.profile.name == "Lurker"
    assert {each.text for each in block.unread} == {"The room is damp. Lurker", "waits in the pool"}


@pytest.mark.parametrize("form", corpus.FORMS)
def test_published_blocks_are_read_with_their_values(form):
    count, wrong = corpus.misread("osr", form)
    assert count > 40
    assert not wrong


@pytest.mark.parametrize(
    ("ability", "means"),
    [
        ("Petrification: Whoever looks at it is turned to stone.", "petrifying gaze"),
        ("Petrification: Whoever it touches is turned to stone.", "petrification"),
        ("Gaze: Save or be paralysed.", "paralysis"),
    ],
)
def test_a_gaze_is_known_by_its_text(ability, means):
    numbers = "Armor Class 5 [14]\nHit Dice 4 (18hp)\nAttacks 1 × bite (1d6)\nMovement 90' (30')"
    (trait,) = block_of(f"Starer\n{numbers}\n▶ {ability}").profile.traits
    assert (trait.means, trait.attack) == (means, "")


def test_boulders_among_its_abilities_are_an_attack():
    line = "Crag Giant: HD 8; AC 4[15]; Atk 1 club (2d8); Move 12; Save 8; Special: Hurls boulders."
    giant = block_of(line).profile
    assert [(e.name, str(e.damage), bool(e.range)) for e in giant.attacks] == [
        ("club", "2d8", False),
        ("boulder", "2d8", True),
    ]


def test_a_bonus_against_charm_is_no_power_to_charm():
    line = "Elf: HD 1; AC 4[15]; Atk 1 sword (1d8); Move 12; Save 17; Special: +2 vs. charm."
    (trait,) = block_of(line).profile.traits
    assert (trait.name, trait.means) == ("+2 vs. charm", None)
