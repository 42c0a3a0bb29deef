"""Attacks, feats, backstabs and missiles, and the odds that they come to."""

import pytest

from foewright import combat
from foewright.combat.lineup import line_up
from tests.engine.samples import Bout
from tests.rulesets.oed.combat.samples import HERO, against, first_hit, state

KNIGHT = {"name": "B", "level": 2, "ac": 3, "hp": 99, "attack": 2, "damage": "1d8", "helmet": True}


def duel(foe=KNIGHT, distance=0, **keys):
    npc = {"name": "A", "class": "fighter", "level": 2, "weapons": ["sword"]} | keys
    return Bout("oed", [{"creature": npc}], [foe], distance=distance)


@pytest.mark.parametrize(("weapon", "needs"), [("sword", 15), ("battle axe", 13), ("mace", 11)])
def test_axes_and_clubs_against_plate(weapon, needs):
    assert first_hit(lambda: duel(weapons=[weapon]), "A", weapon, "B") == needs


@pytest.mark.parametrize(
    ("ac", "weapon", "bonus"), [(4, "mace", 0), (5, "battle axe", 2), (6, "battle axe", 0)]
)
def test_a_club_needs_plate_for_its_bonus_and_an_axe_chain(ac, weapon, bonus):
    needs = first_hit(lambda: duel(KNIGHT | {"ac": ac}, weapons=[weapon]), "A", weapon, "B")
    assert needs == 20 - 2 - ac - bonus


@pytest.mark.parametrize(
    ("foe", "helmet", "lost"), [({}, 3, 2), ({}, 4, 7), ({"kind": "undead"}, 4, 2)]
)
def test_a_natural_20_doubles_unless_a_helmet_holds_or_the_foe_is_undead(foe, helmet, lost):
    bout = duel(KNIGHT | foe)
    bout.use("A", "sword", "B", attack=20, helmet=helmet, damage=[2, 5])
    assert bout["B"].hp == 99 - lost


def test_the_helpless_are_hit_for_full_damage():
    bout = against(["paralysis"], damage="2d6")
    bout.use("It", "attack", "Hero", attack=10, damage=2, save=1)
    bout.use("It", "attack", "Hero", attack=1)
    assert bout["Hero"].hp == 40 - 2 - 12


def test_a_missile_has_6_more_to_hit_the_helpless():
    def make():
        bout = against(["paralysis", "acid spit"], {"ac": 0})
        bout.use("It", "attack", "Hero", attack=19, damage=1, save=1)
        return bout

    assert first_hit(make, "It", "acid spit", "Hero") == 20 - 6 - 6


def test_feats_add_attacks():
    feats = ["rapid strike", "two-weapon fighting"]
    bout, hp = duel(level=8, feats=feats, weapons=["sword", "dagger"]), []
    for _ in range(2):
        bout.use("A", "sword", "B", attack=[19] * 3, damage=[1] * 3)
        bout.next_round()
        hp.append(bout["B"].hp)
    assert hp == [97, 94]


@pytest.mark.parametrize(
    ("feat", "needs", "lost"),
    [("tracking", 13, 3), ("exceptional strength", 12, 4), ("weapon specialization", 11, 5)],
)
def test_feats_that_better_a_blow(feat, needs, lost):
    bout = duel(level=4, feats=[feat])
    for face in (needs - 1, needs):
        bout.use("A", "sword", "B", attack=face, damage=lost)
    assert bout["B"].hp == 99 - lost
    with pytest.raises(Exception, match=f"to {lost + 5}, not"):
        bout.use("A", "sword", "B", attack=19, damage=lost + 6)


def test_rapid_shot_doubles_a_bows_attacks():
    bout = duel(level=4, feats=["rapid shot"], weapons=["short bow"])
    bout.use("A", "short bow", "B", attack=[19] * 3, damage=[1] * 3)
    assert bout["B"].hp == 99 - 2


def test_toughness_adds_2_hit_points_a_level():
    assert duel(level=4, feats=["toughness"], hit_rolls=[5] * 4)["A"].hp == 4 * (5 + 2)


