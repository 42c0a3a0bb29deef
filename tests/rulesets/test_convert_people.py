"""People keep their class, race, gear and spells. Nothing here is simulated."""

from dataclasses import replace
from random import Random

import pytest

import foewright
from foewright.core.conversion.meanings import CLASSES
from foewright.core.conversion.profile import Profile, ProfileAttack, ProfileTrait
from foewright.core.conversion.usual import usual_spells
from foewright.core.dice import Dice
from tests.rulesets.test_convert import any_profile, built, every_game, profile_of, warnings_of

GUARD = Profile(
    name="Brann",
    power=5,
    kind="humanoid",
    class_="fighter",
    race="dwarf",
    attacks=(
        ProfileAttack(name="longsword", damage=Dice.of(1, 8)),
        ProfileAttack(name="light crossbow", damage=Dice.of(1, 8), routine=2, range=80),
    ),
    gear=("chain mail", "shield", "longsword +1", "potion of healing", "lute"),
)
MAGE = Profile(
    name="Ilse",
    power=5,
    kind="humanoid",
    role="caster",
    class_="wizard",
    attacks=(ProfileAttack(name="dagger", damage=Dice.of(1, 4)),),
    traits=tuple(
        ProfileTrait(name=name, means="spells") for name in ("fireball", "cone of cold", "mending")
    ),
)


@pytest.mark.parametrize(("game", "damage"), [("oed", "1d8+2"), ("adnd2e", "1d8+3")])
def test_a_fighter_wears_its_armor_and_wields_its_magic_sword(game, damage):
    """Besides the sword's +1: OED's Strength 14 gives 1, and AD&D's specialist has 2."""
    guard = built(GUARD, game)
    assert (guard.recipe.class_, guard.rank, guard["ac"]) == ("fighter", 5, 4)
    assert guard.attacks[0].damage == damage


def test_oed_takes_up_a_race_and_a_magic_item_that_another_game_only_kept():
    gear = (*GUARD.gear, "wand (Fireball, 14 charges)")
    home = built(profile_of(built(replace(GUARD, gear=gear), "unbound")), "oed")
    assert home.race.name == "dwarf"
    assert set(map(str, home.kit.magic)) == {"potion of healing", "wand (Fireball, 14 charges)"}
    assert home.recipe.gear == ("lute",)


@every_game
def test_class_race_and_gear_come_back(game):
    back = profile_of(built(GUARD, game))
    assert (back.class_, back.race) == ("fighter", "dwarf")
    assert {"chain mail", "shield", "potion of healing", "lute"} <= set(back.gear)
    assert any(each.endswith("sword +1") for each in back.gear)


def test_a_mage_has_its_own_spell_first_and_the_usual_ones_in_its_other_slots():
    mage = built(MAGE, "adnd2e")
    assert [each.level for each in mage.spells] == [1, 1, 1, 1, 2, 2, 3]
    assert mage.spells[-1].spell.name == "fireball"
    assert [each.name for each in mage.recipe.actions] == ["cone of cold (spell)"]
    assert "Spells: mending" in mage.recipe.description


@every_game
def test_a_spell_that_has_only_its_name_is_played(game):
    blasts = [each for each in built(MAGE, game).all_actions() if each.target.area == "burst"]
    assert any({"fire", "heat"} & {*effect.tags} for each in blasts for effect in each.effects)


@every_game
def test_any_person_builds_with_no_warning(game):
    gear = ("plate", "leather armor +2", "shield +1", "helm", "rock +1", "wand", "scroll (Web)")
    spells = [name for each in usual_spells() for name in (each.name, *each.aliases)]
    for seed in range(40):
        rng = Random(seed)
        profile = any_profile(rng)
        casts = (ProfileTrait(name=each, means="spells") for each in rng.sample(spells, 6))
        person = replace(
            profile,
            kind="humanoid",
            size=rng.choice(["small", "medium"]),
            class_=rng.choice(CLASSES),
            race=rng.choice(["", "dwarf", "elf", "halfling", "vesk"]),
            gear=tuple(rng.sample(gear, rng.randint(0, 5))),
            traits=(*profile.traits, *casts),
        )
        creature = built(person, game)
        assert warnings_of(creature) == [], seed
        assert profile_of(creature).class_ == person.class_, seed


def test_a_starfinder_suit_is_known_by_its_weight():
    recipe = {"ruleset": "starfinder", "name": "Trooper", "cr": 4, "class": "soldier"}
    trooper = foewright.build(recipe | {"armor": "heavy"})
    assert built(profile_of(trooper), "oed").kit.armor.name == "plate"


@every_game
def test_an_oed_npc_keeps_its_personality_and_only_the_gm_sees_its_secret(game):
    npc = {"ruleset": "oed", "name": "Maud", "level": 2, "personality": "sly", "secret": "a spy"}
    there = built(profile_of(foewright.build(npc)), game)
    handout = foewright.export(there, "markdown", players=True).data
    assert "a spy" in foewright.export(there, "markdown").data
    assert ("sly" in handout, "a spy" in handout) == (True, False)
