from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foewright.core import shapes
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.files.recipes import creature_from, creatures_in
from foewright.rulesets.semiautomagic.catalogues import ABILITIES, SKILLS
from foewright.rulesets.semiautomagic.migrate import from_format_1
from tests.rulesets.semiautomagic.samples import monster, warnings, weak_to


@pytest.mark.parametrize(
    ("ability", "cost"),
    [
        ({"invulnerable": "magic"}, 2),
        ({"invulnerable": {"artifact": "yes"}}, 2),
        ({"invulnerable": {"specific": "an heirloom"}}, 2),
        ({"invulnerable": {"unique": "the first nail"}}, 4),
        ({"invulnerable": ["piercing", "wood", "heart"]}, 6),
        ({"immune": ["heat", "cold"]}, 4),
        ({"ability boost": {"score": ["Strength", "end"], "times": 2}}, 4),
        ({"additional natural weapon": "tail"}, 1),
        ({"dominate": {"cost": 0}}, 0),
        ({"Web": {"cost": 3, "text": "Sticky."}}, 3),
    ],
)
def test_costs(ability, cost):
    assert monster(ability)["ability_cost"] == cost


@pytest.mark.parametrize(
    ("effects", "reward"),
    [
        (["radioactive"], 2),
        (["disease"], 2),
        (["ability drain"], 2),
        (["deafened"], 2),
        (["death", "can't heal", "slow ability drain", "pain"], 10),
    ],
)
def test_rewards(effects, reward):
    assert monster(drawbacks=[weak_to("salt", *effects)])["drawback_reward"] == reward


@given(st.integers(1, 5), st.integers(0, 100), st.integers(0, 30), st.booleans())
def test_rank_totals_match_a_step_by_step_count(level, cost, reward, increase):
    owed, cr = max(0, cost - reward), level
    while increase and owed > 15:
        owed, cr = owed - 15, cr + 1
    built = monster(
        {"Gift": {"cost": cost}},
        drawbacks=[{"Curse": {"reward": reward}}],
        level=level,
        cr_increase=increase,
    )
    assert (built["cr"], built["ranks_left"]) == (cr, 15 * level - owed)
    assert bool(warnings(built)) == (owed > 15 * level)


@pytest.mark.parametrize(
    ("abilities", "fields", "cause"),
    [
        (["invulnerable"], {}, "say what harms it"),
        ([{"invulnerable": "cheese"}], {}, "what kind of thing"),
        ([{"invulnerable": "silver"}, {"invulnerable": {"material": "Silver"}}], {}, "only once"),
        ([{"immune": ["fire", "heat"]}], {}, "only once"),
        (["regeneration", "regeneration"], {}, "only once"),
        ([{"regeneration": 2}], {}, "takes no parameters"),
        (["large"], {"drawbacks": ["small"]}, "cannot be taken with"),
        ([{"fast": {"mode": "fly"}}], {}, "no fly speed"),
        ([{"poison": "sting"}], {}, "unknown natural weapon"),
        ([], {"attacks": ["claw", "claw"]}, "two weapons"),
        ([], {"drawbacks": [{"slow": 5}]}, "would be -0.5"),
        ([], {"drawbacks": [{"ability drain": {"score": "int", "times": 4}}]}, "would be -1"),
        ([], {"drawbacks": [weak_to("salt")]}, "at least one effect"),
        ([], {"drawbacks": [weak_to("salt", "pain", "pain")]}, "twice"),
        ([], {"drawbacks": [weak_to("salt", "blinded", "deafened")]}, "choose one"),
        ([], {"drawbacks": [weak_to("salt", "pian")]}, "did you mean 'Pain'"),
        ([], {"drawbacks": [weak_to("salt", "ability countered")]}, "name the ability"),
        ([], {"drawbacks": [weak_to("salt", "pain", score="str")]}, "needs Ability Drain"),
        (
            [],
            {"drawbacks": ["slow", weak_to("salt", "ability countered", counters="slow")]},
            "not one of its abilities",
        ),
        ([], {"level": 0}, "outside the limits"),
        ([], {"adjust": {"scale": 11}}, "scale runs from"),
        ([], {"scores": dict.fromkeys(("str", "dex", "end", "int", "spi"), 0)}, "above 0"),
    ],
)
def test_refused(abilities, fields, cause):
    with pytest.raises(InputError, match=cause):
        monster(*abilities, **fields)


@pytest.mark.parametrize(
    ("abilities", "fields", "message"),
    [
        ([{"invulnerable": ["silver", "wood"]}], {}, "contradictory"),
        ([{"invulnerable": "heat"}, {"immune": "fire"}], {}, "no blow can Kill"),
        ([{"possession": 2}], {}, "over its cap"),
        (["fast"], {"drawbacks": ["slow"]}, "cancel out"),
        ([{"tough": 5}], {"skills": {"reflex": 11}}, "overspend by 1 rank"),
        ([], {"scores": {"str": 4}}, "add up to 16"),
        ([], {"scores": {"str": 5, "dex": 1}}, "usually 2 to 4"),
        ([], {"skills": {"stelth": 1}}, "did you mean 'Stealth'"),
    ],
)
def test_discouraged(abilities, fields, message):
    (found,) = warnings(monster(*abilities, **fields))
    assert message in found


