"""Steps 6-8: special abilities, skills and spells."""

import pytest

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.shapes import load
from foewright.files.recipes import creature_from
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES, Ability
from foewright.rulesets.starfinder.catalogues.classes import CLASS_OPTIONS
from foewright.rulesets.starfinder.catalogues.grafts import TEMPLATES, Template
from tests.rulesets.starfinder.samples import line, make, numbers, warnings


def having(*abilities, cr=5, **keys):
    return make(cr, abilities=list(abilities), **keys)


def spent(creature):
    return next(each.used for each in creature.budgets if each.field == "abilities")


def test_adjustment_abilities_change_numbers_and_are_not_printed():
    creature = having("extra hit points", "save boost", "skillful", "Improved Initiative", cr=18)
    assert numbers(creature, "hp fort ref will perception init") == (450, 20, 20, 19, 32, 12)
    assert line(creature, "Other Abilities") is line(creature, "Feats") is None
    assert having("extra hit points", cr="1/2")["hp"] == 15  # 15.6, rounded down
    assert numbers(having({"save boost": "reflex"}), "fort ref") == (7, 10)


def test_what_counts_against_the_allowance():
    free = ["darkvision", {"blindsense": "scent"}, "fly", "light blindness", "mindless"]
    assert spent(having(*free, "limited telepathy", {"grab": {"free": True}})) == 0
    assert spent(having({"blindsense": "thought"}, "blindsight", "Cleave")) == 3
    assert spent(having({"immunity": ["fire", "cold"]})) == 1
    assert spent(having({"immunity": ["fire", "cold"]}, cr=4)) == 2
    assert "allows 2 at CR 5. Drop 1" in warnings(having("grab", "pounce", "ferocity"))[0]
    assert "more than once" in warnings(having("skillful", "skillful"))[0]


@pytest.mark.parametrize(
    ("ability", "label", "printed"),
    [
        ("trample", "Offensive Abilities", "trample (2d10+18 B, DC 17)"),
        ("whirlwind", "Offensive Abilities", "whirlwind (2d10+18 B, DC 17, 3/day)"),
        (
            "swallow whole",
            "Offensive Abilities",
            "swallow whole (2d10+18 A, EAC 23, KAC 21, 41 HP)",
        ),
        ("grab", "Melee", "tentacle +22 (2d10+18 B plus grab)"),
        ("frightful presence", "Aura", "frightful presence (30 ft., DC 17)"),
        (
            {"aura": {"effect": "stench", "save": "fortitude"}},
            "Aura",
            "stench (30 ft., Fortitude DC 17)",
        ),
        ({"regeneration": {"stopped by": "fire"}}, "Defensive Abilities", "regeneration 10 (fire)"),
        ({"dr": {"amount": 7, "bypass": "magic"}}, "DR", "7/magic"),
        ({"resistance": "cold"}, "Resistances", "cold 10"),
        ("spell resistance", "SR", "21"),
        ({"vulnerability": "sonic"}, "Weaknesses", "vulnerable to sonic"),
        ({"fly": {"speed": 60, "nature": "su"}}, "Speed", "30 ft., fly 60 ft. (Su, average)"),
        ("telepathy", "Languages", "Common; telepathy 100 ft."),
        ("mobility", "Feats", "Mobility"),
        ({"multiarmed": 6}, "Other Abilities", "multiarmed (6)"),
    ],
)
def test_each_ability_is_on_its_line(ability, label, printed):
    assert line(having(ability, cr=10), label) == printed


@pytest.mark.parametrize(
    ("size", "shape", "area"),
    [
        ("small", "cone", "25-ft. cone"),
        ("huge", "cone", "50-ft. cone"),
        ("large", "line", "80-ft. line"),
    ],
)
def test_a_breath_weapon_goes_by_size(size, shape, area):
    creature = having({"breath weapon": {"shape": shape, "main": True}}, size=size)
    assert f"({area}, 6d6 F, Reflex DC 15 half, usable every 1d4 rounds)" in str(creature)


def test_every_ability_builds_with_no_blank_left():
    for ability in ABILITIES.built_in:
        needed = {p.name: (*p.choices, "Stealth")[0] for p in ability.parameters if p.required}
        needed |= {"condition": "shaken"} if ability.name == "gaze" else {}
        creature = having({ability.name: needed}, cr=8)
        assert "{" not in str(creature) and warnings(creature) == [], ability.name
    for option in (each for each in CLASS_OPTIONS.built_in if each.changes_numbers):
        assert make(20, class_=option.class_, picks=[option.name]).feature(option.name)


