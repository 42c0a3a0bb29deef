import pytest

from foewright.core.combat.wording import action_line
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.shapes import load
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS, CLASSES, ClassOption
from foewright.rulesets.starfinder.catalogues.powers import POWERS, Power
from foewright.rulesets.starfinder.catalogues.spells import SPELLS
from foewright.rulesets.starfinder.combat.actions import repertoire_of
from tests.engine.samples import Bout
from tests.rulesets.starfinder.samples import line, make
from tests.rulesets.starfinder.test_generate import rolled

TARGET = {"name": "Target", "cr": 5, "hp": 500, "eac": 20, "kac": 20, "attack": 30, "damage": 30}


def classed(cr, class_, **keys):
    return make(cr, **{"class": class_}, **keys)


def action(creature, name):
    return next(each for each in repertoire_of(creature).actions if each.name.startswith(name))


def against_target(class_, level, **numbers):
    hero = {"name": "Hero", "class": class_, "level": level, **numbers}
    friend = {"name": "Friend", "class": "soldier", "level": 1, "hp": 100, "stamina": 100}
    return Bout("starfinder", [hero, friend | {"attack": 0, "damage": 10}], [TARGET])


def test_every_option_has_its_line_and_is_played_or_says_that_it_is_not():
    for option in CLASS_OPTIONS.built_in:
        assert option.summary, option.name
        has_power = option.name in POWERS.built_in
        assert has_power != bool(option.in_fights or option.changes_numbers), option.name


@pytest.mark.parametrize("cr", [1, 20])
def test_every_power_is_played_for_its_class(cr):
    owners = {pick.name: each.name for each in CLASSES.built_in for pick in each.abilities}
    for power in POWERS.built_in:
        if option := CLASS_OPTIONS.built_in.get(power.name):
            creature = classed(cr, option.class_, picks=[power.name])
        else:
            assert power.name in ABILITIES.built_in
            creature = classed(cr, owners.get(power.name), abilities=[power.name])
        repertoire = repertoire_of(creature)
        assert power.name not in repertoire.unmodelled
        assert not any("{" in action_line(each) for each in repertoire.actions)


def test_an_option_that_allows_a_save_prints_its_dc():
    breaker = classed(9, "mystic", specialty="mindbreaker")
    assert line(breaker, "Offensive Abilities") == (
        "backlash, mental anguish (DC 18), sow doubt (DC 18)"
    )
    for option in CLASS_OPTIONS.built_in:
        power = POWERS.built_in.get(option.name)
        if power and "'save': '" in repr((power.actions, power.attacks)):
            assert option.has_dc or option.name == "soul furnace", option.name


@pytest.mark.parametrize(
    ("cr", "class_", "keys", "name", "words"),
    [
        (9, "solarian", {}, "supernova", "all within 15 ft.; 10d6 fire (Reflex DC 16 half)"),
        (9, "solarian", {}, "black hole", "within 30 ft.; pulled 20 ft. (Fortitude DC 16 negates)"),
        (6, "mystic", {"specialty": "healer"}, "healing channel", "within 30 ft.; heals 6d8"),
        (8, "mystic", {"specialty": "mindbreaker"}, "sow doubt", "for 4 rounds (Will DC 18"),
        (4, "mechanic", {"picks": ["energy shield"]}, "energy shield", "9 temporary HP"),
        (5, "envoy", {"picks": ["inspiring boost"]}, "inspiring boost", "restores 15"),
        (15, "mystic", {"specialty": "star shaman"}, "meteor shower", "12d6"),
        (15, "mystic", {"specialty": "mindbreaker"}, "mindkiller", "3d6"),
        (18, "mystic", {"specialty": "mindbreaker"}, "explode head", "18d6"),
        (13, "solarian", {"picks": ["starquake"]}, "starquake", "3d8 bludgeoning"),
        (15, "envoy", {"picks": ["inspiring boost"]}, "inspiring boost", "restores 54"),
        (5, None, {"templates": "nihili"}, "decompression gaze", "1d4+3 bludgeoning"),
        (13, None, {"templates": "nihili"}, "decompression gaze", "3d8+11 bludgeoning"),
        (3, None, {"templates": "cybernetic zombie"}, "self-destruct", "1d6+3 electricity"),
    ],
)  # fmt: skip
def test_a_powers_numbers(cr, class_, keys, name, words):
    assert words in action_line(action(classed(cr, class_, **keys), name))


@pytest.mark.parametrize(
    ("cr", "class_", "keys", "name", "attacks", "penalty"),
    [
        (8, "operative", {}, "triple attack", 3, -4),
        (13, "operative", {}, "quad attack", 4, -4),
        (7, "solarian", {}, "full attack (solar", 2, -3),
        (13, "solarian", {}, "onslaught (solar", 3, -5),
        (11, "soldier", {"specialty": ["guard", "blitz"], "picks": []}, "onslaught", 3, -6),
        (5, "soldier", {"specialty": "blitz"}, "charge attack", 1, 0),
        (13, "evolutionist", {}, "triple strike", 3, -5),
    ],
)
def test_ways_of_attacking(cr, class_, keys, name, attacks, penalty):
    creature = classed(cr, class_, **keys)
    attack = action(creature, name).effects[0]
    assert (attack.times, attack.bonus) == (attacks, creature.strikes[0].bonus + penalty)


def test_a_gear_boost_changes_only_its_own_weapons():
    soldier = classed(8, "soldier", attacks=["laser rifle", "longsword"], picks=["laser accuracy"])
    bonuses = [action(soldier, each.name).effects[0].bonus - each.bonus for each in soldier.strikes]
    assert bonuses == [1, 0]


