"""What a fight leaves to its party, and how the next one starts."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from foewright import combat
from foewright.combat.lineup import line_up
from foewright.combat.resting import undo_last
from foewright.core.errors import InputError
from foewright.engine.turns import begin_fight
from foewright.fight import Fights
from foewright.files import disk
from foewright.files.bestiary import Bestiary
from foewright.files.characters import change_character, character_from, save_character
from foewright.simulation.dice import SeededDice
from tests.combat.samples import GAMES, ordinary
from tests.samples import cli

BLAST = {"name": "blast", "uses": 3, "effects": [{"damage": "1"}]}
SERUM = {"name": "serum", "most": 2, "refills": "never"}
NUMBERS = {"level": 2, "hp": 20, "stamina": 10, "eac": 12, "kac": 12, "attack": 3, "damage": "1d6"}
RAT = {"name": "Rat", "cr": 1, "hp": 5, "eac": 10, "kac": 10, "attack": 1, "damage": "1d4"}
RESOLVE = "Resolve Points"


@pytest.fixture
def bestiary(home):
    """Vex is a saved character, and the two guards are only members of the saved party."""
    bestiary = Bestiary(home)
    vex = {"name": "Vex", **NUMBERS, "resolve": 3, "actions": [BLAST], "resources": [SERUM]}
    save_character(character_from({"ruleset": "starfinder", **vex}), bestiary)
    members = [{"character": "vex"}, {"name": "Guard", "count": 2, **NUMBERS}]
    crew = {"ruleset": "starfinder", "name": "Crew", "party": members}
    combat.save_encounter(combat.load_encounter(crew, bestiary), bestiary)
    return bestiary


def encounter(bestiary, **options):
    data = {"ruleset": "starfinder", "party": "crew", "foes": [RAT], "options": options}
    return combat.load_encounter(data, bestiary)


def started(bestiary, **options):
    return Fights(bestiary).start(encounter(bestiary, **options), rng=Random(1))


def harm(fight, who, amount):
    fight.act("damage", {"targets": [who], "amount": amount})


def fought(bestiary):
    """Vex loses 10 Stamina and 7 HP, a guard dies, and the rat's 400 XP go to the two living."""
    fight = started(bestiary)
    harm(fight, "Vex", 17)
    harm(fight, "Guard 2", 60)
    harm(fight, "Rat", 9)
    for counter in ("blast", "serum"):
        fight.act("spend", {"who": "Vex", "counter": counter})
    fight.act("condition", {"who": "Vex", "name": "lost eye"})
    fight.act("condition", {"who": "Vex", "name": "shaken"})
    fight.act("end", {"treasure": 50})
    return fight


def state(bestiary):
    members = combat.party_report(encounter(bestiary)).data["members"]
    return {each["name"]: (each["state"], each["xp"], each["treasure"]) for each in members}


def rested(bestiary, *given, **more):
    combat.rest(encounter(bestiary), bestiary, *given, **more)
    return state(bestiary)["Vex"][0]


FRESH = dict.fromkeys(("Vex", "Guard 1", "Guard 2"), ("fresh", 0, 0))
AFTER = {
    "Vex": ("Stamina 0 of 10; HP 13 of 20; serum 1 of 2; blast 2 of 3; lost eye", 200, 25),
    "Guard 1": ("fresh", 200, 25),
    "Guard 2": ("dead", 0, 0),
}


def test_one_step_carries_all_and_one_undo_takes_it_back(bestiary):
    fight = fought(bestiary)
    assert state(bestiary) == FRESH
    assert fight.carry()
    assert state(bestiary) == AFTER
    fight.undo()
    assert state(bestiary) == FRESH
    assert fight.data()["over"]


def test_going_back_into_the_fight_takes_it_back_too(bestiary):
    fight = fought(bestiary)
    fight.carry()
    fight.go(1)
    assert state(bestiary) == FRESH


