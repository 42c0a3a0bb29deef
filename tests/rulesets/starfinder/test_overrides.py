"""An override outlives a change to the attack that it names."""

import pytest

from foewright.core.errors import InputError
from tests.rulesets.starfinder.samples import line, make, notes, warnings
from tests.rulesets.starfinder.test_rescale import rescaled


@pytest.mark.parametrize("key", ["azimuth laser pistol attack", "laser pistol attack"])
@pytest.mark.parametrize(("cr", "bonus"), [(1, 9), (13, 27)])
def test_it_follows_the_weapon_when_the_cr_is_edited(key, cr, bonus):
    creature = make(cr, attacks="laser pistol", adjust={key: 1})
    assert creature.attacks[0].bonus == bonus
    assert warnings(creature) == []


def test_it_follows_the_weapon_that_a_category_gives_and_so_does_a_remark():
    key = "azimuth laser pistol attack"
    creature = make(9, attacks="small arm", set={key: 9}, remarks={key: "aimed"})
    assert " +9 (aimed)" in line(creature, "Ranged")
    assert "'azimuth_laser_pistol_attack' is applied to" in notes(creature)[0]


@pytest.mark.parametrize(
    ("gone", "left"), [("azimuth laser pistol", "pulsecaster pistol"), ("left claw", "right claw")]
)
def test_it_does_not_pass_to_another_attack_that_the_gm_named(gone, left):
    creature = make(1, attacks=left, adjust={f"{gone} attack": 1})
    assert creature.attacks[0].bonus == 8
    assert "is unused" in warnings(creature)[0]


@pytest.mark.parametrize("key", ["claw_attack", "rivet_damage", "trample_dc", "bite_multiattack"])
def test_one_whose_attack_is_gone_is_kept_and_warned_of(key):
    creature = make(attacks="bite", adjust={key: 1})
    assert line(creature, "Melee") == "bite +14 (1d6+10 P)"
    assert f"It has no '{key}'" in warnings(creature)[0]
    assert creature.recipe.adjust == {key: 1}


def test_a_misspelled_one_is_refused():
    with pytest.raises(InputError, match="bite_attack"):
        make(attacks="bite", adjust={"bitte_attack": 1})


def test_rescaling_takes_an_outdated_key_along():
    creature = make(13, attacks="laser pistol", adjust={"azimuth laser pistol attack": 1})
    assert rescaled(creature, 5)[0].attacks[0].bonus == 15
