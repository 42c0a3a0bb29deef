"""Text that YAML alone would cut at a `#` or a comma, and typeset fractions."""

from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

import foewright
from foewright import InputError
from foewright.combat import load_encounter
from foewright.core.documents import documents
from foewright.core.shapes import load
from foewright.core.typed import split_at_commas


def recipe(lines, start="ruleset: starfinder\ncr: 5\nname: Courier\n"):
    return foewright.build(start + lines).recipe


def named(typed):
    return recipe(f"name: {typed}", "ruleset: unbound\nlevel: 1\n").name


@pytest.mark.parametrize(
    "name",
    ["Guard #2", "Guard # 2", "Unit #A7 of #9", "Guard #two", "#1 Fan", "Null #2", "C# Ogre"],
)
@pytest.mark.parametrize("end", ["", "\r\n", "  # by the gate\n", " # was #3\n"])
def test_a_name_keeps_its_hash_and_loses_its_comment(name, end):
    assert named(name + end) == name


def test_other_text_keeps_its_hash():
    built = recipe(
        "loot: Key to cell #4 and 300 gp\ntags: guard, wing #B, #3\nsenses: eye #2\n"
        "gear:\n  - badge #7\n  - #2 pencil\nattacks:\n  - claw #2\n"
    )
    assert built.loot == "Key to cell #4 and 300 gp"
    assert built.tags == ("guard", "wing #B", "#3")
    assert built.senses == ("eye #2",)
    assert built.gear == ("badge #7", "#2 pencil")
    assert built.attacks[0].name == "claw #2"


@pytest.mark.parametrize(
    ("line", "comment"),
    [
        ("array: expert", " #2nd try"),
        ("type: animal", " #3"),
        ("size:", " #1 later"),
        ("tactics:", " #todo"),
        ("immunities: cold", " #from its graft"),
        ("loot: rope", " # and more"),
        ("loot: rope", "   #and more"),
        ("loot: 'rope'", " #2"),
        ("tags: [a, b]", " #2"),
        ("set:\n  hp: 80", " #70 before"),
        ("abilities:\n  - extra hit points", " #1"),
        ("abilities:\n  - extra hit points:", " #1"),
    ],
)
def test_a_comment_is_still_a_comment(line, comment):
    assert recipe(line + comment) == recipe(line)


def test_an_encounter_finds_a_saved_creature_with_a_hash_in_its_name(tmp_path):
    bestiary = foewright.Bestiary(tmp_path)
    for name in ("Guard", "Guard #2"):
        bestiary.save(foewright.generate("oed", name=name, seed=1))
    text = "ruleset: oed\nparty:\n  - Guard #1st shift\nfoes:\n  - creature: Guard #2\n"
    encounter = load_encounter(text, bestiary)
    assert (encounter.party[0].name, encounter.foes[0].name) == ("Guard", "Guard #2")
    assert encounter.data()["foes"] == [{"creature": "Guard #2"}]


@pytest.mark.parametrize("line", ["gear: [key #4, rope]", "attacks: [{name: claw #2}]"])
def test_a_hash_inside_brackets_is_refused_by_line(line):
    with pytest.raises(InputError, match=r"line 4: .*quotes around text with .* ' #'"):
        recipe(f"{line}\nloot: rope\n")


@given(
    st.text("aé\U0001f600 ", max_size=9),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["", "\ufeff"]),
)
def test_the_hash_is_found_whatever_comes_before_it(before, end, mark):
    lines = [f"# {before}", "ruleset: unbound", f"loot: x{before}", "level: 1", "name: Guard #2"]
    assert foewright.build(mark + end.join(lines)).name == "Guard #2"


@pytest.mark.parametrize("form", ["gear: [{}]", "gear: {}"])
@pytest.mark.parametrize(
    "items",
    [
        ("1,500 credits",),
        ("rope", "a gem worth 1,250,000 credits", "chalk"),
        ("key 3", "200 credits"),
        ("rope (50 ft., silk, red)", "chalk"),
        ("a sad face :(", "chalk"),
    ],
)
def test_a_comma_in_a_number_or_in_brackets_splits_nothing(form, items):
    assert recipe(form.format(", ".join(items))).gear == items


