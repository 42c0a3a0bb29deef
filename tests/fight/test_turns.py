"""Who is in a fight, whose turn it is, and when conditions end."""

from random import Random

import pytest

from foewright import Bestiary
from foewright.core.errors import InputError
from tests.fight.encounters import begun, due, encounter_data, levels, pass_to, started, who


def turns(fight, number):
    seen = []
    for _ in range(number):
        fight.act("next")
        seen.append((fight.data()["round"], fight.data()["turn"]))
    return seen


def conditions(fight, name):
    return [each["name"] for each in who(fight, name)["conditions"]]


@pytest.mark.parametrize("game", ["oed", "adnd2e"])
def test_each_copy_has_its_own_name_and_rolled_hit_points(game):
    fight = started(encounter_data(game, count=12))
    assert len({levels(fight, f"Brute {n}")[0] for n in range(1, 13)}) > 3


def test_real_totals_set_the_order_and_the_fallen_are_passed_over():
    fight = started(encounter_data("starfinder"))
    fight.act("initiative", {"rolls": {"aria": 30, "Brute 2": 20, "Hero": 10, "Brute 1": 0}})
    assert fight.data()["turn"] == "Aria"
    fight.act("mark", {"who": "Hero", "status": "dead"})
    assert turns(fight, 3) == [(1, "Brute 2"), (1, "Brute 1"), (2, "Aria")]


def test_in_oed_the_party_takes_ties_and_a_surprised_side_loses_a_round():
    fight = started(encounter_data("oed", count=1))
    fight.act("initiative", {"rolls": {"party": 3, "foes": 3}, "surprised": "foes"})
    assert fight.data()["turn"] == "Hero"
    assert turns(fight, 4) == [(1, "Aria"), (2, "Hero"), (2, "Aria"), (2, "Brute")]


def test_in_adnd_the_low_die_goes_first_and_each_round_rolls_again():
    fight = started(encounter_data("adnd2e", count=1))
    with pytest.raises(InputError, match="tie"):
        fight.act("initiative", {"rolls": {"party": 4, "foes": 4}})
    with pytest.raises(InputError, match="1 to 10, not 11"):
        fight.act("initiative", {"rolls": {"party": 11}})
    fight.act("initiative", {"rolls": {"party": 7, "foes": 2}})
    assert fight.data()["turn"] == "Brute"
    assert turns(fight, 3) == [(1, "Hero"), (1, "Aria"), (2, None)]
    fight.act("initiative", {"rolls": {"party": 1, "foes": 2}})
    assert fight.data()["turn"] == "Hero"


def test_a_turn_taken_early_is_not_taken_again():
    fight = begun("oed")
    fight.act("next", {"to": "Brute 2"})
    assert turns(fight, 3) == [(1, "Aria"), (1, "Brute 1"), (2, "Hero")]


def test_those_who_join_may_be_named_with_their_count():
    fight = started(encounter_data("unbound", count=1))
    told = fight.act("join", {"creature": "2 wolves"}, find_creature=Bestiary().find_creature).lines
    assert list(told) == ["Wolf 1 joins the foes.", "Wolf 2 joins the foes."]


def test_one_who_joins_above_the_present_turn_waits_for_the_next_round():
    fight = started(encounter_data("unbound", count=1))
    fight.act("initiative", {"rolls": {"Hero": 15, "Aria": 10, "Brute": 5}})
    fight.act("join", {"name": "Brute", "initiative": 20})
    fight.act("join", {"name": "Cur", "initiative": 7})
    fight.act("leave", {"who": ["Aria"]})
    assert turns(fight, 3) == [(1, "Cur"), (1, "Brute"), (2, "Brute 2")]


@pytest.mark.parametrize(
    ("lasting", "ends_on_turn"),
    [
        ({"until": "Aria"}, 1),
        ({"until": "Aria", "at": "end"}, 2),
        ({"until": "Hero"}, 4),
        ({"until": "Hero", "at": "end"}, 5),
        ({"rounds": 2}, 8),
        ({"rounds": 2, "until": "Aria"}, 5),
    ],
)
def test_a_condition_ends_on_the_named_turn(lasting, ends_on_turn):
    fight = begun("starfinder")
    fight.act("condition", {"who": "Brute 1", "name": "dazed", **lasting})
    turns(fight, ends_on_turn - 1)
    assert conditions(fight, "Brute 1") == ["dazed"]
    fight.act("next")
    assert conditions(fight, "Brute 1") == []
    assert due(fight) == ["Brute 1: dazed ends."]


