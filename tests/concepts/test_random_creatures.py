"""What holds of random creatures in every game: they differ, and their words are true."""

import re
from functools import cache
from random import Random

import pytest

import foewright
from foewright import rulesets
from foewright.combat.ratings import rate
from foewright.combat.search import foe_of
from foewright.concepts.catalogues import BODIES, ROLES, THEMES, TRICKS, BodyAttack, ConceptBody
from foewright.core.content import BUILT_IN
from foewright.core.words import normalize
from foewright.files.recipes import creature_from, recipe_data
from foewright.operations.groups.ranks import can_shoot
from foewright.operations.rerolling import generated, rerolled
from foewright.operations.rescaling import rescale
from foewright.rulesets.oed.catalogues import WORDS, WordTable

every_game = pytest.mark.parametrize("game", rulesets.IDS)

#: For a trick that a game has a rule for, a word that the rule prints in one game or another.
PRINTED_AS = {
    "poison": "poison",
    "grab": "grab|grappl",
    "constrict": "constrict|grappled",
    "swallow": "swallow|restrained",
    "rend": "rend|hits by 4",
    "knockdown": "knockdown|prone",
    "blood drain": "blood drain|losing blood",
    "paralysis": "paraly",
    "charge": "charge",
    "pounce": "pounce",
    "trample": "trampl",
    "ambush": "ambush|stealth",
    "web": "web",
    "fear": "fear|fright",
    "stench": "stench",
    "pack tactics": "pack tactics",
    "camouflage": "camouflage|stealth",
    "regeneration": "regenerat|fast healing",
    "spikes": "spine|spike",
    "explosion": "explo|when it falls",
    "displacement": "displace",
    "incorporeal": "incorporeal|phas",
    "breath weapon": "breath",
    "resistance": "resist|50% damage",
    "vulnerability": "vulnerab|150% damage",
    "light sensitivity": "light",
}
ENERGY_WORDS = {"fire": "fire|heat", "electricity": "electric|lightning", "sonic": "sonic|thunder"}


@cache
def hundred(game):
    return list(generated(rulesets.ruleset(game), {}, Random(0), count=100))


@cache
def monsters(game):
    """Four of each theme, two weak and two mighty."""
    return [
        foewright.generate(game, seed=f"{theme.name}{n}", theme=theme.name, ratings=ratings)
        for theme in THEMES.built_in
        for n, ratings in enumerate(("1-2", "2-3", "9-12", "12-15"))
    ]


def rules_text(creature):
    """Its stat block without its name or any of its notes."""
    notes = (creature.recipe.description, creature.recipe.tactics, creature.recipe.loot)
    text = str(creature)
    for words in (*notes, creature.name):
        text = text.replace(words, "")
    return text.lower()


def is_backed(trick, creature):
    rules = rules_text(creature)
    if trick.means == "extra damage":
        return re.search(ENERGY_WORDS.get(trick.tags[0], trick.tags[0]), rules)
    names = (trick.name, *(each.condition.name for each in trick.on_hit if each.condition))
    return any(each in rules for each in names) or (
        trick.means and re.search(PRINTED_AS[trick.means], rules)
    )


@every_game
def test_a_hundred_differ_in_description_and_in_tactics(game):
    def different(key):
        return len({getattr(each.recipe, key).replace(each.name, "") for each in hundred(game)})

    assert different("description") >= 90
    assert different("tactics") >= 70


@every_game
def test_none_has_a_warning_and_nearly_all_are_played_whole(game):
    creatures = hundred(game) + monsters(game)
    assert [f for each in creatures for f in each.findings if f.level == "warning"] == []
    assert sum(not foe_of(each, BUILT_IN).unmodelled for each in hundred(game)) >= 95


@every_game
def test_no_damage_can_fall_below_one(game):
    for creature in monsters(game) + hundred(game):
        for action in creature.all_actions():
            for dice in filter(None, (each.damage for each in action.effects)):
                least = sum(pool.count for pool in dice.pools) + dice.bonus
                assert least >= 1, (creature, action.name)


