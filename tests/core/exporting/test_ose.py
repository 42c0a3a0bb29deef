"""OED and AD&D creatures as monsters of Foundry's OSE system."""

import json
import re
from fractions import Fraction
from itertools import product

import pytest

import foewright
from foewright.files.stock import stock_creatures

GAMES = ("oed", "adnd2e")
SAVES = {"death", "wand", "paralysis", "breath", "spell"}
#: The fields that the system declares for each type of item. It drops any other.
FIELDS = {
    "weapon": {"damage", "bonus", "save", "pattern", "melee", "missile", "range", "counter"},
    "ability": {"save", "pattern", "requirements", "roll", "rollType", "rollTarget"},
    "spell": {"save", "lvl", "class", "duration", "range", "roll", "memorized", "cast"},
}
FORMULA = re.compile(r"\d+(d\d+(\*\d+)?)?([+-]\d+(d\d+(\*\d+)?)?)*")


def exported(creature, **options):
    return json.loads(foewright.export(creature, "foundry", **options).data)


def actor(game, **keys):
    return exported(foewright.build({"ruleset": game, "name": "It", **keys}))


def items(document):
    return {each["name"]: each["system"] for each in document["items"]}


@pytest.mark.parametrize("game", GAMES)
def test_every_actor_has_what_the_systems_sheet_and_rolls_read(game):
    rolled = [foewright.generate(game, seed=seed) for seed in range(15)]
    for document in map(exported, [*rolled, *stock_creatures(game)]):
        system = document["system"]
        assert (document["type"], system["saves"].keys()) == ("monster", SAVES)
        assert system["ac"]["value"] + system["aac"]["value"] == 19
        assert system["thac0"]["value"] + system["thac0"]["bba"] == 19
        assert 2 <= system["details"]["morale"] <= 12
        assert system["details"]["treasure"]["table"] == ""
        assert FORMULA.fullmatch(system["hp"]["hd"])
        assert FORMULA.fullmatch(system["details"]["appearing"]["d"])
        for each in document["items"]:
            fields = each["system"]
            assert each["name"]
            assert re.fullmatch(r"\w{16}", each["_id"])
            assert fields.keys() == FIELDS[each["type"]] | {"description", "tags"}
            assert fields["save"] in {"", *SAVES}
            if each["type"] == "weapon":
                assert FORMULA.fullmatch(fields["damage"])
            elif fields["roll"]:
                assert re.match(r"\d+d\d", fields["roll"])


def test_an_oed_monster_hits_and_saves_as_often_as_by_target_20():
    troll = actor("oed", hit_dice="6+3", ac=4, move=9, number_appearing="1d6")
    system = troll["system"]
    for roll, ac in product(range(2, 20), range(10)):
        assert (roll + ac >= system["thac0"]["value"]) == (roll + 6 + ac >= 20)
        assert (roll + system["thac0"]["bba"] >= 19 - ac) == (roll + 6 + ac >= 20)
    saves = {name: each["value"] for name, each in system["saves"].items()}
    assert saves == {"spell": 14, "breath": 13, "paralysis": 12, "wand": 11, "death": 10}
    assert (system["hp"]["hd"], system["movement"]["base"]) == ("6d6+3", 90)
    assert items(troll)["Attack"]["bonus"] == 0


@pytest.mark.parametrize("hit_dice", [1, 3, 6])
def test_oed_morale_holds_as_often(hit_dice):
    score = actor("oed", hit_dice=hit_dice)["system"]["details"]["morale"]
    totals = [a + b for a, b in product(range(1, 7), repeat=2)]
    assert sum(each <= score for each in totals) == sum(each + hit_dice >= 9 for each in totals)


def test_an_oed_npc_has_the_hit_dice_of_its_class():
    fighter = actor("oed", **{"class": "fighter", "level": 3, "scores": {"con": 13}})
    assert fighter["system"]["hp"]["hd"] == "3d8+3"


