"""Abilities written in words become actions. The expected lines were worked out by hand."""

from dataclasses import replace
from random import Random

import pytest

import foewright
from foewright.core.combat.wording import action_line
from foewright.core.errors import InputError
from foewright.core.shapes import Pick
from foewright.operations import importing
from foewright.rulesets.starfinder.combat.actions import repertoire_of
from tests.rulesets.starfinder.samples import make, notes
from tests.rulesets.starfinder.test_recipes import reread


def with_text(text, **keys):
    """At CR 5 its ability DC is 13."""
    return make(attacks=["bite", "claw"], abilities=[{"zap": {"text": text}}], **keys)


def lines(creature):
    return {each.name: action_line(each, creature.ruleset.terms) for each in creature.all_actions()}


def left_out(creature):
    return repertoire_of(creature).unmodelled


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (
            "When it drops, it deals 2d6 fire damage to adjacent creatures (Reflex half).",
            "when it falls; all within 5 ft.; 2d6 fire (Reflex DC 13 half)",
        ),
        (
            "30-ft. cone, 6d6 cold, Reflex DC 15 half, every 1d4 rounds",
            "30-ft. cone; 6d6 cold (Reflex DC 15 half); every 1d4 rounds",
        ),
        (
            "Once per day it screams. Everyone within 30 feet must make a DC 15 Will save or be "
            "frightened for 1d4 rounds.",
            "all within 30 ft.; frightened for 1d4 rounds (Will DC 15 negates); 1/day",
        ),
        (
            "As a standard action, it spits at one target within 60 feet, dealing 4d6 acid damage.",
            "range 60 ft.; 4d6 acid",
        ),
        (
            "As a standard action, it shrieks. Each creature within 30 feet takes 3d6 sonic damage "
            "and must succeed at a DC 15 Fortitude saving throw or be stunned for 1 round.",
            "all within 30 ft.; 3d6 sonic plus stunned for 1 round (Fortitude DC 15 negates)",
        ),
        (
            "As a full action, it fills a 15-foot-radius burst with spores. Each creature there "
            "takes 5d6 acid damage and is nauseated for 1 round. A successful DC 17 Fortitude save "
            "halves the damage and negates the nauseated condition.",
            "full action; all within 15 ft.; 5d6 acid (Fortitude DC 17 half) plus nauseated for "
            "1 round",
        ),
        (
            "A creature that starts its turn within 20 feet must succeed at a DC 16 Will save "
            "or gain the shaken condition for 1 minute.",
            "as an enemy in range starts its turn; enemies within 20 ft.; shaken for 10 rounds "
            "(Will DC 16 negates)",
        ),
        (
            "When it dies, it deals cold damage equal to 2d6 + the wight's CR to all "
            "within 10 feet (Reflex half, DC = 10 + the wight's CR).",
            "when it falls; all within 10 ft.; 2d6+5 cold (Reflex DC 15 half)",
        ),
        (
            "Any creature that hits it with a melee attack takes 1d6 acid damage.",
            "when it is hit in melee; 1d6 acid",
        ),
        (
            "As a move action, it heals 2d8 HP. Usable 3/day.",
            "move action; it heals 2d8; 3/day",
        ),
        (
            "As a move action, it rallies allies within 30 feet, granting a +1 morale bonus to "
            "attack rolls for 1 round.",
            "move action; allies within 30 ft.; zap [+1 attacks] for 1 round",
        ),
        (
            "As a standard action, it blazes in a 30-foot cone. Each creature there takes 4d6 fire "
            "damage and is blinded for 1d6 rounds. A creature that succeeds at a DC 15 Reflex save "
            "takes half damage and reduces the blinded condition to 1 round.",
            "30-ft. cone; 4d6 fire (Reflex DC 15 half) plus blinded for 1d6 rounds; on a save, "
            "blinded for 1 round",
        ),
        (
            "As a move action, it turns its shell toward one enemy. This increases its AC by 4 "
            "against attacks from that enemy until the start of its next turn.",
            "move action; it gains zap [+2 AC] for 1 round",
        ),
        (
            "Once per day as a swift action, it gains DR 5/magic for 3 rounds.",
            "swift action; it gains zap [5 less against kinetic unless magic] for 3 rounds; 1/day",
        ),
        (
            "As a standard action, it dazes one creature within 30 feet for a number of rounds "
            "equal to half its CR (Will negates).",
            "range 30 ft.; dazed for 2 rounds (Will DC 13 negates)",
        ),
        (
            "A creature that touches it or hits it with a natural weapon takes 2d6 fire damage.",
            "when it is hit in melee; 2d6 fire",
        ),
        (
            "As a full action, it can attempt to demoralize all foes within 60 feet.",
            "full action; enemies within 60 ft.; 75% of the time, shaken for 1 round",
        ),
        (
            "As a standard action, it can touch a creature to restore 2d8 Hit Points.",
            "an ally within 5 ft.; heals 2d8",
        ),
        (
            "Once per day as a move action, it can teleport up to 30 feet.",
            "move action; on itself, ends grappled, pinned, entangled and swallowed; 1/day",
        ),
    ],
)
def test_a_sentence_becomes_an_action_and_a_note_says_which(text, line):
    creature = with_text(text)
    assert lines(creature)["zap"] == line
    assert notes(creature) == [f"'zap' is played as: {line}."]
    assert left_out(creature) == []


