"""Finding saved creatures, and telling their versions apart."""

import pytest

import foewright
from foewright import Bestiary, InputError
from foewright.files.differences import differences


def saved(*recipes):
    bestiary = Bestiary()
    bestiary.save_all(foewright.build({"ruleset": "starfinder"} | each) for each in recipes)
    return bestiary


@pytest.mark.parametrize(
    ("query", "recipe"),
    [
        ("undead", {"cr": 3, "type": "undead", "class": "soldier"}),
        ("humanoid", {"cr": 3, "race": "human", "class": "envoy"}),
        ("aquatic", {"cr": 3, "type": "humanoid", "subtypes": "aquatic", "class": "envoy"}),
        ("undead", {"ruleset": "adnd2e", "hit_dice": 2, "nature": "undead"}),
        ("humanoid", {"ruleset": "unbound", "level": 2, "type": "Humanoid", "role": "martial"}),
    ],
)
def test_a_search_finds_a_creature_by_its_type(query, recipe):
    bestiary = saved({"name": "Vex"} | recipe, {"name": "Rat", "cr": 1, "type": "animal"})
    assert [card.name for card in bestiary.search(query).cards] == ["Vex"]


@pytest.mark.parametrize(
    ("spellings", "ratings"),
    [
        (["5", "CR 5", "cr5", "Level 5", "5 HD", "CR: 5"], ["5"]),
        (["3 to 6", "3-6", "3 – 6", "CR 3 to CR 6", "3..6", "6 to 3"], ["3", "4+1", "5", "6"]),
        (["5+", "CR 5+", "5 or more", ">=5", "over 4.5"], ["5", "6", "9"]),
        (["up to 3", "<= 3", "under 4", "1/3-3"], ["1/2", "1-1", "3"]),
        (["½", "CR 1/2", ".5"], ["1/2"]),
        (["1-1", "HD 1-1"], ["1-1"]),
        (["4+1", "4 + 1"], ["4+1"]),
        (["12", "7+2"], []),
    ],
)
def test_a_rating_filter_as_people_type_it(spellings, ratings):
    bestiary = saved(
        *({"name": "a", "cr": cr} for cr in ("1/2", 3, 5, 6, 9)),
        *({"ruleset": "adnd2e", "name": "b", "hit_dice": dice} for dice in ("1-1", "4+1")),
    )
    for typed in spellings:
        assert {card.rating for card in bestiary.search(rating=typed).cards} == {*ratings}, typed


@pytest.mark.parametrize("typed", ["tough", "CR", "3 to", "1/0", "1e999"])
def test_a_filter_that_is_no_rating_gets_a_hint(typed):
    with pytest.raises(InputError, match="try 5, 1/2, 3 to 6 or 5"):
        saved({"name": "a", "cr": 3}).search(rating=typed)


def test_a_tag_has_one_spelling_in_a_listing():
    tags = (["Crypt"], ["crypt", "CRYPT"], ["crypt"])
    bestiary = saved(*({"name": "a", "cr": 1, "tags": each} for each in tags))
    assert [card.tags for card in bestiary.search(tags=["cRypt"]).cards] == [["crypt"]] * 3


def test_a_history_says_what_each_version_changed():
    recipe = {"ruleset": "starfinder", "name": "Vex", "cr": 3, "abilities": ["grab"]}
    bestiary = saved(recipe)
    edit = {"cr": 5, "abilities": ["brute"], "adjust": {"hp": 4}}
    bestiary.save(foewright.build(recipe | edit), "vex")
    assert bestiary.changes("vex") == {
        1: [],
        2: ["cr: 3 to 5", "abilities: added brute; removed grab", "adjust hp: 4"],
    }


def test_long_text_and_list_items_are_named_and_not_repeated():
    before = {"tactics": "x" * 99, "attacks": [{"name": "bite", "dice": "1d6"}], "loot": "a ring"}
    after = {"Tactics": "y" * 99, "attacks": [{"name": "bite", "dice": "1d8"}]}
    assert differences(before, after) == [
        "tactics: changed",
        "attacks: changed bite",
        "loot: removed",
    ]
