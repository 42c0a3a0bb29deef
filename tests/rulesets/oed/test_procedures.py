import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright.core.errors import InputError
from foewright.core.plaintext import plain_text
from foewright.rulesets.oed.combat import morale
from foewright.rulesets.oed.combat.shares import split
from tests.rulesets.oed.samples import assert_odds, npc, run

ROWS = {2: 0, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 3, 10: 3, 11: 3, 12: 4}
REACTIONS = ["may attack", "hostile", "uncertain", "accepts", "enthusiastic"]
MORALE = ["surrender", "flee", "withdraw", "fight on", "fight to the death"]


@pytest.mark.parametrize(("roll", "row"), ROWS.items())
def test_the_whole_table(roll, row):
    assert run("reaction", roll=roll).data["result"] == REACTIONS[row]
    assert run("morale", roll=roll).data["result"] == MORALE[row]
    assert run("offer", roll=roll).data["accepted"] == (roll >= 9)


def test_totals_past_the_table_take_the_nearest_row():
    assert (morale.table_row(-3), morale.table_row(19)) == (morale.SURRENDER, morale.FIGHT_TO_DEATH)


def test_odds_are_exact_and_the_dice_follow_them():
    ways = dict(zip(MORALE, (0, 3, 12, 15, 6), strict=True))
    assert run("morale", hd=2).data["odds"] == {name: n / 36 for name, n in ways.items()}
    assert_odds([run("morale", seed, hd=2).data["result"] for seed in range(1000)], ways)


def test_an_offer_adds_charisma_and_quality():
    data = run("offer", roll=6, charisma=16, quality=1).data
    assert (data["total"], data["accepted"], data["fee"], data["share"]) == (9, True, 100, "half")
    assert data["chance"] == 26 / 36


def test_morale_adds_an_npcs_level_unless_told_not_to():
    assert run("morale", npc=npc(level=3), roll=6).data["result"] == "fight on"
    assert run("morale", npc=npc(level=3), level=0, roll=6).data["result"] == "withdraw"


@pytest.mark.parametrize(
    ("inputs", "met"),
    [
        ({"force": 7, "lost": 2}, 0),
        ({"force": 6, "lost": 2}, 1),
        ({"force": 3, "lost": 2}, 2),
        ({"leader_dead": True, "deadly_order": True, "alone": True}, 3),
    ],
)
def test_morale_triggers(inputs, met):
    assert len(run("morale", **inputs).data["triggered_by"]) == met


@pytest.mark.parametrize(
    ("lost", "heading", "holds"), [(1, "No check is due", True), (3, "Surrender", False)]
)
def test_a_morale_roll_counts_only_once_a_third_are_lost(lost, heading, holds):
    report = run("morale", force=9, lost=lost, roll=2)
    assert (report.sheet.badge, report.data["holds"]) == (heading, holds)


def test_recruits_are_level_one_npcs_in_order_of_arrival():
    report = run("recruit", spend=250, population=900, recruit_rolls="2,3", day_rolls="5,1")
    assert [each["day"] for each in report.data["recruits"]] == [1, 1, 1, 5, 5]
    assert (report.data["cost"], report.data["left_this_season"]) == (200, 4)
    assert [each["level"] for each in report.creatures] == [1] * 5


@pytest.mark.parametrize(("already", "found"), [(0, 3), (2, 1), (5, 0)])
def test_recruits_are_capped_for_the_season(already, found):
    assert len(run("recruit", spend=1000, population=399, already=already).creatures) == found


def test_a_distant_call_multiplies_cost_and_time():
    report = run("recruit", spend=500, land="dwarf", multiplier=3, recruit_rolls=2, day_rolls=4)
    assert (report.data["advertisements"], report.data["recruits"][0]["day"]) == (1, 12)
    assert [each.race.name for each in report.creatures] == ["dwarf", "dwarf"]


def test_recruiting_dice():
    rolls = [roll["total"] for roll in run("recruit", spend=100_000).data["rolls"]]
    assert_odds(rolls[::2], dict.fromkeys((1, 2, 3), 1))
    assert_odds(rolls[1::2], dict.fromkeys(range(1, 7), 1))


def test_shares():
    data = run("shares", treasure=1001, xp=70, full_shares=2, members={"Odo": "half"}).data
    parts = [(each["treasure"], each["xp"]) for each in data["shares"]]
    assert parts == [(200, 14), (401, 28), (400, 28)]


@given(st.integers(0, 10**9), st.lists(st.integers(0, 2), min_size=1).filter(any))
def test_no_coin_is_lost(amount, halves):
    parts = split(amount, halves)
    assert sum(parts) == amount
    for part, share in zip(parts, halves, strict=True):
        assert abs(part * sum(halves) - amount * share) < sum(halves)