def test_a_condition_ends_even_if_the_one_it_waits_for_has_died():
    fight = begun("starfinder")
    fight.act("condition", {"who": "Hero", "name": "held", "until": "Brute 1", "at": "end"})
    fight.act("mark", {"who": "Brute 1", "status": "dead"})
    pass_to(fight, "Brute 2")
    assert conditions(fight, "Hero") == []


def test_a_condition_can_cost_attacks_and_hit_points():
    fight = begun("oed", foe={"set": {"ac": 7}})
    fight.act("condition", {"who": "Hero", "name": "alight", "attack": -2, "damage": "1d6"})
    assert "misses" in fight.act("attack", {"targets": ["Brute 1"], "roll": [11]}).lines[0]
    assert (
        "hits"
        in fight.act("attack", {"targets": ["Brute 1"], "roll": [12], "damage": [1]}).lines[0]
    )
    pass_to(fight, "Hero")
    fight.act("answer", {"roll": 4})
    assert levels(fight, "Hero") == [14]


def test_an_attack_on_one_with_only_a_name_is_read_out():
    fight = begun("adnd2e")
    attack = {"targets": ["Aria"], "by": "Hero", "roll": [12], "damage": [5]}
    assert fight.act("attack", attack, rng=Random(1)).lines == [
        "Hero (attack) attacks Aria: hits AC 4 or worse (natural 12), for 5 damage on a hit."
    ]


def test_one_with_a_defence_and_no_attack_can_be_hurt():
    fight = begun("oed")
    fight.act("change", {"who": "Aria", "to": {"ac": 5, "hp": 7}})
    fight.act("damage", {"amount": 3, "targets": ["Aria"]})
    assert (levels(fight, "Aria"), who(fight, "Aria")["attacks"]) == ([4], [])


@pytest.mark.parametrize(
    ("action", "values", "message"),
    [
        ("attack", {"targets": ["Brute"]}, "could be Brute 1 or Brute 2"),
        ("attack", {"targets": ["Hreo"]}, "did you mean 'Hero'"),
        ("attack", {"targets": ["Brute 1"], "roll": [21]}, "1 to 20, not 21"),
        ("attack", {"targets": ["Brute 1"], "by": "Aria"}, "no such attack on record"),
        ("attack", {"targets": ["Brute 1"], "dice": {"luck": 3}}, "unknown roll 'luck'"),
        ("damage", {"amount": -3, "targets": ["Hero"]}, "less than 0"),
        ("damage", {"amount": 3, "targets": ["Aria"]}, "has no numbers"),
        ("change", {"who": "Brute 1", "to": {"wings": 2}}, "unknown key 'wings'"),
        ("change", {"who": "Brute 1", "to": {"name": "hero"}}, "another combatant"),
        ("join", {"name": "Rat", "count": 500}, "limited to 500"),
        ("answer", {}, "nothing is due"),
        ("dance", {}, "unknown action"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(action, values, message):
    fight = begun("oed")
    written = fight.path.read_bytes()
    with pytest.raises(InputError, match=message):
        fight.act(action, values)
    assert fight.path.read_bytes() == written


@pytest.mark.parametrize("game", ["unbound", "semiautomagic"])
def test_a_level_gives_typical_numbers_unless_the_player_keeps_them(game):
    party = [{"name": "Ann", "level": 3}, {"name": "Bo", "level": 3, "keeps_numbers": True}]
    fight = started(encounter_data(game) | {"party": party})
    fight.act("initiative", {"surprised": "nobody"})
    assert who(fight, "Ann")["tracks"] and not who(fight, "Bo")["tracks"]
    before = levels(fight, "Ann")
    fight.act("damage", {"amount": 8, "targets": ["Ann"]})
    assert levels(fight, "Ann") != before
