from importlib.resources import files
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import foewright
from foewright.core.content import BUILT_IN
from foewright.core.errors import InputError
from foewright.core.shapes import load
from foewright.files.recipes import creature_from, creatures_in, recipe_data
from foewright.operations.auditing import audit
from foewright.rulesets.adnd2e import RULESET
from foewright.rulesets.adnd2e.catalogues import ABILITIES, BODIES, Ability, BodyType
from tests.rulesets.adnd2e.samples import monster, numbers


def strike(form, **fields):
    attack = {"form": form, "damage": "1d6", **fields.pop("attack", {})}
    return monster(attacks=[attack], **fields).strikes[0]


@pytest.mark.parametrize(
    ("form", "letters", "size"),
    [
        ("bite", "P/S", "L"),
        ("butt", "B", "L"),
        ("claw", "S", "M"),
        ("fist", "B", "M"),
        ("horn", "P", "L"),
        ("hoof", "B", "M"),
        ("tail", "B", "L"),
        ("sting", "P", "M"),
        ("wing", "B", "L"),
        ("kick", "B", "M"),
        ("dagger", "P", "S"),
    ],
)
def test_attack_forms_of_a_large_creature(form, letters, size):
    attack_rating = strike(form, size="L")
    assert (attack_rating.letters, attack_rating.size) == (letters, size)


def test_the_exceptions_to_the_attack_forms():
    assert strike("bite").type == "slashing"
    assert strike("bite", attack={"fangs": True}).letters == "P"
    assert strike("bite", body="snake").type == strike("bite", body="spider").type == "piercing"
    assert strike("bite", body="snake", attack={"fangs": False}).type == "slashing"
    assert strike("claw", size="L", body="troll").size == "L"
    assert strike("fist", size="L", body="ape").size == "M"
    assert strike("claw", size="T").size == "T"


@pytest.mark.parametrize(
    ("movement", "adjustment"),
    [
        ("8", 0),
        ("9", -1),
        ("18, Fl 23 (C)", -2),
        ("9, Sw 24", -2),
        ("Sw 11", 0),
        ("3, Br 36, Cl 36, Wb 36, Jp 36", 0),
        ("15, sprint 45", -1),
        ("12, 96 on Astral plane", -1),
        ("6 (18)", 0),
        ("9, Fl 30(D), Sw 6", -2),
        ("3 Sw 15 (9 in armor)", -1),
        ("Sw 3, 18", -2),
        ("1, Br ½", 0),
        ("Nil", 0),
    ],
)
def test_dexterity_comes_from_the_best_rate(movement, adjustment):
    assert monster(movement=movement)["dex_adjustment"] == adjustment


