"""Each game's harm, prompts, counters and awards, with real dice typed in."""

import pytest

from foewright.core.errors import InputError
from tests.fight.encounters import begun, due, encounter_data, levels, pass_to, started, who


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


def critical(fight, **dice):
    """A slashing hit on a leg, by a weapon of the target's size."""
    attack = {"targets": ["Hero"], "by": "Brute", "with": "bite", "roll": [20], "damage": [4]}
    return fight.act("attack", attack | {"dice": {"location": 1, **dice}})


def test_an_adnd_critical_hit_injures_unless_the_target_saves():
    fight = begun("adnd2e", count=1)
    assert "saves against the injury" in critical(fight, severity=6, save=20).lines[1]
    assert (levels(fight, "Hero"), who(fight, "Hero")["conditions"]) == ([30], [])
    critical(fight, severity=6, save=1)
    names = " ".join(each["name"] for each in who(fight, "Hero")["conditions"])
    assert "injured" in names
    assert "bleeding" in names


def test_adnd_bleeding_is_due_each_round_and_is_one_point_below_zero():
    fight = begun("adnd2e", count=1)
    fight.act("condition", {"who": "Hero", "name": "severe bleeding"})
    pass_to(fight, "Hero")
    fight.act("answer", {"roll": 5})
    assert levels(fight, "Hero") == [17]
    damage(fight, 26, "Hero")
    pass_to(fight, "Aria")
    pass_to(fight, "Aria")
    fight.act("answer")
    assert (levels(fight, "Hero"), who(fight, "Hero")["status"]) == ([-10], "dead")


def test_adnd_minor_bleeding_costs_nothing_for_a_turn_of_fifty_rounds():
    fight = begun("adnd2e", count=1)
    fight.act("condition", {"who": "Hero", "name": "minor bleeding"})
    while not due(fight):
        pass_to(fight, "Hero")
    assert fight.data()["round"] == 51


def test_adnd_morale_takes_two_off_at_a_quarter_lost():
    fight = begun("adnd2e", count=4, foe={"set": {"morale": 12}})
    damage(fight, 200)
    fight.act("answer", {"roll": 10})
    assert who(fight, "Brute 2")["status"] == "up"
    fight.undo()
    fight.act("answer", {"roll": 11})
    assert who(fight, "Brute 2")["status"] == "fled"


def test_healing_stops_at_full_and_puts_the_fallen_on_their_feet():
    fight = begun("adnd2e")
    damage(fight, 37, "Hero")
    fight.act("heal", {"amount": 3, "targets": ["Hero"]})
    assert who(fight, "Hero")["status"] == "down"
    fight.act("heal", {"amount": 99, "targets": ["Hero"]})
    assert (levels(fight, "Hero"), who(fight, "Hero")["status"]) == ([34], "up")


@pytest.mark.parametrize(
    ("grade", "amount", "remains"),
    [
        ("minor", 0, ["minor bleeding"]),
        ("minor", 1, []),
        ("major", 4, ["major bleeding"]),
        ("major", 5, []),
        ("severe", 4, ["severe bleeding"]),
        ("severe", 5, ["major bleeding"]),
        ("severe internal", 10, ["minor internal bleeding"]),
    ],
)
def test_adnd_healing_eases_or_ends_bleeding(grade, amount, remains):
    fight = begun("adnd2e", count=1)
    fight.act("condition", {"who": "Hero", "name": f"{grade} bleeding"})
    fight.act("heal", {"amount": amount, "targets": ["Hero"]})
    assert [each["name"] for each in who(fight, "Hero")["conditions"]] == remains


@pytest.mark.parametrize(
    ("count", "foe", "alike"),
    [(1, {"hp": 7}, True), (12, {"hp": 7}, False), (12, {"set": {"hp": 7}}, True)],
)
def test_several_adnd_monsters_roll_their_own_hit_points_unless_those_are_set(count, foe, alike):
    combatants = begun("adnd2e", count=count, foe=foe).data()["combatants"]
    rolled = {each["tracks"][0]["full"] for each in combatants if each["side"] == "foes"}
    assert rolled == {7} if alike else len(rolled) > 1


def test_adnd_regeneration_adds_up_to_healing_that_ends_bleeding():
    fight = begun(
        "adnd2e", count=1, foe={"special_defenses": ["regeneration 3"], "set": {"hp": 40}}
    )
    damage(fight, 20, "Brute")
    fight.act("condition", {"who": "Brute", "name": "major bleeding"})
    pass_to(fight, "Brute")
    fight.act("answer", {"roll": 1})
    pass_to(fight, "Brute")
    assert (levels(fight, "Brute"), who(fight, "Brute")["conditions"]) == ([20 + 3 - 1 + 3], [])
