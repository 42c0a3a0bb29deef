"""Using actions at the table: targets, real dice, prompts, and playing a turn."""

from random import Random

import pytest

from foewright.combat import load_encounter
from foewright.combat.assumptions import unmodelled_of
from foewright.combat.lineup import line_up
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from tests.fight.encounters import begun, due, encounter_data, levels, pass_to, started, who

BANDIT = {"name": "Bandit", "level": 1, "ac": 9, "hp": 4, "attack": 1, "damage": "1d6"}
BLAST = {
    "name": "blast",
    "target": {"area": "burst", "radius": 20},
    "effects": [{"save": "reflex", "dc": 15, "damage": "4d6", "on_save": "half", "tags": ["fire"]}],
    "uses": 1,
}


def against(game, foes, hero=(), **options):
    fight = started(encounter_data(game, hero=hero, initiative="party", **options) | {"foes": foes})
    fight.act("initiative", {"surprised": "nobody"})
    return fight


def statuses(fight):
    return [each["status"] for each in fight.data()["combatants"] if each["side"] == "foes"]


def test_three_real_dice_make_three_attacks_with_all_action_points():
    fight = begun("unbound")
    entry = fight.act("attack", {"targets": ["Aria"], "with": "attack (all)", "roll": [5, 6, 7]})
    assert [each["total"] for each in entry.rolls if each["label"] == "Attack"] == [5, 6, 7]
    assert who(fight, "Hero")["counters"][0]["left"] == 0


def test_a_routine_moves_on_when_its_target_falls():
    fight = against("oed", [BANDIT | {"count": 3}])
    sweep = {"with": "sweep", "roll": [15, 15, 15], "damage": [4, 1, 3]}
    fight.act("attack", sweep | {"targets": ["Bandit 3", "Bandit 1", "Bandit 2"]})
    assert [levels(fight, f"Bandit {n}")[0] for n in (1, 2, 3)] == [0, 4, 0]


def test_the_fearless_stay_when_the_others_flee():
    chief = BANDIT | {"name": "Chief", "level": 4, "fearless": True}
    fight = against("oed", [chief, BANDIT | {"count": 5}])
    fight.act("damage", {"amount": 9, "targets": ["Bandit 1", "Bandit 2"]})
    fight.act("answer", {"roll": 3})
    assert statuses(fight) == ["up", "dead", "dead", "fled", "fled", "fled"]


@pytest.mark.parametrize("game", ["starfinder", "oed", "unbound", "semiautomagic", "adnd2e"])
def test_the_dead_cannot_be_healed(game):
    fight = begun(game)
    fight.act("mark", {"who": "Hero", "status": "dead"})
    with pytest.raises(InputError, match=r"Hero is out of the fight \(dead\)"):
        fight.act("heal", {"amount": 1, "targets": ["Hero"]})


@pytest.mark.parametrize(("roll", "status"), [(20, "down"), (1, "dead")])
def test_the_player_rolls_the_death_save(roll, status):
    fight = begun("oed")
    fight.act("damage", {"amount": 18, "targets": ["Hero"]})
    assert "Hero is at 0 hp, and saves against death." in due(fight)
    with pytest.raises(InputError, match="answer or skip this before healing"):
        fight.act("heal", {"amount": 1, "targets": ["Hero"]})
    fight.act("answer", {"roll": roll})
    assert who(fight, "Hero")["status"] == status


@pytest.mark.parametrize(
    ("track", "after"), [("Stamina", [5, 34]), ("HP", [0, 39]), (None, [0, 39])]
)
def test_either_track_can_be_healed_and_hit_points_come_first(track, after):
    fight = begun("starfinder")
    fight.act("damage", {"amount": 50, "targets": ["Hero"]})
    fight.act("heal", {"amount": 5, "targets": ["Hero"], "track": track})
    assert levels(fight, "Hero") == after


