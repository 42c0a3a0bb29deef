"""However a block is laid out, it is the same creature, and no line is lost."""

import re
from collections.abc import Callable

import pytest

from benchmarks.reader import plain, reflowed, wrapped
from foewright.core.errors import InputError
from foewright.operations.importing import read
from tests.rulesets.starfinder.reader.pastes import (
    ADEPT,
    STALKER,
    attacks,
    changed,
    creature,
    imported,
    numbers,
    understood,
)

LAYOUTS: dict[str, Callable[[str], str]] = {
    "plain": plain,
    "a column": wrapped,
    "a narrow column": lambda text: wrapped(text, 24),
    "reflowed": reflowed,
    "one line": lambda text: reflowed(text, 100_000),
    "double spaced": lambda text: wrapped(text).replace("\n", "\n\n").replace(" ", "  "),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "quoted": lambda text: re.sub(r"(?m)^", "> ", text),
    "colons": lambda text: re.sub(r"\b(Init|HP|EAC|KAC|Speed|Melee|Skills) ", r"\1: ", text),
    "no headings": lambda t: re.sub(
        r"(?im)^(### )?(\w+ense|statistics|ecology|special \w+)$", "", t
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("text", [STALKER, ADEPT], ids=["monster", "caster"])
def test_the_layout_does_not_change_the_recipe(text: str, layout: str) -> None:
    assert creature(LAYOUTS[layout](text)).recipe == creature(text).recipe


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_letter_case_does_not_change_the_numbers(case: Callable[[str], str]) -> None:
    assert numbers(creature(case(STALKER))) == numbers(creature(STALKER))


@pytest.mark.parametrize(
    "head",
    [
        "## Duct Creeper Cr 5\n\n**XP 1,600**",
        "Duct Creeper\nCR 5\nXP 1,600",
        "Duct Creeper\n\nXP 1600",
        "Duct Creeper (CR 5)",
        "Duct Creeper CR 5 XP 1,600",
        "Duct Creeper\nCR 5 (1,600 XP)",
        "It hunts in packs (2 plus 1 CR 9 leader)\n\nDuct Creeper\nXP 1,600",
        "B2. Pump Room (CR 5)\n\nDuct Creeper\nXP 1,600",
        "B2. Pump Room (CR 5)\nThe hatch has HP 30 and KAC 12.\nDuct Creeper CR 5\nXP 1,600",
        "A CR 9 foe guards the door. It is worth XP 6,400.\n\nDuct Creeper\nXP 1,600",
    ],
)
def test_heads(head: str) -> None:
    one = imported(changed("Duct Creeper CR 5\nXP 1,600", head))
    assert (understood(one.creature), one.guesses) == (creature(STALKER).recipe, ())


@pytest.mark.parametrize(("typed", "cr"), [("½", "1/2"), ("0.5", "1/2"), ("1/3", "1/3")])
def test_fractional_ratings(typed: str, cr: str) -> None:
    assert creature(changed("CR 5\nXP 1,600", f"CR {typed}")).rating == cr


def test_a_missing_rating_is_a_guess_from_the_defense() -> None:
    one = imported(changed(" CR 5\nXP 1,600", "").replace("HP 84", "HP 70"))
    assert (one.creature.name, one.creature.rating) == ("Duct Creeper", "5")
    assert "most like CR 5" in one.guesses[0]


def test_a_rating_and_an_award_that_disagree_are_both_kept() -> None:
    one = imported(changed("XP 1,600", "XP 800"))
    assert (one.creature.rating, one.creature["xp"]) == ("5", 800)
    assert one.guesses == ("CR 5 is worth 1,600 XP, not 800. Both are kept as printed.",)


@pytest.mark.parametrize(
    ("label", "typo"),
    [
        ("Immunities", "Imunities"),
        ("Languages", "Langauges"),
        ("Melee", "Meele"),
        ("Offensive Abilities", "Offensive Abilites"),
        ("Perception", "Preception"),
        ("Init", "Int"),
    ],
)
def test_a_typo_in_a_label_is_read_and_reported(label: str, typo: str) -> None:
    one = imported(changed(label, typo))
    assert one.creature.recipe == creature(STALKER).recipe
    assert f"'{typo}' was read as" in one.guesses[0]


def test_what_is_missing_comes_from_the_rules_and_is_reported() -> None:
    one = imported(changed("; KAC 19", "").partition("STATISTICS")[0])
    assert one.creature["kac"] == 19
    assert "no KAC, Str, Dex, Con, Int, Wis or Cha" in one.guesses[0]


def test_a_character_builder_s_export() -> None:
    one = imported(
        "Dock Guard\nCR 1 XP 400\nHuman soldier 1\nN Medium humanoid (human)\n"
        "Init +2; Senses Perception +4\n--------\nDefense SP 8 HP 11 RP 3\n--------\n"
        "EAC 13; KAC 14\nFort +3; Ref +2; Will +2\nOffense\nSpeed 30 ft.\n"
        "Melee longsword +4 (1d8+3 S; analog)\nStatistics\n"
        "Str 16 (+3); Dex 14 (+2); Con 12 (+1); Int 8 (-1); Wis 10 (+0); Cha 10 (+0)\n"
        "Skills Athletics +7 (1 rank)"
    )
    wanted = {"hp": 11, "rp": 3, "perception": 4, "str": 3, "int": -1, "athletics": 7}
    assert {name: one.creature[name] for name in wanted} == wanted
    assert [each.text for each in one.unread] == ["SP 8"]


def test_modifiers_in_a_table() -> None:
    table = "\n|Str|Dex|Con|Int|Wis|Cha|\n|:-:|---|---|---|---|---|\n|+5|+3|+2|-1|+0|-2|"
    text = changed("Str +5; Dex +3; Con +2; Int -1; Wis +0; Cha -2", table)
    assert creature(text).recipe == creature(STALKER).recipe


def test_several_blocks_with_prose_around_them() -> None:
    before, between, after = "The vents hum.", "Further on, a radio crackles.", "The end."
    paste = read("\n\n".join((before, STALKER, between, ADEPT, after)))
    assert list(map(understood, paste.creatures)) == [creature(t).recipe for t in (STALKER, ADEPT)]
    assert [each.recipe.unread for each in paste.creatures] == [(f"{before}\n{between}",), (after,)]
    assert [line.text for line in paste.outside] == [before, between, after]


def test_blocks_with_nothing_between_them() -> None:
    paste = read("\n".join(map(wrapped, (ADEPT, STALKER, ADEPT))))
    assert [each.recipe for each in paste.creatures] == [
        creature(text).recipe for text in (ADEPT, STALKER, ADEPT)
    ]


def test_a_line_that_means_nothing_is_kept_with_its_number() -> None:
    one = imported(changed("OFFENSE\n", "Morale 12, or 9 when alone\nOFFENSE\n"))
    assert one.unread == ((13, "Morale 12, or 9 when alone"),)
    assert "Morale 12, or 9 when alone" in str(one.creature)
    assert numbers(creature(STALKER)) == numbers(one.creature)  # type: ignore[arg-type]


def test_a_companion_s_entries_are_not_its_owner_s() -> None:
    drone = "\nScout Drone\n\nEAC 10; KAC 12\nFort +0; Ref +2; Will +0\nFeats Mobility"
    one = imported(ADEPT + drone)
    assert (one.creature["eac"], "Mobility" in one.unread[-1].text) == (15, True)
    assert creature(ADEPT + drone).feature("Mobility") is None


def test_a_stomach_s_armor_class_starts_no_block() -> None:
    text = changed("rattle (DC 13)", "swallow whole (1d6+10 A, EAC 17, KAC 15, 21 HP)")
    for layout in (text, wrapped(text, 20)):
        assert (creature(layout)["kac"], creature(layout)["inner_kac"]) == (19, 15)


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("claw+14 (1d6 +10 S)", [("claw", 14, "1d6+10")]),
        ("claw –1 (1d4–2 S), tail + 2 (1d4)", [("claw", -1, "1d4-2"), ("tail", 2, "1d4")]),
        ("+14 claw (1d6+10 S)", [("claw", 14, "1d6+10")]),
        ("claw +14 to hit (13 (1d6+10) S)", [("claw", 14, "1d6+10")]),
        ("claw +14 (1d6+10 S or tail +9 (1d8 B)", [("claw", 14, "1d6+10"), ("tail", 9, "1d8")]),
        ("claw +14 1d6+10 S) or tail +9 (1d8 B)", [("claw", 14, "1d6+10"), ("tail", 9, "1d8")]),
        ("claw +1 (1d6 S) plus grab or tail +9 (1d8 B)", [("claw", 1, "1d6"), ("tail", 9, "1d8")]),
        ("swarm attack (2d6+3 P plus distraction)", [("swarm attack", None, "2d6+3")]),
        ("net +14 (entangled 2d4 rounds, DC 13)", [("net", 14, "")]),
        ("spikes (hook) +14 (1d6+1d4+9 P & F)", [("spikes (hook)", 14, "1d6+1d4+9")]),
        ("touch +14 vs. EAC (1d6 C)", [("touch", 14, "1d6")]),
    ],
)
def test_attack_lines(line: str, wanted: list[tuple[str, int | None, str]]) -> None:
    one = creature(re.sub("Melee .*", f"Melee {line}", STALKER))
    assert [each for each in attacks(one) if each[0] != "bile jet"] == wanted
    assert one.recipe.unread == ()


def test_a_second_full_attack_is_a_routine_of_its_own() -> None:
    routines = "2 claws +8 (1d4+10 S), bite +8 (1d4+10 P) or 3 tails +7 (1d8+1 B)"
    one = creature(changed("Ranged", f"Multiattack {routines}\nRanged"))
    assert [[(each.name, each.count) for each in routine] for routine in one.routines] == [
        [("claw", 2), ("bite", 1)],
        [("tail", 3)],
    ]
    assert (f"Multiattack {routines}" in " ".join(str(one).split()), one.recipe.unread) == (
        True,
        (),
    )


def test_prose_alone_is_refused() -> None:
    with pytest.raises(InputError, match="no Starfinder 1e stat block"):
        read("Its KAC 15 is low for CR 5, and it has few HP.", "starfinder")
