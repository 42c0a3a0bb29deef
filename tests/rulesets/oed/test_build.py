from random import Random

import pytest

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.shapes import load
from foewright.files.recipes import creature_from, recipe_data
from foewright.rulesets.oed import RULESET
from foewright.rulesets.oed.catalogues import FEATS, SPELLS, WEAPONS, WORDS, Feat, Weapon, WordTable
from foewright.rulesets.oed.options import GeneratorOptions
from foewright.rulesets.oed.tables import modifier, spells_per_day
from tests.rulesets.oed.samples import npc, numbers, rolled, warnings

SCORES = {"str": 15, "int": 9, "wis": 10, "dex": 12, "con": 13, "cha": 8}


def test_a_short_recipe():
    maud = npc(level=2, alignment="lawful", scores=SCORES, hit_rolls=[6, 4])
    expected = {"level": 2, "xp": 2000, "hp": 12, "ac": 9, "move": 12, "attack": 2, **SCORES}
    assert numbers(maud).items() >= expected.items()
    assert not maud.findings


def test_modifiers():
    bands = {-3: (0, 2), -2: (3, 5), -1: (6, 8), 0: (9, 12), 1: (13, 15), 2: (16, 18), 4: (22, 24)}
    for bonus, (low, high) in bands.items():
        assert {modifier(score) for score in range(low, high + 1)} == {bonus}


@pytest.mark.parametrize(
    ("class_", "level", "attack", "xp", "hp"),
    [
        ("fighter", 9, 9, 240_000, 27),
        ("fighter", 12, 12, 960_000, 27 + 9),
        ("thief", 5, 3, 9600, 15),
        ("thief", 16, 10, 865_000, 30 + 12),
        ("wizard", 7, 3, 50_000, 21),
        ("wizard", 16, 8, 1_800_000, 33 + 5),
    ],
)
def test_classes(class_, level, attack, xp, hp):
    built = npc(class_=class_, level=level, hit_rolls=[3] * level)
    assert (built["attack"], built["xp"], built["hp"]) == (attack, xp, hp)


def test_normal_folk():
    folk = npc(class_=None, level=0, hit_rolls=[5], weapons="sling, sword, pike")
    assert (folk["hp"], folk["attack"], folk["save"], folk["xp"]) == (5, 0, 0, -1000)
    assert not folk.findings


def test_constitution_never_takes_a_die_below_one():
    assert npc(level=3, scores={"con": 4}, hit_rolls=[1, 2, 8])["hp"] == 1 + 1 + 6


def test_two_classes_take_the_better_of_each():
    elf = npc(
        race="elf",
        class_="wizard",
        level=5,
        hit_rolls=[3] * 5,
        second_class="fighter",
        second_level=3,
        second_hit_rolls=[8, 7, 6],
    )
    assert (elf["hp"], elf["attack"], elf["save"], elf["second_xp"]) == (21, 3, 5, 4000)
    assert [step.value for step in elf.stats["hp"].steps if not step.applied] == [15]


def test_armor_class():
    worn = {"armor": "plate", "shield": True, "scores": {"dex": 16, "str": 18}}
    assert npc(**worn)["ac"] == 3 - 1 - 2
    assert npc(**worn, weapons="halberd")["ac"] == 3 - 2
    assert npc(**worn, magic_items="armor +2, shield +1, ring of protection")["ac"] == 0 - 4
    assert npc(magic_items="chain +1")["ac"] == 4


@pytest.mark.parametrize(
    ("stone", "move"), [(4, 12), (5, 9), (8, 9), (9, 6), (12, 6), (13, 3), (24, 3), (25, 0)]
)
def test_encumbrance(stone, move):
    assert npc(scores={"str": 12}, silver=stone * 1000)["move"] == move


def test_thirds_of_a_stone_add_up_exactly():
    assert npc(scores={"str": 3}, gear=["lantern"] * 3)["move"] == 12
    assert npc(scores={"str": 3}, gear=["lantern"] * 3, weapons="dagger")["move"] == 9


def test_attacks():
    halfling = npc(
        race="halfling",
        level=4,
        scores={"str": 13, "dex": 16},
        weapons="mace, sling",
        magic_items="sword +1",
        feats=[{"weapon specialization": "sword"}],
    )
    assert [attack[:3] for attack in halfling.attacks] == [
        ("sword", 4 + 1 + 1 + 2, "1d8+4"),
        ("mace", 4 + 1, "1d6+1"),
        ("sling", 4 + 2 + 4, "1d4"),
    ]


def test_feats_and_saves():
    feats = "exceptional strength, toughness, iron will, great fortitude"
    hero = npc(level=16, scores={"str": 18, "wis": 13}, hit_rolls=[5] * 9, feats=feats)
    assert (hero["str"], hero["hp"]) == (21, 45 + 21 + 32)
    saves = [hero[f"save_{kind}"] for kind in ("spells", "breath", "stone", "wands", "death")]
    assert saves == [16, 17, 18, 19, 24]
    assert hero["save_mental"] == 16 + 1 + 4
    assert npc(race="dwarf", level=2)["save_spells"] == 6


def test_thief_skills():
    thief = npc(class_="thief", level=9, scores={"dex": 17})
    assert (thief["thief_skills"], thief["backstab"], thief["climb"]) == (11, 4, 5)


def test_spells():
    levels = [spell.level for spell in BUILT_IN[SPELLS]]
    assert [levels.count(level) for level in range(1, 7)] == [10, 16, 16, 14, 14, 12]
    assert spells_per_day(9) == (4, 3, 3, 2, 1)
    assert [spells_per_day(n) for n in (16, 17, 18)] == [(5,) * 6, (6, 6, 6, 5, 5, 5), (6,) * 6]


