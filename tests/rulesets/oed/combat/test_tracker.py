"""OED at the table, with real dice typed in."""

import pytest

from foewright.core.errors import InputError
from tests.fight.encounters import begun, due, encounter_data, levels, started, who


def damage(fight, amount, name):
    return fight.act("damage", {"amount": amount, "targets": [name]})


def bandits(count):
    foes = [{"name": "Bandit", "count": count, "level": 1, "ac": 6, "hp": 4}]
    return started(encounter_data("oed") | {"foes": foes})


@pytest.mark.parametrize(("roll", "status"), [(2, "fled"), (7, "withdrew"), (8, "up"), (12, "up")])
def test_morale_is_due_at_a_third_lost_and_holds_from_nine(roll, status):
    fight = bandits(6)
    damage(fight, 9, "Bandit 1")
    assert due(fight) == []
    damage(fight, 9, "Bandit 2")
    assert due(fight) == ["The foes check morale: 2 of 6 lost."]
    fight.act("answer", {"roll": roll})
    assert who(fight, "Bandit 6")["status"] == status


@pytest.mark.parametrize(("roll", "checks_again"), [(10, True), (11, False)])
def test_foes_check_again_when_one_is_left_unless_they_fight_to_the_death(roll, checks_again):
    fight = bandits(3)
    damage(fight, 9, "Bandit 1")
    fight.act("answer", {"roll": roll})
    damage(fight, 9, "Bandit 2")
    assert bool(due(fight)) == checks_again


def test_awards_half_shares_and_bequeaths_those_of_the_dead():
    fight = bandits(5)
    for name in ("Wat", "Odo"):
        recipe = {"name": name, "level": 0, "next_of_kin": f"{name}'s mother", "silver": 4}
        fight.act("join", {"creature": recipe, "side": "party"})
    fight.act("mark", {"who": "Odo", "status": "dead"})
    fight.act("morale", {"roll": 2, "modifier": -1})
    assert who(fight, "Bandit 1")["status"] == "surrendered"
    fight.act("end", {"treasure": 600})
    won = fight.awards().data
    assert [(each["xp"], each["treasure"]) for each in won["shares"]] == [
        (200, 200),
        (200, 200),
        (100, 100),
        (0, 100),
    ]
    assert [(each["heir"], each["silver"]) for each in won["bequests"]] == [("Odo's mother", 104)]
    with pytest.raises(InputError, match="the fight is over"):
        fight.act("next")


def test_the_fearless_stay_when_the_rest_break():
    leader = {"name": "Chief", "level": 3, "ac": 6, "hp": 9, "fearless": True}
    foes = [leader, {"name": "Bandit", "count": 5, "level": 1, "ac": 6, "hp": 4}]
    fight = started(encounter_data("oed") | {"foes": foes})
    damage(fight, 9, "Bandit 1")
    damage(fight, 9, "Bandit 2")
    fight.act("answer", {"roll": 3})
    assert [who(fight, name)["status"] for name in ("Chief", "Bandit 5")] == ["up", "fled"]


@pytest.mark.parametrize(("roll", "status"), [(12, "dead"), (13, "down")])
def test_the_player_rolls_the_save_against_death(roll, status):
    fight = begun("oed")
    damage(fight, 18, "Hero")
    assert due(fight) == ["Hero is at 0 hp, and saves against death."]
    fight.act("answer", {"roll": roll})
    assert who(fight, "Hero")["status"] == status


def test_a_sweep_goes_on_to_the_next_target():
    fight = bandits(3)
    targets = ["Bandit 1", "Bandit 2"]
    sweep = {"by": "Hero", "with": "sweep", "roll": [19, 19, 2], "damage": [8, 3]}
    fight.act("attack", sweep | {"targets": targets})
    assert [levels(fight, name) for name in targets] == [[0], [1]]


def dragon():
    recipe = {
        "name": "Wyrm",
        "hd": 10,
        "hp": 60,
        "ac": 2,
        "kind": "dragon",
        "special": "fire breath",
    }
    return started(encounter_data("oed") | {"foes": [{"creature": recipe}]})


def test_a_breath_takes_real_damage_and_real_saves():
    fight = dragon()
    breath = {"by": "Wyrm", "with": "fire", "damage": [21], "saves": {"Hero": [16]}}
    fight.act("attack", breath | {"targets": ["Hero"]})
    assert levels(fight, "Hero") == [18 - 10]


def test_a_hurt_dragons_breath_is_read_out_with_fewer_dice():
    fight = dragon()
    damage(fight, 48, "Wyrm")
    breath = {"by": "Wyrm", "with": "fire", "targets": ["Aria"], "dice": {"damage": [6, 5, 4]}}
    assert "11 fire (save against breath for half)" in " ".join(fight.act("attack", breath).lines)
