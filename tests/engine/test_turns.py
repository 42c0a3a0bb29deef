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


SHUT_IN = {"name": "shut in", "loses_turn": 100, "defeats": True, "ends_on": "last ally"}
CAGE = {"name": "cage", "effects": [{"condition": SHUT_IN}]}


def test_one_who_is_shut_in_joins_the_fight_when_its_last_ally_falls():
    party = [BANDIT | {"name": "Ada"}, BANDIT | {"name": "Bo"}]
    slay = {"name": "slay", "effects": [{"kills": True}]}
    fight = Bout("oed", party, [BANDIT | {"name": "Foe", "actions": [CAGE, slay]}])
    fight.use("Foe", "cage", "Ada")
    fight.turn("Foe")
    assert not fight["Ada"].listed
    fight.use("Foe", "slay", "Bo")
    fight.turn("Foe")
    assert fight["Ada"].listed and fight.conditions("Ada") == []


def test_nobody_shuts_in_its_only_enemy():
    fight = bout(CAGE)
    fight.turn("Foe", plays=True, attack=20, damage=3)
    assert fight["Ada"].hp < 30


@pytest.mark.parametrize(("mobile", "hp"), [(True, 23), (False, 30)])
def test_a_mobile_creature_moves_and_takes_a_full_action(mobile, hp):
    quick = {"name": "quick", "summary": "It is quick.", "mobile": mobile}
    hasten = {"name": "hasten", "target": "self", "uses": 1, "effects": [{"condition": quick}]}
    maul = {"name": "maul", "timing": "full", "target": {"range": 5}, "effects": [{"damage": 7}]}
    foe = BANDIT | {"name": "Foe", "actions": [hasten, maul]}
    fight = Bout("oed", [BANDIT | {"name": "Ada"}], [foe], distance=30)
    fight.use("Foe", "hasten", "Foe")
    fight.turn("Foe", plays=True, attack=1)
    assert fight["Ada"].hp == hp
