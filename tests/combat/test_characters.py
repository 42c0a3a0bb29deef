import pytest

from foewright import rulesets
from foewright.combat.characters import character_report, leveled_up
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.characters import character_data, character_from, combatant_of

CLASSES = {"starfinder": "soldier", "adnd2e": "fighter", "oed": "fighter"}
GEAR = {
    "weapons": [
        {"name": "maul", "attack": 3, "damage": "1d10+2", "range": 5},
        {"name": "sling", "attack": 1, "damage": "1d4", "range": 60},
    ],
    "consumables": [{"name": "tonic", "count": 2, "heal": "1d8"}],
}


def made(game, **keys):
    class_ = {"class": CLASSES[game]} if game in CLASSES else {}
    return character_from({"ruleset": game, "name": "Ann", "level": 3, **class_, **keys})


@pytest.mark.parametrize("game", rulesets.IDS)
def test_each_weapon_and_consumable_is_an_action(game):
    character = made(game, **GEAR)
    combatant = combatant_of(character, BUILT_IN)
    actions = {each.name: each for each in combatant.actions}
    blows = [actions[name].effects[0] for name in ("maul", "sling")]
    assert [(each.attack, str(each.damage)) for each in blows] == [
        ("melee", "1d10+2"),
        ("ranged", "1d4"),
    ]
    assert blows[0].bonus - blows[1].bonus == 2
    assert "attack" not in actions
    assert actions["tonic"].costs["tonic"] == 1
    assert [(r.most, r.refills) for r in combatant.resources if r.name == "tonic"] == [(2, "never")]
    assert character_from(character_data(character)) == character


@pytest.mark.parametrize("game", rulesets.IDS)
def test_a_level_gives_every_number_and_a_name_alone_none(game):
    assert character_report(made(game)).data["attacks"]
    bare = character_report(character_from({"ruleset": game, "name": "Tom"})).data
    assert "Its player keeps its numbers" in bare["findings"][0]["message"]


def test_a_listed_weapon_needs_only_its_name():
    (attack,) = character_report(made("starfinder", weapons=["azimuth laser rifle"])).data[
        "attacks"
    ]
    assert (attack["bonus"], attack["damage"]) == (3 + 4, "1d8+3")


def test_features_replace_the_typical_ones_and_unknown_ones_are_named():
    envoy = made("starfinder", features=["dispiriting taunt", "juggling"], **{"class": "envoy"})
    combatant = combatant_of(envoy, BUILT_IN)
    names = {each.name for each in combatant.actions}
    assert "dispiriting taunt" in names
    assert "get 'em" not in names
    assert "juggling" in combatant.unmodelled


@pytest.mark.parametrize("game", ["adnd2e", "oed"])
def test_a_save_can_be_given(game):
    assert combatant_of(made(game, saves={"breath": 9}), BUILT_IN).fighter.save_breath == 9


def test_leveling_up_keeps_how_a_number_differs():
    numbers = leveled_up(made("starfinder", hp=30, kac=19, will=5, **GEAR)).numbers
    assert (numbers.level, numbers.hp, numbers.will, numbers.kac) == (4, 37, 6, 19)
    assert (numbers.weapons[0].attack, numbers.stamina) == (4, None)
    assert leveled_up(made("adnd2e", thac0=17)).numbers.thac0 == 16
    with pytest.raises(InputError, match="no level"):
        leveled_up(character_from({"ruleset": "oed", "name": "Tom"}))


def test_a_typical_attack_has_the_damage_that_a_fight_deals():
    """A level 4 soldier's gear boost adds 2 to its weapon's 1d8 and its specialization."""
    report = character_report(made("starfinder", level=4)).data
    assert report["attacks"][0]["damage"] == "1d8+6"
    assert "1d8+6" in report["actions"][0]["text"]
