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
        ("All ranged attacks against it suffer a 50% miss chance.", {"shot concealment": 50}),
        (
            "It has a +4 bonus to KAC against bull rush and trip combat maneuvers.",
            {"maneuver ac": 2},
        ),
        ("It can reroll an attack roll or saving throw twice per day.", {"second rolls": 2}),
        ("It is naturally invisible, even when attacking.", {"concealment": 50}),
        ("Its attacks count as magic for the purpose of overcoming DR.", {"magic weapons": 1}),
        ("It has a +4 bonus to AC against attacks of opportunity.", {"moving ac": 4}),
        (
            "It can spend 1 Resolve Point to gain +3 on an attack roll or saving throw.",
            {"resolve bonus": 3},
        ),
        (
            "When a grub fails an attack roll or a saving throw, it can spend 1 Resolve Point to "
            "reroll it.",
            {"resolve rolls": 1},
        ),
        (
            "While within 30 feet of another grub, it gains a +2 bonus to initiative checks. "
            "If one grub is aware of a threat, all are.",
            {"initiative": 2},
        ),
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
        "It ignores difficult terrain and can't be grappled by smaller creatures.",
        "It has a +2 racial bonus to Reflex saving throws.",
        "It has a +4 racial bonus to sunder combat maneuvers.",
        "Melee attacks against it have a 20% miss chance.",
        "In sunlight, it is sickened.",
        "It drags a foe behind it. This movement doesn't provoke attacks of opportunity.",
        "For effects targeting creatures by type, it counts as both a fey and a humanoid.",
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
        "In areas of darkness, it gains the sickened condition.",
        "It can mimic any voice. While it is at half its Hit Points, it can't use this ability.",
        "It sheds light. Magical darkness decreases this light only if it is of a higher level.",
        "Its slams ignore the hardness of structures.",
        "It can speak with anyone, as per the tongues spell.",
        "A humanoid that it kills rises as a husk after 1d4 days.",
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


@pytest.mark.parametrize(("d20", "is_hit"), [(1, False), (2, False), (3, True)])
def test_a_resolve_point_is_spent_only_on_a_miss_that_it_mends(d20, is_hit):
    """At +10 it needs a 5 against KAC 15."""
    foe = alien(worded("It can spend 1 Resolve Point to gain +2 on an attack roll or save."))
    fight = bout(hero(), foe)
    pool = fight.battle.resources[fight["Alien"].first_resource]
    before = pool.left
    fight.use("Alien", "bite", "Hero", attack=d20, damage=4)
    assert (lost(fight), before - pool.left) == ((4, 1) if is_hit else (0, 0))


@pytest.mark.parametrize(("feet", "taken"), [(5, 3), (60, 0)])
def test_a_miss_chance_against_shots_leaves_blows_alone(feet, taken):
    foe = alien(worded("Ranged attacks against it have a 50% miss chance."))
    fight = bout(hero(attack=30, range=feet), foe, opportunity=False)
    fight.use("Hero", "attack", "Alien", attack=10, damage=3, chance=1)
    assert lost(fight, "Alien") == taken


def test_ability_damage_is_a_step_for_two_points_and_six_steps_are_too_many():
    """2d6 is 7 points on average, which is taken as 4 steps."""
    foe = alien(attacks=[{"name": "bite", "damage": "1d6", "plus": "2d6 Strength damage"}])
    fight = bout(hero(), foe)
    fight.use("Alien", "bite", "Hero", attack=15, damage=1)
    assert fight.conditions("Hero") == ["Strength damage"]
    fight.use("Alien", "bite", "Hero", attack=15, damage=1)
    assert "unconscious" in fight.conditions("Hero")


@pytest.mark.parametrize(("d20", "conditions"), [(8, []), (9, ["prone"])])
def test_improved_combat_maneuver_takes_4_off_kac_plus_8(d20, conditions):
    """KAC 15 + 8 takes a 9 at +10 and +4."""
    fight = bout(hero(), alien(feats=["Improved Combat Maneuver (trip)"]))
    fight.use("Alien", "trip", "Hero", attack=d20)
    assert fight.conditions("Hero") == conditions


def test_a_maneuver_that_is_not_played_is_listed():
    creature = make(feats=["Improved Combat Maneuver (disarm)"])
    assert repertoire_of(creature).unmodelled == ["Improved Combat Maneuver"]


