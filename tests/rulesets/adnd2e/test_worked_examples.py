"""Each example that the rules work through."""

import pytest

from tests.rulesets.adnd2e.samples import (
    aarakocra,
    adult_copper,
    beholder,
    bulette,
    crit,
    dragon,
    monster,
)


def ratings(creature):
    return {strike.name: (strike.size, strike.letters) for strike in creature.strikes}


def test_a_bulettes_claw_is_a_medium_weapon():
    assert ratings(bulette()) == {"bite": ("L", "P/S"), "claw": ("M", "S")}


def test_a_bulette_has_a_magical_adjustment_on_its_shell_alone():
    beast = bulette()
    assert [beast[f"ac_ignoring_armor{p.suffix}"] for p in beast.armor_parts] == [7, 9, 9]
    assert (beast["thac0"], beast["xp"]) == (11, 4000)


def test_a_light_horse_has_a_dexterity_adjustment_of_two():
    horse = monster(
        hit_dice=2, size="L", ac=7, movement=24, attacks=[{"form": "hoof", "damage": "1-4"}]
    )
    assert (horse["dex_adjustment"], horse["ac_ignoring_armor"], horse["xp"]) == (-2, 8, 35)
    assert ratings(horse) == {"hoof": ("M", "B")}


@pytest.mark.parametrize(
    "fields",
    [{"hit_dice": 23, "ac": "–11"}, {"hit_dice": "15 (base)", "ac": "-3 (base)", "age": 12}],
)
def test_a_great_wyrm_red_dragon_is_ac_minus_three_without_armor(fields):
    wyrm = dragon(**fields)
    keys = ("ac", "magic_adjustment", "dex_adjustment", "ac_ignoring_armor", "thac0")
    assert [wyrm[key] for key in keys] == [-11, -11, -2, -3, 5]
    assert wyrm.rating == "23"


def test_an_aarakocra_has_small_claws_and_the_dexterity_of_its_flight():
    bird = aarakocra()
    assert ratings(bird) == {"claw": ("S", "S")}
    assert (bird["dex_adjustment"], bird["thac0"], bird["xp"]) == (-3, 19, 65)


@pytest.mark.parametrize("type_", "BPS")
@pytest.mark.parametrize(("severity", "crashes"), [(7, False), (8, True), (12, True)])
def test_an_aarakocra_crashes_on_an_arm_hit_of_eight_or_more(type_, severity, crashes):
    rolls = {"location": 8, "severity": severity, "save_roll": 1}
    data = crit(target=aarakocra(), size="L", type=type_, **rolls).data
    assert data["chart"] == "humanoid"
    assert any(effect.get("grade") == "crash" for effect in data["effects"]) is crashes


def test_a_beholders_legs_are_eyestalks_and_its_head_is_its_central_eye():
    hits = [crit(target=beholder(), location=face).data for face in range(1, 11)]
    assert {hit["chart"] for hit in hits} == {"monster"}
    parts = [hit["location"].removeprefix("left ").removeprefix("right ") for hit in hits]
    assert parts == ["eyestalk"] * 5 + ["abdomen"] * 2 + ["torso"] * 2 + ["central eye"]
    assert ratings(beholder()) == {"bite": ("M", "P/S")}


def test_a_called_shot_at_a_beholders_eye_meets_the_eyes_armor_class():
    # THAC0 12 needs 5 against AC 7, and 18 less 4 beats that by 9; against AC 0 only by 2.
    aimed = {"target": beholder(), "thac0": 12, "d20": 18}
    assert crit(**aimed, called="central eye").data["location"] == "central eye"
    assert crit(**aimed, called="torso").data["outcome"] == "hit"


def test_an_adult_copper_dragons_attacks_and_armor():
    copper = adult_copper()
    assert ratings(copper) == {
        "bite": ("G", "P/S"),
        "claw": ("H", "S"),
        "kick": ("H", "S"),
        "tail": ("G", "B"),
        "wing": ("G", "B"),
    }
    assert (copper["dex_adjustment"], copper["magic_adjustment"]) == (-2, -3)
    assert (copper["ac_ignoring_armor"], str(copper.strikes[0].damage)) == (5, "1d6+6")


@pytest.mark.parametrize(
    ("facing", "chart"), [("front", "humanoid"), ("flank", "monster"), ("rear", "humanoid")]
)
def test_an_adult_copper_dragons_chart_follows_the_facing(facing, chart):
    assert crit(target=adult_copper(), size="L", facing=facing, location=6).data["chart"] == chart


@pytest.mark.parametrize("size", "TSM")
def test_an_adult_copper_dragon_takes_only_extra_damage_from_small_attacks(size):
    data = crit(target=adult_copper(), size=size, critical=True).data
    assert (data["multiplier"], data["location"], data["effects"]) == (2, None, [])