@pytest.mark.parametrize(
    "text",
    [
        "It tears what it holds.",
        "It takes 1d6 fire damage each round in sunlight.",
        "When it takes cold damage, it becomes fatigued for 1 round.",
        "While it is underwater, as a standard action it deals 2d6 sonic damage in a 30-foot cone.",
        "As a standard action, it can swap places with a foe within 30 feet.",
        "As a standard action, it leaves all within 10 feet stunned.",
        "As a reaction when it is missed, it deals 1d6 fire damage to one target within 30 feet.",
        "It must succeed at a DC 15 Will save or go berserk.",
        "As a standard action, it deals 2d6 fire damage in a 15-foot cone (Reflex DC 15). Those "
        "who save are only singed, unless half their body is oiled.",
        "As a standard action, all other grubs within 30 feet take 2d6 fire damage.",
        "As a standard action, all within 10 feet must succeed at a Will save or be dazed for 1 "
        "round, and at a Reflex save or take 2d6 fire damage.",
    ],
)
def test_what_is_limited_or_unclear_is_not_played(text):
    creature = with_text(text)
    assert "zap" not in lines(creature) and left_out(creature) == ["zap"]


def test_an_ability_that_is_partly_understood_is_played_and_still_listed():
    creature = with_text(
        "As a standard action, it deals 2d6 cold damage in a 15-foot cone. It then gains DR 5/—."
    )
    assert lines(creature)["zap"] == "15-ft. cone; 2d6 cold"
    assert left_out(creature) == ["zap"]
    assert notes(creature)[0].endswith('Not understood: "It then gains DR 5/—.".')


def test_only_an_ability_about_something_else_is_taken_to_have_no_effect():
    creature = with_text("It can go a year without food.")
    assert left_out(creature) == []
    assert notes(creature) == ["Nothing for a fight was found in 'zap'."]
    assert left_out(with_text("It can go a year without food, and feels no damage.")) == ["zap"]


def test_a_rider_follows_only_the_attack_that_it_names():
    creature = with_text("A creature hit by its claw must succeed at a Reflex save or fall prone.")
    assert lines(creature)["claw"].endswith("plus prone (Reflex DC 13 negates)")
    assert "prone" not in lines(creature)["bite"] and "zap" not in lines(creature)


@pytest.mark.parametrize("rider", ["spore fever", "poison"])
def test_a_poison_takes_its_dc_less_10_and_starts_its_track(rider):
    poison = {"poison": {"name": "spore fever", "track": "Wisdom", "dc": 16}}
    creature = make(attacks=[f"bite plus {rider}"], abilities=[poison])
    _, effect = creature.all_actions()[0].effects
    assert (effect.condition.name, effect.dc, str(effect.damage)) == ("Wisdom poison", 16, "6")
    assert left_out(creature) == []