@every_game
def test_each_claim_in_a_description_is_backed_by_the_build(game):
    tells = [(e, e.tell.removeprefix("It ").split("{attack}")) for e in TRICKS.built_in if e.tell]
    claims = 0
    for creature in hundred(game) + monsters(game):
        words = f"{creature.recipe.description} {creature.recipe.tactics}"
        for trick in (each for each, parts in tells if all(part in words for part in parts)):
            claims += 1
            assert is_backed(trick, creature), (trick.name, str(creature))
    assert claims > 100


@every_game
def test_a_themes_word_in_a_name_is_backed_by_the_build(game):
    named = 0
    for creature in monsters(game):
        theme = THEMES.built_in[creature.recipe.tags[0]]
        if {*creature.name.split()} & {*theme.epithets}:
            named += 1
            marks = (TRICKS.built_in[name] for name in (*theme.marks, theme.breath))
            assert any(is_backed(each, creature) for each in marks), str(creature)
    assert named > 50


@every_game
def test_the_priorities_are_those_of_the_tactics_in_the_same_order(game):
    with_priorities = [each for each in monsters(game) if each.recipe.priorities]
    assert len(with_priorities) > 30
    for creature in with_priorities:
        actions = {normalize(each.name) for each in creature.all_actions()}
        rest = creature.recipe.tactics.lower()
        for priority in creature.recipe.priorities:
            assert normalize(priority.use) in actions
            rest = rest[rest.index(priority.use.partition(" (")[0].lower()) :]


def test_the_simulator_uses_an_opening_in_every_fight():
    leader = foewright.generate("unbound", seed=1, words="wild wolf leader", level=3)
    assert re.search(r"(Opens|Leads) with [^.]*Rally", leader.recipe.tactics)
    foes = [{"creature": recipe_data(leader), "count": 2}]
    encounter = {"ruleset": "unbound", "party": [{"level": 1, "count": 2}], "foes": foes}
    wolves = foewright.simulate(encounter, 50, seed=1).data["combatants"][-1]
    assert (
        next(each for each in wolves["actions"] if each["name"] == "rally")["uses"] > 0.45
    )  # one of the two


@every_game
def test_the_mighty_have_more_tricks(game):
    def tricks(creatures):
        return sum(len(each.recipe.actions) for each in creatures)

    weak = [each for each in monsters(game) if each.rank < 4]
    assert tricks(each for each in monsters(game) if each not in weak) > 1.5 * tricks(weak)


@every_game
def test_a_reroll_that_keeps_the_actions_has_no_priority_for_any_other(game):
    for seed, creature in enumerate(monsters(game)[:8]):
        foe_of(rerolled(creature, ["actions"], Random(seed)), BUILT_IN)  # raises if it has one


@every_game
def test_renaming_an_action_warns_of_its_priority_and_the_fight_plays_on(game):
    leader = foewright.generate(game, seed=1, words="wild wolf leader", ratings="3")
    data = recipe_data(leader)
    next(each for each in data["actions"] if each["name"] == "rally")["name"] = "rally them"
    edited = creature_from(data)
    assert [each[::2] for each in edited.findings if "'rally'" in each.message] == [
        ("warning", "priorities")
    ]
    kept = [each.use for each in foe_of(edited, BUILT_IN).priorities]
    assert kept == [each.use for each in foe_of(leader, BUILT_IN).priorities if each.use != "rally"]


@pytest.mark.parametrize("body", [e.name for e in BODIES.built_in if "swim" in e.speeds])
def test_an_unbound_swimmer_swims_at_any_size(body):
    for seed, size in enumerate(("small", "huge", "gargantuan")):
        assert foewright.generate("unbound", seed=seed, body=body, size=size)["swim"] >= 3


def test_every_adnd_monster_has_its_ecology_and_something_special():
    for monster in hundred("adnd2e"):
        assert monster.recipe.treasure and monster.recipe.appearing
    assert sum(bool(each.special_attacks) for each in hundred("adnd2e")) >= 85


