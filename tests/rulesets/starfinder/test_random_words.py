"""A random creature's words and choices are true to its block."""

import re
from random import Random

import pytest

import foewright
from foewright.files.recipes import creature_from
from foewright.operations.rerolling import generated
from foewright.operations.rescaling import rescale
from foewright.rulesets.starfinder import RULESET


def rolled(count=6, **options):
    return list(generated(RULESET, options, Random(0), count=count))


@pytest.mark.parametrize(
    ("class_", "feature"),
    [
        ("operative", "Trick Attack"),
        ("solarian", "Supernova"),
        ("biohacker", "Biohacks"),
        ("vanguard", "Mitigate"),
        ("mechanic", "Target Tracking"),
    ],
)
def test_an_npcs_tactics_use_its_class(class_, feature):
    for each in rolled(3, cr=6, **{"class": class_}):
        assert feature in each.recipe.tactics


def test_a_shooter_is_best_at_range_and_a_bruiser_in_melee():
    for role, kind in (("shooter", "ranged"), ("bruiser", "melee")):
        for each in rolled(body="soldier", role=role, cr=5):
            assert max(each.strikes, key=lambda strike: strike.bonus).kind == kind


def test_no_caster_is_told_to_wade_in():
    for each in rolled(12, array="spellcaster"):
        assert "bruiser" not in each.recipe.tags


def test_a_natural_ranged_attack_has_a_range():
    (lizard,) = rolled(1, words="frost lizard shooter", cr=3)
    (shot,) = (each for each in lizard.all_actions() if each.name == "ice shard")
    assert shot.target.increment == 60 and "range increment of 60 feet" in str(lizard)


def test_poison_is_a_descriptor_and_no_type_of_damage():
    for each in rolled(words="poison serpent", cr=9):
        assert "This is a poison effect" in str(each) and "poison damage" not in str(each)


def test_a_beast_has_a_beasts_mind():
    for each in rolled(words="fire wolf"):
        assert (each["int"], each.recipe.alignment) == (-4, "N")
    assert all("mindless" in str(each) for each in rolled(words="toadstool"))


def test_an_ambusher_can_hide_and_a_leader_is_not_alone():
    assert all("Stealth" in str(each) for each in rolled(role="ambusher"))
    assert all("followers" in each.recipe.organization for each in rolled(role="leader"))


def test_an_actions_dice_keep_their_share_of_a_whole_hit():
    """A combatant hits for 1d6+4+5 = 12.5 at CR 4, and for 3d4+8+6 = 21.5 at CR 8."""
    howl = {"name": "howl", "effects": [{"damage": "4d6"}, {"heal": "4d6", "on_self": True}]}
    made = creature_from({"ruleset": "starfinder", "name": "Howler", "cr": 4, "actions": [howl]})
    high = rescale(made, 8, Random(0)).creature
    harm, healing = high.recipe.actions[0].effects
    assert harm.damage.mean == healing.heal.mean == pytest.approx(14 * 21.5 / 12.5, abs=1)
    assert rescale(high, 4, Random(0)).creature.recipe == made.recipe


def test_a_rescaled_trick_has_about_the_dice_of_one_rolled_at_that_cr():
    def printed(creature):
        count, bonus = re.search(r"It then regains (\d+)d6\+?(\d*)", str(creature)).groups()
        return 3.5 * int(count) + int(bonus or 0)

    low, high = (
        foewright.generate("starfinder", seed=1, words="blood bear drink life", cr=cr)
        for cr in (4, 18)
    )
    assert printed(rescale(low, 18, Random(0)).creature) == pytest.approx(printed(high), rel=0.15)


def test_an_air_elemental_does_not_shake_the_ground():
    for each in rolled(8, templates=["air elemental"], cr=7):
        assert "Tremor" not in str(each)


def test_a_monster_that_casts_says_so_and_draws_no_foe_closer():
    for each in rolled(8, words="wild watcher", array="spellcaster", cr=7):
        assert "Magic gathers" in each.recipe.description and "closer" not in str(each)


def test_a_fiend_is_described_as_what_its_subtype_makes_it():
    for each in rolled(words="fiend", cr=8):
        kind = each.recipe.subtypes[0]
        assert kind.title() in each.name and each.recipe.description.startswith(f"A {kind}")


def test_no_dragon_is_rolled_at_a_trifling_cr():
    assert "dragon" not in {each.recipe.type for each in rolled(60, cr=1)}


def test_a_spell_said_to_be_cast_at_will_is_one():
    for each in rolled(20, ratings="5-14", array="spellcaster"):
        for name in re.findall(r"casts ([A-Z][\w ]+) at will", each.recipe.tactics):
            assert re.search(rf"(?i)at will\)?—.*{name}", str(each)), str(each)


def test_a_spell_is_never_called_a_weapon():
    for each in rolled(12, words="hag", ratings="10-16", array="spellcaster"):
        for spell in (action.name for action in each.all_actions() if "spell" in action.tags):
            assert f"with its {spell}" not in each.recipe.tactics


def test_a_drone_is_not_magical_as_well():
    for each in rolled(templates=["combat drone"], cr=4):
        assert "construct (technological)" in str(each)


def test_no_vampire_or_hag_is_rolled_for_the_sake_of_a_trifling_caster():
    assert {each.recipe.array for each in rolled(16, type="undead", cr="1/2")} == {"combatant"}


def test_an_operative_keeps_the_small_arm_that_a_trick_attack_needs():
    for each in rolled(3, cr=12, **{"class": "operative"}):
        assert "small arm" in {strike.weapon.category for strike in each.strikes}


def test_a_hydra_bites_with_three_heads():
    assert all("3 bites" in str(each) for each in rolled(3, words="hydra", cr=9))


@pytest.mark.parametrize("template", ["ghoul", "nihili", "vampire", "cybernetic zombie"])
def test_a_grafts_own_trait_is_written_out_and_still_played(template):
    (made,) = rolled(1, templates=[template], cr=8)
    (plain,) = rolled(1, templates=[template], cr=8, abilities=[])
    traits = [e for e in made.features if e.entry.kind == "trait" and e.line == "offensive"]
    assert traits and all(each.text for each in traits)
    assert not [each for each in made.findings if each.level == "warning"]
    assert {a.name for a in plain.all_actions()} <= {a.name for a in made.all_actions()}


def test_a_grafts_own_paragraph_is_played_from_its_data_with_no_note():
    for each in rolled(2, cr=9, templates=["nihili"]):
        assert not [found for found in each.findings if "is played as" in found.message]
        assert "decompression gaze" in [action.name for action in each.all_actions()]


def test_one_that_rages_to_the_end_is_given_no_retreat():
    for each in rolled(12, cr=5, words="berserk"):
        assert "Gives no ground once enraged." in each.recipe.tactics


def test_a_draining_bite_ends_even_if_the_biter_leaves():
    for each in rolled(2, cr=3, words="bloodsucker"):
        effects = (effect for action in each.all_actions() for effect in action.effects)
        drains = [e for e in effects if e.condition and e.condition.name == "losing blood"]
        assert drains and all(effect.rounds for effect in drains)


def test_a_biohacker_carries_an_injection_weapon():
    for each in rolled(2, cr=6, **{"class": "biohacker"}):
        assert "needler pistol" in each.recipe.gear
