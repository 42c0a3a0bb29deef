"""The schema is written from the data models of the sfrpg system 0.30.0."""

import json

import pytest
from jsonschema import Draft202012Validator

import foewright
from foewright.files.recipes import creatures_in
from foewright.formats import render
from foewright.rulesets.starfinder.catalogues.spells import SPELLS
from tests.formats.readers import Page
from tests.formats.samples import MARKS, hostile, rolled, squeezed
from tests.formats.schemas import FLAG, INTEGER, NAME, TEXT, array, at_least, exactly, one_of

SCORES = "str dex con int wis cha"
SKILLS = "acr ath blu com cul dip dis eng int lsc med mys per phs pil pro sen sle ste sur"
DAMAGE = "acid cold electricity fire sonic bludgeoning piercing slashing radiation nonlethal"
ID = {"type": "string", "pattern": "^[A-Za-z0-9]{16}$"}
WHOLE = {"type": "string", "pattern": "^-?[0-9]+$"}
POOL = exactly({"value": at_least(0), "max": at_least(0)})


def each(names, schema):
    return dict.fromkeys(names.split(), schema)


def base(minimum):
    return exactly({"base": at_least(minimum)})


def trait(values):
    return exactly({"value": array(values), "custom": TEXT})


def item(kind, required, optional=None):
    system = exactly({"description": exactly({"value": TEXT})} | required, optional)
    shape = exactly({"_id": ID, "name": NAME, "type": one_of(kind), "system": system})
    return {"if": {"properties": {"type": one_of(kind)}}, "then": shape}


PART = exactly(
    {
        "formula": {"type": "string", "pattern": "^[-+*0-9dkhl]+$"},
        "types": exactly({}, each(DAMAGE, FLAG)),
        "isPrimarySection": FLAG,
    }
)
ACTION = {
    "actionType": one_of("mwak rwak msak rsak save heal other"),
    "actionTarget": one_of("kac eac other", blank=True),
    "attackBonus": {"type": ["integer", "null"]},
    "damage": exactly({"parts": array(PART)}),
    "activation": exactly({"type": one_of("action move swift full reaction special")}),
    "range": exactly({"units": one_of("ft"), "value": WHOLE}),
    "uses": exactly({"value": at_least(1), "max": WHOLE, "per": one_of("day")}),
    "save": exactly(
        {
            "type": one_of("fort reflex will"),
            "dc": WHOLE,
            "descriptor": one_of("negate partial half disbelieve harmless object"),
        }
    ),
}
WEAPON = each("equipped proficient", {"const": True}) | {
    "ability": {"const": ""},
    "weaponType": one_of("basicM advancedM smallA longA heavy sniper grenade special solarian"),
    "critical": exactly({"effect": TEXT, "parts": array(PART)}),
    "damageNotes": TEXT,
}
SPELL = {
    "level": {"enum": list(range(7))},
    "school": one_of("abj con div enc evo ill nec trs uni"),
    "preparation": exactly({"mode": one_of("innate always", blank=True)}),
}
FEAT_DETAILS = exactly(
    {"category": one_of("feat classFeature universalCreatureRule")},
    {"specialAbilityType": one_of("ex su sp", blank=True)},
)
ITEM = {
    "properties": {"type": one_of("weapon spell feat goods")},
    "allOf": [
        item("weapon", WEAPON, ACTION),
        item("spell", SPELL, ACTION),
        item("feat", {"details": FEAT_DETAILS}, ACTION),
        item("goods", {}),
    ],
}
SPEED = each("land swimming burrowing climbing", base(0)) | {
    "flying": exactly({"base": at_least(0), "baseManeuverability": {"enum": [-1, 0, 1]}}),
    "special": TEXT,
    "mainMovement": one_of("land flying swimming burrowing climbing"),
}
SKILL = exactly(
    {"ability": one_of(SCORES), "enabled": FLAG, "ranks": at_least(0)}, {"subname": NAME}
)
MODIFIER = each("valueAffected customValue", TEXT) | {
    "_id": ID,
    "name": NAME,
    "modifier": WHOLE,
    "type": one_of("untyped"),
    "modifierType": one_of("constant"),
    "effectType": one_of("damage-reduction energy-resistance initiative skill save"),
    "enabled": {"const": True},
    "subtab": one_of("permanent"),
}
SYSTEM = {
    "abilities": exactly(each(SCORES, base(-5))),
    "attributes": exactly(
        each("hp rp", POOL)
        | each("eac kac abilityDC baseSpellDC", base(0))
        | each("fort reflex will", base(-5))
        | each("space reach", TEXT)
        | {"init": exactly({"value": at_least(0)}), "speed": exactly(SPEED)}
    ),
    "details": exactly(
        each("type subtype alignment raceAndGrafts environment organization source", TEXT)
        | {"cr": {"type": "number"}, "combatRole": one_of("combatant expert spellcaster")}
        | {"biography": exactly(each("value gmNotes", TEXT))}
    ),
    "skills": exactly(each(SKILLS, SKILL), each("pro1 pro2", SKILL)),
    "spells": exactly({f"spell{level}": POOL for level in range(7)}),
    "traits": exactly(
        {"size": one_of("fine diminutive tiny small medium large huge gargantuan colossal")}
        | {"senses": TEXT, "sr": INTEGER, "languages": trait(TEXT)}
        | {"ci": trait(one_of("asleep bleeding exhausted fatigued paralyzed stunned"))}
        | each("di dv", trait(one_of(DAMAGE)))
    ),
    "modifiers": array(exactly(MODIFIER)),
}
ACTOR = Draft202012Validator(
    exactly(
        {"name": NAME, "type": one_of("npc2"), "system": exactly(SYSTEM), "items": array(ITEM)}
        | each("prototypeToken _stats", {"type": "object"}),
        {"flags": exactly({"foewright": exactly({"recipe": TEXT})})},
    )
)


