"""The stat block as a whole, and what holds for any recipe."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import foewright
from foewright.core.errors import InputError
from foewright.core.sheet import Line, spans
from foewright.files.recipes import creatures_in, recipe_data, to_yaml
from foewright.rulesets.starfinder import RULESET
from foewright.rulesets.starfinder.tables.terms import CRS, SCORES, SIZES, SKILLS
from tests.rulesets.starfinder.samples import line, make, warnings

EXAMPLES = sorted((Path(foewright.__file__).parent / "examples" / "starfinder").glob("*.yaml"))
NAMES = {c.topic: [each.name for each in c.built_in] for c in RULESET.catalogues}


def some(names, most=3):
    return st.lists(st.sampled_from(list(names)), max_size=most, unique=True)


WORDS = st.text(max_size=12)
PLAIN_ABILITIES = [
    each.name
    for each in RULESET.catalogues[0].built_in
    if not any(parameter.required for parameter in each.parameters)
]
OWN_ATTACK = st.fixed_dictionaries(
    {"name": st.sampled_from(["lash", "ray", "claw", "?"])},
    optional={
        "kind": st.sampled_from(["melee", "ranged"]),
        "type": some(["fire", "P", "S"], 2),
        "dice": st.sampled_from(["1d6", "3d8+1"]),
        "damage": st.sampled_from(["2d6+4", "3"]),
        "plus": WORDS,
    },
)
RECIPES = st.fixed_dictionaries(
    {"cr": st.sampled_from(CRS), "type": st.sampled_from(NAMES["types"])},
    optional={
        "array": st.sampled_from(["combatant", "expert", "spellcaster"]),
        "class": st.sampled_from(NAMES["classes"]),
        "race": st.sampled_from(NAMES["races"]),
        "subtypes": some(NAMES["subtypes"]),
        "templates": some(NAMES["templates"], 2),
        "size": st.sampled_from(list(SIZES)),
        "top_modifiers": some(SCORES),
        "modifiers": st.dictionaries(st.sampled_from(list(SCORES)), st.integers(-5, 9), max_size=3),
        "abilities": some(PLAIN_ABILITIES, 5),
        "attacks": st.lists(
            st.sampled_from(NAMES["attacks"]) | st.sampled_from(NAMES["weapons"]) | OWN_ATTACK,
            max_size=3,
        ),
        "armor": st.sampled_from(NAMES["armor"]),
        "master_skills": some(SKILLS),
        "spells": some(NAMES["spells"], 5),
        "senses": st.lists(WORDS, max_size=2),
        "tactics": WORDS,
        "adjust": st.dictionaries(
            st.sampled_from(["hp", "eac", "dex", "stealth"]), st.integers(-3, 3)
        ),
        "set": st.dictionaries(st.sampled_from(["kac", "str", "rp"]), st.integers(0, 30)),
    },
)


def reread(creature):
    return creatures_in(to_yaml([recipe_data(creature)]))[0]


def test_five_lines_give_a_whole_stat_block():
    (creature,) = creatures_in(
        "ruleset: starfinder\nname: Guard\ncr: 3\nrace: vesk\nclass: soldier"
    )
    assert str(creature).splitlines() == [
        "Guard CR 3",
        "XP 800",
        "Vesk soldier",
        "N Medium humanoid (vesk)",
        "Init +2; Senses low-light vision; Perception +8",
        "",
        "DEFENSE",
        "HP 40",
        "EAC 14; KAC 16",
        "Fort +5; Ref +3; Will +4; +2 vs. fear",
        "Defensive Abilities fearless",
        "",
        "OFFENSE",
        "Speed 30 ft.",
        "Melee carbon steel curve blade +11 (1d10+7 S; critical bleed 1d6)",
        "Ranged tactical acid dart rifle +8 (1d8+3 A & P; critical corrode 1d4) or "
        "incendiary grenade I +8 (explode [5 ft., 1d6 F plus 1d4 burn, DC 12])",
        "Offensive Abilities fighting styles (hit-and-run), gear boosts (brutal blast), "
        "natural weapons, opening volley",
        "",
        "STATISTICS",
        "Str +4; Dex +2; Con +1; Int +0; Wis +0; Cha +0",
        "Skills Acrobatics +8, Athletics +13, Stealth +8",
        "Languages Common, Vesk",
        "Other Abilities armor savant",
        "Gear squad defiance series, carbon steel curve blade, tactical acid dart rifle, "
        "incendiary grenade I (2)",
    ]


def test_text_is_printed_as_typed():
    creature = make(
        gear="credstick (1,200 credits), maps (old, torn)",
        save_notes="+2 vs. fear",
        immunities="Fire",
        remarks={"athletics": "+24 to swim", "reach": "10 ft. with tentacle"},
    )
    assert creature.gear == ("credstick (1,200 credits)", "maps (old, torn)")
    assert line(creature, "Fort") == "+7; Ref +7; Will +6; +2 vs. fear"
    assert line(creature, "Space") == "5 ft.; Reach 5 ft. (10 ft. with tentacle)"
    assert "Athletics +16 (+24 to swim)" in line(creature, "Skills")
    assert "fire" in creature.defenses.immunities


def test_three_mistakes_are_all_reported_with_their_lines():
    text = (
        "ruleset: starfinder\nname: X\ncr: 99\ntype: abberation\nabilities:\n  - grab\n  - tramp\n"
    )
    with pytest.raises(InputError) as raised:
        creatures_in(text, "x.yaml")
    cr, type_, ability = raised.value.problems
    assert (cr.line, type_.line, ability.line) == (3, 4, 7)
    assert "1 to 25" in cr.message
    assert "'aberration'" in type_.message and "'trample'" in ability.message


@settings(max_examples=150)
@given(RECIPES)
def test_any_recipe_adds_up_and_survives_saving(recipe):
    creature = make(**recipe)
    for stat in creature.stats.values():
        assert (stat.value or 0) == sum(step.value for step in stat.steps if step.applied)
    lines = [b for s in creature.sheet().sections for b in s.blocks if isinstance(b, Line)]
    linked = {span.stat for b in lines for entry in b.entries for span in spans(entry.value)}
    assert linked - {""} <= creature.stats.keys()
    assert str(reread(creature)) == str(creature)
    assert reread(creature).recipe == creature.recipe


@settings(max_examples=300)
@given(
    st.sampled_from([name.rstrip("_") for name in RULESET.recipe_type.__dataclass_fields__]),
    st.recursive(
        WORDS | st.sampled_from(["1", "none", "fire", "claw", "name", "text", "str", "{dc}"]),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    ),
)
def test_any_value_gives_a_creature_or_our_error(field, value):
    with suppress(InputError):
        assert "DEFENSE" in str(make(**{field: value}))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_example(path):
    (creature,) = creatures_in(path.read_text(encoding="utf-8"))
    recipe = creature.recipe
    assert warnings(creature) == []
    assert recipe.description and recipe.tactics and recipe.loot and recipe.tags