def test_a_class_option_is_played_from_its_name_alone():
    phrases = ["peer into the future 1/day", "envoy improvisations (get 'em, tall tale)"]
    creature = make(other_abilities=phrases)
    repertoire = repertoire_of(creature)
    assert (repertoire.initiative, repertoire.unmodelled) == (4, ["tall tale"])
    assert "get 'em" in named(creature)


def test_a_named_option_has_the_dc_in_its_brackets():
    creature = make(offensive_abilities=["stellar revelations (flare [DC 21], tall tale)"])
    assert named(creature)["flare"].effects[0].dc == 21
    assert repertoire_of(creature).unmodelled == ["tall tale"]


def test_a_rule_that_is_only_named_has_the_numbers_of_its_cr_unless_it_prints_others():
    """At CR 6 a healing channel is 6d8."""
    creature = make(6, other_abilities=["healing channel"])
    assert str(named(creature)["healing channel (self)"].effects[0].heal) == "6d8"
    assert repertoire_of(creature).unmodelled == []
    for phrase in ("healing channel (1d4, undead only)", "breath weapon"):
        assert repertoire_of(make(6, other_abilities=[phrase])).unmodelled == [phrase]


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


def test_a_smaller_penalty_is_for_melee_full_attacks_alone():
    text = (
        "When making a full attack with melee weapons, it takes a -2 penalty instead of -4. "
        "It can make up to three melee attacks instead of two during a full attack. "
        "If it does so, it takes a -5 penalty to these attacks."
    )
    spit = {"name": "spit", "kind": "ranged", "damage": "1d4"}
    actions = named(make(abilities=[worded(text, "offensive")], attacks=["bite", spit]))
    bonuses = {name: each.effects[0].bonus for name, each in actions.items()}
    assert bonuses["full attack (bite)"] == bonuses["bite"] - 2
    assert bonuses["triple full attack (bite)"] == bonuses["bite"] - 5
    assert bonuses["full attack (spit)"] == bonuses["spit"] - 4


@pytest.mark.parametrize(("d20", "damage", "conditions"), [(12, 0, []), (13, 4, ["prone"])])
def test_a_maneuver_that_succeeds_deals_an_attacks_damage(d20, damage, conditions):
    """KAC 15 + 8 takes a 13 at +10."""
    text = (
        "As a standard action, it can attempt a combat maneuver to trip a foe. "
        "On a success, it also deals damage equal to its bite damage."
    )
    fight = bout(hero(), alien(worded(text, "offensive")))
    fight.use("Alien", "zap", "Hero", attack=d20, damage=4)
    assert (lost(fight), fight.conditions("Hero")) == (damage, conditions)


def test_a_second_failed_save_is_worse():
    text = (
        "Each creature within 30 feet must succeed at a DC 15 Will save or be shaken for 1 round. "
        "A shaken creature becomes staggered on a second failed save."
    )
    fight = bout(hero(), alien(worded(text, "aura")))
    for save, is_worse in [(1, False), (20, False), (1, True)]:
        fight.turn("Hero", save=save)
        assert any("Hero: staggered for" in line for line in fight.lines) == is_worse
        fight.next_round()


def test_an_eternal_spell_is_cast_at_will():
    def technomancer(hack):
        return make(12, array="spellcaster", spells=["magic missile"], other_abilities=[hack])

    creature = technomancer("eternal spell (overheat)")
    heat = named(creature)["overheat"]
    known = creature.spells[0]
    assert (heat.costs, heat.effects[0].dc) == ({}, known.save_dc - known.level + 1)
    assert "eternal spell" not in repertoire_of(creature).unmodelled
    assert "eternal spell" in repertoire_of(technomancer("eternal spell")).unmodelled


@pytest.mark.parametrize(
    ("note", "bonuses", "left_out"),
    [
        ("+2 vs. fear", {"fear": 2}, []),
        (
            "+4 vs. disease and poison, +2 vs. tickling",
            {"disease": 4, "poison": 4},
            ["+2 vs. tickling"],
        ),
        ("+2 on Will vs. fear", {}, ["+2 on Will vs. fear"]),
    ],
)
def test_a_bonus_to_saves_is_played_or_listed(note, bonuses, left_out):
    found = repertoire_of(make(save_notes=[note]))
    assert {tag: each.save for each in found.protections for tag in each.against} == bonuses
    assert found.unmodelled == left_out