def test_each_hit_adds_a_plus_a_dose_or_a_power():
    items = [
        {"name": "sword", "hits": [1, 3, 7]},
        {"name": "potion of healing", "hits": [2, 3]},
        {"name": "scroll", "hits": [1, 9], "powers": ["Fly", "Web"]},
        {"name": "armor", "hits": [8]},
    ]
    kit = npc(level=5, armor="chain", magic_items=items).kit
    assert kit.arms() == ["chain", "sword +2"]
    assert list(map(str, kit.magic)) == ["potion of healing (2 doses)", "scroll (Fly)"]


def test_what_depends_on_an_override_follows_it():
    maud = npc(level=2, hit_rolls=[6, 4], weapons="sword", set={"con": 16}, adjust={"attack": 1})
    assert (maud["hp"], maud["sword_attack"]) == (14, 3)


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"race": "dwarf", "level": 7}, "limit of level 6"),
        ({"race": "halfling", "class": "wizard"}, "optional wizards"),
        ({"race": "elf"}, "wizard and one other"),
        ({"second_class": "thief"}, "Dex 16"),
        ({"class": "wizard", "weapons": "sword"}, "can use the sword"),
        ({"race": "halfling", "weapons": "long bow"}, "can use the long bow"),
        ({"class": "thief", "armor": "chain"}, "cannot wear chain"),
        ({"class": "thief", "shield": True}, "Only a fighter"),
        ({"race": "elf", "second_class": "wizard", "armor": "plate"}, "To cast"),
        ({"level": 0, "weapons": "sling, sword, pike, dagger"}, "3 weapons"),
        ({"feats": "tracking"}, "every fourth level"),
        ({"class": "wizard", "memorized": "sleep, light"}, "room for 1"),
        ({"class": "wizard", "level": 2, "memorized": "sleep, sleep"}, "twice"),
        ({"class": "wizard", "memorized": "sleep", "spellbook": "light"}, "lacks Sleep"),
        ({"class": "wizard", "hit_rolls": [6]}, "d4"),
        ({"scores": {"str": 19}}, "above 18"),
        ({"silver": 21_000}, "cannot move"),
    ],
)
def test_what_the_rules_discourage_builds_with_one_warning(fields, says):
    (message,) = warnings(npc(**fields))
    assert says in message


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"level": 101}, "level"),
        ({"adjust": {"level": -2}}, "adjust"),
        ({"second_class": "fighter"}, "second_class"),
        ({"second_class": "thief", "second_level": 2}, "second_level"),
        ({"armor": "chain", "magic_items": "plate +1"}, "magic_items"),
        ({"feats": [{"weapon specialization": "sward"}]}, "feats"),
        ({"weapons": "katana"}, "weapons"),
    ],
)
def test_what_has_no_meaning_names_its_field(fields, key):
    with pytest.raises(InputError) as error:
        npc(**fields)
    assert error.value.problems[0].path[0] == key


def test_a_saved_recipe_is_the_same_npc():
    for each in [*rolled(30, level=0), *rolled(60, level=7), *rolled(3, level=100)]:
        assert creature_from(recipe_data(each)).recipe == each.recipe


def test_homebrew_builds_and_is_generated():
    saber = load(Weapon, {"name": "saber", "damage": "1d8+1", "kit": "fighter"})
    content = (
        BUILT_IN.adding(WEAPONS, [saber])
        .adding(FEATS, [Feat(name="Thick Hide", hp_a_level=1)])
        .adding(WORDS, [WordTable(name="habits", rows=("yodels",))])
    )
    hero = npc(content, level=4, hit_rolls=[5] * 4, weapons="saber", feats="thick hide")
    assert (hero["hp"], hero.attacks[0].damage) == (24, "1d8+1")
    rng = Random(1)
    made = [
        RULESET.generate(GeneratorOptions(level=1, class_="fighter"), rng, content)
        for _ in range(60)
    ]
    assert any("saber" in each.weapons for each in made)
    assert all(each.personality.endswith("yodels") for each in made)


def test_a_plus_may_come_before_the_name():
    assert npc(magic_items="+2 sword")["sword_attack"] == 1 + 2


@pytest.mark.parametrize("fields", [{"weapons": "sword +1"}, {"armor": "+1 chain"}])
def test_a_plus_among_mundane_arms_is_sent_to_magic_items(fields):
    with pytest.raises(InputError, match="magic_items"):
        npc(**fields)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"magic_items": "swrod +1"}, "changes no number"),
        ({"magic_items": "armor +1"}, "changes no number"),
        ({"equipment": "plate"}, "use the key 'armor'"),
        ({"adjust": {"hp": -9}}, "no hit points"),
    ],
)
def test_what_would_not_work_as_meant_is_pointed_out(fields, words):
    (finding,) = npc(hit_rolls=[4], **fields).findings
    assert words in finding.message


def test_high_levels_stay_readable():
    thief = npc(class_="thief", level=40, magic_items=[{"name": "wand", "powers": "Web, Fly, Web"}])
    assert thief["climb"] == 6
    assert "wand (Web ×2, Fly)" in str(thief)


@pytest.mark.parametrize(("key", "home"), [("str", "scores"), ("hp", "hit_rolls"), ("ac", "armor")])
def test_a_misplaced_key_gets_a_hint(key, home):
    with pytest.raises(InputError, match=home):
        npc(**{key: 5})


def test_a_wizards_spells_a_day():
    printed = "1 2 31 42 421 422 4321 4332 43321 44332 44433 444441 555442 555443 555444"
    assert " ".join("".join(map(str, spells_per_day(n))) for n in range(1, 16)) == printed
