"""The audit's reasons. Expected numbers are from the combatant array."""

from typing import Any

import pytest

from foewright.files.recipes import creature_from
from foewright.operations.auditing import Audit, audit


def audited(**keys: Any) -> Audit:
    recipe = {
        "ruleset": "starfinder",
        "name": "Test",
        "cr": 3,
        "type": "aberration",
        "attacks": ["claw"],
    }
    return audit(creature_from(recipe | keys))


def test_a_number_within_the_rules_is_accounted_for() -> None:
    result = audited(cr=1, abilities=["extra hit points"])
    assert result.departures == ()
    assert result.accounted[0].reason == "HP 24 is the array's 20 with Extra Hit Points (+4)."


@pytest.mark.parametrize(
    ("adjust", "reason"),
    [
        ({"kac": 5}, "KAC is 5 above CR 3, as at CR 7."),
        ({"hp": 8}, "HP 48 is the array's 40 with Extra Hit Points"),
        ({"hp": -5}, "'borrow: {hp: expert}'"),
        ({"hp": 1}, "still nearest to that CR"),
        ({"fort": 3}, "Save Boost"),
        ({"fort": 2}, "Great Fortitude"),
        ({"ref": -3, "will": 3}, "Reflex and Will have traded places"),
        ({"will": -2}, "without the +2 of the Aberration type"),
        ({"init": 4}, "Improved Initiative"),
        ({"claw_attack": -3}, "'bonus: low'"),
        ({"claw_damage": -4}, "does not add its Strength of +4"),
        ({"perception": 5}, "a master skill"),
        ({"xp": 400}, "the XP of CR 4"),
    ],
)
def test_reasons(adjust: dict[str, int], reason: str) -> None:
    departure = next(d for d in audited(adjust=adjust).departures if d.stat.key in adjust)
    assert reason in departure.reason


@pytest.mark.parametrize("array", ["combatant", "expert", "spellcaster"])
@pytest.mark.parametrize("cr", ["1/2", "3", "9", "16", "25"])
def test_a_creature_by_the_rules_resembles_its_own_rating(array: str, cr: str) -> None:
    defense, offense = audited(cr=cr, array=array, adjustments="none").remarks
    assert defense.startswith(f"Its defense resembles CR {cr} (")
    assert offense.startswith(f"Its offense resembles CR {cr} (")


def test_offense_and_defense_are_rated_apart() -> None:
    as_cr_7 = {"hp": 105, "eac": 19, "kac": 21, "fort": 9, "ref": 9, "will": 6}
    defense, offense = audited(set=as_cr_7).remarks
    assert defense == "Its defense resembles CR 7 (HP as CR 7, AC as CR 7, saves as CR 7)."
    assert offense.startswith("Its offense resembles CR 3")