@given(st.integers(-20, 10), *[st.integers(0, 60)] * 3)
def test_armor_class_ignoring_armor(ac, land, fly, swim):
    built = monster(ac=ac, movement=f"{land}, Fl {fly} (C), Sw {swim}")
    expected = 10 - max(land // 9, fly // 12, swim // 12) + min(ac, 0)
    assert built["ac_ignoring_armor"] == expected
    assert any(f.level == "warning" for f in built.findings) is (expected < ac)


def test_what_depends_on_an_override_follows_it():
    built = monster(ac=-1, movement=6, adjust={"ac": -2, "movement": 12})
    assert (built["magic_adjustment"], built["ac_ignoring_armor"]) == (-3, 5)
    assert "Armor Class: -3\nMovement: 18\n" in str(built)


@pytest.mark.parametrize(
    ("hit_dice", "thac0", "death", "hp", "xp"),
    [
        ("¼", 20, 16, 1, 7),
        ("1-4 hp", 20, 16, 2, 7),
        ("1-1", 20, 16, 3, 15),
        ("1", 19, 14, 4, 15),
        ("1+1", 19, 14, 5, 35),
        ("2+3", 17, 13, 12, 65),
        ("5+6", 15, 10, 28, 270),
        ("9+1", 11, 8, 41, 1400),
        ("10+2", 11, 7, 47, 1400),
        ("12+1", 9, 5, 55, 2000),
        ("14 (70 hp)", 7, 5, 70, 4000),
        ("20", 5, 3, 90, 10_000),
    ],
)
def test_what_follows_from_hit_dice(hit_dice, thac0, death, hp, xp):
    built = monster(hit_dice=hit_dice)
    assert [built[key] for key in ("thac0", "save_death", "hp", "xp")] == [thac0, death, hp, xp]


def test_no_intelligence_halves_saves_but_for_death():
    built = monster(hit_dice=9, intelligence="Non- (0)")
    assert (built["save_death"], built["save_spell"]) == (8, 14)


@pytest.mark.parametrize(
    ("fields", "morale"),
    [
        ({"intelligence": 0, "hit_dice": 9}, 20),
        ({"intelligence": "animal", "hit_dice": 2}, 12),
        ({"intelligence": "Semi- (2-4)", "hit_dice": "1/2"}, 9),
        ({"intelligence": "low", "hit_dice": "1-1", "alignment": "Chaotic evil"}, 8),
        ({"features": ["normal animal"], "hit_dice": 15, "alignment": "LN"}, 11),
        ({"morale": "Elite (13-14)"}, 13),
    ],
)
def test_morale(fields, morale):
    assert monster(**fields)["morale"] == morale


@pytest.mark.parametrize(
    ("fields", "extra"),
    [
        ({"special_attacks": "Poison (save, or die), venomous spit"}, 2),
        ({"special_attacks": ["energy drain", "jump"]}, 4),
        ({"special_attacks": ["spells", "greater spells"]}, 2),
        ({"special_defenses": "+4 on saves against poison"}, 1),
        ({"special_attacks": "Nil", "magic_resistance": "Nil"}, 0),
        ({"magic_resistance": "25%", "intelligence": "High (13-14)"}, 3),
        ({"attacks": [{"form": "claw", "count": 4, "damage": "1d8"}]}, 3),
    ],
)
def test_abilities_add_hit_dice_for_experience(fields, extra):
    assert monster(**fields)["xp_hit_dice"] == 4 + extra


def test_defenses_are_read_for_a_fight():
    built = monster(
        special_defenses="Regenerates 3 hp a round; +2 weapon to hit; immune to fire and slashing"
    )
    assert built.regeneration == 3
    assert {(each.against, each.unless) for p in built.powers for each in p.protections} == {
        (("weapon",), ("plus 2",)),
        (("fire",), ()),
        (("slashing",), ("bludgeoning", "piercing")),
    }
    built = monster(special_defenses="immune to fire and half damage from slashing")
    taken = {each.against: each.percent for p in built.powers for each in p.protections}
    assert taken == {("fire",): 0, ("slashing",): 50}


def test_printed_values_are_kept_and_audited():
    built = monster(hit_dice=5, thac0="4 HD: 17 5-6 HD: 13", xp="1,400")
    assert (built["thac0"], built.stats["thac0"].by_rules, built["xp"]) == (13, 15, 1400)
    report = audit(built)
    reasons = {each.stat.key: each.reason for each in report.departures + report.accounted}
    assert "7 or 8 Hit Dice" in reasons["thac0"]
    assert "worth 5 dice" in reasons["xp"]


@pytest.mark.parametrize(
    ("field", "typed", "low"),
    [("hit_dice", "3-8", "3"), ("hit_dice", "8, 12, or 16", "8"), ("size", "L-H (10' long)", "L")],
)
def test_a_span_takes_its_low_end_and_says_so(field, typed, low):
    built = monster(**{field: typed})
    assert built.facts[field] == low
    assert [(f.field, "low end" in f.message) for f in built.findings] == [(field, True)]


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("3-18", "3d6"),
        ("5-8", "1d4+4"),
        ("5-20 (3d6+2)", "3d6+2"),
        ("2-12 +7", "2d6+7"),
        ("1", "1"),
    ],
)
def test_damage_as_the_books_print_it(typed, dice):
    assert str(strike("bite", attack={"damage": typed}).damage) == dice


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("hit_dice", "See below"),
        ("hit_dice", "101"),
        ("hit_dice", "2d6"),
        ("ac", "Varies"),
        ("ac", "99"),
        ("size", "Special"),
        ("movement", "fast"),
        ("xp", "13,0000"),
        ("thac0", "As 5-HD monster"),
        ("body", "blob"),
        ("attacks", [{"form": "bite", "damage": "1-4/1-4"}]),
    ],
)
def test_what_cannot_be_read_names_its_field(field, typed):
    with pytest.raises(InputError) as caught:
        monster(**{field: typed})
    assert caught.value.problems[0].path[0] == field


@given(
    st.sampled_from(
        ["hit_dice", "ac", "movement", "size", "thac0", "morale", "xp", "intelligence"]
    ),
    st.lists(
        st.sampled_from([*"0123456789+-/(),:d½İ ", "hp", "Fl", "HD", " to ", "M"]), max_size=9
    ),
)
def test_any_spelling_builds_and_saves_or_is_refused(field, parts):
    try:
        built = monster(**{field: "".join(parts)})
    except InputError as error:
        assert field in str(error)
    else:
        assert str(creature_from(recipe_data(built))) == str(built)


def test_homebrew_bodies_and_abilities_work():
    body = load(BodyType, {"name": "wheel", "front": "monster", "full_size_forms": ["fist"]})
    ability = load(Ability, {"name": "rust", "xp_dice": 3})
    content = BUILT_IN.adding(BODIES, [body]).adding(ABILITIES, [ability])
    recipe = {"ruleset": "adnd2e", "name": "W", "hit_dice": 2, "body": "wheel", "attacks": ["fist"]}
    built = creature_from(recipe | {"special_attacks": "rusting touch"}, content)
    assert (built.strikes[0].size, built["xp_hit_dice"]) == ("M", 5)
    options = load(RULESET.options_type, {"body": "wheel"}, content)
    assert RULESET.generate(options, Random(1), content).attacks


