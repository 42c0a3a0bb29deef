"""Saved numbers never move unannounced, and an import's never move at all.

`format-1-numbers/` has made-up blocks, the bestiary that release 0.1.0 made of them (with one
typed creature, the boar), and the numbers that it gave. Those files are never rewritten.
"""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import foewright
from foewright import Bestiary, combat
from foewright.core.content import BUILT_IN
from foewright.core.saved_form import values_of
from foewright.files.keeping import with_values
from foewright.files.recipes import recipe_data, to_yaml
from foewright.rulesets import IDS
from tests.samples import cli

OLD = Path(__file__).parent / "format-1-numbers"
OLD_NUMBERS = json.loads((OLD / "numbers.json").read_text())
OLD_IMPORTS = sorted(OLD_NUMBERS.keys() - {"wary-boar"})
VEX = "ruleset: starfinder\nname: Vex  # the boss\ncr: 5\ntemplates: [tough]\n"
#: Table 1's hit points for a combatant.
HP_AT_CR_5, HP_AT_CR_6 = 70, 90


def brew(home, text):
    (home / "homebrew").mkdir(parents=True, exist_ok=True)
    (home / "homebrew" / "mine.yaml").write_text(f"ruleset: starfinder\n{text}\n")


def toughness(home, hp):
    brew(home, f"templates: [{{name: tough, summary: s, bonuses: {{hp: {hp}}}}}]")


def stronger_aberrations(home):
    brew(home, "types: [{name: aberration, summary: s, adjustments: {hp: 5, attacks: 2}}]")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def moves(id):
    return [(move.key, move.old, move.new) for move in Bestiary().review(id).moves]


def numbers(creature, like):
    stats = {key: creature.stats[key].value for key in like["stats"]}
    return {"stats": stats, "damage": [attack.damage for attack in creature.attacks]}


def pasted(position=0):
    return foewright.read((OLD / "blocks/starfinder.txt").read_text()).creatures[position]


@pytest.fixture
def vex(home):
    toughness(home, 5)
    Bestiary().save(foewright.build(VEX, bestiary=Bestiary()))
    return home / "vex.yaml"


def test_a_move_is_told_with_its_cause_even_in_a_clone(vex, home, tmp_path):
    assert Bestiary().search().cards[0].moves == []
    shutil.copytree(home, clone := tmp_path / "clone", ignore=shutil.ignore_patterns(".history"))
    toughness(clone, 8)
    (move,) = Bestiary(clone).search().cards[0].moves
    assert (move["label"], move["old"], move["new"]) == ("HP", "75", "78")
    assert "tough" in move["cause"].lower() and "gave +5 and now gives +8" in move["cause"]
    assert "HP was 75 and is now 78" in Bestiary(clone).get("vex").findings[0].message


@pytest.mark.parametrize(
    "command", ["list", "build vex", "explain vex hp", "rescale vex --to 6", "audit vex"]
)
def test_a_command_tells_of_a_move_once_until_it_is_answered(vex, home, command):
    toughness(home, 8)
    for _ in range(2):
        assert cli(*command.split()).stderr.count("HP was 75 and is now 78") == 1


@pytest.mark.parametrize(("answer", "hp"), [("--keep", 75), ("--accept", 78)])
def test_either_answer_ends_the_notice(vex, home, answer, hp):
    toughness(home, 8)
    assert json.loads(cli("numbers", "--format", "json").stdout)[0]["moves"][0]["old"] == "75"
    cli("numbers", answer)
    assert (Bestiary().get("vex")["hp"], cli("list").stderr) == (hp, "")


def test_an_edit_by_hand_is_no_move_and_hides_none(vex, home):
    edit(vex, "cr: 5", "cr: 6")
    assert moves("vex") == []
    edit(vex, "cr: 6", "cr: 5")
    toughness(home, 8)
    assert moves("vex") == [("hp", str(HP_AT_CR_5 + 5), str(HP_AT_CR_5 + 8))]
    edit(vex, "cr: 5", "cr: 6")
    assert moves("vex") == [("hp", str(HP_AT_CR_6 + 5), str(HP_AT_CR_6 + 8))]
    edit(vex, "[tough]", "[]")
    assert moves("vex") == []


def test_a_file_put_there_by_hand_is_watched_and_not_rewritten(home):
    toughness(home, 5)
    (path := home / "vex.yaml").write_text(VEX)
    Bestiary().search()
    toughness(home, 8)
    assert (moves("vex"), path.read_text()) == ([("hp", "75", "78")], VEX)
    Bestiary().keep_old_numbers("vex")
    assert "# the boss" in path.read_text() and Bestiary().get("vex")["hp"] == 75


@pytest.mark.parametrize("damage", ["", "<<<<<<<", "[]", '{"recipe": {}, "numbers": {"hp": [1]}}'])
def test_a_damaged_record_is_made_again(vex, home, damage):
    (home / ".numbers" / "vex.json").write_text(damage)
    assert moves("vex") == []
    toughness(home, 8)
    assert moves("vex") == [("hp", "75", "78")]