def test_a_bequest():
    dead = npc(
        armor="chain", magic_items="sword +1, mithridate", gear="rope", silver=12, next_of_kin="Ida"
    )
    data = run("bequeath", npc=dead, owed=30).data
    assert (data["heir"], data["silver"]) == ("Ida", 42)
    assert data["belongings"] == ["chain", "sword +1", "mithridate", "50 ft rope"]


def test_a_specialist():
    report = run("specialist", trade="armorer", days=12)
    (hired,) = report.creatures
    assert (report.data["cost"], hired["level"], hired.facts["trade"]) == (120, 0, "armorer")


@pytest.mark.parametrize(
    ("topic", "answer", "unit", "cost"),
    [
        ("general", "known", "hours", 10),
        ("general", "invented", "days", 40),
        ("specific", "known", "days", 40),
        ("specific", "invented", "weeks", 280),
    ],
)
def test_research(topic, answer, unit, cost):
    data = run("sage", topic=topic, answer=answer, roll=4).data
    assert (data["time"], data["unit"], data["cost"]) == (4, unit, cost)


def test_identifying_takes_a_day_a_property():
    assert run("sage", task="identify", properties=3).data["days"] == 3


@pytest.mark.parametrize(
    ("inputs", "cost"),
    [
        ({"potion": "healing"}, 400),
        ({"potion": "Mithridate"}, 2000),
        ({"potion": "flying", "sample": True}, None),
        ({"potion": "flying", "sample": True, "price": 500}, 1000),
    ],
)
def test_the_alchemist(inputs, cost):
    data = run("alchemist", doses=2, **inputs).data
    assert (data["cost"], data["days"]) == (cost, 14)


def test_rumor_dice():
    heard = [run("rumor", seed).data for seed in range(1500)]
    veracities = {"true": 2, "mostly true": 2, "mostly false": 1, "false": 1}
    assert_odds([each["veracity"] for each in heard], veracities)
    assert_odds([each["topic"] for each in heard], {"dungeon": 3, "wilderness": 2, "lore": 1})
    assert_odds([each["cost"] for each in heard], dict.fromkeys(range(10, 70, 10), 1))
    assert all((each["rumor"] == each["truth"]) == (each["veracity"] == "true") for each in heard)


def test_the_players_rumor_is_the_same_whatever_its_veracity():
    reports = [run("rumor", players=True, veracity_roll=face) for face in range(1, 7)]
    assert all(report == reports[0] for report in reports)
    assert "veracity" not in f"{reports[0].data} {plain_text(reports[0].sheet)}".lower()


def test_the_judges_facts():
    facts = ["lore: Salt stops ghouls.", "dungeon: The key is above the door. | There is no key."]
    heard = [run("rumor", facts=facts, topic_roll=1, veracity_roll=n).data for n in (1, 3, 6)]
    assert [each["rumor"] for each in heard] == [
        "The key is above the door.",
        "The key is below the door.",
        "There is no key.",
    ]


@pytest.mark.parametrize(("face", "wrong"), [(1, 0), (3, 1), (5, 3), (6, 4)])
def test_a_lie_is_the_same_sentence_with_other_details(face, wrong):
    fact = "Three ogres hold the north stair"
    for seed in range(20):
        data = run("rumor", seed, facts=fact, veracity_roll=face).data
        pairs = zip(data["rumor"].split(), fact.split(), strict=True)
        assert (sum(heard != true for heard, true in pairs), data["truth"]) == (wrong, fact)


def test_a_lie_keeps_its_grammar():
    for seed in range(40):
        heard = run("rumor", seed, facts="An ogre owes 1,200 sp.", veracity_roll=6).data["rumor"]
        assert re.fullmatch(r"(An orc|A [^aeiou][a-z]+) owes (2,400|3,600|600|400) sp\.", heard)


def test_a_fact_with_no_false_version_gives_a_made_up_rumor():
    report = run("rumor", facts="Maud is a spy.", topic="lore", veracity_roll=6)
    assert "Maud" not in report.data["rumor"] and report.data["topic"] == "lore"
    assert "no detail to change" in plain_text(report.sheet)


@pytest.mark.parametrize(
    ("name", "inputs", "field"),
    [
        ("offer", {"roll": 13}, "roll"),
        ("rumor", {"facts": "facts.txt"}, "facts"),
        ("rumor", {"topic": "lore", "topic_roll": 1}, "topic_roll"),
        ("offer", {"charisma": 12, "cha_mod": 1}, "cha_mod"),
        ("morale", {"force": 2, "lost": 3}, "lost"),
        ("recruit", {"spend": 150, "land": "far"}, "spend"),
        ("recruit", {"recruit_rolls": "1,2"}, "recruit_rolls"),
        ("shares", {"treasure": 5}, "full_shares"),
        ("alchemist", {"potion": "flying"}, "potion"),
        ("sage", {"task": "identify", "roll": 3}, "roll"),
    ],
)
def test_bad_input_names_its_field(name, inputs, field):
    with pytest.raises(InputError) as error:
        run(name, **inputs)
    assert error.value.problems[0].path == (field,)
