"""Unbound Legends at the table."""

import pytest

from foewright.core.errors import InputError
from tests.fight.encounters import begun, encounter_data, levels, pass_to, started, who


def damage(fight, amount, name="Brute 1", **more):
    return fight.act("damage", {"amount": amount, "targets": [name], **more})


def left(fight, name):
    return {each["name"]: each["left"] for each in who(fight, name)["counters"]}


def test_it_spends_action_points_and_gives_them_back_on_its_turn():
    fight = begun("unbound")
    for _ in range(3):
        fight.act("attack", {"targets": ["Aria"]})
    with pytest.raises(InputError, match="has 0 of the 4 Action Points"):
        fight.act("attack", {"targets": ["Brute 1"]})
    pass_to(fight, "Hero")
    fight.act("attack", {"targets": ["Brute 1"]})
    assert left(fight, "Hero") == {"Action Points": 8}
    damage(fight, 16, "Hero")
    assert (levels(fight, "Hero"), who(fight, "Hero")["states"]) == ([0, 4], ["Winded", "Bloodied"])


def test_endurance_raised_mid_fight_adds_vitality_and_the_damage_stays():
    fight = begun("unbound")
    vitality, _ = levels(fight, "Brute 1")
    damage(fight, 6, direct=True)
    fight.act("change", {"who": "Brute 1", "to": {"end": 3}})
    # Vitality has Endurance once for each of its 3 levels.
    assert who(fight, "Brute 1")["tracks"][0] == {
        "label": "Vitality",
        "now": vitality + 2 * 3 - 6,
        "full": vitality + 2 * 3,
    }
    assert levels(fight, "Brute 2")[0] == vitality


def test_armor_put_on_mid_fight_lessens_the_next_hit():
    fight = begun("unbound")
    full = sum(levels(fight, "Brute 1"))
    damage(fight, 8)
    bare = full - sum(levels(fight, "Brute 1"))
    fight.act("change", {"who": "Brute 1", "to": {"armor": 4}})
    damage(fight, 8)
    assert full - sum(levels(fight, "Brute 1")) == bare + bare - 4 // 2


def test_all_action_points_are_at_hand_before_a_first_turn():
    assert left(started(encounter_data("unbound")), "Hero") == {"Action Points": 12}


def test_three_real_dice_make_three_attacks_whatever_the_simulator_would_keep():
    fight = begun("unbound", hero={"dodge": 7})
    full = sum(levels(fight, "Brute 1"))
    attack = {"targets": ["Brute 1"], "roll": [20, 20, 20], "damage": [3, 4, 5]}
    fight.act("attack", attack | {"with": "attack (all)"})
    assert left(fight, "Hero") == {"Action Points": 0}
    assert sum(levels(fight, "Brute 1")) == full - (3 + 4 + 5) + 3  # Armored Defense is 1


def test_an_action_that_is_only_words_is_paid_for():
    fight = begun("unbound", foe={"actions": [{"name": "Howl", "cost": 3, "text": "It is loud."}]})
    points = left(fight, "Brute 1")["Action Points"]
    fight.act("attack", {"by": "Brute 1", "with": "Howl"})
    assert left(fight, "Brute 1") == {"Action Points": points - 3}


def test_a_character_with_only_a_name_keeps_its_own_numbers():
    data = encounter_data("unbound") | {"party": [{"name": "Aria"}]}
    assert levels(started(data), "Aria") == []