@pytest.mark.parametrize("body", [body.name for body in BODIES.built_in])
def test_new_monsters_are_coherent(body):
    for seed, hit_dice in enumerate(("1/2", "1", "3+1", "8", "16", "100")):
        options = load(RULESET.options_type, {"body": body, "hit_dice": hit_dice})
        built = RULESET.build(RULESET.generate(options, Random(seed), BUILT_IN), BUILT_IN)
        assert (built.rating, built.facts["body"], built.findings) == (hit_dice, body, ())
        assert built.size in built.anatomy.body.sizes
        a_round = sum(s.count * s.damage.mean for s in built.strikes)
        # A giant's club is 2d6+4 at the least, whatever its Hit Dice.
        assert 0.8 * built.rank < a_round < 10 + 3 * built.rank
        assert numbers(creature_from(recipe_data(built))) == numbers(built)


def test_the_examples_build_without_findings():
    paths = list((files("foewright") / "examples" / "adnd2e").iterdir())
    assert [creatures_in(path.read_text())[0].findings for path in paths] == [()] * 5


def test_attacks_in_short():
    built = monster(attacks=["2 claws 1d4", {"bite": "2-8"}, "two-handed sword", "3 x horn"])
    assert [(s.count, s.form, str(s.damage)) for s in built.strikes] == [
        (2, "claw", "1d4"),
        (1, "bite", "2d4"),
        (1, "two-handed sword", "1d10"),
        (3, "horn", "1d6"),
    ]


def test_a_new_monster_keeps_the_attacks_that_it_is_given():
    built = foewright.generate("adnd2e", seed=1, attacks="2 hooves, horn 1d12")
    assert [(s.count, s.form) for s in built.strikes] == [(2, "hoof"), (1, "horn")]
    assert (str(built.strikes[1].damage), built.findings) == ("1d12", ())


@pytest.mark.parametrize(
    ("key", "guess", "rule"),
    [
        ("ac", {}, {"ac": 10}),
        ("ac", {"ac": "5 or 4"}, {"ac": "5/4"}),
        ("movement", {}, {"movement": 6}),
        ("bite_damage", {"attacks": "bite"}, {"attacks": "bite 1d6"}),
        ("morale", {"morale": "Elite (13-14)"}, {"morale": "Elite (13)"}),
        ("intelligence", {"intelligence": "low"}, {"intelligence": 5}),
        ("save_death", {"hit_dice": "45 hp"}, {"hit_dice": 10}),
        ("thac0", {"guessed": "hit dice"}, {}),
        ("xp_hit_dice", {"special_attacks": "yodel"}, {"special_attacks": "poison"}),
    ],
)
def test_a_guess_is_explained_as_a_house_ruling(key, guess, rule):
    def marked(fields):
        steps = creature_from(recipe_data(monster(**fields))).stats[key].steps
        return any(step.house_ruling for step in steps if step.applied)

    assert (marked(guess), marked(rule)) == (True, False)


@pytest.mark.parametrize("score", range(2, 13))
def test_morale_on_2d6_holds_as_often_on_2d10(score):
    def chance(sides, most):
        faces = range(1, sides + 1)
        return sum(a + b <= most for a in faces for b in faces) / sides**2

    nearest = min(range(2, 21), key=lambda most: abs(chance(10, most) - chance(6, score)))
    assert monster(morale=score, morale_dice="2d6").morale_on_2d10 == nearest


def test_a_handout_has_no_treasure():
    built = monster(treasure="Q, under the hearth", guessed=["body"])
    assert "hearth" in str(built)
    handout = built.for_players(BUILT_IN)
    assert "hearth" not in f"{handout} {handout.recipe!r}"
    assert "Guessed" not in str(handout)


@pytest.mark.parametrize(
    ("words", "more_dice"),
    [
        ("vulnerability to fire", 0),
        ("vulnerable to fire, cold", 0),
        ("Vulnerable to holy water", 0),
        ("immune to cold but vulnerable to fire", 1),
    ],
)
def test_a_weakness_in_words_adds_no_xp(words, more_dice):
    recipe = {"ruleset": "adnd2e", "name": "Mummy", "hit_dice": 4, "special_defenses": [words]}
    assert creature_from(recipe)["xp_hit_dice"] == 4 + more_dice


def test_the_block_says_what_each_condition_does():
    spit = {"name": "spit", "effects": [{"save": "breath", "condition": "blinded"}]}
    text = str(monster(specials=["stench"], spells=["bless"], actions=[spit]))
    assert "nauseated [-2 on attack rolls]" in text
    assert "+1 on attack rolls and on saves against fear" in text
    assert "Blinded [-4 on attack rolls, 4 easier to hit, -4 saves]" in text


@pytest.mark.parametrize(("attack", "is_told"), [("2 claws", True), ("bite", False)])
def test_only_a_flier_with_claws_is_told_to_dive_with_them(attack, is_told):
    assert ("dice of its claws" in str(monster(body="avian", attacks=[attack]))) is is_told