@pytest.mark.parametrize("form", ["yaml", "json"])
def test_an_import_keeps_its_numbers_wherever_its_recipe_goes(home, form):
    text = foewright.export(pasted(), form).data
    stronger_aberrations(home)
    kept = foewright.build(text, bestiary=Bestiary())
    assert values_of(kept) == values_of(pasted()) and kept["hp"] == 70
    unmarked = foewright.build(recipe_data(pasted()) | {"imported": False}, bestiary=Bestiary())
    assert unmarked["hp"] == 75


def test_an_import_keeps_its_numbers_inside_an_encounter(home):
    encounter = {"ruleset": "starfinder", "party": [{"level": 5}], "foes": [recipe_data(pasted())]}
    text = to_yaml([combat.load_encounter(encounter).data()])
    stronger_aberrations(home)
    assert combat.load_encounter(text, Bestiary()).foes[0].creature["hp"] == 70


@pytest.mark.parametrize(
    ("game", "key"), [("starfinder", "dice"), ("oed", "damage"), ("unbound", "damage")]
)
def test_an_import_keeps_its_dice_when_its_weapon_changes(home, game, key):
    weapon = "sword" if game == "oed" else "longsword"
    keys = {"cr": 3} if game == "starfinder" else {"level": 2}
    keys |= {"class": "fighter"} if game == "oed" else {}
    typed = foewright.build({"ruleset": game, "name": "Bravo", "weapons": [weapon], **keys})
    (bravo,) = foewright.read(str(typed), game).creatures
    Bestiary().save_all([bravo, typed])
    (entry,) = json.loads(cli("rules", game, weapon, "--format", "json").stdout)["weapons"]
    (home / "homebrew").mkdir()
    homebrew = {"ruleset": game, "weapons": [entry | {key: "3d12"}]}
    (home / "homebrew" / "mine.yaml").write_text(yaml.safe_dump(homebrew))
    assert values_of(Bestiary().get("bravo")) == values_of(bravo)
    assert Bestiary().get("bravo-2").attacks[0].damage.startswith("3d12")
    assert Bestiary().keep_old_numbers("bravo-2") == []
    assert values_of(Bestiary().get("bravo-2")) == values_of(typed)


def test_a_kept_import_still_follows_the_gms_own_changes(home):
    Bestiary().save(pasted())
    stronger_aberrations(home)
    bestiary = Bestiary()
    assert foewright.rescale(bestiary.get("slag-mauler"), 6, bestiary=bestiary).creature["hp"] == 90
    edit(home / "slag-mauler.yaml", "adjust: {", "adjust: {str: 2, ")
    edited = bestiary.get("slag-mauler")
    assert (edited["hp"], edited["str"], edited.attacks[0].damage) == (70, 7, "1d6+12")
    assert moves("slag-mauler") == []
    bestiary.save(edited, "slag-mauler")
    assert values_of(foewright.build(home / "slag-mauler.yaml", bestiary=bestiary)) == values_of(
        edited
    )


@given(st.sampled_from(IDS), st.integers(0, 999), st.data())
def test_any_number_can_be_given_back(game, seed, data):
    creature = foewright.generate(game, seed=seed)
    key = data.draw(st.sampled_from([k for k, stat in creature.stats.items() if stat.value]))
    moved = foewright.build(recipe_data(creature) | {"adjust": {**creature.recipe.adjust, key: 1}})
    assert values_of(with_values(moved, values_of(creature), BUILT_IN)) == values_of(creature)


@pytest.fixture
def old(home):
    shutil.copytree(OLD / "bestiary", home)
    return Bestiary()


@pytest.mark.parametrize("id", OLD_IMPORTS)
def test_a_format_1_import_keeps_its_numbers(old, home, id):
    expected = OLD_NUMBERS[id]
    assert numbers(foewright.build(home / f"{id}.yaml"), expected) == expected
    assert numbers(old.get(id), expected) == expected
    stronger_aberrations(home)
    assert numbers(old.get(id), expected) == expected
    old.save(old.get(id), id)
    shutil.rmtree(home / ".numbers")
    assert old.get(id).recipe.imported and numbers(old.get(id), expected) == expected


def test_a_file_taken_for_an_import_says_so_and_can_follow_the_rules(old, home):
    old.search()
    stronger_aberrations(home)
    assert "may have imported it" in cli("build", "slag-mauler").stderr
    old.accept_new_numbers("slag-mauler")
    assert (old.get("slag-mauler")["hp"], moves("slag-mauler")) == (75, [])


@pytest.mark.parametrize("keep", [True, False])
def test_another_format_1_creature_shows_what_a_corrected_rule_moved(old, keep):
    expected = OLD_NUMBERS["wary-boar"]
    assert ("str", "+2", "+4") in moves("wary-boar")
    if keep:
        assert old.keep_old_numbers("wary-boar") == []
        assert numbers(old.get("wary-boar"), expected) == expected
    else:
        old.accept_new_numbers("wary-boar")
        assert old.get("wary-boar")["str"] == 4
    assert moves("wary-boar") == []


def test_an_old_import_keeps_the_xp_that_a_weakness_gave_it():
    block = {"ruleset": "adnd2e", "name": "Bog Man", "hit_dice": 3, "ac": 6, "thac0": 17}
    block["special_defenses"] = ["vulnerable to fire"]
    # 3 Hit Dice are worth 65 XP, and one more for an ability makes 120.
    assert foewright.build(block)["xp"] == 65
    assert foewright.build({"format": 1, **block})["xp"] == 120
