from importlib.resources import files
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.shapes import load
from foewright.files.recipes import creature_from, creatures_in, recipe_data
from foewright.rulesets.unbound import RULESET
from foewright.rulesets.unbound.catalogues import ADVANCEMENT, RANKS, TRAITS, VARIANTS, WEAPONS
from tests.rulesets.unbound.samples import make, numbers, rolled, speeds, warnings

WOLF = {
    "name": "Ridge Wolf",
    "type": "beast",
    "attributes": {"str": 1, "end": 1, "dex": 1, "agl": 2},
    "skills": {"mobility": "trained", "unarmored": "trained"},
    "traits": ["beastial defense"],
    "attacks": [{"name": "bite", "type": "piercing"}],
}
SIZES = {
    "tiny": (1, 4),
    "small": (3, 6),
    "medium": (5, 8),
    "large": (7, 10),
    "huge": (10, 12),
    "gargantuan": (15, 20),
}
scores = st.integers(-5, 5)


def homebrew(*entries):
    content = BUILT_IN
    for catalogue, data in entries:
        content = content.adding(catalogue, [load(catalogue.entry_type, data, content)])
    return content


def test_the_stat_block_has_the_games_layout():
    assert str(make(**WOLF)).splitlines() == [
        "Ridge Wolf Level 1",
        "Medium Beast",
        "Armor: 0  Passive Armor: 4  Armored Defense: 1",
        "Health: 7 (5+2)  Vitality: 5 (1d8+1)  Health Pool: 0  Total: 12",
        "Action Points: 14  Movement: 6  Target Number: 11",
        "STR  END  DEX  AGL  INT  CUN  ACU  WIL",
        " 1    1    1    2    0    0    0    0",
        "Skills: Mobility, Unarmored - Trained",
        "Beastial Defense. " + TRAITS.built_in["beastial defense"].summary,
        "",
        "ACTIONS",
        "Bite. Melee Weapon Attack (4 AP): +3 to hit, reach 5 ft. Hit: 5 (1d8+1) piercing damage.",
        "",
        "REACTIONS",
        "Dodge. 2 Action Points: 1d6+8",
        "Block. 2 Action Points: +1",
    ]


@given(st.sampled_from(list(SIZES)), st.integers(0, 100), scores, scores, st.integers(0, 3))
def test_health_and_vitality_follow_the_formulas(size, level, strength, endurance, boost):
    creature = make(
        size=size, level=level, attributes={"str": strength, "end": endurance}, hb=boost
    )
    modifier, die = SIZES[size]
    boosts = boost * len(range(1, level + 1, 4))
    levels = level or 1
    assert creature["health"] == max(1, modifier + max(strength, 2 * strength) + boosts)
    assert creature["vitality"] == max(0, int((die / 2 + 0.5) * levels) + endurance * levels)


@pytest.mark.parametrize(
    ("role", "vitality", "points"),
    [("mage", 5, 12), ("priest", 7, 11), ("pact caster", 7, 13), (None, 9, 12), ("tank", 11, 13)],
)
def test_a_humanoid_goes_by_role_and_not_by_size(role, vitality, points):
    giant = make(
        type="Humanoid (giant)",
        size="huge",
        level=2,
        role=role,
        attributes={"dex": 1, "cunning": 3},
    )
    assert (giant["health"], giant["vitality"], giant["action_points"]) == (5, vitality, points)
    assert giant["passive_armor"] == 0


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"modes": "glide"}, {"ground": 5, "fly": 5}),
        ({"modes": "glide, fly"}, {"ground": 5, "fly": 7}),
        ({"modes": "swim", "traits": "strong swimmer"}, {"ground": 5, "swim": 6}),
        ({"traits": "serpentine", "gait": "crawler"}, {"ground": 4, "swim": 4}),
        ({"traits": "spider climb, strong runner"}, {"ground": 8, "climb": 8}),
        (
            {"modes": "climb", "traits": "wall climbing", "gait": "crawler", "size": "tiny"},
            {"ground": 3, "climb": 6},
        ),
        (
            {"modes": "fly, swim, climb, burrow"},
            {"ground": 2, "fly": 4, "swim": 1, "climb": 1, "burrow": 1},
        ),
        (
            {"traits": "wall climbing, brachiator", "adjust": {"movement": 2}},
            {"ground": 6, "climb": 9},
        ),
        ({"traits": "brachiator"}, {"ground": 5}),
        ({"set": {"fly": 9}}, {"ground": 5, "fly": 9}),
    ],
)
def test_speeds(fields, expected):
    assert speeds(make(attributes={"str": 3, "end": 1, "agl": 2}, **fields)) == expected