def test_the_undead_never_fail_morale():
    assert actor("oed", hit_dice=1, kind="undead")["system"]["details"]["morale"] == 12


@pytest.mark.parametrize("morale", [5, 11, 13, 18])
def test_adnd_morale_has_the_nearest_chance(morale):
    def chance(sides, score):
        return Fraction(
            sum(a + b <= score for a, b in product(range(1, sides + 1), repeat=2)), sides**2
        )

    score = actor("adnd2e", hit_dice=2, morale=morale)["system"]["details"]["morale"]
    assert score == min(range(2, 13), key=lambda each: abs(chance(6, each) - chance(10, morale)))


def test_a_routine_is_weapons_of_one_color_with_their_counts_and_saves():
    specials = [{"name": "poison", "with": "bite"}, "charge", {"name": "breath weapon"}]
    attacks = ["2 claws 1d4", "bite 1d8+1"]
    beast = actor("adnd2e", hit_dice=6, attacks=attacks, specials=specials, appearing="2-8 (pack)")
    claw, bite, charge, breath = (
        items(beast)[n] for n in ("Claw", "Bite", "Charge", "Breath weapon")
    )
    assert (claw["damage"], claw["counter"]["max"], claw["save"]) == ("1d4", 2, "")
    assert (bite["damage"], bite["counter"]["max"], bite["save"]) == ("1d8+1", 1, "death")
    assert claw["pattern"] == bite["pattern"] != charge["pattern"]
    assert (breath["roll"], breath["save"]) == ("3d6", "breath")
    assert beast["system"]["details"]["appearing"]["w"] == "2d4"


def test_a_bonus_to_hit_is_not_added_to_damage_and_a_backstab_multiplies_only_dice():
    thief = actor("adnd2e", **{"class": "thief", "level": 1, "weapons": ["dagger +1"]})
    assert thief["system"]["config"]["ignoreBonusDamage"]
    rolls = {name: (each["bonus"], each["damage"]) for name, each in items(thief).items()}
    assert rolls == {"Dagger": (1, "1d4+1"), "Backstab": (5, "1d4*2+1")}


def test_spells_are_memorized_in_their_slots():
    mage = actor(
        "adnd2e", **{"class": "mage", "level": 5, "spells": ["sleep", "sleep", "fireball"]}
    )
    sleep, fireball = items(mage)["Sleep"], items(mage)["Fireball"]
    assert (sleep["lvl"], sleep["memorized"], sleep["cast"]) == (1, 2, 2)
    assert (fireball["lvl"], fireball["roll"], fireball["save"]) == (3, "5d6", "spell")
    slots = mage["system"]["spells"]
    assert [slots[str(level)]["max"] for level in range(7)] == [0, 2, 0, 1, 0, 0, 0]


@pytest.mark.parametrize("game", GAMES)
def test_markup_in_any_text_stays_text(game):
    name = "<b>x</b> [[y]] @UUID[z]"
    own = [{"name": name, "effects": [{"damage": "1d6"}], "note": name}]
    document = actor(game, name=name, hit_dice=2, description=name, treasure=name, actions=own)
    assert document["name"].replace("\u2060", "") == name
    assert not re.search(r"<b>|</b>|\[\[y|@UUID\[", json.dumps(document))


def test_a_handout_has_no_secret():
    keys = {"level": 1, "alignment": "chaotic", "secret": "a spy", "tactics": "betrays them"}
    npc = foewright.build({"ruleset": "oed", "name": "Maud", **keys})
    assert not re.search("spy|betrays|Chaotic", json.dumps(exported(npc, players=True)))


@pytest.mark.parametrize(("other", "is_said"), [("adnd2e", False), ("starfinder", True)])
def test_a_list_for_several_systems_says_so(other, is_said):
    creatures = [foewright.generate(game, seed=1) for game in ("oed", other)]
    assert ("several systems" in " ".join(foewright.export(creatures, "foundry").notes)) == is_said
