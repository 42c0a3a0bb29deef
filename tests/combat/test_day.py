"""Days of encounters, against single encounters and against exact calculations."""

import json
from collections import Counter
from functools import cache
from math import sqrt
from random import Random

import pytest

from foewright import combat
from foewright.core.errors import InputError
from foewright.core.plaintext import block_text
from tests.combat.samples import GAMES, PLAIN_OED, ordinary
from tests.samples import cli

DAYS = 40_000
#: d20 + 3 + AC 5 reaches 20 on a 12 or more, and d20 + 1 + AC 5 on a 14 or more.
HERO = {"name": "Hero", "level": 3, "ac": 5, "hp": 12, "attack": 3, "damage": "1d8"}
ORC = {"name": "Orc", "level": 1, "ac": 5, "hp": 8, "attack": 1, "damage": "1d6"}
HERO_HITS, ORC_HITS = 9 / 20, 7 / 20
DUEL = {"foes": [ORC]}
#: It acts first, takes just 3 hit points, and dies of any touch.
WASP = {
    "name": "Wasp",
    "level": 1,
    "ac": 5,
    "hp": 1,
    "attack": 0,
    "damage": "1",
    "actions": [{"name": "sting", "effects": [{"damage": "3"}]}],
}
SWAT = {"name": "swat", "effects": [{"damage": "50"}]}


def day_of(party, *steps, first="party", **keys):
    options = PLAIN_OED | {"initiative": first, "max_rounds": 200}
    return combat.load_day(
        {"ruleset": "oed", "party": party, "options": options, "encounters": list(steps), **keys}
    )


def played(day, days=DAYS):
    return combat.simulate_day(day, days, seed=1).data


@cache
def duel(hero, orc=8):
    """The chance that the hero, who strikes first, wins with each number of hit points left."""
    found = Counter()
    blows = [(0, 1 - HERO_HITS), *((n, HERO_HITS / 8) for n in range(1, 9))]
    replies = [(0, 1 - ORC_HITS), *((n, ORC_HITS / 6) for n in range(1, 7))]
    for dealt, chance in blows:
        if dealt >= orc:
            found[hero] += chance
            continue
        for taken, reply in replies:
            if (dealt or taken) and taken < hero:
                for left, later in duel(hero - taken, orc - dealt).items():
                    found[left] += chance * reply * later
    both_miss = (1 - HERO_HITS) * (1 - ORC_HITS)
    return {left: chance / (1 - both_miss) for left, chance in found.items()}


@pytest.mark.parametrize(("rests", "healed"), [((), 0), (({"rest": "week"},), 3)])
def test_a_day_of_two_duels_agrees_with_an_exact_calculation(rests, healed):
    first = duel(12)
    exact = sum(p * sum(duel(min(12, left + healed)).values()) for left, p in first.items())
    data = played(day_of([HERO], DUEL, *rests, DUEL))
    assert data["gets_through"] == pytest.approx(exact, abs=4 * sqrt(exact * (1 - exact) / DAYS))
    mean_left = sum(left * p for left, p in first.items()) / sum(first.values())
    (hero,) = data["encounters"][0]["left"]
    assert hero["tracks"][0]["now"] == pytest.approx(mean_left, abs=0.08)
    assert sum(each["breaks"] for each in data["encounters"]) == pytest.approx(1 - exact, abs=0.01)


@pytest.mark.parametrize("game", GAMES)
def test_a_day_of_one_encounter_gives_that_encounters_odds(game):
    encounter = ordinary(game)
    day = combat.load_day({"ruleset": game, "encounters": [encounter.data()]})
    alone = combat.simulate(encounter, 3_000, seed=1).data
    whole = played(day, 3_000)
    assert (whole["gets_through"], whole["any_dies"]) == (alone["party_wins"], alone["any_dies"])


@pytest.mark.parametrize("game", GAMES)
def test_a_second_fight_is_harder_and_threads_change_nothing(game):
    fight = ordinary(game).data()
    day = combat.load_day({"ruleset": game, "encounters": [fight, {"rest": "short"}, fight]})
    one, three = (combat.simulate_day(day, 5_000, seed=2, threads=n).data for n in (1, 3))
    assert one == three
    first, second = one["encounters"]
    assert second["party_wins"] < first["party_wins"]


def test_rolled_hit_points_are_rolled_once_a_day():
    hero = HERO | {"hp": "1d12", "actions": [SWAT]}
    data = played(day_of([hero], *[{"foes": [WASP]}] * 3, first="foes"))
    going = [each["gets_through"] for each in data["encounters"]]
    assert going == pytest.approx([9 / 12, 6 / 12, 3 / 12], abs=0.012)