def test_a_spell_meets_resistance_but_not_damage_reduction():
    defenses = [
        {"damage reduction": {"amount": 5}},
        {"resistance": {"energy": "fire", "amount": 3}},
    ]
    fight = begun("starfinder", count=1, foe={"abilities": defenses, "set": {"hp": 70}})
    hit = {"amount": 10, "targets": ["Brute"]}
    for more, left in [
        ({}, 65),
        ({"spell": True}, 55),
        ({"spell": True, "using": {"type": "fire"}}, 48),
    ]:
        fight.act("damage", hit | more)
        assert levels(fight, "Brute") == [left]


def test_ending_a_condition_ends_its_prompt():
    fight = begun("adnd2e", count=1)
    fight.act("condition", {"who": "Brute", "name": "major bleeding"})
    pass_to(fight, "Brute")
    assert len(due(fight)) == 1
    fight.act("clear", {"who": "Brute", "name": "major"})
    assert due(fight) == []


@pytest.mark.parametrize(
    ("game", "using"), [("adnd2e", {"type": "fire"}), ("semiautomagic", {"material": "rowan"})]
)
def test_damage_may_be_of_fire_or_of_any_material(game, using):
    fight = begun(game, count=1, foe={"abilities": []} if game == "semiautomagic" else {})
    before = levels(fight, "Brute")
    fight.act("damage", {"amount": 12, "targets": ["Brute"], "using": using})
    assert levels(fight, "Brute") != before


@pytest.mark.parametrize("game", ["starfinder", "oed", "adnd2e"])
def test_a_natural_20_on_one_with_only_a_name_is_read_out_as_critical(game):
    attack = {"targets": ["Aria"], "by": "Brute 1", "roll": [20]}
    assert "critical" in begun(game).act("attack", attack).lines[0]


def test_adnd_morale_failed_by_two_is_a_withdrawal():
    fight = begun("adnd2e", foe={"set": {"morale": 10}})
    fight.act("morale", {"roll": 12})
    assert statuses(fight) == ["withdrew", "withdrew"]


def test_each_target_makes_its_own_save_and_the_use_is_counted():
    fight = begun("starfinder", hero={"actions": [BLAST]}, foe={"set": {"hp": 70}})
    blast = {"with": "blast", "targets": ["Brute 1", "Brute 2"], "damage": [21]}
    entry = fight.act("attack", blast | {"saves": {"Brute 2": 19, "Brute 1": 2}})
    assert entry.lines[1:] == [
        "Brute 1 fails its save and takes 21: HP 70 → 49.",
        "Brute 2 saves and takes 10: HP 70 → 60.",
    ]
    shown = next(each for each in who(fight, "Hero")["attacks"] if each["name"] == "blast")
    assert (shown["left"], shown["why_not"]) == (0, "has no blast left")


def test_a_listed_condition_does_what_it_says_unless_overruled():
    fight = begun("starfinder")
    fight.act("condition", {"who": "Hero", "name": "paralyzed"})
    with pytest.raises(InputError, match="Hero cannot attack: paralyzed"):
        fight.act("attack", {"targets": ["Brute 1"]})
    assert fight.act("attack", {"targets": ["Brute 1"], "anyway": True}).rolls


def test_the_gm_can_force_a_condition_on_one_that_is_immune():
    fight = begun("starfinder", hero={"protections": ["paralyzed"]})
    with pytest.raises(InputError, match="Hero is immune to being paralyzed"):
        fight.act("condition", {"who": "Hero", "name": "paralyzed"})
    fight.act("condition", {"who": "Hero", "name": "paralyzed", "anyway": True})
    with pytest.raises(InputError, match="Hero cannot attack: paralyzed"):
        fight.act("attack", {"targets": ["Brute 1"]})


def test_one_who_is_swallowed_is_attacked_only_if_the_gm_insists():
    fight = begun("oed")
    fight.act("condition", {"who": "Hero", "name": "swallowed"})
    bite = {"by": "Brute 1", "targets": ["Hero"]}
    with pytest.raises(InputError, match="Brute 1 cannot reach Hero"):
        fight.act("attack", bite)
    assert fight.act("attack", bite | {"anyway": True}).rolls


