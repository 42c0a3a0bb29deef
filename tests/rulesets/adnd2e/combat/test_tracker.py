"""AD&D at the table, with real dice typed in."""

import pytest

from tests.fight.encounters import begun, due, encounter_data, levels, pass_to, started, who


def damage(fight, amount, name="Brute 1", **more):
    return fight.act("damage", {"amount": amount, "targets": [name], **more})


def critical(fight, **dice):
    """A slashing hit on a leg, by a weapon of the target's size."""
    attack = {"targets": ["Hero"], "by": "Brute", "with": "bite", "roll": [20], "damage": [4]}
    return fight.act("attack", attack | {"dice": {"location": 1, **dice}})


def test_with_casting_times_each_creature_has_its_own_count():
    fight = started(encounter_data("adnd2e", 1, casting_times=True))
    fight.act("initiative", {"rolls": {"party": 4, "foes": 4}})
    assert who(fight, "Hero")["initiative"] == 4 + 3
    fight.act("join", {"name": "Late", "side": "party"})
    for _ in range(4):
        fight.act("next")
    fight.act("initiative", {"rolls": {"party": 10, "foes": 1}})
    assert [each["side"] for each in fight.data()["combatants"]] == ["foes", *["party"] * 3]


def test_an_adnd_critical_hit_injures_unless_the_target_saves():
    fight = begun("adnd2e", count=1)
    assert "saves against the injury" in critical(fight, severity=6, save=20).lines[2]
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
    fight.act("answer", {"roll": 12})
    assert who(fight, "Brute 2")["status"] == "withdrew"
    fight.undo()
    fight.act("answer", {"roll": 13})
    assert who(fight, "Brute 2")["status"] == "fled"


@pytest.mark.parametrize(("roll", "status"), [(8, "up"), (9, "withdrew")])
def test_morale_takes_four_off_when_the_strongest_ally_falls(roll, status):
    """One of five is less than a quarter lost, so a morale of 12 holds on 8 or less."""
    data = encounter_data("adnd2e", 4, foe={"set": {"morale": 12}}, initiative="party")
    chief = data["foes"][0]["creature"] | {"name": "Chief", "hit_dice": 20}
    fight = started(data | {"foes": [*data["foes"], {"creature": chief}]})
    fight.act("initiative", {"surprised": "nobody"})
    damage(fight, 500, "Chief")
    fight.act("answer", {"roll": roll})
    assert who(fight, "Brute 2")["status"] == status


@pytest.mark.parametrize(
    ("grade", "amount", "remains"),
    [
        ("minor", 0, ["minor bleeding"]),
        ("minor", 1, []),
        ("major", 4, ["major bleeding"]),
        ("major", 5, []),
        ("severe", 4, ["severe bleeding"]),
        ("severe", 5, ["major bleeding"]),
        ("severe internal", 10, ["minor bleeding"]),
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


def test_a_troll_does_not_regenerate_what_fire_dealt():
    troll = {"specials": [{"name": "regeneration", "amount": 9}], "set": {"hp": 40}}
    fight = begun("adnd2e", count=1, foe=troll)
    damage(fight, 10, "Brute", using={"type": "fire"})
    damage(fight, 5, "Brute")
    pass_to(fight, "Brute")
    assert levels(fight, "Brute") == [30]
    assert who(fight, "Brute")["states"] == ["10 hp will not regenerate"]


def test_a_natural_20_on_a_player_who_keeps_the_numbers_is_read_out_as_critical():
    fight = begun("adnd2e", count=1)
    attack = {"targets": ["Aria"], "by": "Brute", "with": "bite", "roll": [20], "damage": [4]}
    # THAC0 13 and a 20 hit AC -7, and so hit AC -2 by 5.
    assert "a critical hit on AC -2 or worse (1d8 more)" in fight.act("attack", attack).lines[0]


def test_a_players_critical_hit_rolls_its_injury():
    fight = begun("adnd2e", count=1, foe={"set": {"hp": 40}})
    dice = {"location": 10, "severity": 13, "save": 1}
    lines = damage(fight, 14, "Brute", critical=True, using={"weapon_size": "H"}, dice=dice).lines
    assert "Brute: head, severity 13." in lines
    assert any("add the third roll" in each for each in lines)
    assert who(fight, "Brute")["status"] == "dead"


def test_50_damage_at_once_waits_for_a_save_against_death():
    fight = begun("adnd2e", count=1, hero={"hp": 90})
    damage(fight, 49, "Hero")
    assert not due(fight)
    fight.undo()
    damage(fight, 50, "Hero")
    fight.act("answer", {"roll": 12})  # a warrior of level 3 needs 13
    assert who(fight, "Hero")["status"] == "dead"