@pytest.mark.parametrize(("cures", "hp", "left"), [(True, [9, 11, 8], 0), (False, [9, 6, 3], 1)])
def test_a_cure_is_used_once_it_would_not_be_wasted(cures, hp, left):
    cure = {"name": "cure", "uses": 1, "target": {"who": "ally"}, "effects": [{"heal": "5"}]}
    hero = HERO | {"actions": [SWAT, cure], "priorities": [{"use": "swat"}]}
    fights = played(day_of([hero], *[{"foes": [WASP]}] * 3, first="foes", cures=cures), 10)
    after = [each["left"][0] for each in fights["encounters"]]
    assert [each["tracks"][0]["now"] for each in after] == hp
    assert after[-1]["resources"][0]["left"] == left


@pytest.mark.parametrize(
    ("between", "husband", "left"),
    [
        ((), True, [2, 0]),
        ((), False, [0, 0]),
        (({"rest": "night"},), True, [0, 0]),
    ],
)
def test_spells_are_shared_among_the_fights_before_a_nights_rest(between, husband, left):
    hero = HERO | {"hp": 500, "actions": [SWAT | {"uses": 4}]}
    mob = {"foes": [ORC | {"count": 6}]}
    fights = played(day_of([hero], mob, *between, mob, husband=husband), 50)["encounters"]
    assert [each["left"][0]["resources"][0]["left"] for each in fights] == left


@pytest.mark.parametrize(("tags", "left"), [([], 3), (["consumable"], 2)])
def test_a_night_brings_back_spells_and_no_potions(tags, left):
    hero = HERO | {"actions": [SWAT | {"uses": 4, "tags": tags}]}
    fights = played(day_of([hero], DUEL, {"rest": "night"}, DUEL), 10)["encounters"]
    assert fights[1]["left"][0]["resources"][0]["left"] == left


def test_what_was_kept_back_is_spent_once_someone_drops():
    hero = HERO | {"hp": 50_000, "damage": "1", "actions": [SWAT | {"uses": 4}]}
    mob = {"foes": [ORC | {"count": 12, "attack": 20}], "options": {"targeting": "weakest"}}
    fights = played(day_of([hero, HERO | {"hp": 1}], mob, DUEL), 20)["encounters"]
    assert fights[0]["left"][0]["resources"][0]["left"] == 0
    assert [each["standing"] for each in fights[1]["left"]] == [1, 0]


def test_a_day_that_nobody_survives_is_still_reported():
    data = played(day_of([HERO | {"hp": 1}], {"foes": [WASP]}, DUEL, first="foes"), 10)
    assert [(each["breaks"], each["party_wins"]) for each in data["encounters"]] == [
        (1, 0),
        (0, None),
    ]


def test_the_booklet_has_the_odds_each_encounter_and_each_block_once():
    day = day_of([HERO], DUEL, {"rest": "night"}, DUEL, name="The caves")
    pages = combat.booklet(day, combat.simulate_day(day, 10), Random(1))
    assert [each.title for each in pages] == ["The caves", "1. Orc", "Orc", "2. Orc"]
    assert pages[1].sections[-1].title == "Afterwards"


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([], "encounters"),
        ([{"rest": "night"}, DUEL], "starts with an encounter"),
        ([DUEL, {"rest": "nihgt"}], "night"),
        ([DUEL] * 101, "limited to 100"),
        ([{"party": [HERO]}], "needs 'foes'"),
        (["ambush"], "no bestiary"),
        ([[1]], "give an encounter's name"),
        ([ordinary("unbound").data()], "unbound, not oed"),
    ],
)
def test_a_mistake_is_named(steps, message):
    with pytest.raises(InputError, match=message):
        day_of([HERO], *steps)


def test_the_command_finds_an_encounter_file_beside_the_day(tmp_path):
    (tmp_path / "gate.yaml").write_text(json.dumps({"ruleset": "oed", "party": [HERO], **DUEL}))
    text = "Ruleset: OED\r\nEncounters:\r\n- gate.yaml\r\n- Rest: Night\r\n- gate.yaml\r\n"
    (tmp_path / "day.yaml").write_bytes(text.encode("utf-16"))
    printed = cli("day", tmp_path / "day.yaml", "-n", "100", "--format", "json").stdout
    assert [each["rests"] for each in json.loads(printed)["encounters"]] == [["night"], []]


def test_the_headline_names_a_member_who_can_do_nothing_once():
    idle = {"creature": {"name": "Sallow", "class": "wizard", "level": 5}}
    report = combat.simulate_day(day_of([HERO, idle], DUEL, DUEL), 10, seed=1)
    headline = " ".join(map(block_text, report.sheet.sections[0].blocks))
    assert headline.count("Sallow has no attack") == 1