@pytest.mark.parametrize(
    ("check", "d20", "lost", "conditions"),
    [(8, 8, 10 + 12, ["tricked", "flat-footed"]), (7, 10, 10, []), (7, 8, 0, [])],
)
def test_a_trick_attack(check, d20, lost, conditions):
    """At level 5 its skill is +17, and the DC is 25. A success is worth 2 points of AC."""
    bout = against_target("operative", 5, attack=10, damage="1d10")
    bout.use("Hero", "debilitating trick", "Target", chance=check, attack=d20, damage=[10, 12])
    assert (500 - bout["Target"].hp, bout.conditions("Target")) == (lost, conditions)


def test_get_em_helps_an_ally_to_hit():
    for level, d20 in ((1, 19), (6, 18)):
        bout = against_target("envoy", level)
        bout.use("Hero", "get 'em", "Target")
        bout.use("Friend", "attack", "Target", attack=d20 - 1)
        assert bout["Target"].hp == 500
        bout.use("Friend", "attack", "Target", attack=d20)
        assert bout["Target"].hp == 490


def test_an_inspiring_boost_works_once_on_each_ally():
    bout = against_target("envoy", 2)
    bout.use("Target", "attack", "Friend", attack=10)
    for _ in range(2):
        bout.use("Hero", "inspiring boost", "Friend")
        assert bout["Friend"].stamina == 100 - 30 + 2 * 2 + 4


def test_a_solarian_is_fully_attuned_on_its_third_turn_and_a_supernova_ends_that():
    bout = against_target("solarian", 1)
    for expected in ("attuned", "attuned 2", "fully attuned", "fully attuned"):
        bout.turn("Hero")
        bout.next_round()
        assert bout.conditions("Hero") == [expected]
    bout.use("Hero", "supernova", "Target", save=1, damage=9)
    assert (bout["Target"].hp, bout.conditions("Hero")) == (491, [])


def test_a_quick_cure_is_kept_until_it_is_needed():
    for hp, is_used in ((100, False), (20, True)):
        bout = against_target("solarian", 8, hp=101, stamina=0, features=["glow of life"])
        bout["Hero"].hp = hp
        bout.turn("Hero", plays=True)
        assert bout["Hero"].hp == hp + (3 * 8 if is_used else 0)


def test_harmful_spells_and_the_spell_cache():
    keys = {"spells": ["explosive blast"], "picks": ["harmful spells"]}
    caster = classed(8, "technomancer", **keys)
    assert str(action(caster, "explosive blast").effects[0].damage) == "9d6+4"
    slots = {each.name: each.most for each in repertoire_of(caster).resources}
    assert slots["3rd-level spells"] == 3 + 1


def test_a_hack_that_costs_resolve_is_another_way_to_cast():
    caster = classed(8, "technomancer", spells=["explosive blast"], picks=["widened spell"])
    plain, wide = (action(caster, f"explosive blast{way}") for way in ("", ", widened"))
    assert (plain.target.radius, wide.target.radius) == (20, 40)
    assert wide.costs == {**plain.costs, "Resolve Points": 2}


def test_a_drone_joins_its_mechanic():
    recipe = {"ruleset": "starfinder", "name": "Fixer", "cr": 5, "class": "mechanic"}
    foes = [{"creature": recipe | {"specialty": "drone"}}]
    bout = Bout("starfinder", [{"class": "soldier", "level": 5}], foes)
    bout.turn("Fixer")
    drone = bout.battle.fighters[-1]
    assert (drone.listed, drone.hp, drone.eac) == (True, 35, 14)  # the expert array at CR 3


def test_a_specialty_whose_powers_are_not_listed_says_so():
    mystic = classed(4, "mystic", specialty="accord")
    assert "accord's connection powers" in repertoire_of(mystic).unmodelled
    assert any("without its connection powers" in each.message for each in mystic.findings)


def test_nearly_all_random_classed_creatures_are_played_whole():
    names = [each.name for each in BUILT_IN[CLASSES]]
    whole = 0
    for seed in range(130):
        creature = rolled(seed, **{"class": names[seed % len(names)]})
        whole += not repertoire_of(creature).unmodelled
    assert whole >= 0.95 * 130


def test_the_generator_knows_which_spells_are_played_in_part():
    for spell in SPELLS.built_in:
        castings = map(spell.casting, spell.levels())
        lacks = any(each.unmodelled or (each.for_fights and not each.actions) for each in castings)
        assert spell.in_part == lacks, spell.name


def test_a_homebrew_power_changes_attacks_and_a_mistake_names_it():
    def repertoire(bonus):
        option = load(ClassOption, {"name": "steady", "class": "soldier", "kind": "gear boost"})
        changes = [{"with": "ranged", "bonus": bonus}, {"from": 9, "bonus": 10}]
        power = load(Power, {"name": "steady", "attacks": changes})
        content = BUILT_IN.adding(CLASS_OPTIONS, [option]).adding(POWERS, [power])
        recipe = {
            "name": "Ace",
            "cr": 8,
            "class": "soldier",
            "picks": ["steady"],
            "focus": "ranged",
        }
        return repertoire_of(RULESET.build(load(RULESET.recipe_type, recipe, content), content))

    assert repertoire("{quarter_cr}").actions[0].effects[0].bonus == 19 + 2
    with pytest.raises(InputError, match=r"steady.*quater"):
        repertoire("{quater}")