@pytest.mark.parametrize(("face", "expected"), [(7, ["poisoned"]), (8, [])])
def test_great_fortitude_counts_against_poison(face, expected):
    bout = duel(KNIGHT | {"special": "poison"}, level=4, feats=["great fortitude"])
    bout.use("B", "attack", "A", attack=19, damage=1, save=face)
    assert state(bout, "A") == expected


def test_a_berserker_fights_four_levels_higher():
    def make():
        bout = duel(level=4, feats=["berserking"])
        bout.use("A", "Berserking", "A")
        assert bout["A"].temporary_hp == 20
        return bout

    assert first_hit(make, "A", "sword", "B") == 20 - 8 - 3


@pytest.mark.parametrize(("face", "expected"), [(11, ["charmed"]), (12, [])])
def test_iron_will_counts_against_mental_spells(face, expected):
    bout = duel(KNIGHT | {"spells": "Charm Person"}, level=4, feats=["iron will"])
    bout.use("B", "Charm Person", "A", save=face)
    assert state(bout, "A") == expected


@pytest.mark.parametrize(("chance", "lost"), [(30, 3 * 8), (31, 8)])
def test_a_thief_who_hides_backstabs_once(chance, lost):
    bout = Bout("oed", [{"name": "A", "class": "thief", "level": 4}], [KNIGHT])
    bout.turn("A", plays=True, chance=chance, attack=19, damage=lost)
    assert (bout["B"].hp, state(bout, "A")) == (99 - lost, [])


def test_a_backstab_is_at_plus_two_and_past_the_shield():
    foe = {"name": "B", "class": "fighter", "level": 2}
    keys = {"class": "thief", "level": 3}
    assert first_hit(lambda: duel(foe, **keys), "A", "backstab", "B") == 20 - 2 - 2 - 3


def test_a_missile_loses_one_for_each_ten_feet():
    def make():
        return duel(KNIGHT | {"ac": 9}, 60, weapons=["sword", "long bow"])

    assert first_hit(make, "A", "long bow", "B") == 20 - 2 - 9 + 6


def test_an_archer_shoots_for_two_rounds_and_then_closes():
    bout, seen = duel(distance=90, weapons=["sword", "long bow"]), []
    for _ in range(3):
        bout.turn("A", plays=True)
        bout.next_round()
        seen.append(bout["A"].position)
    assert seen == [0, 0, 85]


def test_a_typical_fighter_past_name_level():
    hp = Bout("oed", [{"name": "A", "class": "fighter", "level": 11}], [HERO])["A"].hit_dice
    assert (hp.lowest, hp.highest) == (9 * 3 + 6, 9 * 8 + 6)


@pytest.mark.parametrize(("special", "is_lean"), [("light", True), ("regeneration", False)])
def test_mere_attackers_stay_on_the_lean_engine(special, is_lean):
    foes = [KNIGHT, {"name": "It", "hd": 4, "special": special}]
    encounter = combat.load_encounter({"ruleset": "oed", "party": [HERO], "foes": foes})
    assert line_up(encounter).is_attacks_only() == is_lean


def party_wins(party, foes):
    encounter = combat.load_encounter({"ruleset": "oed", "party": party, "foes": foes})
    return combat.simulate(encounter, 2_000, seed=1).data["party_wins"]


def test_a_level_9_wizard_beats_six_orcs():
    orcs = {"name": "Orc", "hd": 1, "ac": 6, "move": 9, "kind": "humanoid", "count": 6}
    assert party_wins([{"class": "wizard", "level": 9}], [orcs]) > 0.9


def test_a_gaze_and_a_paralyzing_touch_are_a_danger():
    party = [{"class": name, "level": 5} for name in ("fighter", "fighter", "thief", "wizard")]
    gazer = {"name": "Gazer", "hd": 6, "ac": 4, "special": "petrifying gaze, petrification"}
    ghouls = {"name": "Ghoul", "hd": 4, "ac": 4, "special": "paralysis, stench", "count": 2}
    harmless = [each | {"special": []} for each in (gazer, ghouls)]
    assert party_wins(party, [gazer, ghouls]) < 0.6 < 0.85 < party_wins(party, harmless)
