"""Each game's harm, prompts, counters and awards, with real dice typed in."""

import pytest

from foewright.core.errors import InputError
from tests.fight.encounters import begun, due, encounter_data, levels, started, who


def damage(fight, amount, name="Brute 1", **more):
    return fight.act("damage", {"amount": amount, "targets": [name], **more})


def left(fight, name):
    return {each["name"]: each["left"] for each in who(fight, name)["counters"]}


def bandits(count):
    foes = [{"name": "Bandit", "count": count, "level": 1, "ac": 6, "hp": 4}]
    return started(encounter_data("oed") | {"foes": foes})


@pytest.mark.parametrize(("roll", "status"), [(2, "fled"), (7, "fled"), (8, "up"), (12, "up")])
def test_oed_morale_is_due_at_a_third_lost_and_holds_from_nine(roll, status):
    fight = bandits(6)
    damage(fight, 9, "Bandit 1")
    assert due(fight) == []
    damage(fight, 9, "Bandit 2")
    assert due(fight) == ["The foes check morale: 2 of 6 lost."]
    fight.act("answer", {"roll": roll})
    assert who(fight, "Bandit 6")["status"] == status


@pytest.mark.parametrize(("roll", "checks_again"), [(10, True), (11, False)])
def test_oed_foes_check_again_when_one_is_left_unless_they_fight_to_the_death(roll, checks_again):
    fight = bandits(3)
    damage(fight, 9, "Bandit 1")
    fight.act("answer", {"roll": roll})
    damage(fight, 9, "Bandit 2")
    assert bool(due(fight)) == checks_again


def test_oed_awards_half_shares_and_bequeaths_those_of_the_dead():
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


def test_one_changed_to_less_than_it_has_lost_falls():
    fight = begun("oed")
    damage(fight, 2)
    fight.act("change", {"who": "Brute 1", "to": {"hp": 2}})
    assert (levels(fight, "Brute 1"), who(fight, "Brute 1")["status"]) == ([0], "dead")
    fight.act("change", {"who": "Brute 1", "to": {"hp": 1}})
    assert levels(fight, "Brute 1") == [0]


def test_healing_stops_at_full_and_puts_the_fallen_on_their_feet():
    fight = begun("adnd2e")
    damage(fight, 37, "Hero")
    fight.act("heal", {"amount": 3, "targets": ["Hero"]})
    assert who(fight, "Hero")["status"] == "down"
    fight.act("heal", {"amount": 99, "targets": ["Hero"]})
    assert (levels(fight, "Hero"), who(fight, "Hero")["status"]) == ([34], "up")