def test_an_ability_of_the_gms_own():
    text = "Deals {damage} (DC {dc}) [see {below}]."
    creature = having({"wail of the void": {"text": text, "save": "will", "damage": "sonic"}})
    assert line(creature, "Offensive Abilities") == "wail of the void (1d6+10 So, Will DC 13)"
    assert line(creature, "Wail of the Void (Ex)") == "Deals 1d6+10 sonic (DC 13) [see {below}]."
    with pytest.raises(InputError, match="did you mean 'pounce'"):
        having("ponce")


def test_resolve_only_when_something_spends_it():
    assert line(make(14), "HP") == "250"
    assert line(having({"surge": {"line": "other", "rp": True}}, cr=14), "HP") == "250; RP 5"


def test_defenses_do_not_stack():
    creature = having({"resistance": {"energy": "fire", "amount": 5}}, subtypes="demon")
    steps = creature.stats["fire_resistance"].steps
    assert [(step.value, step.applied) for step in steps] == [(10, True), (5, False)]


def test_homebrew_has_the_shape_of_the_built_in_entries():
    ability = {
        "name": "spore burst",
        "line": "offensive",
        "shows": "spore burst ({damage}, DC {dc})",
        "deals": "energy",
    }
    content = BUILT_IN.adding(ABILITIES, [load(Ability, ability)])
    template = {
        "name": "moldy",
        "bonuses": {"saves": 1},
        "abilities": [{"spore burst": {"from": 3}}],
    }
    content = content.adding(TEMPLATES, [load(Template, template, content)])
    recipe = {"ruleset": "starfinder", "name": "X", "cr": 5, "type": "plant", "template": "moldy"}
    creature = creature_from(recipe, content)
    assert (creature["ref"], line(creature, "Offensive Abilities")) == (
        8,
        "spore burst (1d6+5, DC 13)",
    )
    with pytest.raises(InputError, match="need its parameter 'to'"):
        load(Ability, {"name": "immunity"})


def test_skills():
    creature = make(master="Stealth", good=["Culture", "profession (miner)"])
    assert line(creature, "Skills") == "Culture +11, Profession (miner) +11, Stealth +16"
    assert numbers(creature, "perception athletics") == (11, 5)
    assert make(perception="master")["perception"] == 16
    assert make(perception="wisdom", modifiers={"wis": -1})["perception"] == -1


def test_a_higher_modifier_replaces_the_skill_bonus():
    assert make("1/3", modifiers={"dex": 5}, good="Stealth")["stealth"] == 5


def test_skill_counts():
    many = ["Bluff", "Culture", "Stealth"]
    assert warnings(make(master=many)) == []
    assert "4 master skills" in warnings(make(master=[*many, "Survival"]))[0]
    assert "0 master skills" in warnings(make(array="expert", master=[]))[0]
    ooze = make(type="ooze", array="expert")
    assert (line(ooze, "Skills"), warnings(ooze)) == (None, [])


def test_each_spell_has_its_own_dc():
    creature = make(3, array="expert", abilities=["secondary magic"], spells=["command"])
    assert "1/day—command (DC 14)" in str(creature)


def test_secondary_magic_either_way():
    def uses(way):
        return [(s.uses, s.level) for s in having({"secondary magic": way}, cr=8).spells]

    assert uses("once per day") == [("1/day", 3)] * 2
    assert uses("one of each") == [("1/day", 3), ("3/day", 2), ("at will", 1)]


def test_a_connection_fills_each_level_first():
    spells = make(7, class_="mystic", connection="healer").spells
    firsts = {each.level: each.name for each in reversed(spells)}
    assert firsts == {3: "mystic cure", 2: "remove condition", 1: "lesser remove condition"}


def test_spell_focus_is_for_spells_known_only():
    creature = make(11, class_="mystic", race="lashunta", abilities=["Spell Focus"])
    assert numbers(creature, "spell_dc_4 innate_dc_1") == (18 + 4 + 2, 18 + 1)


def test_spells_of_the_gms_own():
    own = {"name": "star bolt", "level": 2, "uses": "2/day"}
    assert "2/day—star bolt (DC 17)" in str(make(array="spellcaster", spells=[own]))
    with pytest.raises(InputError, match="did you mean 'magic missile'"):
        make(array="spellcaster", spells=["magic misile"])


def test_too_much_magic():
    assert "no magic" in warnings(make(spells=["daze"]))[0]
    assert "1 spell of level 6" in warnings(make(array="spellcaster", spells=["disintegrate"]))[0]
