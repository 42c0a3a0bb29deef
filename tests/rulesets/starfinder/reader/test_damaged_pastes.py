"""What typists, scanners and PDFs do to a block does not change the creature."""

import re
import textwrap
from collections.abc import Callable
from random import Random

import pytest

from foewright.operations.importing import read
from foewright.operations.rescaling import rescale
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

PROSE = "Duct Creepers are fond of the Lower Decks, where they nest in the pipes."


def tight(text: str) -> str:
    return re.sub(r"\n+", "\n", text).strip()


def column(text: str) -> str:
    return "\n".join(textwrap.fill(line, 50) for line in tight(text).splitlines())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Init +3", "Init. +3"),
        ("HP 84", "HP; 84"),
        ("DEFENSE\nHP", "DEFENSEHP"),
        ("EAC 17; KAC 19", "EAC/KAC 17/19"),
        ("Ref +7", "Ref. +7"),
        ("Will +6", "Will save +6"),
        ("Melee claw", "**Melee**claw"),
        ("\nRanged", "<br>Ranged"),
        ("HP 84", "\x1b[1mHP\x1b[0m 84"),
        ("fire 5", "ﬁ re 5"),
        ("aberration", "aber-\nration"),
        ("Athletics", "Ath\u00ad\nletics"),
        ("claw +14 (", "claw 14 ("),
        ("claw +14 (", "claw +14; ("),
        ("bite +14 (2d4", "bite +14 {2 d4"),
        ("jet +11 (1d6", "jet +11 (ld6"),
        ("grab) or", "grab)) or"),
    ],
)
def test_a_typo_changes_nothing(old: str, new: str) -> None:
    one = imported(changed(old, new))
    assert (one.creature.recipe, one.guesses) == (creature(STALKER).recipe, ())


@pytest.mark.parametrize(
    ("old", "new"),
    [("Init", "lnit"), ("EAC", "AC"), ("KAC", "EAC"), ("Fort", "For"), ("Will +6", "Wis +6")],
)
def test_a_garbled_label_is_known_by_its_place_and_reported(old: str, new: str) -> None:
    one = imported(changed(old, new))
    assert one.creature.recipe == creature(STALKER).recipe
    assert f"'{new.split()[0]}' was read as" in one.guesses[0]


def test_an_aura_s_save_is_not_the_creature_s() -> None:
    one = creature(changed("\n\nDEFENSE", "\nAura radiation, Fort 15 negates\nDEFENSE"))
    assert (one["fort"], one.recipe.unread) == (7, ())


@pytest.mark.parametrize("before", ["OFFENSE", "Ranged"])
def test_tactics_do_not_swallow_the_offense(before: str) -> None:
    one = creature(changed(before, f"TACTICS\nDuring Combat It bites.\n{before}"))
    assert numbers(one) == numbers(creature(STALKER))
    assert one.recipe.tactics == "During Combat It bites."


@pytest.mark.parametrize(
    "line",
    [
        "claw +14 (1d6+10 S)\n\nBite +9 (2d4 P)",
        "claw +14 (+16 when charging) (1d6+10 S) or bite +9 melee attack (2d4 P)",
        "claw +14 (damage 1d6+10) (DC 13), bite +9 (2d4 P)",
    ],
)
def test_attacks_among_other_words(line: str) -> None:
    found = attacks(creature(re.sub("Melee .*", f"Melee {line}", STALKER)))
    assert [each[1:] for each in found] == [(14, "1d6+10"), (9, "2d4"), (11, "1d6+5")]


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_labels_within_a_line_need_no_capitals(case: Callable[[str], str]) -> None:
    text = changed("STATISTICS", "TACTICS\nDuring Combat It bites.\nSTATISTICS")
    text = textwrap.fill(text.partition("SPECIAL")[0], 70)
    assert numbers(creature(case(text))) == numbers(creature(text))


@pytest.mark.parametrize("layout", [tight, column])
@pytest.mark.parametrize("text", [STALKER, STALKER.partition("SPECIAL")[0], ADEPT])
def test_prose_right_after_the_last_entry_is_kept_apart(
    text: str, layout: Callable[[str], str]
) -> None:
    paste = read(layout(f"{text}\n{PROSE}"))
    assert understood(paste.creatures[0]) == creature(text).recipe
    assert " ".join(paste.creatures[0].recipe.unread).split() == PROSE.split()
    assert " ".join(line.text for line in paste.outside) == PROSE


def test_a_poison_has_no_nature() -> None:
    poison = "\nCreeper Bile\nType poison (injury); Save Fortitude DC 13\nCure 1 save"
    printed = str(creature(STALKER + poison))
    assert "Creeper Bile Type poison" in printed
    assert "Creeper Bile Type poison" in str(creature(printed))


def used(text: str) -> float:
    return next(b.used for b in creature(text).budgets if b.field == "abilities")


def test_the_text_of_an_attack_is_no_special_ability() -> None:
    assert used(STALKER + "\nBile Jet (Ex) Its range increment is 30 feet.") == used(STALKER)
    assert used(STALKER + "\nSlick (Ex) It cannot be grappled.") == used(STALKER) + 1


def test_an_unknown_species_has_free_traits() -> None:
    text = changed(
        "Languages Common",
        "Languages Common\nOther Abilities glow, shed, sprout",
        ADEPT.replace("**", ""),
    )
    text += "\nSPECIAL ABILITIES\nGlow (Ex) It glows.\nShed (Ex) It sheds.\nSprout (Ex) It sprouts."
    alien = imported(text.replace("Human", "Vorl").replace("(human)", "(vorl)"))
    assert "free traits of its species: glow, shed and sprout" in alien.guesses[0]
    assert not any("special abilit" in f.message for f in alien.creature.findings)
    assert any("special abilit" in f.message for f in creature(text).findings)


def test_rescaling_keeps_a_spell_list_whole_and_renames_a_fused_weapon() -> None:
    one = creature(ADEPT.replace("static arc pistol", "holy static arc pistol"))
    higher = rescale(one, 13, Random(1)).creature
    assert str(higher).count("Spells Known") == 1
    assert "static arc" not in str(higher)
    assert re.search(r"Ranged holy \w+ arc pistol", str(higher))
    assert numbers(rescale(higher, 4, Random(1)).creature) == numbers(one)  # type: ignore[arg-type]
