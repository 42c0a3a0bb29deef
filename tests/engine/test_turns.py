"""Single turns, with the dice typed in."""

import pytest

from foewright.core.errors import InputError
from tests.engine.samples import Bout

BANDIT = {"level": 1, "ac": 3, "hp": 30, "attack": 1, "damage": "1d6"}


def bout(*actions):
    return Bout(
        "oed", [BANDIT | {"name": "Ada"}], [BANDIT | {"name": "Foe", "actions": [*actions]}]
    )


def test_a_typed_die_must_be_possible():
    with pytest.raises(InputError, match="1d20 gives 1 to 20, not 21"):
        bout().use("Ada", "attack", "Foe", attack=21)


def test_a_statue_takes_no_turn():
    fight = bout({"name": "touch", "effects": [{"condition": "petrified"}]})
    fight.use("Foe", "touch", "Ada")
    said = len(fight.lines)
    fight.turn("Ada", plays=True)
    assert fight.conditions("Ada") == ["petrified"]
    assert fight.lines[said:] == []
