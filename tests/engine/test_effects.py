"""Each kind of effect, simulated, against a calculation made here from the rules.

The game is OED without its extras: a level 0 target saves against spells on a 20, so a bonus of
+9 makes a save an even chance, and +9 to hit AC 1 hits on 10 or more.
"""

import pytest

from foewright import combat
from tests.combat.samples import PLAIN_OED, encounter, near, odds

FIGHTS = 60_000
HITS, SAVES = 11 / 20, 1 / 2
EVEN_SAVE = {"save": "spells", "save_bonus": 9}


def member(name, *actions, **more):
    """It has an attack only if one of its `actions` is one."""
    numbers = {"name": name, "level": 0, "ac": 1, "hp": 1000, "attack": 9, "damage": 1}
    never = [{"use": "attack", "when": "never"}]
    return numbers | {"actions": list(actions), "priorities": never} | more


def action(name, *effects, **more):
    return {"name": name, "effects": list(effects), **more}


def sure(damage, **more):
    return action("blow", {"attack": "automatic", "damage": damage}, **more)


def fight(party, foes, rounds=1, fights=FIGHTS, **options):
    """The party acts first. It gives each member's means by its name, and the whole report."""
    options = PLAIN_OED | {"initiative": "party", "max_rounds": rounds, "distance": 0} | options
    data = odds("oed", party, foes, fights, **options)
    for each in data["combatants"]:
        each["uses"] = {used["name"]: used["uses"] for used in each["actions"]}
    return {each["name"]: each for each in data["combatants"]} | {"all": data}


def dealt(party, foes, name="Hero", **options):
    return fight(party, foes, **options)[name]["damage_dealt"]


def mean(value):
    return pytest.approx(value, rel=0.02, abs=1e-9)


@pytest.mark.parametrize(
    "effects, expected",
    [
        ([{"attack": "melee", "damage": "1d6"}], HITS * 3.5),
        ([{"attack": "melee", "damage": 4, "times": 3}], 3 * HITS * 4),
        ([{"attack": "melee", "damage": 2}, {"damage": 10}], HITS * 12),
        ([{"attack": "melee", "damage": 2}, {"damage": 10, "when": "miss"}], HITS * 2 + 4.5),
        ([{"attack": "melee"}, EVEN_SAVE | {"damage": 10}], HITS * SAVES * 10),
        ([{"attack": "melee", "damage": 2}, {"damage": 10, "chance": 30}], HITS * 5),
        ([EVEN_SAVE | {"damage": "1d6", "on_save": "half"}], (3.5 + 1.5) / 2),
        ([EVEN_SAVE, {"damage": 9, "on_save": "half"}], (9 + 4) / 2),
        ([EVEN_SAVE | {"damage": 8}, {"damage": 2, "when": "saved"}], (8 + 2) / 2),
        ([{"damage": 5, "per_level": {"damage": "1d6"}}], 5 + 3.5),
    ],
)
def test_attacks_riders_and_saves(effects, expected):
    assert dealt([member("Hero", action("it", *effects))], [member("Foe")]) == mean(expected)


@pytest.mark.parametrize(
    "protections, expected",
    [
        (["fire"], 0),
        (["cold"], 20),
        ([{"against": "fire", "takes": 150}], 30),
        ([{"against": "fire", "less": 5}, {"against": "damage", "less": 3}], 15),
        ([{"against": "damage", "unless": "silver", "less": 5}], 20),
        ([{"against": "damage", "unless": u, "less": 5} for u in ("silver", "good")], 15),
    ],
)
def test_protections_by_tag(protections, expected):
    blow = action("it", {"attack": "automatic", "damage": 20, "tags": ["fire", "silver"]})
    assert dealt([member("Hero", blow)], [member("Foe", protections=protections)]) == expected


def test_damage_of_two_kinds_meets_each_protection_with_its_half():
    blow = action("it", {"damage": 21, "tags": ["fire"], "half_as": ["cold"]})
    assert dealt([member("Hero", blow)], [member("Foe", protections=["cold"])]) == 11


@pytest.mark.parametrize(
    "target, caught",
    [
        ({"area": "burst", "radius": 20}, 4),  # half of seven, rounded up
        ({"area": "burst", "radius": 20, "share": 25}, 2),
        ({"area": "line", "range": 30}, 2),
        ({"count": 6}, 6),
        ({"levels": 5}, 2),  # of level 2 each
    ],
)
def test_how_many_an_area_catches(target, caught):
    hero = member("Hero", action("it", {"damage": 10}, target=target))
    assert dealt([hero], [member("Foe", count=7, level=2)], area_share=50) == 10 * caught


def test_an_area_rolls_its_damage_once_for_all():
    hero = member("Hero", action("it", {"damage": "1d2"}, target={"count": 3}))
    assert fight([hero], [member("Foe", count=3, hp=2)])["all"]["party_wins"] == near(0.75, FIGHTS)


