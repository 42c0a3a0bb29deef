"""Random monsters and characters are as a GM of this game expects them."""

import re
from functools import cache

import pytest

import foewright
from foewright.rulesets.adnd2e.catalogues import SPELLS
from tests.rulesets.adnd2e.samples import monster


def new(words="", seed=0, **options):
    return foewright.generate("adnd2e", seed=seed, words=words, **options)


@cache
def of_all_hit_dice():
    return [new(seed=seed, hit_dice=1 + seed % 20) for seed in range(80)]


def a_round(creature):
    return sum(each.count * each.damage.mean for each in creature.strikes)


def test_hit_points_are_a_likely_roll():
    for each in of_all_hit_dice():
        assert 4 * each.rank <= each["hp"] <= 5.5 * each.rank + 0.5, each.name


def test_damage_suits_the_hit_dice_and_the_size():
    least_hit = {"T": 2, "S": 2.5, "M": 2.5, "L": 3.5, "H": 4.5, "G": 7}
    for each in of_all_hit_dice():
        assert 0.8 * each.rank < a_round(each) < 6 + 3 * each.rank, each.name
        assert max(s.damage.mean for s in each.strikes) >= least_hit[each.size.value], each.name


def test_no_notation_shows_in_a_block():
    for each in of_all_hit_dice():
        leaks = r"\([a-z]+: |\benergy \(|\d breath\b|constricted \d|Reaction|(Free|Full) action"
        assert not re.search(leaks, str(each)), str(each)


def test_organization_agrees_with_the_number_appearing():
    for recipe in (each.recipe for each in of_all_hit_dice()):
        assert (recipe.organization == "Solitary") == (recipe.appearing == "1")


@pytest.mark.parametrize(
    ("body", "special"),
    [("wyvern", "poison"), ("scorpion", "poison"), ("ghoul", "paralysis"), ("werewolf", "silver")],
)
def test_a_monster_has_what_its_kind_is_known_for(body, special):
    for seed in range(5):
        entry = str(new(body, seed)).partition("Magic Resistance")[0]
        assert special in entry


def test_a_bull_that_drinks_life_has_that_in_its_diet():
    assert new("wild bull", hit_dice=5).recipe.diet == "Herbivore"
    assert new("bull drink life", hit_dice=5).recipe.diet == "Herbivore; also life energy"


def test_a_giant_swings_a_club_of_its_size():
    """A club is 1d6, and counts twice for a Huge wielder."""
    (club,) = new("wild giant bruiser", hit_dice=12, size="H").strikes
    assert re.fullmatch(r"2d6\+\d+", str(club.damage))


@pytest.mark.parametrize("words", ["wild wolf hamstring", "wild huntsman hamstring"])
def test_a_trick_that_follows_a_hit_has_the_attacks_of_the_entry(words):
    creature = new(words, hit_dice=20, size="M")
    (strike,) = creature.strikes
    (action,) = (each for each in creature.recipe.actions if "hamstring" in each.name)
    hit = action.effects[0]
    assert (hit.times, hit.damage, hit.tags[0]) == (strike.count, strike.damage, strike.type)


def test_the_block_tells_once_what_swallowing_does():
    block = str(monster(size="H", attacks=["bite 2d8"], specials=["swallowing"]))
    assert block.count("dies in") == 1


def test_a_gaze_is_told_as_one_rule():
    block = str(monster(specials=[{"name": "petrification", "with": "gaze"}]))
    assert "each foe so near does in 20% of rounds. The result: petrified" in block


def test_a_charm_of_one_round_takes_no_one_out_of_the_fight():
    assert "charmed [no actions] for 1 round" in str(new("wild harpy", hit_dice=6))


def test_a_dragon_breathes_a_die_for_each_two_hit_dice():
    assert "8d6 fire (save against breath for half)" in str(new("fire dragon", hit_dice=16))


def test_a_druid_has_spells_that_a_cleric_lacks():
    spells = {each.spell.name for each in new(hit_dice=7, **{"class": "druid"}).spells}
    assert {"entangle", "produce flame", "summon insects", "produce fire"} <= spells


@pytest.mark.parametrize("spell", [each.name for each in SPELLS.built_in])
def test_a_spells_line_has_all_its_figures(spell):
    block = str(monster(hit_dice=12, spells=[spell]))
    (line,) = (each for each in block.splitlines() if each.lower().startswith(f"{spell}:"))
    assert not re.search(r"\$|\b0 (ft|rounds)|  |None|10000|\+0|\b(if|unless) (person|large)", line)


def test_a_great_druid_has_a_spell_of_level_seven():
    assert "Fire storm:" in str(new(hit_dice=14, **{"class": "druid"}))


def test_a_novice_mage_casts_before_drawing_a_dagger():
    assert "when no spell is left" in new("mage", hit_dice=1).recipe.tactics


def test_even_a_mighty_ooze_is_easy_to_hit():
    assert new("ooze", hit_dice=20)["ac"] >= 4


def test_a_mage_shoots_with_spells_and_carries_no_sling():
    assert "sling" not in str(new("shooter", hit_dice=9, **{"class": "mage"}))


def test_a_spells_wording_follows_the_caster():
    """A priest's holds two persons, who save at -1, for 2 rounds a level."""
    priest = monster(hit_dice=5, spells=["hold person"], **{"class": "cleric"})
    held = "Up to 2 persons within 360 ft. save against spell at -1, or are held helpless for 10"
    assert held in str(priest)


def test_energy_on_a_hit_is_called_by_its_type_and_is_read_back():
    special = {"name": "energy", "with": "bite", "damage": "1d4", "type": "cold"}
    wolf = monster(attacks=["bite 1d6"], specials=[special])
    assert "Special Attacks: cold damage (bite; 1d4)" in str(wolf)
    (back,) = foewright.read(str(wolf)).creatures
    assert [each.given for each in back.powers] == [each.given for each in wolf.powers]