def test_an_ability_that_works_as_a_spell_has_its_effects_and_the_abilitys_dc():
    creature = with_text("Twice per day as a standard action, it can cast hold person.")
    (effect,) = (action := next(a for a in creature.all_actions() if a.name == "zap")).effects
    assert (effect.save, effect.dc, effect.condition.name) == ("will", 13, "paralyzed")
    assert (action.uses, action.provokes, left_out(creature)) == (2, False, [])
    block = foewright.export(creature, "text").data
    assert lines(reread(importing.read(block).creatures[0]))["zap"] == lines(creature)["zap"]


def test_a_spell_may_have_the_abilitys_own_duration():
    creature = with_text(
        "Once per day as a swift action, it gains the effects of haste for 3 rounds."
    )
    imported = reread(importing.read(foewright.export(creature, "text").data).creatures[0])
    for each in (creature, imported):
        assert "for 3 rounds" in lines(each)["zap"] and left_out(each) == []


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("It deals an additional 1d6 damage to flat-footed targets.", "if flat-footed, 1d6 damage"),
        (
            "A creature hit by its claw is entangled. The creature can escape with a DC 15 "
            "Acrobatics check as a move action.",
            "plus entangled for 2 rounds",
        ),
    ],
)
def test_what_follows_a_hit(text, ending):
    creature = with_text(text)
    assert lines(creature)["claw"].endswith(ending) and left_out(creature) == []


def test_extra_dice_that_the_attack_prints_are_not_added_twice():
    text = "Its bite deals an additional 1d6 fire damage."
    creature = make(attacks=["bite plus 1d6 F"], abilities=[{"zap": {"text": text}}])
    assert lines(creature)["bite"].count("1d6 fire") == 1


def test_a_spell_with_a_limit_that_is_not_played_stays_listed():
    creature = with_text(
        "As a standard action, it can cast hold person. A creature that succeeds at its save is "
        "immune to this ability for 24 hours."
    )
    assert "zap" in lines(creature) and left_out(creature) == ["zap"]


def test_a_misspelled_spell_that_it_casts_is_an_error():
    with pytest.raises(InputError, match="hold person"):
        make(abilities=[{"zap": {"text": "It stares.", "casts": "hold persn"}}])


def test_a_bonus_to_a_maneuver_comes_off_its_margin():
    creature = with_text("It has a +3 racial bonus to grapple combat maneuvers.")
    action = next(each for each in creature.all_actions() if each.name == "zap")
    assert [each.margin for each in action.effects[1:]] == [8 - 3, 13 - 3]


def test_an_action_for_something_else_does_not_hide_an_immunity():
    creature = with_text("It is immune to fire. As a move action, it can mimic a voice.")
    assert [each.against for each in repertoire_of(creature).protections] == [("fire",)]
    assert left_out(creature) == []


@pytest.mark.parametrize("start", ["Type poison", "Zap\nType poison", "TypePoison", "Typepoison"])
def test_an_affliction_may_repeat_its_title_or_lose_a_space(start):
    text = f"{start} (injury); Save Fortitude DC 15; Track Dexterity; Frequency 1/round"
    creature = make(attacks=["bite plus zap"], abilities=[{"zap": {"text": text}}])
    assert "Dexterity poison" in lines(creature)["bite"]


def test_a_protection_is_read():
    creature = with_text("It has a +2 racial bonus to saving throws against fear effects.")
    (protection,) = repertoire_of(creature).protections
    assert (protection.against, protection.save) == (("fear",), 2)


def test_data_in_the_recipe_outranks_the_words():
    text = "As a standard action, it deals 2d6 cold damage in a 15-foot cone."
    own = {"name": "zap", "effects": [{"damage": "9d6"}]}
    creature = with_text(text, actions=[own])
    assert (lines(creature)["zap"], notes(creature)) == ("9d6 damage", [])
    stopped = make(abilities=[{"zap": {"text": text, "in fights": "left out"}}])
    assert "zap" not in lines(stopped) and left_out(stopped) == ["zap"]


