"""Encounter files, budgets, suggestions, balancing, and the two commands."""

import json
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfReader

import foewright
from foewright import combat
from foewright.combat.lineup import line_up
from foewright.core.errors import InputError
from foewright.core.plaintext import plain_text
from foewright.files.versioned_folder import Conflict
from foewright.simulation.runner import run
from foewright.simulation.tally import UNWATCHED
from tests.combat.samples import GAMES, ORDINARY, encounter, ordinary
from tests.samples import cli


@pytest.fixture
def bestiary(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for game, text in ORDINARY.items():
        Path(f"{game}.yaml").write_text(f"ruleset: {game}{text}")
        Path(f"{game}-party.yaml").write_text(f"ruleset: {game}{text.split('foes:')[0]}")
    home = foewright.Bestiary()
    home.add_examples()
    return home


def printed(*arguments):
    return json.loads(cli(*arguments, "--format", "json").stdout)


@pytest.mark.parametrize("game", GAMES)
def test_the_saved_form_reads_back(game):
    fight = ordinary(game, targeting="focus", max_rounds=9)
    again = combat.load_encounter(json.dumps(fight.data()))
    assert again.data() == fight.data()
    assert combat.simulate(again, 200, seed=1) == combat.simulate(fight, 200, seed=1)


def test_a_member_is_a_name_a_recipe_or_numbers(bestiary):
    foes = [
        "Wat Fenwick",
        {"creature": "wat-fenwick", "name": "Wat's twin", "count": 2},
        {"name": "Maud", "class": "fighter", "level": 2, "weapons": "sword", "count": 3},
        {"class": "thief", "level": 2},
        {"name": "Orc", "ac": 6, "hp": "1d6", "attack": 1, "damage": "1d6"},
    ]
    loaded = combat.load_encounter({"ruleset": "oed", "foes": foes}, bestiary).foes
    assert [(each.label, each.creature is not None) for each in loaded] == [
        ("Wat Fenwick", True),
        ("2 × Wat's twin", True),
        ("3 × Maud", True),
        ("Thief", False),
        ("Orc", False),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("foes:\n- {ac: 6, hpp: 4}", r"line 3: foes.1.hpp: unknown key 'hpp'; did you mean 'hp'"),
        ("foes:\n- {ac: 6, count: 0}", "line 3: foes.1.count: 0 is outside the limits of 1 to 500"),
        ("foes: [{ac: 1, count: 300}, {ac: 1, count: 201}]", "501 combatants are over the limit"),
        ("foes:\n- creature: wat-fenwik", "line 3: .*did you mean 'wat-fenwick'"),
        ("foes: [{hp: -5}]", "foes.1.hp: '-5' leaves it no hit points"),
        ("foes: [ridge-wolf]", "Ridge Wolf is a creature of unbound, not oed"),
        ("foes: [{creature: wat-fenwick, ac: 2}]", "unknown key 'ac'"),
        ("party: tuesday", "party: unknown party 'tuesday'"),
        ("party: [{level: 1}]\noptions: {targeting: nearest}", "line 3: options.targeting"),
        ("name: Nothing", "needs a 'party', 'foes', or both"),
    ],
)
def test_a_mistake_is_reported_with_its_line_and_key(bestiary, text, message):
    with pytest.raises(InputError, match=message):
        combat.load_encounter(f"ruleset: oed\n{text}", bestiary, called="fight.yaml")


def test_a_rule_that_a_game_lacks_can_be_off_but_not_on():
    assert ordinary("unbound", morale=False).options == ordinary("unbound").options
    with pytest.raises(InputError, match="unknown key 'morale'"):
        ordinary("unbound", morale=True)


def test_a_budget_needs_levels_and_a_fight_needs_numbers():
    text = (
        "ruleset: oed\nparty:\n- {name: Ann, level: 2, ac: 4}\nfoes:\n- {name: Orc, ac: 6, hp: 4}"
    )
    fight = combat.load_encounter(text)
    with pytest.raises(InputError, match=r"line 5: foes.1: Orc needs a 'level'"):
        combat.budget(fight)
    with pytest.raises(InputError, match=r"line 3: party.1: Ann needs 'hp', 'attack' and 'damage'"):
        combat.simulate(fight)


