"""Starfinder at the table, with real dice typed in."""

import pytest

from foewright.core.errors import InputError
from tests.fight.encounters import begun, due, levels, pass_to, who


def damage(fight, amount, name="Brute 1", **more):
    return fight.act("damage", {"amount": amount, "targets": [name], **more})


def left(fight, name):
    return {each["name"]: each["left"] for each in who(fight, name)["counters"]}


def test_starfinder_damage_meets_dr_and_resistance_and_stamina_goes_first():
    defences = [
        {"damage reduction": {"amount": 5}},
        {"resistance": {"energy": "fire", "amount": 10}},
    ]
    fight = begun("starfinder", foe={"abilities": defences, "set": {"hp": 70}})
    fight.act("attack", {"targets": ["Brute 1"], "roll": [15], "damage": [12]})
    assert levels(fight, "Brute 1") == [63]
    damage(fight, 12, using={"type": "fire"})
    damage(fight, 12, using={"type": "cold"})
    damage(fight, 4, direct=True)
    assert levels(fight, "Brute 1") == [63 - 2 - 12 - 4]
    damage(fight, 50, "Hero")
    assert levels(fight, "Hero") == [0, 34]


def test_a_typed_total_is_not_doubled_again_by_a_critical_hit():
    fight = begun("starfinder")
    event = fight.act("attack", {"targets": ["Brute 1"], "roll": [20], "damage": [21]})
    assert event.lines == ["Hero (attack) critically hits Brute 1: HP 70 → 49."]


def test_a_breath_weapon_allows_a_save_and_tells_when_it_is_back():
    fight = begun("starfinder", count=1)
    pass_to(fight, "Brute")
    breath = {"targets": ["Hero"], "with": "breath", "damage": [21]}
    fight.act("attack", breath | {"dice": {"save": 20, "recharge": 2}})
    assert levels(fight, "Hero") == [35, 39]
    pass_to(fight, "Brute")
    with pytest.raises(InputError, match="ready in 1 turn"):
        fight.act("attack", breath)
    pass_to(fight, "Brute")
    assert due(fight) == ["Brute has its breath weapon again."]


def test_starfinder_counts_spell_slots_and_shares_xp():
    caster = {"array": "spellcaster", "class": "mystic", "type": "humanoid", "abilities": []}
    fight = begun("starfinder", foe=caster)
    assert left(fight, "Brute 1")["2nd-level spells"] == 3
    fight.act("spend", {"who": "Brute 1", "counter": "2nd", "amount": 3})
    with pytest.raises(InputError, match="has 0 left"):
        fight.act("spend", {"who": "Brute 1", "counter": "2nd"})
    assert left(fight, "Brute 2")["2nd-level spells"] == 3
    damage(fight, 500)
    fight.act("leave", {"who": ["Brute 2"]})
    fight.act("end")
    assert [each["xp"] for each in fight.awards().data["shares"]] == [800, 800]


def test_a_starfinder_grenade_allows_a_save_and_is_used_up_whatever_the_breath_does():
    grenade = {"name": "frag grenade I", "weapon": "frag grenade I"}
    fight = begun("starfinder", count=1, foe={"attacks": [grenade]}, hero={"ref": 0})
    throw = {"by": "Brute", "with": "grenade", "targets": ["Hero"], "damage": [6]}
    fight.act("attack", throw | {"dice": {"save": 2}})
    assert levels(fight, "Hero") == [45 - 6, 39]
    fight.act("attack", throw | {"with": "breath", "dice": {"save": 2, "recharge": 3}})
    fight.act("attack", throw | {"dice": {"save": 19}})
    assert levels(fight, "Hero") == [45 - 6 - 6 - 3, 39]
    assert who(fight, "Brute")["states"] == ["breath weapon ready in 3 turns"]
    with pytest.raises(InputError, match="has no frag grenade I left"):
        fight.act("attack", throw)


def test_a_starfinder_swarm_takes_half_as_much_again_from_an_area_and_nothing_from_a_shot():
    fight = begun("starfinder", foe={"subtypes": ["swarm"], "set": {"hp": 70}})
    assert "only damage to an area" in damage(fight, 20).lines[0]
    damage(fight, 20, area=True, using={"type": "fire"})
    assert levels(fight, "Brute 1") == [40]


def test_a_dying_character_is_asked_whether_to_stabilize():
    fight = begun("starfinder", count=1, hero={"rp": 8})
    damage(fight, 45 + 39, "Hero")
    for _ in range(3):
        fight.act("next")
    assert "Hero is dying, and may spend Resolve to stabilize." in due(fight)


def test_a_swallowed_character_is_cut_free_between_two_steps_of_the_log():
    maw = {"size": "Huge", "abilities": [{"swallow whole": {"dice": "1d4"}}], "attacks": ["bite"]}
    fight = begun("starfinder", count=1, foe=maw)
    bite = {"by": "Brute", "targets": ["Hero"], "roll": [19], "anyway": True}
    fight.act("attack", bite | {"with": "bite"})
    fight.act("attack", bite | {"with": "swallow whole"})
    assert "swallowed" in [each["name"] for each in who(fight, "Hero")["conditions"]]
    damage(fight, 18, "Brute")  # a quarter of 70
    pass_to(fight, "Hero")
    assert "swallowed" not in [each["name"] for each in who(fight, "Hero")["conditions"]]


@pytest.mark.parametrize(("resolve", "cost"), [(1, 1), (7, 1), (8, 2), (12, 3), (16, 3)])
def test_stabilizing_costs_a_quarter_of_all_resolve_from_one_to_three(resolve, cost):
    fight = begun("starfinder", count=1, hero={"rp": resolve})
    pass_to(fight, "Brute")
    damage(fight, 45 + 39, "Hero")
    fight.act("next")
    assert who(fight, "Hero")["states"] == ["dying"]
    fight.act("answer")
    assert who(fight, "Hero")["states"] == ["stable"]
    assert left(fight, "Hero")["Resolve Points"] == resolve - cost


def test_one_who_does_not_stabilize_loses_a_resolve_point_each_turn():
    fight = begun("starfinder", count=1, hero={"rp": 8})
    pass_to(fight, "Brute")
    damage(fight, 45 + 39, "Hero")
    fight.act("next")
    fight.act("answer", {"skip": True})
    pass_to(fight, "Hero")
    assert left(fight, "Hero")["Resolve Points"] == 7
    fight.act("answer")
    assert left(fight, "Hero")["Resolve Points"] == 7 - 2


def test_one_who_stays_in_the_fight_takes_that_turn():
    fight = begun("starfinder", count=1, hero={"rp": 8})
    pass_to(fight, "Brute")
    damage(fight, 45 + 39, "Hero")
    for _ in ("stabilize", "stay in the fight"):
        pass_to(fight, "Hero")
        fight.act("answer")
    assert (fight.data()["turn"], levels(fight, "Hero")) == ("Hero", [0, 1])
    assert left(fight, "Hero")["Resolve Points"] == 8 - 2 - 1
    entry = fight.act("play", {"stay": True})
    assert "Attack" in [each["label"] for each in entry.rolls]


def test_a_prone_character_may_stand_up_on_its_own_turn():
    fight = begun("starfinder", count=1)
    fight.act("condition", {"who": "Hero", "name": "prone"})
    pass_to(fight, "Hero")
    assert due(fight) == ["Hero is prone, and may stand up with its move action."]
    fight.act("next")
    assert due(fight) == []
    pass_to(fight, "Hero")
    fight.act("answer")
    assert "prone" not in [each["name"] for each in who(fight, "Hero")["conditions"]]