@pytest.mark.parametrize(
    "more, expected",
    [
        ({"rounds": 2}, 2 * 3.5),
        ({}, 4 * 3.5),
        # It lasts one turn, and each later one with half the chance of the one before.
        ({"save": "spells", "save_bonus": -100, "ends_on": "save"}, 3.5 * (1 + 0.5 + 0.25 + 0.125)),
    ],
)
def test_ongoing_damage_lasts_for_its_rounds_or_until_a_save(more, expected):
    more = dict(more)
    burning = {"name": "burning", "ongoing": "1d6", "ends_on": more.pop("ends_on", []), "saves": 9}
    hero = member("Hero", action("it", {"condition": burning} | more, uses=1))
    assert dealt([hero], [member("Foe")], rounds=4) == mean(expected)


@pytest.mark.parametrize(
    "condition, expected",
    [
        ({"attack": -4}, 7 / 20 * 10),
        ({"damage": -3}, HITS * 7),
        ({"loses_turn": 100}, 0),
        ({"loses_turn": 40}, 0.6 * HITS * 10),
        ({"misses": 50}, HITS * 5),
        ({"forbids": "attacks"}, 0),
    ],
)
def test_a_condition_has_its_numbers_for_just_its_rounds(condition, expected):
    curse = action("it", {"condition": {"name": "cursed"} | condition, "rounds": 1}, uses=1)
    foe = member("Foe", action("claw", {"attack": "melee", "damage": 10}))
    assert dealt([member("Hero", curse)], [foe], "Foe") == mean(expected)
    assert dealt([member("Hero", curse)], [foe], "Foe", rounds=2) == mean(expected + HITS * 10)


@pytest.mark.parametrize(
    "blessing, expected",
    [
        ({"condition": {"name": "warded", "ac": 4}}, 7 / 20 * 10),
        ({"condition": {"name": "blurred", "concealed": 20}}, 0.8 * HITS * 10),
        (
            {"condition": {"name": "stony", "protections": [{"against": "melee", "less": 4}]}},
            HITS * 6,
        ),
        ({"temporary_hp": 3}, HITS * 7),
    ],
)
def test_a_blessing_on_itself(blessing, expected):
    hero = member("Hero", action("it", blessing, target="self"))
    foe = member("Foe", action("claw", {"attack": "melee", "damage": 10}))
    assert dealt([hero], [foe], "Foe") == mean(expected)


def test_a_track_worsens_with_each_failed_save_and_ends_in_death():
    # Homebrew is not needed: a condition of the game's list can be the next step.
    sick = {"name": "sick", "ends_on": "save", "worsens_to": "held", "saves": 9}
    hero = member(
        "Hero", action("it", {"save": "spells", "save_bonus": -100, "condition": sick}, uses=1)
    )
    assert dealt([hero], [member("Foe", sure(10))], "Foe", rounds=2) == mean(10 + SAVES * 10)


def test_healing_stands_the_fallen_up():
    cure = action("cure", {"heal": 5}, target="ally")
    # The foe fells the weaker. That one survives on a 16, its save against death being +4.
    party = [member("Healer", cure), member("Hero", sure(7), hp=5)]
    options = {"initiative": "foes", "death_saves": True, "targeting": "weakest"}
    assert dealt(party, [member("Foe", sure(10))], **options) == mean(5 / 20 * 7)


def test_summoned_creatures_fight_for_their_rounds_and_count_for_their_summoner():
    wolf = {"name": "wolf", "count": 2, "level": 0, "ac": 1, "hp": 5, "attack": 9, "damage": 10}
    call = action("call", {"summon": wolf, "rounds": 2}, target="self", uses=1)
    assert dealt([member("Hero", call)], [member("Foe")], rounds=4) == mean(2 * 2 * HITS * 10)


def test_an_aura_meets_each_enemy_in_range_on_its_turn():
    aura = action(
        "heat",
        EVEN_SAVE | {"damage": 6},
        timing="automatic",
        trigger="enemy turn",
        target={"area": "around", "radius": 10},
    )
    party = [member("Hero", aura)]
    assert dealt(party, [member("Foe", count=3)], rounds=2) == mean(2 * 3 * SAVES * 6)
    assert dealt(party, [member("Foe", count=3)], distance=5_000) == 0


@pytest.mark.parametrize(
    "timing, times", [("automatic", 3 * HITS), ("reaction", 1 - (1 - HITS) ** 3)]
)
def test_a_reaction_is_once_a_round_and_an_automatic_answer_every_time(timing, times):
    spines = action("spines", {"damage": 4}, timing=timing, trigger="hit in melee")
    foe = member("Foe", action("claws", {"attack": "melee", "damage": 1, "times": 3}))
    assert dealt([member("Hero", spines)], [foe]) == mean(times * 4)


def test_a_reaction_sets_off_no_other():
    riposte = action(
        "riposte", {"attack": "melee", "bonus": 100, "damage": 4}, timing="automatic", trigger="hit"
    )
    jab = action("jab", {"attack": "melee", "bonus": 100, "damage": 1})
    result = fight([member("Hero", jab, riposte)], [member("Foe", riposte)], fights=100)
    assert (result["Hero"]["damage_dealt"], result["Foe"]["damage_dealt"]) == (1, 4)


