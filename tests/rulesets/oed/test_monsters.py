"""Monsters: built, generated, rescaled, read, and met."""

import pytest

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.bestiary import Bestiary
from foewright.files.recipes import creature_from
from foewright.rulesets.oed import RULESET
from tests.rulesets.oed.samples import assert_odds, npc, numbers, rolled, run, warnings

TABLE = """\
Monster,Number,AC,MV,HD,Lair%,Treas,Atk,Dam,Align,Type,EHD,HDD,Env,Special
Bog Newt,2d6,7,6,1/2,-,-,1,1d3,N,A,-,0.5,W,-
Old Ash Dragon,1d4,2,9,8,60,H,2,2d6,C,B,14,8,D,"Flight (24), MagicToHit (1), FireBreath"
"""


def monster(**keys):
    return creature_from({"ruleset": "oed", "name": "It", "ac": 4} | keys)


@pytest.mark.parametrize(
    ("keys", "hp", "attack", "damage", "xp"),
    [
        ({"hit_dice": "6+3"}, 24, 6, "1d6", 600),
        ({"hd": "1-1", "ehd": 2}, 2, 1, "1d6", 200),
        ({"hd": "1/2", "damage": "1d3"}, 2, 0, "1d3", 100),
        ({"hd": 10, "kind": "dragon", "age": 6}, 60, 20, "1d6", 1_000),
        ({"hd": 9, "kind": "giant", "hp": 40}, 40, 9, "1d10+4", 900),
        ({"hd": 5, "special": "ManyHeads, HitBonus (2)"}, 30, 7, "1d6", 500),
    ],
)
def test_a_monsters_numbers(keys, hp, attack, damage, xp):
    it = monster(**keys)
    assert (it["hp"], it["attack"], it.attacks[0].damage, it["xp"]) == (hp, attack, damage, xp)
    assert it.stats["ehd"].value == keys.get("ehd")
    saved = RULESET.recipe_data(it.recipe)
    assert "level" not in saved
    assert creature_from(saved).recipe == it.recipe


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"hd": "lots"}, "is not Hit Dice"),
        ({"hd": 3, "special": "regenration"}, "did you mean 'regeneration'"),
        ({}, "'level' is missing"),
        ({"level": 2}, "only a monster has the key 'ac'"),
    ],
)
def test_mistakes(keys, message):
    with pytest.raises(InputError, match=message):
        monster(**keys)


def test_an_npcs_keys_are_pointed_out_and_its_procedures_refused():
    assert "no use for 'weapons'" in warnings(monster(hd=1, weapons="sword"))[0]
    with pytest.raises(InputError, match="is a monster"):
        run("advance", npc=monster(hd=1), xp=100)


def test_rescaling_moves_what_follows_from_hit_dice():
    it = foewright.rescale(monster(hd=4, hp=20, ehd=5), "8", seed=1).creature
    assert [it[key] for key in ("hp", "attack", "save_death", "ehd", "ac")] == [40, 8, 12, 10, 4]


def test_a_handout_has_no_secret():
    assert "prince" not in str(monster(hd=1, secret="a prince").for_players(BUILT_IN))


def test_generated_monsters_read_back_from_their_line_and_their_sheet():
    for it in (*rolled(10, hd="1/2"), *rolled(20, hd="9+1")):
        assert not it.findings
        for text in (RULESET.roster_line(it), str(it)):
            (back,) = foewright.read(text).creatures
            assert RULESET.roster_line(back) == RULESET.roster_line(it)
            assert numbers(back) == numbers(it)
        assert foewright.read(RULESET.roster_line(it)).creatures[0].recipe.unread == ()
        assert back.recipe.tactics == it.recipe.tactics
        assert bool(back.recipe.unread) == bool(it.recipe.actions or it.recipe.protections)


@pytest.mark.parametrize(
    "line",
    [
        "Gnarl: AC 4, MV 12, HD 6+3, Atk 2, Dam 1d6, SA Regeneration (3).",
        "Gnarl: hd 6 + 3; ac 4; mv 12; atk 2; dam 1-6; sa regeneration 3",
        "Gnarl\nAC\t4\nMV\t12\nHD\t6+3\nAtk\t2\nDam\t1d6\nSpecial: Regeneration (3)",
    ],
)
def test_a_one_line_monster(line):
    (it,) = foewright.read(line).creatures
    assert RULESET.roster_line(it).startswith(
        "Gnarl: AC 4, MV 12, HD 6+3, hp 24, Atk 2, Dam 1d6; SA Regeneration (3);"
    )
    assert not it.recipe.unread


