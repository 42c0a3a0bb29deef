import textwrap
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright.core.content import BUILT_IN
from foewright.core.reading.lines import plain_lines
from foewright.core.reading.reader import reader_of
from foewright.files.recipes import creature_from, creatures_in, recipe_data
from foewright.formats import render
from foewright.rulesets.unbound import RULESET
from tests.reference import reference
from tests.rulesets.unbound.samples import cases, from_case, make, numbers, rolled, speeds

READER = reader_of(RULESET)
DEFENSES = ("armor", "passive_armor", "armored_defense", "dodge", "block", "target_number")
MOTH = """\
Lantern Moth
Lantern Moth
Tiny Beast
Armor: 0 Passive Armor: 7 Armored Defense: 1
Health: 2 (1-4) Vitality: 0 (1d4-1) Health Pool: 0
Action Points: 12 Movement: 1, fly 8
STR END DEX AGL INT CUN ACU WIL
-4 -1 0 3 -2 -3 1 -4
Skills: Awareness, Mobility, Unarmored - Trained
blindsight 30 ft.
Damage Resistances: fire
Status Immunities: charm, poisoned
Beastial Defense. The moth is hard to swat.
Dusty Wings. Whoever strikes the moth sneezes.
Actions
Nip. Melee Weapon Attack: +2 to hit, reach 5 ft. Hit: 1 piercing damage.
Cling (3 AP). Melee Weapon Attack: -2 to hit, reach 5 ft., one target. \
Hit: 1 (1d4 - 4) fire damage, and it holds on.
Reactions
Dodge. 2 Action Points: 1d6+12 Dodge attempt
"""


def blocks(text, **hints):
    return list(READER.read(plain_lines(text), READER.hints(**hints), BUILT_IN))


def read(text, **hints):
    (block,) = blocks(text, **hints)
    assert block.problems == ()
    return RULESET.build(block.recipe, BUILT_IN)


def printed_numbers(creature):
    """All but the bonuses of skills and the like, which a block need not show."""
    return {name: n for name, n in numbers(creature).items() if not name.endswith("_bonus")}


def test_a_block_in_the_published_layout_is_explained_without_adjust():
    (block,) = blocks(MOTH)
    recipe = block.recipe
    assert (block.first, block.last, block.unread) == (1, 19, ())
    assert (recipe.name, recipe.level, recipe.gait, recipe.adjust) == (
        "Lantern Moth",
        1,
        "flier",
        {},
    )
    assert (recipe.vitality_in_health, recipe.size_affects_speeds) == (True, False)
    assert (recipe.senses, recipe.immunities) == (("blindsight 30 ft.",), ("charm", "poisoned"))
    assert "no level is printed" in block.guesses[0]
    moth = read(MOTH)
    assert [(each.bonus, each.damage, each.details["cost"]) for each in moth.attacks] == [
        (2, "1", 4),
        (-2, "1d4-4", 3),
    ]
    for kept in ("hard to swat", "Dusty Wings. Whoever", "and it holds on"):
        assert kept in str(moth)