def test_a_reaction_waits_for_the_real_save_and_for_who_is_caught():
    burst = BLAST | {"timing": "automatic", "trigger": "falls", "uses": 0, "recharge": "1d4"}
    fight = begun("starfinder", foe={"actions": [burst]})
    fight.act("damage", {"amount": 500, "targets": ["Brute 1"]})
    (prompt,) = fight.data()["prompts"]
    assert (prompt["dice"], bool(prompt["caught"])) == ("1d20", True)
    entry = fight.act("answer", {"roll": 20, "targets": ["Hero"]})
    assert entry.lines[1].startswith("Hero saves and takes")


def test_a_played_turn_is_one_step():
    fight = against("oed", [BANDIT | {"count": 2}])
    pass_to(fight, "Bandit 1")
    before = fight.state
    entry = fight.act("play", rng=Random(1))
    assert entry.lines[0].startswith("Bandit 1 (attack)")
    assert fight.data()["turn"] == "Bandit 2"
    fight.undo()
    assert fight.state == before


def test_positions_are_kept_only_if_the_encounter_gives_a_distance():
    with pytest.raises(InputError, match="keeps no positions"):
        begun("oed").act("move", {"who": "Hero", "feet": 10})
    fight = against("oed", [BANDIT], distance=60)
    fight.act("move", {"who": "Bandit", "feet": 25})
    assert abs(who(fight, "Bandit")["position"] - who(fight, "Hero")["position"]) == 35


def test_one_changed_to_less_than_it_has_lost_falls():
    fight = begun("oed")
    fight.act("damage", {"amount": 2, "targets": ["Brute 1"]})
    fight.act("change", {"who": "Brute 1", "to": {"hp": 2}})
    assert (levels(fight, "Brute 1"), who(fight, "Brute 1")["status"]) == ([0], "dead")
    fight.act("change", {"who": "Brute 1", "to": {"hp": 1}})
    assert levels(fight, "Brute 1") == [0]


def test_healing_stops_at_full_and_puts_the_fallen_on_their_feet():
    fight = begun("adnd2e")
    fight.act("damage", {"amount": 37, "targets": ["Hero"]})
    fight.act("heal", {"amount": 3, "targets": ["Hero"]})
    assert who(fight, "Hero")["status"] == "down"
    fight.act("heal", {"amount": 99, "targets": ["Hero"]})
    assert (levels(fight, "Hero"), who(fight, "Hero")["status"]) == ([34], "up")


def test_an_action_that_cannot_affect_its_target_says_so():
    entry = begun("oed").act("attack", {"with": "sweep", "targets": ["Brute 1"]})
    assert entry.lines == ["Hero uses sweep (attack), which has no effect on Brute 1."]


def test_a_spell_that_cannot_affect_its_target_says_so():
    troll = {"creature": {"name": "Troll", "hd": "6+3", "kind": "humanoid"}}
    fight = against("oed", [troll], hero={"spells": ["Hold Person"]})
    entry = fight.act("attack", {"with": "Hold Person", "targets": ["Troll"]})
    assert entry.lines == ["Hero uses Hold Person.", "It has no effect on Troll."]


@pytest.mark.parametrize(("roll", "status"), [(2, "fled"), (12, "up")])
def test_the_morale_check_before_a_dragon_takes_real_dice(roll, status):
    guard = {"creature": {"name": "Guard", "class": "fighter", "level": 1}}
    dragon = {"creature": {"name": "Wyrm", "hd": 9, "kind": "dragon"}}
    data = {"ruleset": "oed", "party": [guard], "foes": [dragon]}
    fight = started(data | {"options": {"initiative": "party"}})
    fight.act("initiative", {"surprised": "nobody"})
    (prompt,) = fight.data()["prompts"]
    assert prompt["text"] == "Wyrm's dread, if it reaches Guard: range 75 ft.; a morale check."
    assert prompt["dice"] == "2d6"
    entry = fight.act("answer", {"roll": roll})
    assert [each["total"] for each in entry.rolls] == [roll]
    assert who(fight, "Guard")["status"] == status
    assert any("fled" in line for line in entry.lines) == (status == "fled")


def test_the_reminder_that_no_foe_stands_goes_when_one_gets_up():
    fight = begun("unbound", count=1)
    fight.act("mark", {"who": "Brute", "status": "down"})
    assert "No foe is left standing." in due(fight)
    fight.act("mark", {"who": "Brute", "status": "up"})
    assert "No foe is left standing." not in due(fight)


