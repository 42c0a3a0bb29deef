from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright import Dice, InputError, Odds
from foewright.core.dice import Pool
from foewright.core.roller import Roller


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2D6", "2d6"),
        (" d20 + 5 ", "1d20+5"),
        ("2d6–1", "2d6-1"),
        ("2d6 − 1d4", "2d6-1d4"),
        ("1d4×10", "1d4x10"),
        ("10 * 3d6", "3d6x10"),
        ("(1d4+1) x 10", "1d4x10+10"),
        ("4d6k3", "4d6kh3"),
        ("2d20 keep lowest", "2d20kl1"),
        ("3d6kh3", "3d6"),
        ("d%", "1d100"),
        ("-2", "-2"),
        ("1-6", "1d6"),
        ("3–18", "3d6"),
        ("5-8", "1d4+4"),
        ("4-10", "2d4+2"),
        ("6-1", "5"),
    ],
)
def test_spellings(typed, meant):
    assert str(Dice.parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "ends too soon"),
        ("2d", "out of place"),
        ("2 6", "out of place"),
        ("0d6", "at least one die"),
        ("1d6x1d6", "only by a number"),
        ("2d6kh3", "keep from 1 to 2"),
        ("(1d6", "not closed"),
        ("1001d6", "1,000 dice"),
        ("600d6+401d4", "1,000 dice"),
        ("1d1001", "1,000 sides"),
        ("(" * 40 + "1" + ")" * 40, "32 deep"),
        ("9" * 5000, "1,000 characters"),
        ("1d6x99999999999", "can total more"),
    ],
)
def test_refusals_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        Dice.parse(typed)


def test_the_largest_roll_allowed():
    assert 1000 <= Dice.parse("1000d1000").roll(Random(1)).total <= 1_000_000


@st.composite
def pools(draw):
    count = draw(st.integers(1, 3))
    drop = draw(st.integers(0, count - 1))
    times = draw(st.sampled_from([1, 1, -1, 2, -3]))
    return Pool(count, draw(st.integers(1, 5)), times, drop, bool(drop) and draw(st.booleans()))


small_dice = st.builds(Dice, st.lists(pools(), max_size=2).map(tuple), st.integers(-9, 9))


def every_roll(dice):
    def totals(pool):
        for faces in product(range(1, pool.sides + 1), repeat=pool.count):
            ordered = sorted(faces)
            yield pool.times * sum(ordered[: pool.kept] if pool.keep_low else ordered[pool.drop :])

    return Counter(dice.bonus + sum(parts) for parts in product(*map(totals, dice.pools)))


@given(small_dice)
def test_odds_bounds_and_mean_agree_with_counting_every_roll(dice):
    counted = every_roll(dice)
    assert Odds.of(dice).ways == counted
    assert (dice.lowest, dice.highest) == (min(counted), max(counted))
    assert dice.mean == pytest.approx(sum(counted.elements()) / counted.total())


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("24d6+23", 24 @ icepool.d6 + 23),
        ("10d10kh4", icepool.d10.highest(10, 4)),
        ("8d12kl3-2d8", icepool.d12.lowest(8, 3) - 2 @ icepool.d8),
    ],
)
def test_larger_odds_agree_with_icepool(text, oracle):
    expected = {total: Fraction(ways, oracle.denominator()) for total, ways in oracle.items()}
    assert dict(Odds.of(text).chances()) == expected


def test_odds_too_large_to_count_are_refused():
    with pytest.raises(InputError, match="limit of 25,000,000 steps"):
        Odds.of("1000d1000")


@given(small_dice)
def test_written_dice_read_back(dice):
    assert Dice.parse(str(dice)) == dice


@given(st.integers(0, 60), st.integers(1, 60))
def test_a_range_keeps_its_ends(low, width):
    dice = Dice.parse(f"{low}-{low + width}")
    assert (dice.lowest, dice.highest) == (low, low + width)


@given(st.text("0123456789dDkhl+-x*() %–", max_size=14))
def test_any_text_gives_dice_or_our_error(text):
    try:
        dice = Dice.parse(text)
    except InputError as error:
        assert "cannot read the dice" in str(error) or "limit" in str(error)
    else:
        assert dice.lowest <= dice.roll(Random(0)).total <= dice.highest


def test_rolls_follow_the_odds():
    rng, dice = Random(5), Dice.parse("2d6")
    seen = Counter(dice.roll(rng).total for _ in range(36_000))
    for total in range(2, 13):
        assert seen[total] == pytest.approx(1000 * (6 - abs(total - 7)), abs=260)


def test_a_typed_roll_is_used_only_if_the_dice_can_give_it():
    roller = Roller(Random(1))
    assert roller.roll("Morale", "2d6", typed=12) == 12
    with pytest.raises(InputError, match="roll: 2d6 gives 2 to 12, not 13"):
        roller.roll("Morale", "2d6", typed=13, field="roll")