def test_placeholders_are_filled_as_given_or_from_the_creature():
    traits = [
        "charge",
        {"pounce": "claw"},
        {"hold breath": "2 hours"},
        {"keen": "touch"},
        {"thick fat": "str"},
    ]
    cat = make(size="large", attributes={"str": 3}, traits=traits, attacks=["bite", "claw"])
    for words in (
        "bite deals an extra 5 (1d10) piercing",
        "its claw",
        "target 13 Body",
        "2 hours",
        "Keen Touch.",
    ):
        assert words in str(cat)
    assert (cat["armor"], cat["pounce_target"]) == (3, 13)
    assert make(traits=[{"pounce": {"target": 17}}], attacks="claw")["pounce_target"] == 17


def test_variants_stack_and_come_first():
    ox = make(variants=["work", "dire", "work"], traits=["bone armor"], attributes={"end": 1})
    assert [ox[name] for name in ("str", "end", "dex", "agl", "armor")] == [2, 3, -2, -2, 3]
    assert (ox.spikes, ox.findings) == (1, ())


def test_what_depends_on_an_override_follows_it():
    wolf = make(**WOLF, adjust={"agl": 1, "mobility bonus": 2}, set={"armor": 5})
    assert (wolf["passive_armor"], wolf["armored_defense"], wolf["dodge"]) == (10, 3, 17)


def test_attacks():
    attacks = [
        "longbow",
        {"name": "Old Tooth", "weapon": "halberd", "with": "str"},
        {"name": "net", "damage": 0},
        {"name": "nip", "damage": 1},
        "longbow",
    ]
    guard = make(type="humanoid", attributes={"str": 2, "dex": 1}, attacks=attacks)
    assert [(each.bonus, each.damage) for each in guard.attacks] == [
        (3, "1d8+2"),
        (4, "1d10+2"),
        (3, ""),
        (3, "1"),
        (3, "1d8+2"),
    ]
    assert "range 150 ft." in str(guard)
    assert guard["longbow_2_attack"] == 3


def test_homebrew_has_the_powers_of_the_built_in():
    content = homebrew(
        (RANKS, {"name": "Expert", "rank": 2, "bonus": 5}),
        (ADVANCEMENT, {"name": "Veteran", "level": 5, "ap_dice": 2}),
        (WEAPONS, {"name": "Pike", "damage": "2d4", "reach": 15, "cost": 5}),
        (
            TRAITS,
            {
                "name": "Stony",
                "summary": "Hard.",
                "adds": [{"to": "armor", "of": "level", "amount": 1}],
            },
        ),
        (
            VARIANTS,
            {
                "name": "Giant",
                "size": 1,
                "traits": ["stony"],
                "modes": "burrow",
                "adds": [{"to": "damage", "amount": 2}],
            },
        ),
    )
    troll = make(content, level=6, variants="giant", skills={"unarmored": "expert"}, attacks="pike")
    assert [troll[s] for s in ("armor", "passive_armor", "armored_defense", "action_points")] == [
        7,
        11,
        5,
        15,
    ]
    assert (troll.attacks[0].damage, troll["pike_cost"], troll["burrow"]) == ("2d4+2", 5, 1)
    assert not any(step.house_ruling for step in troll.stats["action_points"].steps)


@pytest.mark.parametrize(("level", "marked"), [(1, False), (2, True)])
def test_the_missing_table_is_marked_in_the_explanation_only(level, marked):
    creature = make(level=level)
    assert creature.stats["action_points"].steps[0].house_ruling is marked
    assert creature.findings == ()


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"attributes": {"str": 6}}, "outside the usual"),
        ({"attributes": {"str": -1}, "traits": "chitinous shell"}, "lowers its armor"),
        ({"traits": "flyby"}, "without a fly speed"),
        ({"traits": "strong runner", "gait": "none"}, "without base movement"),
        ({"traits": "amphibious, water breathing"}, "contradicts"),
        ({"traits": [{"pounce": "claw"}], "attacks": "bite"}, "not among its attacks"),
        ({"type": "humanod"}, "did you mean Humanoid"),
        ({"skills": "mobilty"}, "did you mean Mobility"),
        ({"role": "brute"}, "only a humanoid"),
        ({"gait": "flier"}, "needs fly"),
        ({"attacks": [{"name": "bite", "cost": 30}]}, "it has only 11"),
    ],
)
def test_a_discouraged_choice_builds_with_a_warning(fields, words):
    assert words in " ".join(warnings(make(**fields)))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"level": 101}, "level"),
        ({"health_boost": 4}, "health_boost"),
        ({"traits": "pack tactic"}, "Pack Tactics"),
        ({"traits": [{"natural armor": 5}]}, "change numbers with adjust"),
        ({"traits": "keen"}, "sense"),
        ({"skills": {"body": "expert"}}, "skill rank"),
        ({"adjust": {"level": -5}}, "adjust.level"),
        ({"adjust": {"fly": 1}}, "adjust.fly"),
    ],
)
def test_what_has_no_meaning_is_refused(fields, words):
    with pytest.raises(InputError, match=words):
        make(**fields)


