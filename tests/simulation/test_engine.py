"""Turns, targets, morale, areas and threads, in fights whose results can be worked out."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright import combat
from foewright.core.dice import Dice
from foewright.core.errors import InputError
from foewright.core.odds import Odds
from foewright.simulation.dice import alias_table
from foewright.simulation.tally import Tally
from tests.combat.samples import GAMES, PLAIN_OED, near, odds, ordinary

SURE = {**PLAIN_OED, "initiative": "party"}


def sure(hp, damage=1, **more):
    """It never misses one of its like."""
    return {"level": 2, "ac": 9, "hp": hp, "attack": 20, "damage": damage, **more}


def dummy(hp, **more):
    """In Starfinder: it hits only on a 20, for 1."""
    return {"hp": hp, "eac": 10, "kac": 10, "attack": -50, "damage": 1, "unwieldy": True, **more}


def taken(found, side):
    return [each["damage_taken"] for each in found["combatants"] if each["side"] == side]


def test_random_targets_share_the_attacks():
    found = odds("oed", [sure(99, attacks=6)], [sure(50), sure(50, count=2)], max_rounds=1, **SURE)
    assert taken(found, "foes") == pytest.approx([2, 2], abs=0.02)


def test_focus_fire_drops_one_before_it_starts_on_another():
    party, foes = [sure(99, count=5)], [sure(2, count=4)]
    found = odds("oed", party, foes, 1000, max_rounds=1, targeting="focus fire", **SURE)
    assert found["combatants"][1]["drops"] == 2 / 4


def test_weakest_first_and_a_targeting_for_each_side():
    party, foes = [sure(9), sure(8)], [sure(5), sure(1), sure(3)]
    found = odds("oed", party, foes, max_rounds=1, party_targeting="weakest", **SURE)
    assert taken(found, "foes") == [0, 1, 1]
    assert taken(found, "party") == pytest.approx([1, 1], abs=0.01)


def test_attacks_past_the_limit_on_a_target_are_lost_each_round():
    found = odds("oed", [sure(99)], [sure(99, count=9)], 50, max_rounds=3, max_attackers=4, **SURE)
    assert taken(found, "party") == [12]


def test_a_sweep_is_only_for_foes_of_one_hit_die():
    options = {**SURE, "sweep": True, "max_rounds": 1}
    found = odds("oed", [sure(99, level=4)], [sure(50, level=1), sure(50)], **options)
    # Half of the time it picks the larger foe first, and then has its one attack.
    assert taken(found, "foes") == pytest.approx([4 / 2, 1 / 2], abs=0.02)


def test_an_ambush_is_a_round_of_its_own():
    found = odds("oed", [sure(99)], [sure(99)], 10, max_rounds=3, ambush="foes", **SURE)
    assert (taken(found, "party"), taken(found, "foes")) == ([3], [2])


@pytest.mark.parametrize(
    ("foes", "stalemate", "wins"),
    [(sure(9), "share", 0.5), (sure(1, count=3), "share", 1), (sure(9), "foes", 0)],
)
def test_the_round_limit(foes, stalemate, wins):
    found = odds("oed", [sure(9)], [foes], 10, max_rounds=1, stalemate=stalemate, **SURE)
    assert (found["party_wins"], found["round_limit"]) == (wins, 1)


def test_oed_morale_at_a_third_lost_and_when_alone():
    # Six of level 2 fall one a round. On 2d6 + 2, 15 of 36 break and 6 of 36 never check again.
    found = odds("oed", [sure(999)], [sure(1, count=6)], **{**SURE, "morale": True})
    assert found["rounds"][1] == near(15 / 36)
    assert found["rounds"][4] == near(15 / 36 * 15 / 36)
    assert found["foes_flee"] == near(15 / 36 + 15 / 36 * 15 / 36)
    assert found["party_wins"] == 1


def test_oed_morale_when_the_leader_falls_is_rolled_by_the_next_best():
    foes = [sure(1, level=9), sure(50, count=5, level=1), sure(50, level=3, count=2)]
    options = {**SURE, "morale": True, "targeting": "weakest", "max_rounds": 1}
    assert odds("oed", [sure(999)], foes, **options)["foes_flee"] == near(10 / 36)


def test_adnd2e_morale_at_a_quarter_and_at_half():
    # Only a natural 1 misses. Morale 12 holds on 2d10 <= 10 (45%), and then on 8 (28%).
    hero = {"ac": -50, "hp": 9999, "thac0": -50, "damage": 5}
    foes = {"count": 4, "ac": 10, "hp": 1, "thac0": 20, "damage": 1}
    assert odds("adnd2e", [hero], [foes])["foes_flee"] == near(1 - 0.45 * 0.28)


def dragon(**breath):
    ability = {"breath weapon": {"damage": "fire", "dice": "10", **breath}}
    return {"name": "Drake", "cr": 3, "abilities": [ability], "attacks": [], "set": {"hp": 999}}


def test_breath_catches_half_of_a_side_rounded_up_and_a_save_halves_it():
    party = [dummy(99, count=3, ref=-50), dummy(99, count=2, ref=50)]
    found = odds("starfinder", party, [dragon()], max_rounds=1, distance=0)
    assert taken(found, "party") == pytest.approx([0.6 * 9.75, 0.6 * 5.25], abs=0.03)


@pytest.mark.parametrize(
    ("recharge", "breaths"), [("every 1d4 rounds", 1 + 1 / 4 + 5 / 16), ("1/day", 1)]
)
def test_breath_recharges(recharge, breaths):
    found = odds(
        "starfinder", [dummy(99, ref=-50)], [dragon(recharge=recharge)], max_rounds=3, distance=0
    )
    assert taken(found, "party") == pytest.approx([breaths * 9.75], abs=0.06)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_report_on_any_number_of_threads(game):
    one, three, other = (
        combat.simulate(ordinary(game), 5001, seed=seed, threads=threads)
        for seed, threads in ((7, 1), ("7", 3), (8, 1))
    )
    assert one == three
    assert one.data["combatants"] != other.data["combatants"]


@given(
    game=st.sampled_from(GAMES),
    targeting=st.sampled_from(["random", "focus", "weakest"]),
    initiative=st.sampled_from(["rules", "coin", "foes"]),
    max_attackers=st.sampled_from([None, 1, 3]),
    max_rounds=st.sampled_from([1, 3, 50]),
    distance=st.sampled_from([0, 30]),
    more=st.integers(1, 9),
)
def test_the_sums_of_a_report_agree(game, more, **options):
    fight = ordinary(game, **options)
    fight = replace(fight, foes=(fight.foes[0].with_count(more), *fight.foes[1:]))
    found = combat.simulate(fight, 300, seed=more, threads=1).data

    def total(what, side):
        return sum(c[what] * c["count"] for c in found["combatants"] if c["side"] == side)

    for side, other in (("party", "foes"), ("foes", "party")):
        from_allies = total("damage_taken", other) - total("damage_dealt", side)
        assert from_allies > -1e-9
        if not options["distance"]:  # only where there are positions can a burst hit an ally
            assert from_allies < 1e-9
    down = found["characters_down"]
    assert total("drops", "party") == pytest.approx(sum(n * share for n, share in enumerate(down)))
    assert (sum(down), sum(found["rounds"])) == pytest.approx((1, 1))
    assert found["wipe"] == down[-1]
    assert len(found["rounds"]) <= options["max_rounds"]
    assert found["interval"][0] <= found["party_wins"] <= found["interval"][1]


@pytest.mark.parametrize("dice", ["7", "1d20", "4d6kh3", "2d8-1d4", "1d6x10+3", "30d6"])
def test_an_alias_table_gives_each_total_its_exact_chance(dice):
    columns = [(c.threshold, c.own, c.alias) for c in alias_table(Dice.parse(dice))]
    for total, chance in Odds.of(dice).chances():
        draws = sum(
            t * (own == total) + (2**32 - t) * (alias == total) for t, own, alias in columns
        )
        assert abs(Fraction(draws, len(columns) << 32) - chance) < Fraction(1, 2**32)


def test_wilsons_interval():
    tally = Tally([81, 0, 0, 0, 0, 182], [], [], 0, [], [], [], [], [], [])
    assert tally.interval == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe 1998, table I


def test_a_watcher_sees_progress_and_can_cancel():
    seen = []
    combat.simulate(ordinary("oed"), 1)  # so that the progress is of fights, and not of compiling
    watch = combat.Watch(lambda *progress: seen.append(progress), lambda: bool(seen))
    with pytest.raises(combat.Cancelled):
        combat.simulate(ordinary("oed"), 100_000_000, watch=watch)
    assert seen[0][0] < seen[0][1] == 100_000_000


@pytest.mark.parametrize("how", [{"fights": 0}, {"fights": 100_000_001}, {"threads": 0}])
def test_limits(how):
    with pytest.raises(InputError, match="outside the limits of 1 to"):
        combat.simulate(ordinary("oed"), **how)


def test_a_report_names_the_foes_that_no_fight_brought_down():
    fight = combat.load_encounter(
        {
            "ruleset": "oed",
            "party": [sure(5)],
            "foes": [sure(1, name="Rat"), sure(900, name="Wall")],
            "options": SURE,
        }
    )
    assert "Never brought down: Wall." in str(combat.simulate(fight, 200, seed=1))