def test_an_unknown_ability_and_another_choice_of_attack_are_kept():
    text = "Ape: AC 6, HD 4, Atk 2 claws (1d4) or 1 rock (1d6), SA Moon Howl"
    (it,) = foewright.read(text, "oed").creatures
    assert [(each.name, each.times) for each in it.routine] == [("claws", 2)]
    assert "rock" in it.recipe.unread[0]
    assert [each.entry.unplayed for each in it.specials] == [True]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_table(separator):
    text = TABLE.replace(", ", "@").replace(",", separator).replace("@", ", ")
    newt, dragon = foewright.read(text).creatures
    assert (newt.rank, newt.kind, newt.stats["ehd"].value) == (0.5, "animal", None)
    assert [dragon[key] for key in ("ac", "move", "hp", "attack", "ehd")] == [2, 9, 40, 13, 14]
    assert [each.n for each in dragon.specials[:2]] == [24, 1]
    assert newt.recipe.unread == dragon.recipe.unread == ()


def test_a_table_with_a_note_a_broken_cell_and_a_line_after_it():
    text = TABLE.replace("\nOld", "\nBig ones\nOld").replace("(24), ", "(24),\n")
    paste = foewright.read(f"{text}\nImp: AC 4, MV 12, HD 2, Atk 1, Dam 1d6, SA Poison, Light, Jet")
    assert [len(each.specials) for each in paste.creatures] == [0, 4, 3]
    assert [each.text for each in paste.outside] == ["Big ones"]


def test_a_missing_column_is_named():
    with pytest.raises(InputError, match="no column headed AC"):
        foewright.read(TABLE.replace("AC", "Armor"))


def test_a_bad_row_is_named_and_the_rest_are_read():
    paste = foewright.read(TABLE.replace("1/2", "2-Jan"))
    assert [each.name for each in paste.creatures] == ["Old Ash Dragon"]
    assert [(each.line, "'2-Jan'" in each.message) for each in paste.problems] == [(2, True)]


@pytest.mark.parametrize(
    ("depth", "ranks"),
    [(1, "111123"), (2, "112234"), (4, "123345"), (5, "234456"), (10, "345566"), (11, "456666")],
)
def test_threat_ranks(depth, ranks):
    found = [run("encounter", depth=depth, roll=face).data["rank"] for face in range(1, 7)]
    assert "".join(map(str, found)) == ranks


@pytest.mark.parametrize(
    ("depth", "ehd", "roll", "wandering", "number"),
    [
        (4, 1, 1, False, 11),
        (4, 2, 2, False, 7),
        (4, 4, 3, True, 2),
        (4, 6, 5, False, 2),
        (4, 8, 6, False, 1),
    ],
)
def test_number_appearing(depth, ehd, roll, wandering, number):
    met = run(
        "encounter", depth=depth, roll=roll, wandering=wandering, monsters=[monster(hd=1, ehd=ehd)]
    )
    assert (met.data["monster"], met.data["number"]) == ("It", number)


def test_an_encounter_draws_on_the_bestiary(tmp_path):
    bestiary = Bestiary(tmp_path)
    for each in (monster(hd=1), monster(hd=1, name="Eel", environment="underwater"), npc()):
        bestiary.save(each)
    met = (foewright.run("oed", "encounter", roll=1, seed=n, bestiary=bestiary) for n in range(8))
    assert {each.data["monster"] for each in met} == {"It"}


def test_an_encounter_draws_on_the_stock_when_none_of_the_gms_fits(tmp_path):
    bestiary = Bestiary(tmp_path)
    bestiary.save(monster(hd=1, name="Bandit"))

    def met(seed=1, **inputs):
        return foewright.run("oed", "encounter", seed=seed, bestiary=bestiary, **inputs).creatures[
            0
        ]

    assert met(roll=6).stock_id
    assert met(roll=6)["ehd"] in (3, 4)
    assert not met(roll=6, stock=False).stock_id
    mixed = {met(seed, roll=1, stock=True).stock_id for seed in range(6)}
    assert len(mixed) > 2
    assert "stock/oed/bandit" not in mixed
    assert met(roll=6, environment="underwater").name in ("Shark", "Giant Snake")


@pytest.mark.parametrize("environment", ["dungeon", "wilderness"])
def test_the_stock_has_a_monster_of_every_rank(environment):
    ranks = [(1, 1), (1, 5), (1, 6), (3, 5), (3, 6), (11, 6)]
    met = [
        foewright.run("oed", "encounter", depth=depth, roll=roll, environment=environment).data
        for depth, roll in ranks
    ]
    assert [(each["rank"], each["new"]) for each in met] == [(n, False) for n in range(1, 7)]


def test_a_band():
    data = run("band", kind="bandits", men=300).data
    assert [each["count"] for each in data["troops"]] == [150, 60, 60, 30]
    assert [each["class"] for each in data["leaders"]] == ["fighter"] * 4 + ["wizard"]
    small = (run("band", seed, kind="cavemen").data["men"] <= 160 for seed in range(40))
    assert_odds(small, {True: 1, False: 1})