@pytest.mark.parametrize(
    ("levels", "crs", "expected"),
    [
        ([5] * 4, [5], (5, 1600, "5", "average", 3100)),
        ([5] * 4, [3, 3, 3], (5, 2400, "6", "challenging", 3900)),
        ([4, 4, 5, 5], [5, 5], (5, 3200, "7", "hard", 4600)),
        ([4, 4, 4, 5], [3], (4, 800, "3", "easy", 1100)),
        ([5] * 3, [7], (4, 3200, "7", "epic", 4600)),
        ([5] * 6, [2], (6, 600, "2", "below easy", 775)),
        ([1] * 4, ["1/2"], (1, 200, "1/2", "easy", 230)),
        ([1] * 4, [4, "1/3"], (1, 1335, "4", "epic", 1400)),
        ([4] * 4, [2] * 3, (4, 1800, "5", "challenging", 3100)),
        ([4] * 4, [2] * 6, (4, 3600, "7", "epic", 4600)),
        ([20] * 4, [23], (20, 819_200, "23", "epic", None)),
    ],
)
def test_starfinder_budget(levels, crs, expected):
    party, foes = [{"level": each} for each in levels], [{"name": "A", "cr": cr} for cr in crs]
    data = combat.budget(encounter("starfinder", party, foes)).data
    assert tuple(data[key] for key in ("apl", "xp", "cr", "difficulty", "credits")) == expected


def test_both_unbound_rules():
    foe = {"name": "Goblin", "level": 1, "size": "small"}
    foes = [{**foe, "count": 4}, {**foe, "count": 2, "equipment": "better"}]
    data = combat.budget(encounter("unbound", [{"level": 1, "count": 4}], foes, gear=1)).data
    found = {name: (rule["value"], rule["budget"]) for name, rule in data["rules"].items()}
    assert found == {"size and numbers": (4, 5), "level gap": (6, 4)}
    assert data["verdict"] == "under"


@pytest.mark.parametrize(("game", "xp"), [("oed", 900), ("semiautomagic", None)])
def test_other_games_get_totals_and_no_difficulty(game, xp):
    data = combat.budget(ordinary(game)).data
    assert (data["xp"], "difficulty" in data) == (xp, False)


def test_abilities_that_take_no_part_are_named():
    own = {"name": "rewrite history", "text": "Its foes were never born, and attack at its whim."}
    abilities = ["frightful presence", "fast healing", "extra hit points", "grab", own]
    foe = {"name": "Maw", "cr": 5, "abilities": abilities, "attacks": ["bite"]}
    report = combat.simulate(encounter("starfinder", ordinary("starfinder").party[:1], [foe]), 10)
    assert report.data["unmodelled"] == {"Maw": ["rewrite history"]}
    assert any("house ruling" in each for each in report.data["assumptions"])


@pytest.mark.parametrize("game", GAMES)
def test_every_example_and_any_generated_creature_can_fight(bestiary, game):
    saved = [bestiary.get(card.id) for card in bestiary.search(ruleset=game).cards]
    creatures = saved + [foewright.generate(game, seed=seed) for seed in range(25)]
    for half in (creatures[::2], creatures[1::2]):  # all at once would pass the limit on tags
        fight = encounter(game, half[::2], half[1::2])
        assert len(combat.simulate(fight, 20).data["combatants"]) == len(half)
        assert len(combat.evening_sheets(fight, Random(1))) == 1 + len(fight.foes)


@pytest.mark.parametrize("kinds", [70, 220])
def test_each_of_many_tags_is_told_apart(kinds):
    """Each foe is immune to every blast but its own, so it takes just that one's damage."""
    tags = [f"tag {number}" for number in range(kinds)]
    blasts = [{"damage": number + 1, "tags": [tag]} for number, tag in enumerate(tags)]
    storm = {"name": "storm", "target": {"count": kinds}, "effects": blasts}
    numbers = {"level": 1, "ac": 5, "hp": 999, "attack": 1, "damage": 1, "sweep": False}
    party = [numbers | {"actions": [storm], "priorities": [{"use": "storm"}]}]
    foes = [numbers | {"protections": [{"against": "damage", "unless": tag}]} for tag in tags]
    fight = encounter("oed", party, foes).with_options({"max_rounds": 1, "ambush": "party"})
    tally = run(line_up(fight), 1, 0, 1, UNWATCHED)
    assert tally.taken[1:] == list(range(1, kinds + 1))


