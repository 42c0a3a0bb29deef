"""What a block names or words without an action: class options, rules and weapon properties."""

import pytest

import foewright
from foewright.core.errors import InputError
from foewright.files.homebrew import load_homebrew
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.catalogues.abilities import FightData
from foewright.rulesets.starfinder.combat.actions import repertoire_of
from tests.rulesets.starfinder.combat.samples import alien, bout, hero, lost
from tests.rulesets.starfinder.samples import make


def worded(text, line="defensive"):
    return {"zap": {"text": text, "line": line}}


def named(creature):
    return {each.name: each for each in creature.all_actions()}


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("It can charge without taking the usual penalties.", {"ferocious charge": 1}),
        ("It can make a full attack at the end of a charge.", {"pounce": 1}),
        ("Twice per day, a grub can reroll a Fortitude saving throw.", {"fortitude rerolls": 2}),
        ("It has a +3 racial bonus to KAC against combat maneuvers.", {"maneuver ac": 3}),
        ("A grub is permanently staggered.", {"always staggered": 1}),
        ("Once a day, one brought to 0 Hit Points can fight on for 1 more round.", {"ferocity": 1}),
    ],
)
def test_a_sentence_switches_on_a_rule(text, rules):
    repertoire = repertoire_of(make(abilities=[worded(text)]))
    assert (repertoire.rules, repertoire.unmodelled) == (rules, [])


@pytest.mark.parametrize(
    "text",
    [
        "While it is enraged, it can charge without taking the usual penalties.",
        "It has a +3 racial bonus to KAC against disarm combat maneuvers.",
        "It ignores difficult terrain and can't be grappled.",
        "In zero gravity, it can fling a foe as a standard action (Reflex DC 15 negates).",
        "It can sense invisible creatures within 30 feet.",
        "While underwater, it gains a +2 bonus to attack rolls.",
    ],
)
def test_a_rule_with_more_to_it_stays_listed(text):
    repertoire = repertoire_of(make(abilities=[worded(text)]))
    assert (repertoire.rules, repertoire.unmodelled) == ({}, ["zap"])


@pytest.mark.parametrize(
    "text",
    [
        "In zero gravity, it rights itself as a swift action.",
        "Its tusks ignore half of an object's hardness.",
        "It ignores difficult terrain.",
    ],
)
def test_a_rule_for_another_setting_is_not_listed(text):
    assert repertoire_of(make(abilities=[worded(text)])).unmodelled == []


def test_an_import_keeps_a_rule_that_was_read():
    text = "Once per day, it can reroll a failed Will saving throw with a +4 luck bonus."
    block = foewright.export(make(abilities=[worded(text)]), "text").data
    imported = foewright.read(block, "starfinder").creatures[0]
    assert repertoire_of(imported).rules == {"will rerolls": 1, "reroll bonus": 4}


def test_a_misspelled_fight_rule_is_an_error():
    with pytest.raises(InputError, match="ferocity"):
        make(abilities=[{"zap": {"text": "It rages.", "fight_rules": "ferosity"}}])


def test_a_failed_save_is_rolled_again_once():
    jinx = {"name": "jinx", "effects": [{"save": "will", "dc": 30, "damage": 3}]}
    foe = alien(worded("Once per day, it can reroll a Will saving throw."))
    fight = bout(hero(actions=[jinx]), foe)
    fight.use("Hero", "jinx", "Alien", save=[1, 20])
    assert lost(fight, "Alien") == 0
    fight.use("Hero", "jinx", "Alien", save=[1])
    assert lost(fight, "Alien") == 3


@pytest.mark.parametrize(("d20", "conditions"), [(5, []), (6, ["grappled"])])
def test_a_bonus_against_maneuvers_raises_the_margin(d20, conditions):
    """KAC 26 + 4 + 2 takes a 6 at +26."""
    hold = [{"attack": "melee", "bonus": 26}, {"margin": 4, "condition": "grappled"}]
    foe = alien(worded("It has a +2 bonus to AC against combat maneuvers."))
    fight = bout(hero(actions=[{"name": "hold", "effects": hold}]), foe)
    fight.use("Hero", "hold", "Alien", attack=d20)
    assert fight.conditions("Alien") == conditions


@pytest.mark.parametrize(("d20", "is_pinned"), [(15, True), (16, False)])
def test_a_pin_is_escaped_at_10_plus_the_holders_kac(d20, is_pinned):
    """Level 4 and initiative +6 give +10, and +6 when pinned, against DC 22."""
    fight = bout(hero(init=6), alien("grab", fixed={"kac": 12}))
    fight.use("Alien", "bite", "Hero", attack=18, damage=1)
    fight.turn("Hero", chance=d20)
    assert ("pinned" in fight.conditions("Hero")) == is_pinned
    assert "grappled" in fight.conditions("Hero")


def test_a_class_option_is_played_from_its_name_alone():
    phrases = ["peer into the future 1/day", "envoy improvisations (get 'em, tall tale)"]
    creature = make(other_abilities=phrases)
    repertoire = repertoire_of(creature)
    assert (repertoire.initiative, repertoire.unmodelled) == (4, ["tall tale"])
    assert "get 'em" in named(creature)


def test_weapon_properties_in_a_bracket():
    attacks = [
        {"name": "cudgel", "damage": "1d6+8", "effect": "{damage}; analog, archaic"},
        {"name": "chiller", "damage": "1d4", "type": [], "effect": "{damage} nonlethal C"},
    ]
    creature = make(attacks=attacks)
    cudgel, chiller = (named(creature)[each["name"]].effects[0] for each in attacks)
    assert str(cudgel.damage) == "1d6+3"
    assert chiller.against == "EAC"
    assert {"cold", "nonlethal"} <= set(chiller.tags)
    assert repertoire_of(creature).unmodelled == []


def test_a_pasted_frightful_presence_is_no_plain_aura():
    block = foewright.export(make(abilities=["frightful presence"]), "text").data
    assert "frightful presence" in named(foewright.read(block, "starfinder").creatures[0])


@pytest.mark.parametrize(("chassis", "hp", "flies"), [("combat", 40, False), ("hover", 35, True)])
def test_a_drone_fights_as_its_chassis(chassis, hp, flies):
    """At CR 3 the combatant array has 40 HP, and the expert array 35."""
    recipe = {"ruleset": "starfinder", "name": "Tech", "cr": 5, "class": "mechanic"}
    drone = named(foewright.build(recipe | {"drone": chassis}))["drone"].effects[0].summon
    assert (drone["hp"], drone["flies"]) == (hp, flies)


def test_a_mistake_in_a_homebrew_action_is_found_with_its_line(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "ruleset: starfinder\nabilities:\n  - name: zap\n    actions:\n"
        '      - target: {area: cone, range: "{reach}"}\n'
        "        effects: [{damage: 2d6, save: relfex}]\n"
    )
    (problem,) = load_homebrew([path]).problems
    assert problem.line == 6
    assert "reflex" in problem.message


def test_built_in_fight_data_passes_the_same_check():
    entries = [each for catalogue in RULESET.catalogues for each in catalogue.built_in]
    assert [m for each in entries if isinstance(each, FightData) for m in each.mistakes()] == []