def exported(recipe):
    result = render(creatures_in("ruleset: starfinder\nname: Test\n" + recipe), "foundry")
    actor = json.loads(result.data)
    ACTOR.validate(actor)
    return actor["system"], {each["name"]: each["system"] for each in actor["items"]}, result.notes


def test_rolled_creatures_fit_the_schema():
    result = render([rolled("starfinder", seed) for seed in range(60)], "foundry")
    assert "one actor a file" in result.notes[0]
    for actor in json.loads(result.data):
        ACTOR.validate(actor)
        assert len({each["_id"] for each in actor["items"]}) == len(actor["items"])


def test_numbers_attacks_and_abilities():
    system, items, _ = exported("""
cr: 5
array: combatant
type: aberration
abilities: [extra hit points, breath weapon: {shape: cone, damage: acid}]
attacks: [{name: claw, kind: melee, type: slashing}]
multiattack: [2 claws]
adjust: {eac: +1}
""")
    attributes = system["attributes"]
    assert attributes["hp"] == {"value": 84, "max": 84}
    assert (attributes["eac"], attributes["kac"]) == ({"base": 18}, {"base": 19})
    claw, breath = items["Claw"], items["Breath weapon"]
    assert (claw["actionType"], claw["actionTarget"], claw["attackBonus"]) == ("mwak", "kac", 14)
    assert claw["damage"]["parts"][0]["formula"] == "1d6+10"
    assert claw["damage"]["parts"][0]["types"] == {"slashing": True}
    assert items["[MultiATK] claw ×2"]["attackBonus"] < 14
    assert breath["save"] == {"type": "reflex", "dc": "13", "descriptor": "half"}
    assert breath["damage"]["parts"][0]["formula"] == "6d6"


def test_spells_have_their_uses_and_rolls():
    system, items, _ = exported("""
cr: 7
class: mystic
spells: [{name: mind thrust, level: 3}, telekinetic projectile]
innate_spells: [{name: fear, level: 1, uses: 2/day}]
attacks: [{name: spit, kind: ranged}]
set: {spell_dc: 16}
""")
    thrust, fear = items["Mind thrust"], items["Fear"]
    assert system["spells"]["spell3"] == {"value": 3, "max": 3}
    assert (thrust["preparation"]["mode"], thrust["school"]) == ("", "div")
    assert thrust["save"] == {"type": "will", "dc": "19", "descriptor": "half"}
    assert thrust["damage"]["parts"][0]["formula"] == "7d10"
    assert (fear["preparation"]["mode"], fear["uses"]["max"]) == ("innate", "2")
    projectile = items["Telekinetic projectile"]
    assert (projectile["actionType"], projectile["preparation"]["mode"]) == ("rsak", "always")
    assert projectile["attackBonus"] == items["Spit"]["attackBonus"]


def test_a_pasted_block_keeps_its_own_dcs_riders_and_spell_attack():
    (creature,) = foewright.read(
        "Sump Wretch CR 5\nXP 1,600\nN Medium aberration\nInit +2; Perception +11\n"
        "DEFENSE HP 70\nEAC 17; KAC 19\nFort +7; Ref +7; Will +6\nOFFENSE\nSpeed 30 ft.\n"
        "Melee sting +14 (1d6+10 P plus 2d6 A; critical staggered [DC 13])\n"
        "Ranged frag grenade II +11 (explode [15 ft., 2d6 P, DC 11]) or "
        "incendiary grenade I +11 (explode [5 ft., 1d6 F plus 1d4 burn, DC 12])\n"
        "Mystic Spells Known (CL 3rd; melee +6)\n"
        "1st (3/day)—mind thrust (DC 17), fear (DC 12), command (DC 12)\n"
        "0 (at will)—fatigue (DC 11)\n"
        "STATISTICS\nStr +5; Dex +2; Con +3; Int -4; Wis +0; Cha -2\n"
    ).creatures
    actor = json.loads(render([creature], "foundry").data)
    ACTOR.validate(actor)
    items = {each["name"]: each["system"] for each in actor["items"]}
    dcs = {"Frag grenade II": "11", "Incendiary grenade I": "12", "Mind thrust": "17"}
    assert {name: items[name]["save"]["dc"] for name in dcs} == dcs
    assert len(items["Incendiary grenade I"]["damage"]["parts"]) == 1
    assert items["Fatigue"]["attackBonus"] == 6
    acid = {"formula": "2d6", "types": {"acid": True}, "isPrimarySection": False}
    assert items["Sting"]["damage"]["parts"][1:] == [acid]
    assert items["Sting"]["critical"]["effect"] == "staggered (DC 13)"