@pytest.mark.parametrize("source", ["bestiary", "generated"])
@pytest.mark.parametrize("difficulty", ["easy", "challenging", "epic"])
def test_suggesting_to_a_starfinder_difficulty(bestiary, source, difficulty):
    party = encounter("starfinder", [{"level": 8, "count": 4}])
    filled, _ = combat.suggest(party, difficulty, rng=Random(1), bestiary=bestiary, source=source)
    assert combat.budget(filled).data["difficulty"] == difficulty
    assert {bool(each.saved_as) for each in filled.foes} == {source == "bestiary"}


def test_suggesting_keeps_the_foes_that_are_there(bestiary):
    start = encounter("unbound", [{"level": 3, "count": 4}], [{"name": "Boss", "level": 5}])
    filled, _ = combat.suggest(start, "even", rng=Random(1), bestiary=bestiary)
    assert (filled.foes[0].name, combat.budget(filled).data["verdict"]) == ("Boss", "at")


def test_suggesting_to_a_chance_where_a_game_has_no_difficulties(bestiary):
    party = encounter("oed", [{"class": "fighter", "level": 4, "count": 4}])
    filled, _ = combat.suggest(party, "80%", rng=Random(1), bestiary=bestiary)
    assert combat.simulate(filled, seed=1).data["party_wins"] == pytest.approx(0.8, abs=0.05)
    with pytest.raises(InputError, match="has no difficulty 'hard'; give a win chance"):
        combat.suggest(party, "hard", rng=Random(1))


@pytest.mark.parametrize(("vary", "foe"), [("count", "bandit"), ("rating", "Maud Tanner")])
def test_balancing_agrees_with_trying_every_count_or_rating(vary, foe):
    data = combat.balance(ordinary("oed"), "60%", vary=vary, foe=foe, fights=4000, seed=1).data

    def wins(step):
        fight = ordinary("oed").data()
        fight["foes"][0]["count"] = step if vary == "count" else 7
        if vary == "rating":
            maud = foewright.rescale(ordinary("oed").foes[1].creature, step, seed=1).creature
            fight["foes"][1] = maud
        return combat.simulate(combat.load_encounter(fight), 4000, seed=1).data["party_wins"]

    assert int(data[vary]) == min(range(1, 16), key=lambda step: abs(wins(step) - 0.6))
    again = combat.simulate(combat.load_encounter(data["encounter"]), 4000, seed=1)
    assert again.data["party_wins"] == data["party_wins"]


def test_balancing_says_when_the_chance_is_out_of_reach():
    halfling = {
        "name": "Posy",
        "race": "halfling",
        "class": "fighter",
        "level": 1,
        "weapons": "club",
    }
    fight = encounter("oed", [{"class": "fighter", "level": 12, "count": 4}], [halfling])
    assert not combat.balance(fight, 0.5, vary="rating", fights=200).data["reached"]


@pytest.mark.parametrize("chance", ["0", "100%", "most", 150])
def test_a_chance_must_be_above_0_and_below_100_percent(chance):
    with pytest.raises(InputError, match="not a win chance"):
        combat.balance(ordinary("oed"), chance)


def test_a_saved_party_is_shared_and_a_save_never_overwrites_another(bestiary):
    cli("encounter", "oed-party.yaml", "--name", "Tuesday", "--save")
    fight = combat.load_encounter("ruleset: oed\nparty: Tuesday\nfoes: [Wat Fenwick]", bestiary)
    saved = combat.save_encounter(fight, bestiary)
    assert (bestiary.home / "encounters" / "wat-fenwick.yaml").read_text().count("tuesday") == 1
    Path("oed-party.yaml").write_text("ruleset: oed\nparty: [{class: wizard, level: 9}]")
    cli("encounter", "oed-party.yaml", "--replace", "tuesday")
    assert [each.name for each in combat.open_encounter(saved.id, bestiary).party] == ["Wizard"]
    combat.save_encounter(fight.with_options({"morale": "off"}), bestiary, *saved)
    with pytest.raises(Conflict):
        combat.save_encounter(fight, bestiary, *saved)
    assert [each["id"] for each in printed("encounter")["parties"]] == ["tuesday"]


