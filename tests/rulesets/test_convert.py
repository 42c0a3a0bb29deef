"""Every game's way into and out of the neutral profile. Nothing here is simulated."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import foewright
from foewright.core.combat.actions import Action, Effect, Target
from foewright.core.combat.wording import action_line
from foewright.core.content import BUILT_IN
from foewright.core.conversion.meanings import DEFENSES, ENERGIES, KINDS, MEANINGS, MODES, SIZES
from foewright.core.conversion.profile import OldSchoolNumbers, Profile, ProfileAttack, ProfileTrait
from foewright.core.dice import Dice
from foewright.files.recipes import creature_from
from foewright.rulesets import IDS, ruleset

every_game = pytest.mark.parametrize("game", IDS)
EXAMPLES = sorted((Path(foewright.__file__).parent / "examples").glob("*/*.yaml"))
BREATH = Action(
    target=Target(area="line", range=60),
    recharge=Dice.of(1, 4),
    effects=(Effect(save="reflex", damage=Dice.of(6, 6), on_save="half", tags=("fire",)),),
)
BEAST = Profile(
    name="Cinder Owlbear",
    power=6,
    size="large",
    speeds={"walk": 40, "climb": 20},
    senses=("darkvision 60 ft.",),
    attacks=(
        ProfileAttack(name="claw", damage=Dice.of(1, 6), count=2),
        ProfileAttack(name="beak", damage=Dice.of(2, 6)),
    ),
    traits=(
        ProfileTrait(name="Hug", means="constrict", attack="claw"),
        ProfileTrait(name="Regrowth", means="regeneration"),
        ProfileTrait(name="Hot Hide", means="immunity", tags=("fire",)),
        ProfileTrait(
            name="Cinders",
            means="breath weapon",
            tags=("fire",),
            damage=Dice.of(6, 6),
            action=BREATH,
        ),
        ProfileTrait(name="Hoarder", text="It collects spoons."),
    ),
    description="Feathers that smoulder.",
)


def built(profile, game, content=BUILT_IN):
    rules = ruleset(game)
    return creature_from(rules.recipe_data(rules.from_profile(profile, content).recipe), content)


def profile_of(creature, content=BUILT_IN):
    return creature.ruleset.to_profile(creature, content)


def warnings_of(creature):
    return [each.message for each in creature.findings if each.level == "warning"]


def concept(profile):
    meanings = {each.means for each in profile.traits} - {None}
    return profile.size, profile.kind, {each.name.lower() for each in profile.attacks}, meanings


@every_game
def test_a_profile_comes_back_whole(game):
    back = profile_of(built(BEAST, game))
    assert concept(back) == concept(BEAST)
    assert {each.name: each.count for each in back.attacks} == {"claw": 2, "beak": 1}
    assert back.description == BEAST.description
    assert set(back.speeds) == {"walk", "climb"}
    assert "darkvision 60 ft." in back.senses
    assert "It collects spoons." in [each.text for each in back.traits]


@every_game
def test_a_breath_is_played_as_an_area_of_fire(game):
    areas = [each for each in built(BEAST, game).all_actions() if each.target.area]
    assert any({"fire", "heat"} & {*effect.tags} for each in areas for effect in each.effects)


@every_game
def test_each_trait_is_accounted_for(game):
    became = dict(ruleset(game).from_profile(BEAST, BUILT_IN).counterparts)
    assert set(became) - {"2 × claw, 1 × beak"} == {each.name for each in BEAST.traits}
    assert [name for name, now in became.items() if not now] == ["Hoarder"]


@every_game
def test_examples_go_there_and_back(game):
    for path in EXAMPLES:
        original = foewright.build(path)
        before = profile_of(original)
        there = built(before, game)
        assert warnings_of(there) == [], path.name
        *shape, meanings = concept(profile_of(built(profile_of(there), original.ruleset.id)))
        assert shape == [*concept(before)[:3]], path.name
        assert meanings >= concept(before)[3], path.name


@pytest.mark.parametrize("game", ["oed", "adnd2e"])
def test_old_school_numbers_are_kept(game):
    creature = built(replace(BEAST, old_school=OldSchoolNumbers("5+2", 5)), game)
    assert (creature.rating, creature["ac"]) == ("5+2", 5)
    attacks = [(each.details["count"], each.damage) for each in creature.attacks]
    assert attacks == [(2, "1d6"), (1, "2d6")]


def test_homebrew_says_what_it_means(tmp_path):
    (tmp_path / "homebrew").mkdir()
    (tmp_path / "homebrew" / "knit.yaml").write_text(
        "ruleset: unbound\ntraits:\n  - {name: Knitting, means: regeneration, summary: It mends.}\n"
    )
    content = foewright.Bestiary(tmp_path).content
    there = built(BEAST, "unbound", content)
    assert "Knitting" in [each.name for each in there.recipe.traits]
    assert built(profile_of(there, content), "semiautomagic").regeneration == 1


@every_game
def test_a_trait_may_have_the_name_of_any_of_the_games_own(game):
    catalogues = [each for each in ruleset(game).catalogues if hasattr(each.entry_type, "means")]
    for entry in (entry for each in catalogues for entry in each.built_in):
        trait = ProfileTrait(name=entry.name.title(), text="It does something else.")
        creature = built(replace(BEAST, power=2, traits=(trait,)), game)
        assert warnings_of(creature) == [], entry.name


def any_profile(rng):
    def dice():
        return rng.choice([None, Dice(bonus=1), Dice.of(rng.randint(1, 9), 8, rng.randint(-1, 7))])

    names = rng.choices(
        ["bite", "claw", "Longsword", "rock", "touch", "eye ray"], k=rng.randint(0, 4)
    )
    attacks = [
        ProfileAttack(
            name=name,
            damage=dice(),
            type=rng.choice(["", "", *ENERGIES]),
            count=rng.choice([1, 1, 2, 8]),
            routine=rng.randint(1, 2),
            range=rng.choice([None, None, 60]),
        )
        for name in names
    ]
    traits = [
        ProfileTrait(
            name=rng.choice([means, "Poison", "Large", f"Gift {number}"]),
            means=rng.choice([means, means, None]),
            attack=rng.choice(["", *names]),
            tags=tuple(rng.sample(["poison", "sleep", "slashing", *ENERGIES], rng.randint(0, 2))),
            damage=dice(),
        )
        for number, means in enumerate(rng.choices([*MEANINGS, *DEFENSES], k=rng.randint(0, 8)))
    ]
    return Profile(
        name=rng.choice(["Orc", "Swarm", "The 3rd Thing"]),
        power=rng.choice([0.25, 0.5, 1, 2, 5, 12, 30, 150]),
        size=rng.choice(SIZES),
        kind=rng.choice(KINDS),
        role=rng.choice(["fighter", "expert", "caster"]),
        **{
            name: 8 ** rng.uniform(-1, 1) for name in ("toughness", "defense", "accuracy", "damage")
        },
        speeds={mode: rng.choice([0, 5, 30, 120]) for mode in rng.sample(MODES, rng.randint(0, 3))},
        attacks=tuple(attacks),
        traits=tuple(traits),
        intelligence=rng.choice([None, 0, 2, 10, 28]),
        alignment=rng.choice(["", "lawful", "chaotic evil", "unaligned"]),
    )


@every_game
def test_any_profile_builds_with_no_warning(game):
    for seed in range(60):
        creature = built(any_profile(Random(seed)), game)
        assert warnings_of(creature) == [], seed
        assert profile_of(creature).name == creature.name


@every_game
def test_a_gaze_that_paralyzes_stays_a_gaze(game):
    recipe = {"ruleset": "adnd2e", "name": "Starer", "hit_dice": 5, "attacks": ["bite 1d6"]}
    starer = foewright.build(recipe | {"specials": [{"name": "paralysis", "with": "gaze"}]})
    there = built(profile_of(starer), game)
    holds = [each for each in there.all_actions() if "paralyzed" in action_line(each)]
    assert holds
    assert not any(effect.attack for each in holds for effect in each.effects)
    assert built(profile_of(there), "adnd2e").powers[0].given.with_ == "gaze"


@pytest.mark.parametrize(
    ("gaze", "special"), [("petrifying gaze", "petrification"), ("death gaze", "deadly touch")]
)
def test_adnd_has_its_own_special_for_a_gaze(gaze, special):
    (power,) = built(replace(BEAST, traits=(ProfileTrait(name=gaze, means=gaze),)), "adnd2e").powers
    assert (power.kind.name, power.given.with_) == (special, "gaze")


def test_riders_that_oed_lacks_join_one_action_of_the_whole_round():
    traits = (
        ProfileTrait(name="Trip", means="knockdown", attack="claw"),
        ProfileTrait(name="Frost", means="extra damage", attack="beak", tags=("cold",)),
    )
    creature = built(replace(BEAST, traits=traits), "oed")
    (action,) = creature.recipe.actions
    steps = [(each.name, each.times) for each in action.effects]
    assert steps == [("claw", 2), ("Trip", 1), ("beak", 1), ("Frost", 1)]
    back = {(each.means, each.attack) for each in profile_of(creature).traits}
    assert back == {("knockdown", "claw"), ("extra damage", "beak")}


def test_the_attack_that_poisons_comes_last_in_oed():
    venom = ProfileTrait(name="Venom", means="poison", attack="claw")
    creature = built(replace(BEAST, traits=(venom,)), "oed")
    assert [each.name for each in creature.attacks] == ["beak", "claw"]


def test_a_creature_that_only_paralyzes_can_win_where_it_is_fitted():
    touch = ProfileTrait(name="Paralysis", means="paralysis", attack="tentacle")
    crawler = replace(BEAST, attacks=(ProfileAttack(name="tentacle", count=8),), traits=(touch,))
    assert built(crawler, "starfinder").strikes[0].damage
    kept = built(replace(crawler, old_school=OldSchoolNumbers("3+1", 7)), "oed")
    assert kept.attacks[0].damage == "0"
