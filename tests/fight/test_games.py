"""Each game's harm, prompts, counters and awards, with real dice typed in."""

from tests.fight.encounters import begun, levels, who


def damage(fight, amount, name="Brute 1", **more):
    return fight.act("damage", {"amount": amount, "targets": [name], **more})


def left(fight, name):
    return {each["name"]: each["left"] for each in who(fight, name)["counters"]}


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