def test_quoted_items_and_numbers_are_never_joined():
    @dataclass
    class Rolls:
        rolls: tuple[int, ...]

    assert recipe("gear: ['1',500 credits]").gear == ("1", "500 credits")
    for text in ("rolls: [6,100]", "rolls: 6,100"):
        assert load(Rolls, documents(text)[0].data).rolls == (6, 100)


@given(st.text("a10(), ", max_size=30))
def test_splitting_loses_nothing_but_commas_and_spaces(text):
    dropped = str.maketrans("", "", ", ")
    assert "".join(split_at_commas(text)).translate(dropped) == text.translate(dropped)


@pytest.mark.parametrize(
    ("typed", "rating"), [("½", "1/2"), ("⅓", "1/3"), ("1⁄2", "1/2"), ("¹⁄₃", "1/3")]
)
def test_a_rating_may_be_a_typeset_fraction(typed, rating):
    creature = foewright.build(f"ruleset: starfinder\nname: A\ncr: {typed}")
    assert creature.rating == rating
    assert (
        foewright.rescale(foewright.generate("starfinder", seed=1), typed).creature.rating == rating
    )


@pytest.mark.parametrize(("typed", "value"), [("1½", 1.5), ("−¼", -0.25), ("2 3/4", 2.75)])
def test_a_number_may_have_a_fraction_unless_it_must_be_whole(typed, value):
    @dataclass
    class Speeds:
        squares: float = 0
        feet: int = 0

    assert load(Speeds, {"squares": typed}).squares == value
    with pytest.raises(InputError, match="not a whole number"):
        load(Speeds, {"feet": typed})


@pytest.mark.parametrize(
    ("start", "key"),
    [
        ("ruleset: starfinder\ncr: 1", "gear"),
        ("ruleset: starfinder\ncr: 1", "environment"),
        ("ruleset: oed\nlevel: 1", "gear"),
        ("ruleset: oed\nlevel: 1", "trade"),
        ("ruleset: adnd2e\nhit_dice: 1", "treasure"),
    ],
)
def test_text_that_is_only_printed_keeps_a_hashtag(start, key):
    built = foewright.build(f"{start}\nname: Courier\n{key}: badge #alpha\n")
    assert "badge #alpha" in str(built)


def test_a_word_after_a_name_from_the_rules_is_a_comment():
    assert recipe("race: vesk #maybe").race == "vesk"


DOUBTFUL = [
    "immunities: cold #magic",
    "immunities: cold #magic, fire",
    "senses: blindsense #deep (heat)",
    "attacks: claw #alpha",
    "attacks:\n  - name: claw #alpha",
    "defensive_abilities:\n  - slick #wet",
]


@pytest.mark.parametrize("lines", DOUBTFUL)
def test_a_hashtag_in_text_that_rules_read_is_refused_by_its_line(lines):
    line = 4 + lines.count("\n")
    with pytest.raises(InputError, match=rf"line {line}: .*may start a comment"):
        recipe(f"{lines}\nloot: rope\n")


@pytest.mark.parametrize("lines", DOUBTFUL)
def test_in_a_file_of_the_first_release_it_is_still_a_comment(lines):
    assert recipe(f"{lines}\nformat: 1") == recipe(f"{lines.partition(' #')[0]}\nformat: 1")


def test_such_a_file_still_opens_after_it_is_saved_again(tmp_path):
    old = "format: 1\nruleset: starfinder\nname: Courier\ncr: 5\nimmunities: cold #todo\n"
    (tmp_path / "courier.yaml").write_text(old)
    bestiary = foewright.Bestiary(tmp_path)
    bestiary.save(foewright.rescale(bestiary.get("courier"), "6").creature, "courier")
    assert bestiary.get("courier").recipe.immunities == ("cold",)
    assert "#todo" in (tmp_path / "courier.yaml").read_text()
