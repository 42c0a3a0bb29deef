import pytest

from foewright.core.errors import InputError
from foewright.rulesets.unbound.combat.budget import (
    EquipmentQuality,
    FoeGroup,
    by_level_gap,
    by_size_and_numbers,
)
from foewright.rulesets.unbound.tables import Size


def test_two_large_creatures_step_by_step():
    weighed = by_size_and_numbers([1] * 4, [FoeGroup("Ox", 2, 2, Size.LARGE)])
    assert [(step.label, step.value) for step in weighed.steps] == [
        ("2 × Ox, level 2", 4),
        ("2 × Ox, Large", 1),
        ("2 fewer than the party", -0.5),
        ("4.5 rounded down", -0.5),
    ]
    assert (weighed.value, weighed.budget, weighed.verdict) == (4, 4, "at")


def test_better_and_worse_equipment_are_paired_apart():
    foes = [
        FoeGroup("A", 3, 1, equipment=EquipmentQuality.BETTER),
        FoeGroup("B", 1, 1, equipment=EquipmentQuality.WORSE),
    ]
    assert by_size_and_numbers([1] * 4, foes).unrounded == 4.5


def test_harmless_creatures_do_not_cancel_a_threat():
    foes = [FoeGroup("Rat", 3, 0, Size.TINY), FoeGroup("Bear", 1, 5)]
    weighed = by_size_and_numbers([1] * 4, foes)
    assert (weighed.value, weighed.verdict) == (5, "over")
    assert [step.value for step in weighed.steps if step.house_ruling] == [3]


@pytest.mark.parametrize(("extra", "budget"), [(True, 23), (False, 21)])
def test_the_extra_level_for_each_ten_counts_gear_and_teamwork(extra, budget):
    party = [5, 5, 5, 4]
    assert (
        by_size_and_numbers(party, [], gear=1.5, teamwork=1, extra_per_ten=extra).budget == budget
    )


def test_the_second_rule_goes_by_the_average_level():
    # Level 3 is 2.5 below: one whole step. Six foes are one pair beyond twice the party.
    weighed = by_level_gap([5, 6], [FoeGroup("Thug", 6, 3, Size.HUGE)])
    assert (weighed.unrounded, weighed.budget) == (6 * 2.5 + 0.5, 11)


@pytest.mark.parametrize("options", [{"gear": 3}, {"gear": 0.25}, {"teamwork": 2}, {"party": []}])
def test_what_the_rule_has_no_place_for_is_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        by_size_and_numbers(**{"party": [1], "foes": [], **options})