@pytest.mark.parametrize("game", ["starfinder", "oed", "unbound", "semiautomagic", "adnd2e"])
def test_an_own_action_in_words_alone_is_listed_as_not_played(game):
    roar = {"actions": [{"name": "Roar", "note": "All torches go out."}]}
    data = encounter_data(game, foe=roar, hero=roar)
    del data["party"][1]  # one with only a name cannot be simulated
    listed = unmodelled_of(line_up(load_encounter(data), BUILT_IN))
    assert listed["Hero"].count("Roar") == listed["Brute"].count("Roar") == 1


@pytest.mark.parametrize(
    ("game", "using", "dice"),
    [
        ("starfinder", {"type": "fire", "bypasses": "magic"}, "save recharge"),
        ("oed", {}, "helmet save"),
        ("unbound", {}, "defence"),
        ("semiautomagic", {"material": "silver", "magic": True, "artifact": True}, "defence"),
        ("adnd2e", {"type": "S", "weapon_size": "L", "plus": 1}, "location severity save duration"),
    ],
)
def test_the_keys_that_the_manual_lists_are_taken(game, using, dice):
    fight = begun(game)
    values = {"using": using, "dice": dict.fromkeys(dice.split(), 1)}
    entry = fight.act("damage", {"amount": 3, "targets": ["Hero"], **values})
    assert entry.lines[0].startswith("Hero takes 3")


def test_a_sweep_passes_over_a_foe_that_is_too_strong_for_it():
    fight = against("oed", [BANDIT | {"name": "Boss", "level": 6}, BANDIT | {"count": 2}])
    sweep = {"with": "sweep", "roll": [15, 15], "damage": [4, 4]}
    fight.act("attack", sweep | {"targets": ["Bandit 2", "Boss", "Bandit 1"]})
    assert statuses(fight) == ["up", "dead", "dead"]


def test_one_who_cannot_move_surrenders_when_the_others_flee():
    fight = against("oed", [BANDIT | {"count": 4}])
    fight.act("condition", {"who": "Bandit 3", "name": "webbed"})
    fight.act("damage", {"amount": 9, "targets": ["Bandit 1", "Bandit 2"]})
    entry = fight.act("answer", {"roll": 3})
    assert statuses(fight) == ["dead", "dead", "surrendered", "fled"]
    assert entry.lines[-3:-1] == ["Bandit 4 fled.", "Bandit 3 surrendered."]


def test_a_foe_burns_to_death_before_its_turn_is_played():
    fight = begun("starfinder", count=1)
    fight.act("damage", {"amount": levels(fight, "Brute")[0] - 1, "targets": ["Brute"]})
    fight.act("condition", {"who": "Brute", "name": "burning", "damage": "1d6"})
    before = levels(fight, "Hero")
    pass_to(fight, "Brute")
    assert due(fight)
    entry = fight.act("play")
    assert (statuses(fight), levels(fight, "Hero")) == (["dead"], before)
    assert not [each for each in entry.rolls if each["label"] == "Attack"]


def test_an_attack_of_another_type_keeps_the_numbers_on_record():
    # THAC0 16 needs an 11 against AC 5, and 1d8+1 deals from 2 to 9.
    fight = begun("adnd2e", count=1)
    [full] = levels(fight, "Brute")
    fire = {"targets": ["Brute"], "by": "Hero", "using": {"type": "fire"}, "anyway": True}
    fight.act("attack", fire | {"roll": [10]})
    assert levels(fight, "Brute") == [full]
    fight.act("attack", fire | {"roll": [11]})
    assert 2 <= full - levels(fight, "Brute")[0] <= 9


def test_the_uses_left_are_not_those_that_this_turns_action_points_allow():
    fight = started({"ruleset": "unbound", "foes": ["cult priest"]})
    fight.act("spend", {"who": "cult", "counter": "Action Points", "amount": 13})
    (priest,) = fight.data()["combatants"]
    (mend,) = (each for each in priest["attacks"] if each["name"] == "Mend")
    assert mend["left"] == 2
    assert "Action Points" in mend["why_not"]