@pytest.mark.parametrize(
    "mangle",
    [
        str.upper,
        str.lower,
        lambda text: text.replace("-", "–"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: " ".join(text.split()),
        lambda text: text.replace(" ", "\n"),
        lambda text: textwrap.fill(text, 31),
        lambda text: "".join(f"> **{line}**\n" for line in text.splitlines()),
    ],
)
def test_layout_does_not_change_the_numbers(mangle):
    assert numbers(read(mangle(MOTH))) == numbers(read(MOTH))


@pytest.mark.parametrize("position", range(6))
def test_the_published_beasts_need_adjust_only_where_they_leave_the_rules(position):
    case = cases("published")[position]
    given, shown = case["inputs"], case["printed"]
    moves = ", ".join(f"{mode} {n}" for mode, n in shown["movement"].items()).removeprefix("ground")
    beast = read(
        f"Beast\n{given['size']} Beast\nArmor: {shown['armor']} "
        f"Passive Armor: {shown['passive_armor']} Armored Defense: {shown['armored_defense']}\n"
        f"Health: {shown['health_plus_vitality']} Vitality: 0\n"
        f"Action Points: {shown['action_points']} Movement:{moves}\n"
        "STR END DEX AGL INT CUN ACU WIL\n"
        f"{' '.join(map(str, given['str_end_dex_agl']))} -4 -4 0 -4\n"
        f"Skills: {'Mobility, ' * ('mobility_bonus' in given)}Unarmored - Trained\n"
        + "".join(f"{trait}. Some words.\n" for trait in given["traits"])
        + f"Reactions\nDodge. 2 Action Points: 1d6+{shown['dodge']}"
    )
    assert (beast["health"], beast["dodge"]) == (shown["health_plus_vitality"], shown["dodge"])
    assert speeds(beast) == shown["movement"]
    assert list(beast.recipe.adjust) == [name.split("_")[0] for name in case["formula_differs"]]


def test_the_blank_templates_keep_their_placeholders_as_text():
    found = blocks(reference("rules/unbound/rules.txt"))
    assert [block.recipe is None for block in found] == [False] * 3
    assert all("(abilities)" in block.recipe.unread for block in found)
    assert all("no size" in " ".join(block.guesses) for block in found)


@given(st.integers(), st.sampled_from([0, 24, 45, 70]))
def test_our_own_output_reads_back(seed, width):
    creature = rolled(seed)
    text = str(creature)
    if width:
        text = "\n".join(
            textwrap.fill(line, width, break_on_hyphens=False) for line in text.splitlines()
        )
    again = read(text)
    assert printed_numbers(again) == printed_numbers(creature)
    assert (again.recipe.adjust, again.recipe.unread) == ({}, ())
    assert str(again) == str(creature)
    assert creature_from(recipe_data(again)).recipe == again.recipe


@given(
    st.integers(),
    st.dictionaries(
        st.sampled_from(
            [*DEFENSES, "health", "vitality", "action_points", "movement", "str", "agl"]
        ),
        st.integers(-9, 2000),
    ),
)
def test_departures_from_the_rules_read_back(seed, adjust):
    adjust = {name: n % 9 if name in ("str", "agl") else n for name, n in adjust.items()}
    creature = creature_from(recipe_data(rolled(seed)) | {"adjust": adjust})
    assert printed_numbers(read(str(creature))) == printed_numbers(creature)


@pytest.mark.parametrize("position", range(8))
def test_the_worked_creatures_read_back(position):
    creature = from_case(cases("constructed")[position]["inputs"])
    again = read(str(creature))
    assert (printed_numbers(again), again.recipe.adjust) == (printed_numbers(creature), {})


def test_several_blocks_with_their_notes_and_prose_around():
    folder = files("foewright") / "examples" / "unbound"
    creatures = [c for path in folder.iterdir() for c in creatures_in(path.read_text("utf-8"))]
    text = "Tonight's foes are these.\n\n" + "\n\n".join(map(str, creatures))
    assert READER.count(plain_lines(text)) == len(creatures)
    again = [RULESET.build(block.recipe, BUILT_IN) for block in blocks(text)]
    assert list(map(str, again)) == list(map(str, creatures))


@pytest.mark.parametrize(
    ("head", "guessed"),
    [
        ("They come at dusk.\nMoth of the\nOld Lantern", True),
        ("Moth\nof the\nOld Lantern Level 1", True),
        ("Beasts\n\nMoth of the Old Lantern", False),
        ("Beasts\nMoth of the\nOld Lantern\nMoth of the\nOld Lantern", False),
    ],
)
def test_a_wrapped_name_is_read_whole(head, guessed):
    (block,) = blocks(MOTH.replace("Lantern Moth\nLantern Moth", head))
    assert block.recipe.name == "Moth of the Old Lantern"
    assert any("name" in guess for guess in block.guesses) == guessed


def test_our_markdown_reads_back():
    creatures = [rolled(seed) for seed in range(20)]
    found = blocks(render(creatures, "markdown").data)
    assert [str(RULESET.build(b.recipe, BUILT_IN)) for b in found] == list(map(str, creatures))


def test_what_is_not_understood_is_kept_with_its_line():
    text = MOTH.replace("- Trained", "- Trained; Stealth - Legendary").replace(
        "Damage Res", "Languages: none\nDamage Res"
    )
    (block,) = blocks(text + "\nIt was seen near the mill.")
    assert block.unread == (
        (9, "Skills: Stealth - Legendary"),
        (11, "Languages: none"),
        (22, "It was seen near the mill."),
    )
    assert block.recipe.unread == tuple(each.text for each in block.unread)


def test_a_humanoids_role_and_level_come_from_its_vitality_dice():
    text = str(make(type="humanoid", role="brute", level=7, armor=4, shield=2, hb=3))
    recipe = read(text.replace(" Level 7", "").replace(" (brute)", "")).recipe
    assert (recipe.level, recipe.role, recipe.health_boost, recipe.armor, recipe.shield) == (
        7,
        "brute",
        3,
        4,
        2,
    )
    assert read(MOTH, level=0)["level"] == 0


def test_ranged_attacks_stay_ranged():
    shots = (
        "Spit. Ranged Weapon Attack: +2 to hit, range 20/60 ft. Hit: 2 (1d4) acid damage.\n"
        "Glare. Ranged Spell Attack: +2 to hit. Hit: The target blinks.\nReactions"
    )
    moth = read(MOTH.replace("Reactions", shots))
    assert [each.range for each in moth.strikes] == [None, None, 20, 30]
    assert "Long range 60 ft." in str(moth)


def test_a_block_without_attributes_names_what_is_missing():
    (block,) = blocks(MOTH.replace("-4 -1 0 3 ", ""))
    assert (block.recipe, block.problems[0].path) == (None, ("attributes",))


@given(
    st.lists(
        st.tuples(
            st.integers(0, len(MOTH)),
            st.integers(0, 40),
            st.text(max_size=8) | st.sampled_from(MOTH.split()),
        ),
        max_size=6,
    )
)
def test_damaged_text_gives_a_recipe_or_a_problem(edits):
    text = MOTH
    for at, length, insert in edits:
        text = text[:at] + insert + text[at + length :]
    for block in blocks(text):
        assert block.problems or str(RULESET.build(block.recipe, BUILT_IN))


#: No number here is what the rules would give, so a default cannot pass for it.
STATISTICS = {"Armor": 3, "Passive Armor": 19, "Armored Defense": 8, "Health": 41, "Vitality": 27}
STATISTICS |= {"Health Pool": 5, "Action Points": 23, "Movement": 11, "STR": 2, "END": -1, "DEX": 3}
STATISTICS |= {"AGL": 1, "INT": -2, "CUN": 4, "ACU": -3, "WIL": 5}


@given(
    st.permutations([*STATISTICS.items(), ("Resistances", "fire"), ("Skills", "Body - Trained")]),
    st.sampled_from([str, str.lower, str.upper]),
    st.sampled_from([": ", " = ", ":\t"]),
    st.sampled_from(["\n", "\n\n", "  ", "; ", ", ", " | ", " / "]),
)
def test_order_case_and_separators_change_nothing(fields, case, after_label, between):
    body = between.join(f"{case(label)}{after_label}{value}" for label, value in fields)
    text = f"Mire Toad Level 3\nLarge Beast\n{body}\n"
    for block in (found := blocks(f"{text}\n{text}")):
        toad = RULESET.build(block.recipe, BUILT_IN)
        assert {label: toad.stat(label).value for label in STATISTICS} == STATISTICS
        assert (toad.name, toad.recipe.resistances, block.unread) == ("Mire Toad", ("fire",), ())
    assert len(found) == 2


def test_the_attribute_table_is_read_by_its_headings():
    turned = MOTH.replace("STR END DEX AGL", "AGL DEX END STR").replace("-4 -1 0 3", "3 0 -1 -4")
    assert numbers(read(turned)) == numbers(read(MOTH))


def test_a_title_on_top_is_no_part_of_the_name():
    assert read(MOTH.replace("Lantern Moth\n", "Forest Encounters\n", 1)).name == "Lantern Moth"


def test_protections_read_back_and_others_are_kept_as_text():
    protections = [
        {"against": ["fire", "cold", "acid"], "unless": "magic"},
        {"against": "slashing", "takes": 50, "less": 2},
        {"against": "poison"},
        {"against": "fear", "save": -2},
    ]
    recipe = {"ruleset": "unbound", "name": "Ox", "level": 2, "protections": protections}
    ox = creature_from(recipe)
    assert read(str(ox)).recipe.protections == ox.recipe.protections
    odd = read(str(ox).replace("against fear", "against cold iron")).recipe
    assert not odd.protections and "cold iron" in odd.unread[0]