def test_a_grenade_has_its_own_dc():
    _, items, _ = exported("cr: 5\nattacks: [frag grenade II]\nset: {frag_grenade_ii_dc: 19}")
    assert items["Frag grenade II"]["save"] == {"type": "reflex", "dc": "19", "descriptor": "half"}


def test_every_spell_that_prints_a_dc_has_a_save_to_roll():
    spells = [{"name": each.name, "uses": "1/day"} for each in SPELLS.built_in]
    creature = foewright.build(
        {"ruleset": "starfinder", "name": "Sage", "cr": 20, "innate_spells": spells}
    )
    actor = json.loads(render([creature], "foundry").data)
    ACTOR.validate(actor)
    items = {each["name"].lower(): each["system"] for each in actor["items"]}
    assert [s.name for s in creature.spells if s.dc and "save" not in items[s.name]] == []
    formulas = {
        name: [part["formula"] for part in items[name]["damage"]["parts"]]
        for name in ("crush skull", "call cosmos", "magic missile", "wall of fire")
    }
    assert list(formulas.values()) == [["18d8"], ["4d6", "3d6"], ["2d4+2"], ["5d6"]]


def amounts(system):
    return {(m["effectType"], m["valueAffected"]): m["modifier"] for m in system["modifiers"]}


def test_a_number_below_its_fields_minimum_gets_a_penalty():
    system, *_ = exported("cr: 1\nset: {init: -2, ref: -7, stealth: -3}")
    assert system["attributes"]["init"]["value"] == system["skills"]["ste"]["ranks"] == 0
    assert system["attributes"]["reflex"]["base"] == -5
    penalties = {("initiative", ""): "-2", ("save", "reflex"): "-2", ("skill", "ste"): "-3"}
    assert amounts(system) == penalties


def test_defenses_and_professions():
    system, *_ = exported("""
cr: 9
abilities: [damage reduction: {amount: 10, bypass: cold iron}]
resistances: {fire: 5}
immunities: [cold, sleep, poison]
master_skills: [Profession (miner)]
""")
    assert amounts(system)["damage-reduction", "coldiron"] == "10"
    assert amounts(system)["energy-resistance", "fire"] == "5"
    assert system["traits"]["di"]["value"] == ["cold"]
    assert system["traits"]["ci"] == {"value": ["asleep"], "custom": "poison"}
    assert (system["skills"]["pro1"]["subname"], system["skills"]["pro1"]["ranks"]) == ("miner", 22)


def test_multiplied_dice_do_not_explode():
    _, items, _ = exported("cr: 1\nattacks: [{name: slam, damage: 1d6x10}]")
    assert items["Slam"]["damage"]["parts"][0]["formula"] == "1d6*10"


@pytest.mark.parametrize(
    ("recipe", "note"),
    [("cr: 1/2", "rounds CR 1/2"), ("cr: 2\ntype: undead", "Con will show +0")],
)
def test_notes_say_what_foundry_cannot_hold(recipe, note):
    assert note in " ".join(exported(recipe)[2])
    assert note not in " ".join(exported("cr: 2")[2])


def test_markup_stays_text():
    actor = json.loads(render([hostile("starfinder")], "foundry").data)
    for html in actor["system"]["details"]["biography"].values():
        page = Page(html)
        assert set(page.tags) <= {"p", "br"}
        assert "[[" not in page.text and "@UUID[" not in page.text
        assert all(squeezed(mark) in squeezed(page.text) for mark in MARKS)


def test_names_stay_text_where_foundry_shows_them_as_html():
    name = "<img src=x> &amp; [[1d6]]"
    fields = ("name", "senses", "gear", "attacks", "species", "feats")
    creature = foewright.build({"ruleset": "starfinder", "cr": 2} | dict.fromkeys(fields, name))
    text = render([creature], "foundry").data
    assert "<img" not in text and "[[1" not in text
    assert squeezed(Page(json.loads(text)["name"]).text) == squeezed(name)


def test_a_save_that_an_ability_only_mentions_can_be_rolled():
    _, items, _ = exported("cr: 5\nabilities: [wail: {text: 'Deafens; Will DC {dc} negates.'}]")
    assert items["Wail"]["save"] == {"type": "will", "dc": "13", "descriptor": "negate"}


def test_each_grenade_and_rider_has_its_own_dc():
    thrown = "{name: frag grenade II, effect: 'explode [15 ft., {damage}, DC 11]'}"
    _, items, _ = exported(f"cr: 5\nattacks: [{thrown}, flash grenade I]\nabilities: [distraction]")
    assert items["Frag grenade II"]["save"] == {"type": "reflex", "dc": "11", "descriptor": "half"}
    assert items["Flash grenade I"]["save"] == {
        "type": "reflex",
        "dc": "13",
        "descriptor": "negate",
    }
    assert items["Distraction"]["save"] == {"type": "fort", "dc": "13", "descriptor": "negate"}