def test_carrying_over_twice_doubles_nothing(bestiary):
    id = fought(bestiary).id
    with ThreadPoolExecutor(4) as pool:
        done = list(pool.map(lambda _: Fights(bestiary).open(id).carry(), range(4)))
    assert sorted(done) == [False, False, False, True]
    assert state(bestiary) == AFTER


@pytest.mark.parametrize("is_written", [False, True])
def test_a_crash_in_the_middle_leaves_all_or_nothing(bestiary, monkeypatch, is_written):
    fight, rename = fought(bestiary), disk.rename

    def crash(draft, target):
        if is_written:
            rename(draft, target)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(disk, "rename", crash)
        with pytest.raises(KeyboardInterrupt):
            fight.carry()
    assert state(bestiary) == (AFTER if is_written else FRESH)
    Fights(bestiary).open(fight.id).carry()
    assert state(bestiary) == AFTER


def test_a_character_edited_during_the_fight_keeps_the_edit_and_the_wounds(bestiary):
    fight = fought(bestiary)
    change_character("vex", bestiary, lambda c: replace(c, numbers=replace(c.numbers, hp=27)))
    fight.carry()
    assert "HP 20 of 27" in state(bestiary)["Vex"][0]


def test_the_next_fight_starts_from_there_and_adds_only_its_own_harm(bestiary):
    fought(bestiary).carry()
    fight = started(bestiary)
    vex, _, dead, _ = fight.data()["combatants"]
    assert [each["now"] for each in vex["tracks"]] == [0, 13]
    assert {each["name"]: each["left"] for each in vex["counters"]}["blast"] == 2
    assert [each["name"] for each in vex["conditions"]] == ["lost eye"]
    assert dead["status"] == "left"
    harm(fight, "Vex", 3)
    fight.act("end")
    fight.carry()
    assert state(bestiary) == AFTER | {"Vex": (AFTER["Vex"][0].replace("13", "10"), 200, 25)}


def test_the_odds_start_from_there_unless_the_gm_says_fresh(bestiary):
    fought(bestiary).carry()

    def party(**options):
        table = line_up(encounter(bestiary, **options)).table(SeededDice(1, 0))
        table.step(begin_fight)(table.battle)
        return [(who.hp, who.conditions) for who in table.battle.fighters[:-1]]

    assert party() == [(13, 1), (20, 0)]
    assert party(fresh=True) == [(20, 0)] * 3
    assert started(bestiary, fresh=True).data()["combatants"][0]["tracks"][1]["now"] == 20


def test_rests_follow_starfinders_rules(bestiary):
    fought(bestiary).carry()
    short = f"HP 13 of 20; serum 1 of 2; blast 2 of 3; {RESOLVE} 2 of 3; lost eye"
    assert rested(bestiary, "short") == short
    assert rested(bestiary, "short") == short
    assert rested(bestiary, "night") == "HP 15 of 20; serum 1 of 2; lost eye"
    assert rested(bestiary, "day") == "HP 19 of 20; serum 1 of 2; lost eye"
    undo_last(encounter(bestiary), bestiary)
    assert rested(bestiary, "night", heals=1) == "HP 16 of 20; serum 1 of 2; lost eye"
    assert state(bestiary)["Guard 2"][0] == "dead"
    assert rested(bestiary, "fresh", who=("guard 2",)) != "fresh"
    assert state(bestiary)["Guard 2"][0] == "fresh"


def test_a_fallen_character_spends_resolve_to_get_up_and_to_regain_stamina(bestiary):
    fight = started(bestiary)
    harm(fight, "Vex", 31)
    fight.act("end")
    fight.carry()
    assert started(bestiary).data()["combatants"][0]["status"] == "down"
    assert rested(bestiary, "short") == f"HP 1 of 20; {RESOLVE} 1 of 3"