def test_a_second_weapon_is_paid_for_once():
    built = monster({"additional natural weapon": "tail"}, attacks=["bite", "Tail"])
    assert built["ability_cost"] == 1
    assert [each.damage for each in built.attacks] == ["1d4", "1d6"]


def test_a_wielded_weapon_is_free_and_follows_scale():
    built = monster(scale=1, wielded=[{"name": "axe", "damage": "1d8+1"}])
    assert (built.attacks[0].damage, built["ability_cost"]) == ("1d8+4", 0)


@pytest.mark.parametrize(
    ("ranks", "worn", "toughness", "target"),
    [(1, 0, 9, 4), (3, 0, 10, 5), (5, 0, 13, 5), (7, 0, 14, 6), (7, 1, 12, 4), (0, -1, 8, 4)],
)
def test_unarmoured(ranks, worn, toughness, target):
    built = monster(scores={"dex": 4, "end": 2}, skills={"unarmored": ranks}, armour=worn)
    assert (built["toughness"], built["target"]) == (toughness, target)


def test_overrides_carry_through():
    built = monster(adjust={"end": 2, "attack": 1}, set={"discipline": 2})
    assert (built["min_toughness"], built["min_will"], built["rank_pool"]) == (5, 5, 15)
    assert (built.attacks[0].bonus, built["defence_dc"]) == (1, 5)


def test_a_skill_of_ones_own_leaves_other_numbers_alone():
    built = monster(skills={"Will": 2})
    assert (built["will"], built["skill_will"]) == (9, 2)


def test_homebrew():
    mind = {"name": "Iron Mind", "cost": 2, "repeatable": "yes", "will": 1}
    content = BUILT_IN.adding(ABILITIES, [shapes.load(ABILITIES.entry_type, mind)])
    content = content.adding(SKILLS, [shapes.load(SKILLS.entry_type, {"name": "Reflex"})])
    built = monster({"iron mind": 3}, skills={"reflex": 3}, content=content)
    assert (built["will"], built["ability_cost"], built["defence"]) == (12, 6, 3)


def test_stat_block():
    built = monster(
        {"invulnerable": "silver"},
        {"Web": {"cost": 1, "text": "It spins."}},
        {"damage increase": 5},
        scale=1,
        drawbacks=[weak_to("iron", "pain")],
    )
    for text in (
        "Target 3; Toughness 12 (minimum 6); Will 9 (minimum 3)",
        "Invulnerable except to silver",
        "strike -1 (1d12+4, Close reach)",
        "walk 2 (4 m)",
        "Web: It spins.",
        "Struck with iron, it is Staggered",
        "6 paid for abilities, 9 left",
    ):
        assert text in str(built)
    assert "Ranks" not in str(built.for_players(BUILT_IN))


def test_shipped_examples_have_no_findings():
    paths = list((files("foewright") / "examples/semiautomagic").iterdir())
    assert len(paths) == 5
    for path in paths:
        (built,) = creatures_in(path.read_text(encoding="utf-8"))
        assert not built.findings


@pytest.mark.parametrize(
    ("source", "flag", "reward"),
    [
        ("material plane", {}, 3),
        ("The Plane of Shadow", {}, 3),
        ("oxygen", {}, 3),
        ("material plane", {"extremely common": "no"}, 1),
        ("aeroplanes", {}, 1),
        ("salt", {"extremely common": "yes"}, 3),
    ],
)
def test_a_plane_or_the_air_is_extremely_common(source, flag, reward):
    demon = monster({"tough": 4}, drawbacks=[weak_to(source, "slow ability drain", **flag)])
    assert demon["drawback_reward"] == reward


def test_a_format_1_recipe_can_keep_its_reward_for_a_plane():
    drawbacks = ["small", weak_to("material plane", "slow ability drain")]
    data = {"ruleset": "semiautomagic", "name": "Demon", "level": 3, "drawbacks": drawbacks}
    assert creature_from(from_format_1(data, BUILT_IN))["drawback_reward"] == 1 + 1


@pytest.mark.parametrize("key", ["cr", "ability_cost", "str", "armour", "target"])
def test_house_rulings_are_marked(key):
    built = monster(
        {"additional natural weapon": "tail"},
        {"ability boost": {"score": "str", "times": 2}},
        skills={"unarmoured": 3},
    )
    assert any(step.house_ruling for step in built.stats[key].steps)
    assert not any(step.house_ruling for step in built.stats["will"].steps)
