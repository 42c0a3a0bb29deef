"""Semiautomagic at the table."""

import pytest

from tests.fight.encounters import begun, due, levels, pass_to, who


def damage(fight, amount, name="Brute 1", **more):
    return fight.act("damage", {"amount": amount, "targets": [name], **more})


def test_it_regenerates_all_but_the_wound_that_silver_made():
    fight = begun("semiautomagic", count=1, foe={"set": {"toughness": 10, "min_toughness": 4}})
    assert "no harm (Invulnerable)" in damage(fight, 9, "Brute").lines[0]
    damage(fight, 5, "Brute", using={"material": "silver"})
    damage(fight, 30, "Brute")
    assert levels(fight, "Brute") == [2]
    pass_to(fight, "Brute")
    assert due(fight) == ["Brute, as its turn starts: Wounds 2 → 1, Toughness 9/3."]
    pass_to(fight, "Brute")
    assert levels(fight, "Brute") == [1]
    damage(fight, 9, "Brute", using={"material": "silver"})
    assert who(fight, "Brute")["status"] == "down"


def test_exposure_can_stop_regeneration():
    fight = begun("semiautomagic", count=1)
    damage(fight, 30, "Brute")
    fight.act("condition", {"who": "Brute", "name": "exposed to sunlight"})
    pass_to(fight, "Brute")
    assert levels(fight, "Brute") == [1]
    assert "heals no wounds" in str(who(fight, "Brute")["conditions"])


@pytest.mark.parametrize(
    ("material", "wounds"), [("Obsidian", 1), ("black obsidian", 1), ("tin", 0)]
)
def test_any_material_can_be_typed(material, wounds):
    abilities = [{"invulnerable": {"material": "obsidian"}}]
    fight = begun("semiautomagic", count=1, foe={"abilities": abilities})
    damage(fight, 5, "Brute", using={"material": material})
    assert levels(fight, "Brute") == [wounds]


def test_a_check_against_will_is_read_out_to_a_player():
    fight = begun("semiautomagic", count=1, foe={"abilities": [{"possession": 2}]})
    done = fight.act("attack", {"by": "Brute", "with": "possess", "targets": ["Aria"], "roll": [5]})
    assert "7 against Will" in " ".join(done.lines)
