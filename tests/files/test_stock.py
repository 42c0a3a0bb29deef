"""Which creature a name means: the GM's own, a stock one, or none."""

import shutil

import pytest
from click.testing import CliRunner

import foewright
from foewright.cli import main
from foewright.combat import load_encounter, open_encounter, save_encounter
from foewright.core.errors import InputError
from foewright.files.bestiary import Bestiary
from foewright.files.stock import search_stock

OWN = {"ruleset": "oed", "name": "Bandit", "hit_dice": 9}


@pytest.fixture
def bestiary(tmp_path):
    return Bestiary(tmp_path / "home")


def against(*foes, party=({"class": "fighter", "level": 3},)):
    return {"ruleset": "oed", "name": "Ford", "party": list(party), "foes": list(foes)}


def foe(encounter):
    return encounter.foes[0].creature


@pytest.mark.parametrize("name", ["bandit", " BANDIT", "oed/bandit", "Stock/OED/Bandit"])
def test_a_stock_creature_is_found_by_name_and_written_as_its_id(name, bestiary):
    for home in (bestiary, None):
        encounter = load_encounter(against({"creature": name, "count": 6}), home)
        assert encounter.data()["foes"] == [{"creature": "stock/oed/bandit", "count": 6}]
    assert not bestiary.creatures.files()


def test_the_gms_own_creature_wins_unless_the_id_is_given(bestiary):
    bestiary.save(foewright.build(OWN))
    assert foe(load_encounter(against("bandit"), bestiary)).rating == "9"
    assert foe(load_encounter(against("oed/bandit"), bestiary)).rating == "1"


def test_the_gms_creature_of_another_game_does_not_hide_the_stock(bestiary):
    bestiary.save(foewright.build({"ruleset": "starfinder", "name": "Bandit", "cr": 2}))
    assert foe(load_encounter(against("bandit"), bestiary)).stock_id == "stock/oed/bandit"


def test_a_name_that_the_gm_keeps_under_another_id_is_not_the_stocks(bestiary):
    bestiary.home.mkdir()
    (bestiary.home / "mine.yaml").write_text("ruleset: oed\nname: Bandit\nhit_dice: 9\n")
    assert foe(load_encounter(against("Bandit"), bestiary)).rating == "9"
    with pytest.raises(InputError, match="stock/oed/bandit"):
        load_encounter(against("bandit"), bestiary)


def test_a_broken_file_of_the_gms_is_reported_and_not_replaced(bestiary):
    bestiary.home.mkdir()
    (bestiary.home / "bandit.yaml").write_text("ruleset: oed\nname: Bandit\nhit_dice: many\n")
    with pytest.raises(InputError, match="many"):
        load_encounter(against("bandit"), bestiary)


def test_a_saved_stock_member_stays_stock(bestiary):
    save_encounter(load_encounter(against("bandit"), bestiary), bestiary)
    bestiary.save(foewright.build(OWN))
    save_encounter(open_encounter("ford", bestiary), bestiary, "ford")
    assert foe(open_encounter("ford", bestiary)).stock_id == "stock/oed/bandit"


@pytest.mark.parametrize("lost", [(), (".history",), (".history", ".numbers")])
def test_a_saved_foe_whose_file_is_gone_never_becomes_stock(bestiary, lost):
    bestiary.save(foewright.build(OWN))
    save_encounter(load_encounter(against("bandit"), bestiary), bestiary)
    (bestiary.home / "bandit.yaml").unlink()
    for folder in lost:
        shutil.rmtree(bestiary.home / folder)
    with pytest.raises(InputError, match="unknown creature 'bandit'"):
        open_encounter("ford", bestiary)
    with pytest.raises(InputError, match="unknown creature 'bandit'"):
        load_encounter(bestiary.home / "encounters" / "ford.yaml", bestiary)
    # A form sends the encounter back without its format.
    sent = open_encounter("ford", bestiary, keep_missing=True).data()
    del sent["format"]
    assert load_encounter(sent, bestiary, keep_missing=True).missing


def test_an_encounter_typed_into_the_bestiary_must_give_the_id(bestiary):
    (bestiary.home / "encounters").mkdir(parents=True)
    (bestiary.home / "encounters" / "ford.yaml").write_text("ruleset: oed\nfoes: [bandit]\n")
    with pytest.raises(InputError, match="write 'stock/oed/bandit'"):
        open_encounter("ford", bestiary)


def test_a_name_in_the_party_is_not_a_stock_creature(bestiary):
    (member,) = load_encounter(against("bandit", party=[{"name": "Wolf"}]), bestiary).party
    assert (member.name, member.creature) == ("Wolf", None)
    with pytest.raises(InputError, match="for a character"):
        load_encounter(against("bandit", party=["Wolf"]), bestiary)
    (member,) = load_encounter(against("bandit", party=[{"creature": "Wolf"}]), bestiary).party
    assert member.saved_as == "stock/oed/wolf"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("bandits", "the stock has 'stock/oed/bandit'"),
        ("oed/bandid", "unknown stock creature 'bandid'; did you mean 'bandit'"),
        ("stock/oed/../../examples/oed/wat-fenwick", "unknown stock creature"),
    ],
)
def test_an_unknown_name_is_refused_with_the_nearest(name, message, bestiary):
    with pytest.raises(InputError, match=message):
        load_encounter(against(name), bestiary)


def test_the_stock_is_searched_as_a_bestiary_is():
    ids = [card.id for card in search_stock("wolf", "oed", "1-3", ["animal"]).cards]
    assert "stock/oed/wolf" in ids
    assert "stock/oed/bandit" not in ids


def test_commands_take_a_stock_creature(tmp_path):
    def run(*words):
        return CliRunner().invoke(main, words, env={"FOEWRIGHT_HOME": str(tmp_path)})

    assert run("build", "security robot").output.startswith("Security Robot")
    assert "say starfinder/wolf, oed/wolf" in run("build", "wolf").output
    assert run("save", "oed/wolf").exit_code == 0
    assert list(Bestiary(tmp_path).creatures.files()) == ["wolf"]
    assert run("build", "wolf").output.startswith("Wolf HD")