def test_starfinder_has_written_abilities_about_as_often_as_published_blocks():
    """Two or more are on 42% of those, and a sample of 100 is noisy."""
    written = [sum("text" in p.given for p in e.recipe.abilities) for e in hundred("starfinder")]
    assert 27 <= sum(count >= 2 for count in written) <= 62


@every_game
def test_a_persons_hook_is_kept_from_the_players(game):
    person = foewright.generate(game, seed=1, body="soldier")
    assert "Hook: " in str(person)
    assert "Hook: " not in str(person.for_players(BUILT_IN))


def test_no_oed_personality_contradicts_itself():
    content = BUILT_IN.adding(
        WORDS,
        [
            WordTable(name="virtues", rows=("humble",)),
            WordTable(name="flaws", rows=("vain", "shy")),
        ],
    )
    for npc in generated(rulesets.ruleset("oed"), {}, Random(0), content, count=20):
        assert npc.recipe.personality.startswith("humble but shy")


def test_every_trick_is_in_some_table():
    named = {
        name
        for catalogue in (BODIES, THEMES, ROLES)
        for entry in catalogue.built_in
        for key in ("tricks", "always", "marks", "greater", "breath", "ward", "weakness")
        for value in [getattr(entry, key, None) or ()]
        for name in ([value] if isinstance(value, str) else value)
    }
    assert {each.name for each in TRICKS.built_in} == named


@every_game
@pytest.mark.parametrize("words", ["wolf shooter", "soldier shooter", "archer shooter"])
def test_a_shooter_can_shoot(game, words):
    for seed in range(8):
        shooter = foewright.generate(game, seed=seed, words=words, ratings="1-6")
        assert can_shoot(shooter), str(shooter)
        assert [each for each in shooter.findings if each.level == "warning"] == []


@pytest.mark.parametrize(
    ("game", "class_", "frost", "fire"),
    [
        ("adnd2e", "mage", "cone of cold", "burning hands"),
        ("oed", "wizard", "ice storm", "fireball"),
        ("starfinder", "technomancer", "heat leech", "explosive blast"),
    ],
)
def test_a_caster_with_a_class_favors_the_spells_of_its_theme(game, class_, frost, fire):
    ratings = {"frost": "13", "fire": "7"}
    for theme, spell in (("frost", frost), ("fire", fire)):
        for seed in range(4):
            options = {"class": class_, "theme": theme, "ratings": ratings[theme]}
            caster = foewright.generate(game, seed=seed, **options)
            assert any(spell in each.name.lower() for each in caster.all_actions()), str(caster)


@every_game
def test_a_tricks_dice_follow_the_rating_there_and_back(game):
    def blizzard(creature):
        (action,) = (each for each in creature.all_actions() if each.name == "blizzard")
        return action.effects[0].damage.mean

    wolf = foewright.generate(game, seed=3, words="frost wolf leader", ratings="8")
    high = rescale(wolf, 16, Random(0)).creature
    low = rescale(creature_from(recipe_data(high)), 2, Random(0)).creature
    assert blizzard(low) < blizzard(wolf) < blizzard(high)
    assert rescale(low, 8, Random(0)).creature.recipe == wolf.recipe


def test_dice_edited_after_rescaling_count_as_written_for_that_rating():
    """From 7 Hit Dice to 21, dice grow by (21 + 7) / (7 + 7)."""
    howl = {"name": "howl", "effects": [{"damage": "2d6"}]}
    wolf = creature_from({"ruleset": "oed", "name": "Wolf", "hit_dice": 3, "actions": [howl]})
    data = recipe_data(rescale(wolf, 7, Random(0)).creature)
    data["actions"][0]["effects"][0]["damage"] = "4d6"
    (action,) = rescale(creature_from(data), 21, Random(0)).creature.recipe.actions
    assert str(action.effects[0].damage) == "8d6"


@pytest.mark.parametrize(("game", "left_out"), [("adnd2e", "blizzard"), ("oed", "unread text")])
def test_tricks_that_an_import_cannot_read_are_listed_as_left_out(game, left_out):
    wolf = foewright.generate(game, seed=3, words="frost wolf leader", ratings="8")
    (back,) = foewright.read(str(wolf)).creatures
    assert left_out in foe_of(back, BUILT_IN).unmodelled


