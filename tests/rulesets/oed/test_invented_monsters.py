import re

import pytest

import foewright


def invented(words, hit_dice, count=8):
    return [foewright.generate("oed", seed=n, words=words, hit_dice=hit_dice) for n in range(count)]


def a_round(monster):
    return sum(each.times * each.damage.mean for each in monster.routine)


@pytest.mark.parametrize("words", ["huge fire owl", "huge plague mantis", "huge grave ape shooter"])
def test_a_monster_the_size_of_a_house_hits_harder_than_a_sword(words):
    for monster in invented(words, 10):
        assert monster.routine[0].damage.mean >= 4.5 and a_round(monster) >= 9, str(monster)


def test_many_tricks_do_not_leave_a_mighty_mummy_a_scratch():
    assert all(a_round(each) >= 7 for each in invented("blood mummy controller", 13))


def test_a_plain_monster_of_a_mans_size_hits_no_harder_than_a_great_sword():
    assert all(a_round(each) <= 5.5 for each in invented("medium wild toadstool", 3))


@pytest.mark.parametrize("hit_dice", [4, 10])
def test_a_wyvern_has_its_sting(hit_dice):
    for wyvern in invented("wyvern", hit_dice, 4):
        assert {each.name for each in wyvern.routine} == {"bite", "sting"}


@pytest.mark.parametrize("words", ["fire scorpion bruiser", "dream automaton"])
def test_a_shell_or_a_casing_is_at_least_as_good_as_leather(words):
    assert all(each["ac"] <= 7 for each in invented(words, 2))


def test_an_insect_that_never_flees_never_checks_morale():
    assert all("never checks morale" in str(each) for each in invented("mantis", 2, 3))


def test_a_lone_leaders_block_says_who_follows_it():
    (leader,) = invented("harpy leader", 6, 1)
    assert str(leader.recipe.number_appearing) == "1"
    assert "followers are 1d6+1 of its own kind, with 3 HD" in leader.recipe.tactics


def test_the_swallowed_are_swallowed():
    (worm,) = invented("worm swallow", 8, 1)
    assert re.search(r"swallowed \[.*1d6 damage each turn", str(worm))


def test_a_mighty_monsters_fear_reaches_heroes():
    (fiend,) = invented("terrifying fiend", 12, 1)
    assert "Each foe of up to 6 Hit Dice" in str(fiend)


def test_a_big_shooters_shot_is_no_heavier_than_its_round_of_blows():
    for vine in invented("huge wild vine shooter", 7, 4):
        shots = [e for a in vine.recipe.actions for e in a.effects if e.attack == "ranged"]
        assert shots and all(each.damage.mean <= a_round(vine) + 2 for each in shots)


def test_a_breath_says_how_far_it_reaches():
    (dragon,) = invented("fire dragon", 9, 1)
    assert "breathes a 90-ft. cone of fire" in str(dragon)


def test_a_pull_is_told_before_the_ending_of_its_hold():
    (vine,) = invented("vine snare line", 8, 1)
    assert "pulled 15 ft. and grappled" in str(vine)