@pytest.mark.parametrize("game", GAMES)
def test_every_game_starts_the_next_fight_as_the_last_one_ended(home, game):
    bestiary, whole = Bestiary(home), ordinary(game)
    combat.save_encounter(replace(whole, name="Band", foes=()), bestiary)
    data = whole.data() | {"party": "band"}

    def first_of(fight):
        return next(each for each in fight.data()["combatants"] if each["id"] == 0)["tracks"]

    fight = Fights(bestiary).start(combat.load_encounter(data, bestiary), rng=Random(1))
    fresh = first_of(fight)
    fight.act("damage", {"targets": [fight.state.fighters[0].name], "amount": 9}, rng=Random(1))
    fight.act("end")
    fight.carry()
    later = Fights(bestiary).start(combat.load_encounter(data, bestiary), rng=Random(2))
    assert first_of(later) == first_of(fight) != fresh


@pytest.mark.parametrize(
    ("game", "member", "rest", "healed"),
    [
        ("oed", {"class": "fighter", "level": 4, "scores": {"con": 16}}, "week", 4 + 2),
        ("oed", {"class": "fighter", "level": 4}, "night", 0),
        ("adnd2e", {"class": "fighter", "level": 9, "constitution": 15}, "day", 1),
        ("adnd2e", {"class": "fighter", "level": 9, "constitution": 15}, "bed", 3),
        ("adnd2e", {"class": "fighter", "level": 9, "constitution": 15}, "week", 21 + 1),
    ],
)
def test_a_hireling_heals_by_its_games_rules(home, game, member, rest, healed):
    bestiary = Bestiary(home)
    band = {"ruleset": game, "name": "Band", "party": [{"creature": {"name": "Tom", **member}}]}
    combat.save_encounter(combat.load_encounter(band), bestiary)
    fight = Fights(bestiary).start(combat.open_encounter("band", bestiary), rng=Random(1))
    taken = healed + 2
    harm(fight, "Tom", taken)
    fight.act("end")
    fight.carry()
    report = combat.rest(combat.open_encounter("band", bestiary), bestiary, rest)
    assert report.data["members"][0]["lost"] == 2


def test_what_cannot_be_carried_over_says_why(bestiary):
    with pytest.raises(InputError, match="not over"):
        started(bestiary).carry()
    fight = Fights(bestiary).start(ordinary("oed"))
    fight.act("end")
    with pytest.raises(InputError, match="saved party"):
        fight.carry()


def test_the_party_log_is_no_creature_and_a_conflicted_copy_of_it_is_reported(bestiary):
    fought(bestiary).carry()
    assert cli("list").stderr == ""
    cli("delete", "party-log", status=1)
    log = bestiary.home / "party-log.json"
    log.with_stem("party-log (conflicted copy)").write_bytes(log.read_bytes())
    assert "conflicted copy of party-log.json" in cli("list").stderr


def test_a_damaged_party_log_is_named_and_never_written_over(bestiary):
    fight = fought(bestiary)
    (bestiary.home / "party-log.json").write_text('{"format": 1, "entr')
    with pytest.raises(InputError, match=r"party-log\.json.*damaged"):
        fight.carry()
    assert (bestiary.home / "party-log.json").read_text() == '{"format": 1, "entr'


def test_the_commands_carry_show_rest_and_undo(bestiary):
    fought(bestiary)
    assert "Carried over" in cli("fight", "carry").stdout
    assert "already" in cli("fight", "carry").stdout
    assert "200 XP" in cli("character", "vex").stderr
    assert "HP 15 of 20" in cli("rest", "crew").stdout
    assert "HP 13 of 20" in cli("party", "crew", "--undo").stdout
    assert "no longer carried" in cli("fight", "undo").stdout
    assert state(bestiary) == FRESH


def test_the_commands_hide_and_reveal_a_name(bestiary):
    started(bestiary)
    hidden = cli("fight", "hide", "rat", "--called", "Shape").stdout
    assert "Shape" in hidden
    assert "Rat" not in hidden
    assert "Rat" in cli("fight", "reveal", "rat").stdout