BLOCK = """Duct Creeper CR 5
XP 1,600
CE Medium aberration
Init +3; Senses darkvision 60 ft.; Perception +11
DEFENSE HP 70
EAC 17; KAC 19
Fort +7; Ref +7; Will +6
OFFENSE
Speed 30 ft.
Melee claw +14 (1d6+10 S plus duct rot)
Offensive Abilities rust cloud (10 ft., 3d6 A, DC 16)
STATISTICS
Str +5; Dex +3; Con +2; Int -1; Wis +0; Cha +0
SPECIAL ABILITIES
Rust Cloud (Ex) As a standard action, a creeper can shed rust. Each creature within 5 feet takes \
1d6 acid damage (Fortitude DC 12 half).
Duct Rot Type poison (injury); Save Fortitude DC 13; Track Strength; Frequency 1/round for 6 \
rounds; Cure 1 save
"""
RUST_CLOUD = "all within 10 ft.; 3d6 acid (Fortitude DC 16 half)"


def test_an_import_shows_what_it_read_and_saves_it_as_data():
    (imported,) = importing.read(BLOCK).imported
    creature = reread(imported.creature)
    assert f"'rust cloud' is played as: {RUST_CLOUD}." in imported.guesses
    assert [each.name for each in creature.recipe.actions] == ["rust cloud", "Duct Rot"]
    assert lines(creature)["rust cloud"] == RUST_CLOUD
    assert "Strength poison" in lines(creature)["claw"]
    assert (left_out(creature), notes(creature)) == ([], [])
    assert "ACTIONS" not in str(creature)


def test_an_import_saved_without_actions_plays_the_same():
    creature = importing.read(BLOCK).creatures[0]
    bare = [
        Pick(each.name, {n: v for n, v in each.given.items() if n not in ("in_fights", "follows")})
        for each in creature.recipe.abilities
    ]
    recipe = replace(creature.recipe, actions=(), abilities=tuple(bare))
    older = creature.ruleset.build(recipe, creature.content)
    assert (lines(older), str(older)) == (lines(creature), str(creature))


def test_a_saved_action_follows_its_ability_to_another_cr_and_back():
    creature = importing.read(BLOCK).creatures[0]
    higher = foewright.rescale(creature, 11).creature
    cloud = higher.feature("rust cloud")
    assert cloud.dc > 16
    assert f"{cloud.damage} acid (Fortitude DC {cloud.dc} half)" in lines(higher)["rust cloud"]
    assert lines(foewright.rescale(higher, 5).creature)["rust cloud"] == RUST_CLOUD


PIECES = (
    "As a standard action,|As a swift action|when it dies,|within 30 feet|a 0-foot cone|DC 99|"
    "9999-foot line|99d999 fire damage|Will save|half|stunned|for 999 hours|1/day|99/day|.|"
    "up to 99 creatures within 5 feet|on a hit|allies|burning|regains 5 Hit Points|must make|"
    "pushed 9999 feet|every 99d99 minutes|a range increment of 9999 feet|immune to fire.|"
    "a +99 bonus to attack rolls|spend 99 Resolve Points|as a ranged attack|(|)|Type poison|"
    "as per the fear spell|attempt a trip combat maneuver|gains DR 99/—|99d99 Wisdom drain|"
    "can teleport 30 feet|all other grubs|becomes invisible|regains Hit Points equal to its CR"
)


def test_any_jumble_of_rule_words_builds_and_can_be_saved_as_data():
    pieces = PIECES.split("|")
    rng = Random(1)
    for _ in range(150):
        text = " ".join(rng.choices(pieces, k=rng.randint(2, 7)))
        name = rng.choice(["Rust Cloud", "Claw"])
        pasted = importing.read(f"{BLOCK.partition('Rust Cloud (Ex)')[0]}{name} (Ex) {text}")
        assert lines(reread(pasted.creatures[0])) == lines(pasted.creatures[0])


def test_a_long_word_does_not_make_the_reading_hang():
    assert left_out(with_text(f"On a critical hit with {'a' * 400}!")) == ["zap"]


def test_an_ability_with_no_name_prints_its_text():
    keys = {"name": "It", "cr": 1, "abilities": [{"": {"text": "Hums."}}]}
    assert "Hums." in str(foewright.build({"ruleset": "starfinder", **keys}))