def test_a_death_burst():
    burst = action("burst", {"damage": 6}, timing="automatic", trigger="falls")
    assert dealt([member("Hero", sure(5))], [member("Foe", burst, hp=5)], "Foe", fights=100) == 6


@pytest.mark.parametrize(
    "limit, uses",
    [
        ({"uses": 2}, 2),
        ({"recharge": 2}, 2),
        ({"recharge": "1d2"}, 1 + 1 / 2 + 3 / 4 + 5 / 8),  # the chance of a use in each round
        ({"costs": {"mana": 2}}, 2),
    ],
)
def test_uses_recharges_and_costs(limit, uses):
    hero = member("Hero", sure(1, **limit), resources=[{"name": "mana", "most": 5}])
    assert fight([hero], [member("Foe")], rounds=4)["Hero"]["uses"]["blow"] == mean(uses)


def test_a_walker_closes_while_an_archer_shoots():
    # At 60 ft. a round it runs 120 ft. twice, and then walks the last 55 and strikes.
    archer = member("Hero", sure(1, target={"range": 500}), stands="front")
    foe = member("Foe", action("claw", {"attack": "melee", "bonus": 100, "damage": 10}))
    for rounds, expected in ((2, 0), (3, 10)):
        result = fight([archer], [foe], rounds, fights=100, distance=300)
        assert (result["Hero"]["damage_dealt"], result["Foe"]["damage_dealt"]) == (rounds, expected)


def test_the_front_rank_keeps_walkers_from_the_back():
    party = [member("Guard", sure(1), stands="front"), member("Mage", sure(1), stands="back")]
    foe = member("Foe", action("claw", {"attack": "melee", "damage": 10}), count=3)
    result = fight(party, [foe], rounds=3, distance=30)
    assert result["Mage"]["damage_taken"] == 0
    assert result["Guard"]["damage_taken"] == mean(9 * HITS * 10)


def test_a_range_increment_is_a_penalty():
    shot = action("bow", {"attack": "ranged", "damage": 10}, target={"range": 200, "increment": 50})
    hero = member("Hero", shot, stands="front")
    assert dealt([hero], [member("Foe", stands="front")], distance=100) == mean(9 / 20 * 10)


def test_it_prefers_what_is_worth_most_unless_a_priority_says_otherwise():
    weak, strong = action("weak", {"damage": 2}), action("strong", {"damage": 9})
    hero = member("Hero", weak, strong)
    assert dealt([hero], [member("Foe")], rounds=3, fights=100) == 27
    hero["priorities"].append({"use": "weak", "when": "first round"})
    assert dealt([hero], [member("Foe")], rounds=3, fights=100) == 20


def test_the_fearless_fight_on_when_the_others_break():
    # One of three falls, and a check at -100 is sure to fail.
    foes = [member("Chief", level=3, fearless=True), member("Thug", count=2, hp=1, morale=-100)]
    result = fight([member("Hero", sure(1))], foes, fights=100, morale=True, targeting="weakest")
    assert (result["all"]["round_limit"], result["all"]["party_wins"]) == (1, 1)
    assert result["Thug"]["drops"] == 0.5


def test_what_decides_it_is_found_among_many_busy_abilities():
    jabs = [member(f"Hero {n}", action("jab", {"damage": 1}), hp=5) for n in range(9)]
    breath = action("breath", {"damage": 50}, uses=9)
    result = fight(jabs, [member("Foe", breath, hp=60)], 20, 200)["all"]
    assert result["party_wins"] == 0
    assert result["decisive"] == [{"name": "Foe", "without": "breath", "party_wins": 1}]


def test_the_report_says_what_decides_it_and_heads_a_stalemate():
    breath = action("breath", {"damage": 50}, uses=1)
    result = fight([member("Hero", sure(10), hp=40)], [member("Foe", breath, hp=30)], 5, 2_000)[
        "all"
    ]
    assert result["party_wins"] == 0
    assert result["decisive"] == [{"name": "Foe", "without": "breath", "party_wins": 1}]
    assert "Foe uses breath." in result["samples"]["worst"]["lines"]
    assert not result["stalemate"]
    assert fight([member("Hero", sure(1))], [member("Foe", sure(1))], fights=10)["all"]["stalemate"]


def test_a_fight_that_mostly_reaches_the_limit_is_headed_as_a_stalemate():
    def report(foe_hp):
        party, foes = [member("Hero", sure(1))], [member("Foe", sure(1), hp=foe_hp)]
        options = PLAIN_OED | {"initiative": "party", "max_rounds": 5, "distance": 0}
        return str(combat.simulate(encounter("oed", party, foes, **options), 10, seed=1))

    # Five blows of 1 fell a foe of 5 hp, but not one of 6.
    assert "Party wins 100" in report(5).splitlines()[0]
    assert "Stalemate" in report(6).splitlines()[0]
    assert "of the fights are still on after round 5" in " ".join(report(6).split())
