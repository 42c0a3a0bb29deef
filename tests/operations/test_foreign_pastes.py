import json
from random import Random

import pytest

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.operations import importing
from foewright.rulesets import IDS, ruleset
from tests.foreign import corpus
from tests.foreign.samples import FIFTH_2014, HOMEBREWERY, OLD_SCHOOL, OPEN5E_V1


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (FIFTH_2014, "D&D 5e"),
        (HOMEBREWERY, "D&D 5e"),
        (json.dumps(OPEN5E_V1), "D&D 5e"),
        (OLD_SCHOOL["Basic Fantasy"], "Basic Fantasy"),
        (OLD_SCHOOL["Basic Fantasy, one line"], "Basic Fantasy"),
    ],
    ids=["text", "homebrewery", "json", "ascending", "one line"],
)
def test_without_a_target_the_message_names_the_game_and_the_flag(text, game):
    with pytest.raises(InputError, match=f"is a stat block of {game}, .*--to starfinder"):
        foewright.read(text)


def test_a_named_game_reads_no_foreign_block_and_says_so():
    with pytest.raises(InputError, match=r"D&D 5e, not .*; give --to GAME"):
        foewright.read(FIFTH_2014, "oed")


@pytest.mark.parametrize("layout", ["1e", "1e, one line", "B/X, one line"])
def test_what_adnd_reads_whole_needs_no_target(layout):
    (creature,) = foewright.read(OLD_SCHOOL[layout]).creatures
    assert (creature.ruleset.id, creature["ac"]) == ("adnd2e", 5)


@pytest.mark.parametrize("game", ["oed", "adnd2e"])
@pytest.mark.parametrize("layout", ["Old-School Essentials", "Basic Fantasy", "B/X, one line"])
def test_an_old_school_monster_keeps_its_numbers(layout, game):
    (creature,) = importing.read(OLD_SCHOOL[layout], to=game).creatures
    kept = ruleset(game).to_profile(creature, BUILT_IN)
    assert kept.old_school[:2] == ("4+1", 5)
    attacks = [(each.count, each.name, str(each.damage)) for each in kept.attacks]
    assert attacks == [(2, "claw", "1d4"), (1, "bite", "2d4")]


def test_a_mixed_paste_loses_no_text_and_shows_players_none_of_the_gms():
    ours = str(foewright.generate("oed", seed=1))
    text = f"Session notes\n\n{HOMEBREWERY}\nThe mayor secretly feeds it.\n\n{ours}\n"
    paste = importing.read(text, to="adnd2e")
    stalker, person = paste.creatures
    assert (stalker.ruleset.id, person.ruleset.id) == ("adnd2e", "oed")
    assert [each.text for each in paste.outside] == [
        "Session notes",
        "The mayor secretly feeds it.",
    ]
    for words in ("secretly", "Mud costs the stalker", "exhales acid", "Stealth +5", "8d10 + 24"):
        assert words in str(stalker)
    assert "secretly" not in foewright.export(stalker, "text", players=True).data


def test_a_bad_block_is_a_problem_and_the_others_are_read():
    paste = importing.read(f"Imp: AC 5 [14], HD many, ML 8\n\n{FIFTH_2014}", to="oed")
    assert [each.name for each in paste.creatures] == ["Marsh Stalker"]
    ((message, line),) = [(each.message, each.line) for each in paste.problems]
    assert (message, line) == ("'many' cannot be read as Hit Dice, such as 4+1 or 1/2", 1)


def test_a_foreign_monster_is_fitted_and_keeps_the_text_around_it():
    (stalker,) = foewright.read(f"{FIFTH_2014}\nIt owes the mayor.\n", to="oed").creatures
    assert abs(stalker["ehd"] - 3.86 * 4**0.6) <= 1
    assert "It owes the mayor." in stalker.recipe.unread


@pytest.mark.parametrize("game", IDS)
def test_published_monsters_build_with_no_warning(game):
    """A sample. `benchmarks/foreign.py` takes them all."""
    for family in ("5e", "osr"):
        for sample in Random(game).sample(corpus.published(family), 30):
            (creature,) = importing.read(sample["text"], to=game).creatures
            assert [each for each in creature.findings if each.level == "warning"] == []


def test_a_labelled_value_that_is_only_kept_needs_no_confirming():
    (stalker,) = importing.read(FIFTH_2014, to="oed").creatures
    assert "\nSenses: darkvision 60 ft." in stalker.recipe.description