def test_a_creature_file_beside_the_encounter_is_saved_into_it(bestiary):
    Path("night").mkdir()
    Path("night/maud.yaml").write_text("{ruleset: oed, name: Maud, level: 2}")
    Path("night/ford.yaml").write_text("ruleset: oed\nparty: [{level: 1}]\nfoes: [maud.yaml]")
    cli("encounter", "night/ford.yaml", "--save")
    Path("night/maud.yaml").unlink()
    assert printed("encounter", "maud")["xp"] == 200


def test_simulate_prints_the_public_keys(bestiary):
    found = printed("simulate", "oed.yaml", "--fights", "500", "--seed", "3", "--threads", "2")
    assert found.keys() >= {"fights", "party_wins", "interval", "assumptions"}
    assert found == foewright.simulate(Path("oed.yaml"), 500, seed=3).data
    changed = printed("simulate", "oed.yaml", "-n", "500", "--option", "morale=off")
    assert (found["foes_flee"] > 0, changed["foes_flee"]) == (True, 0)


def test_a_suggestion_and_a_balance_can_be_kept_as_files(bestiary):
    cli("encounter", "starfinder-party.yaml", "--suggest", "hard", "--seed", "1", "-o", "new.yaml")
    assert printed("encounter", "new.yaml")["difficulty"] == "hard"
    cli("simulate", "oed.yaml", "--balance", "0.3", "-n", "2000", "-o", "even.yaml")
    assert printed("simulate", "even.yaml")["party_wins"] == pytest.approx(0.3, abs=0.06)


def test_the_evenings_sheet(bestiary):
    foes = "foes: [{creature: coolant-lamprey, count: 2}]"
    Path("night.yaml").write_text(f"ruleset: starfinder\nparty: [{{level: 3, count: 4}}]\n{foes}")
    cli("encounter", "night.yaml", "--format", "pdf", "-o", "night.pdf")
    text = " ".join(" ".join(p.extract_text() for p in PdfReader("night.pdf").pages).split())
    loot = " ".join(bestiary.get("coolant-lamprey").recipe.loot.split()[:2])
    for part in ("XP 1,200", "Coolant Lamprey 2: HP", "EAC", f"2 × Coolant Lamprey: {loot}"):
        assert part in text


def test_a_party_alone_is_not_weighed_against_no_foes():
    party = combat.load_encounter({"ruleset": "oed", "party": [{"level": 3, "count": 4}]})
    page = combat.budget(party).sheet
    assert (page.badge, [each.title for each in page.sections]) == ("4 characters", ["Party"])


def test_the_printed_sheet_leaves_the_foes_numbers_to_their_stat_blocks(home):
    data = {"ruleset": "oed", "party": [{"class": "thief", "level": 3}], "foes": ["bandit"]}
    page, block = combat.evening_sheets(
        combat.load_encounter(data, foewright.Bestiary()), Random(1)
    )
    party, foes = (each.blocks[0] for each in page.sections[:2])
    assert party.headers == ("No.", "Name", "Level", "Numbers")
    assert foes.headers == ("No.", "Name", "Level", "XP each")
    assert block.title == "Bandit"


@pytest.mark.parametrize(
    ("game", "foe", "line"),
    [
        ("starfinder", {"cr": 1, "will": 2, "attack": 5}, "Attack +5; Will +2"),
        # Here Will is a number to reach, and no bonus.
        ("semiautomagic", {"level": 1, "will": 9, "attack": 5}, "Will 9; Attack +5"),
    ],
)
def test_only_a_games_own_bonuses_are_printed_with_a_sign(game, foe, line):
    _, block = combat.evening_sheets(encounter(game, [{"level": 1}], [foe]), Random(1))
    assert line in plain_text(block)