def test_rescaling_moves_what_follows_level_and_keeps_departures():
    wolf = make(**WOLF, hb=2, adjust={"health": 3})
    rescaled = RULESET.rescale(wolf.recipe, "9", Random(0), BUILT_IN)
    elder = RULESET.build(rescaled.recipe, BUILT_IN)
    assert (elder["health"], elder["vitality"], elder["dodge"]) == (7 + 6 + 3, 40 + 9, 8)
    assert "(house ruling)" in " ".join(rescaled.unmoved)
    with pytest.raises(InputError):
        RULESET.rescale(wolf.recipe, "1/2", Random(0), BUILT_IN)


@given(st.integers(), st.integers(0, 100), st.integers(0, 100))
def test_rescaling_there_and_back_restores_the_numbers(seed, start, level):
    creature = rolled(seed, level=start)
    there = RULESET.rescale(creature.recipe, str(level), Random(0), BUILT_IN).recipe
    back = RULESET.rescale(there, creature.rating, Random(0), BUILT_IN).recipe
    assert RULESET.build(there, BUILT_IN)["level"] == level
    assert numbers(RULESET.build(back, BUILT_IN)) == numbers(creature)


def test_an_audit_names_the_likely_cause():
    reasons = RULESET.audit(make(size="large", adjust={"armor": 7, "health": 2}), BUILT_IN).reasons
    assert "Natural Armor" in reasons["armor"]
    assert "health_boost 2" in reasons["health"]


def test_the_examples_are_ready_to_use():
    folder = files("foewright") / "examples" / "unbound"
    creatures = [c for path in folder.iterdir() for c in creatures_in(path.read_text("utf-8"))]
    assert len(creatures) == 5
    for creature in creatures:
        recipe = creature.recipe
        assert creature.findings == ()
        assert all((recipe.description, recipe.tactics, recipe.loot, recipe.tags))
        assert creature_from(recipe_data(creature)).recipe == recipe


def test_an_attack_may_be_its_name_and_dice():
    claws, bite = make(attacks="claws, bite 2d6").strikes
    assert (claws.type, bite.name, str(bite.damage)) == ("slashing", "bite", "2d6")


@pytest.mark.parametrize(
    ("skills", "words"),
    [("Mobility, Unarmored - Trained", "rank in its name"), ({"body": "expert"}, "rank: 2")],
)
def test_a_skill_written_another_way_is_shown_how(skills, words):
    with pytest.raises(InputError, match=words):
        make(skills=skills)


@pytest.mark.parametrize(
    ("key", "home"), [("agl", "attributes"), ("fly", "modes"), ("hp", "adjust")]
)
def test_a_misplaced_key_gets_a_hint(key, home):
    with pytest.raises(InputError, match=home):
        make(**{key: 5})


def test_block_is_printed_without_a_shield():
    dray = make(type="beast", attributes={"str": 2}, skills=["body"], variants=["work"])
    assert str(dray).endswith("Block. 2 Action Points: +5")


@pytest.mark.parametrize(
    ("key", "guessed", "stated"),
    [
        ("str", {"variants": ["work"]}, {}),
        ("armor", {"variants": ["dire"]}, {"traits": ["bone armor"]}),
        ("target_number", {}, {"target_attribute": "str"}),
        ("vitality", {"type": "humanoid"}, {"type": "humanoid", "role": "martial"}),
    ],
)
def test_house_rulings_are_marked_and_rules_are_not(key, guessed, stated):
    assert any(step.house_ruling for step in make(**guessed).stats[key].steps)
    assert not any(step.house_ruling for step in make(**stated).stats[key].steps)