def test_an_oed_singer_of_few_hit_dice_prints_a_higher_ehd():
    siren = foewright.generate("oed", seed=1, words="wild harpy luring song", hit_dice=2)
    assert siren.recipe.ehd > 2 and siren["xp"] == 100 * siren.recipe.ehd


def test_a_mighty_adnd_skeleton_is_turned_by_its_hit_dice():
    """The table turns undead of 9 Hit Dice as a vampire."""
    skeleton = foewright.generate("adnd2e", seed=1, words="skeleton", hit_dice=9)
    assert skeleton.recipe.turned_as == "vampire"


@pytest.mark.parametrize("game", ["oed", "adnd2e", "semiautomagic", "unbound"])
def test_most_play_near_their_rating(game):
    creatures = [foewright.generate(game, seed=n, theme="fire", ratings="2-6") for n in range(10)]
    rated = rate(creatures, 100, threads=1)
    gaps = [each.rating.measured - (each.printed or each.creature.rank) for each in rated]
    assert sum(abs(gap) < 1.5 for gap in gaps) >= 8


@every_game
def test_tactics_name_only_what_the_block_prints(game):
    people = [
        foewright.generate(game, seed=n, body=body, ratings="1-14")
        for n in range(12)
        for body in ("soldier", "thief", "mage", "priest")
    ]
    for creature in hundred(game) + people:
        for priority in creature.recipe.priorities:
            # A wand of Fireball is printed as `wand (Fireball, 12 charges)`.
            for part in priority.use.partition(" (")[0].lower().split(" of "):
                assert part in rules_text(creature), str(creature)


@every_game
@pytest.mark.parametrize("body", ["zombie", "ooze", "golem", "beetle", "toadstool"])
def test_what_has_no_mind_makes_no_plan_and_keeps_no_lair(game, body):
    of_a_mind = r"\b(Saves|Keeps \w+ for|Offers|Surrenders|Yields|Flees|parley|cornered|lair)\b"
    for creature in generated(rulesets.ruleset(game), {"words": body}, Random(0), count=8):
        assert not re.search(of_a_mind, f"{creature.recipe.tactics} {creature.recipe.loot}")


@every_game
def test_thirty_in_a_batch_do_not_look_alike(game):
    first_sentences = [each.recipe.description.partition(". ")[0] for each in hundred(game)[:30]]
    assert len({each[-20:] for each in first_sentences}) >= 28


@every_game
def test_what_is_huge_has_a_lair_with_room_for_it(game):
    options = {"words": "gargantuan worm", "habitat": "caves"}
    for worm in generated(rulesets.ruleset(game), options, Random(0), count=4):
        assert re.search("cavern|underground lake", worm.recipe.loot)


def test_only_living_flesh_has_sores_or_a_pulse():
    def looks(words):
        rolled = generated(rulesets.ruleset("unbound"), {"words": words}, Random(0), count=7)
        return " ".join(each.recipe.description for each in rolled)

    assert "sores" in looks("plague wolf") and "sores" not in looks("plague skeleton")
    assert "pulse" in looks("blood wolf") and "pulse" not in looks("blood wight")


def test_no_role_leaves_just_when_a_last_resort_begins():
    endings = [line for role in ROLES.built_in for line in (*role.retreats, *role.escapes)]
    assert [line for line in endings if "half health" in line] == []


def test_what_has_no_melee_attack_never_charges():
    bow = BodyAttack(name="bow", range=60)
    turret = ConceptBody(name="turret", attacks=(bow,), tricks=("charge", "pounce", "riposte"))
    content = BUILT_IN.adding(BODIES, [turret])
    options = {"words": "wild turret bruiser", "ratings": "7"}
    for each in generated(rulesets.ruleset("unbound"), options, Random(0), content, count=5):
        assert not re.search("Charge|Pounce|Riposte", each.recipe.tactics)
