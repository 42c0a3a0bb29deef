"""Every cell of Tables 1-7, read from the rule text and compared with built creatures."""

import re

import pytest

from foewright.rulesets.starfinder.catalogues.grafts import SUBTYPES, TYPES
from foewright.rulesets.starfinder.tables.arrays import XP
from foewright.rulesets.starfinder.tables.terms import CRS
from tests.reference import reference
from tests.rulesets.starfinder.samples import make, numbers

ARRAYS = ("combatant", "expert", "spellcaster")
COUNTS = {"two": 2, "three": 3, "four": 4}


def rules():
    return reference("rules/starfinder/rules.txt").replace("–", "-")


def table(number):
    text = rules().split(f"\nTable {number}: ")[1].split("\nTable ")[0]
    return [row.split("\t") for row in text.splitlines() if re.match(r"[\d/+-]+\t", row)]


@pytest.mark.parametrize("array", ARRAYS)
def test_main_statistics(array):
    rows = table(2 * ARRAYS.index(array) + 1)
    assert [row[0] for row in rows] == list(CRS)
    for cr, *cells in rows:
        creature = make(cr, array=array, adjustments="none", top_modifiers=["int", "wis", "cha"])
        allowed = {budget.field: budget.allowed for budget in creature.budgets}
        assert [
            *numbers(creature, "eac kac fort ref will hp ability_dc spell_dc int wis cha"),
            allowed["abilities"],
            *(creature["master_skill"], allowed["master_skills"]),
            *(creature["good_skill"], allowed["good_skills"]),
        ] == [int(each) for each in re.findall(r"-?\d+", " ".join(cells))], cr


@pytest.mark.parametrize("array", ARRAYS)
def test_attack_statistics(array):
    rows = table(2 * ARRAYS.index(array) + 2)
    assert len(rows) == 27
    for cr, high, low, energy, kinetic, standard, *multiple in rows:
        keys = {"array": array, "modifiers": {"str": 0}, "attacks": ["claw", "acid spit", "spine"]}
        claw, spit, spine = make(cr, **keys).attacks
        assert (claw.bonus, spit.bonus) == (int(high), int(low)), cr
        assert (spit.damage, spine.damage, claw.damage + "+Str") == (energy, kinetic, standard), cr
        for count, cell in enumerate(multiple, start=3):
            creature = make(cr, **keys, multiattack=f"{count} claws")
            empty = any("no damage for" in each.message for each in creature.findings)
            assert ("—" if empty else creature.attacks[-1].damage + "+Str") == cell, cr


@pytest.mark.parametrize("casting", ["spell-like", "spellcaster"])
def test_spells(casting):
    covered = []
    for band, innate, caster in table(7):
        first, last = ("19", "25") if band == "19+" else band.split("-")
        cell = innate if casting == "spell-like" else caster
        lines = re.findall(r"(\d/day|at will)\)?—(\w+) (\d)", cell.lower())
        expected = [(uses, int(level)) for uses, n, level in lines for _ in range(COUNTS[n])]
        for cr in CRS[CRS.index(first) : CRS.index(last) + 1]:
            spells = make(cr, array="spellcaster", casting=casting).spells
            assert [(each.uses, each.level) for each in spells] == expected, cr
            covered.append(cr)
    assert covered == list(CRS)


def test_xp():
    text = reference("rules/starfinder/supplement.md").split("## 4.")[1].split("- APL")[0]
    printed = dict(re.findall(r"\| ([\d/]+) \| ([\d,]+) ", text))
    assert {cr: f"{xp:,}" for cr, xp in XP.items()} == {cr: printed[cr] for cr in CRS}


def entries(start, end):
    text = rules().split(start)[1].split(end)[0]
    parts = re.split(r"\n([A-Z][a-z]+(?: [A-Z][a-z]+)?)\n", text)
    return {name.lower(): body for name, body in zip(parts[1::2], parts[2::2], strict=True)}


def test_every_type_and_subtype_has_the_defenses_and_senses_of_its_entry():
    types = entries("Creature Type Entries", "Step 3: Creature Subtype")
    subtypes = entries("Creature Subtype Entries", "Step 4: Class Graft")
    assert list(types) == [each.name for each in TYPES.built_in]
    assert (len(subtypes), len(SUBTYPES.built_in)) == (43, 43 + 8)
    built = [(make(type=name), body) for name, body in types.items()]
    built += [(make(type="humanoid", race="none", subtypes=n), b) for n, b in subtypes.items()]
    for creature, body in built:
        traits = re.search(r"Traits: (.*)", body)[1].lower().split("; if ")[0]
        for sense in ("darkvision 60 ft", "low-light vision", "truespeech", "telepathy"):
            assert (sense in str(creature)) == (sense in traits), (creature.recipe, sense)
        for names in re.findall(r"immunity to ([^;.]*)", traits):
            assert set(re.split(r",? and |, ", names)) == creature.defenses.immunities
        resisted = "".join(re.findall(r"resistance 10 to ([^;.]*)", traits))
        expected = dict.fromkeys(re.findall(r"acid|cold|electricity|fire|sonic", resisted), 10)
        assert creature.defenses.resistances == expected
