import pytest

import foewright
from benchmarks import spells as figures
from benchmarks.reader import published
from foewright.core.combat.fighter import DEAD, DOWN, UP
from foewright.core.content import Content
from foewright.core.errors import InputError
from foewright.core.shapes import load
from foewright.rulesets.starfinder.catalogues.abilities import data_files
from foewright.rulesets.starfinder.catalogues.spells import (
    LATER_SPELLS,
    SPELL_EFFECTS,
    SPELLS,
    Spell,
    spell_named,
)
from foewright.rulesets.starfinder.combat.actions import repertoire_of
from foewright.rulesets.starfinder.combat.repertoire import Repertoire
from foewright.rulesets.starfinder.combat.slots import spells_a_day
from foewright.rulesets.starfinder.combat.spells import add_casting, caster_of
from tests.engine.samples import Bout
from tests.reference import reference

NUMBERS = {"hp": 200, "eac": 15, "kac": 17, "attack": 8, "damage": "1d6"}
CASTINGS = [(spell, level) for spell in SPELLS.built_in for level in spell.levels()]


def npc(**recipe):
    return foewright.build({"ruleset": "starfinder", "name": "Seer", **recipe})


def bout(spell, level=None, foe=(), content=None, **caster):
    """A 10th-level caster with a base DC of 15, an ally, and a foe with +0 to every save."""
    known = [{"name": spell, "level": level, "uses": "2/day"}]
    seer = {"name": "Seer", "level": 10, "spell_dc": 15, "spells": known, **NUMBERS, **caster}
    party = [seer, {"name": "Pal", "level": 10, **NUMBERS}]
    foes = [{"name": "Foe", "cr": 3, **NUMBERS, **dict(foe)}]
    return Bout("starfinder", party, foes, content or Content())


def summoned(fight):
    """The hit points of each summoned creature that is there."""
    return [each.hp for each in fight.battle.fighters if each.summoner >= 0 and each.listed]


def test_all_199_spells_have_a_line_at_each_level_and_are_accounted_for():
    assert (len(SPELLS.built_in), len(CASTINGS)) == (199, 242)
    assert {each.name for each in SPELL_EFFECTS.built_in} == {s.name for s in SPELLS.built_in}
    lines = {(spell.name, spell.line(level, 10)) for spell, level in CASTINGS if spell.summary}
    assert len(lines) == 242


def test_the_list_of_spells_reads_as_it_would_with_every_check():
    assert list(SPELLS.built_in) == list(data_files("spells.csv")(Spell))


def test_the_list_of_spells_knows_the_attack_that_each_one_makes():
    for spell, level in CASTINGS:
        casting = spell.casting(level)
        kinds = {effect.attack for action in casting.actions for effect in action.effects}
        expected = set() if casting.maneuver else kinds & {"melee", "ranged"}
        assert {spell.attack} - {None} == expected, spell.name


def test_a_later_spell_can_be_named_and_is_never_rolled():
    assert not any(
        each.name in SPELLS.built_in or not each.summary for each in LATER_SPELLS.built_in
    )
    caster = npc(cr=3, array="spellcaster", spells=["junk shards", "share memory", "laser net"])
    assert "3d6 piercing and slashing" in caster.spells[0].line
    repertoire = repertoire_of(caster)
    shards = next(each for each in repertoire.actions if each.name == "junk shards")
    assert (str(shards.effects[0].damage), shards.effects[0].dc) == ("3d6", 15 + 1)
    assert repertoire.unmodelled == ["laser net"]


def test_every_way_to_cast_every_spell_can_be_played():
    later = [(spell, level) for spell in LATER_SPELLS.built_in for level in spell.levels()]
    for spell, level in CASTINGS + later:
        fight = bout(spell.name, level)
        for name, index in fight.table.actions_of(fight["Seer"]).items():
            action = fight.table.layout.actions[index]
            if name.startswith(spell.name) and action.costs:
                target = {"enemy": "Foe", "ally": "Pal", "self": "Seer"}[action.target.who]
                fresh = bout(spell.name, level)
                fresh.use("Seer", name, target)
                left = fresh.battle.resources[fresh["Seer"].first_resource].left
                assert left == 1, name


@pytest.mark.parametrize("case", figures.CASES, ids=lambda case: case.label)
def test_a_damage_spell_deals_its_exact_mean(case):
    assert figures.simulated(case, 100_000) == pytest.approx(figures.exact(case), rel=0.015)


@pytest.mark.parametrize(
    ("spell", "level", "failed", "saved"),
    [
        ("hold person", 2, ["paralyzed"], []),
        ("fear", 1, ["frightened"], ["shaken"]),
        ("fear", 4, ["panicked"], ["shaken"]),
        ("confusion", 4, ["confused"], []),
        ("slow", 3, ["slowed"], []),
        ("command", 1, ["dazed"], []),
        ("mind thrust", 4, ["fatigued"], []),
        ("mind thrust", 6, ["stunned", "exhausted"], ["fatigued"]),
        ("greater synaptic pulse", 5, ["stunned"], ["sickened"]),
        ("ray of exhaustion", 3, ["exhausted"], ["fatigued"]),
        ("cosmic eddy", 4, ["prone"], []),
        ("flesh to stone", 6, ["petrified"], []),
    ],
)
def test_a_save_is_against_the_base_dc_plus_the_spells_level(spell, level, failed, saved):
    for roll, expected in ((9 + level, failed), (10 + level, saved)):
        fight = bout(spell, level, spell_dc=10)
        fight.use("Seer", spell, "Foe", attack=15, save=roll)
        assert fight.conditions("Foe") == expected


@pytest.mark.parametrize(
    ("spell", "level", "foe"),
    [
        ("hold person", 2, {"traits": ["animal", "living"]}),
        ("daze", 0, {"cr": 4}),
        ("fear", 1, {"cr": 5}),
        ("fear", 3, {"cr": 9}),
        ("mind thrust", 6, {"traits": ["mindless"]}),
        ("mind thrust", 6, {"protections": ["mind-affecting"]}),
        ("hold monster", 4, {"traits": ["undead", "unliving"]}),
        ("unwilling guardian", 5, {"cr": 10}),
        ("hold monster", 4, {"sr": 31}),
    ],
)
def test_a_spell_does_nothing_to_a_creature_beyond_its_limits(spell, level, foe):
    fight = bout(spell, level, foe)
    fight.use("Seer", spell, "Foe", save=2)
    assert (fight.conditions("Foe"), fight["Foe"].hp) == ([], 200)


def test_a_cure_adds_the_modifier_and_raises_the_fallen():
    fight = bout("mystic cure", 2)
    fight["Pal"].hp, fight["Pal"].status = 0, DOWN
    fight.use("Seer", "mystic cure", "Pal", healing=17)
    cure = fight.table.layout.actions[fight.table.actions_of(fight["Seer"])["mystic cure"]]
    assert str(cure.effects[0].heal) == "3d8+5"
    assert (fight["Pal"].hp, fight["Pal"].status) == (17, UP)


def test_stabilize_leaves_the_dying_down_and_stable():
    fight = bout("stabilize")
    fight["Pal"].hp, fight["Pal"].status = 0, DOWN
    fight.use("Seer", "stabilize", "Pal")
    assert (fight["Pal"].hp, fight["Pal"].status, fight["Pal"].stable) == (0, DOWN, True)


def test_snuff_life_kills_the_weak():
    fight = bout("snuff life", foe={"hp": 999})
    fight.use("Seer", "snuff life", "Foe", save=2)
    assert fight["Foe"].status == DEAD


def test_doubles_take_hits_and_near_misses_until_none_is_left():
    fight = bout("mirror image")
    fight.use("Seer", "mirror image", "Seer", chance=2)
    seen = []
    # +8 against KAC 17: a 3 misses by 6, a 4 by 5, and a 15 hits the caster on a 1.
    for attack, lands_on in ((3, 1), (4, 1), (15, 1), (15, 2)):
        fight.use("Foe", "attack", "Seer", attack=attack, chance=lands_on, damage=4)
        seen.append((fight["Seer"].images, fight["Seer"].hp))
    assert seen == [(2, 200), (1, 200), (1, 196), (0, 196)]
    assert fight.conditions("Seer") == []


def test_dispel_magic_ends_a_spell_and_not_a_mundane_condition():
    trip = {"name": "trip", "effects": [{"condition": "prone"}]}
    foe = {"spells": [{"name": "hold person", "uses": "1/day"}], "actions": [trip]}
    fight = bout("dispel magic", foe=foe)
    fight.use("Foe", "hold person", "Pal", save=1)
    fight.use("Foe", "trip", "Pal")
    assert fight.conditions("Pal") == ["paralyzed", "prone"]
    fight.use("Seer", "dispel magic (on an ally)", "Pal", chance=50)
    assert fight.conditions("Pal") == ["prone"]


@pytest.mark.parametrize(
    ("level", "way", "hit_points"),
    [(1, "", [6]), (3, "", [40]), (3, " (three)", [20, 20, 20]), (5, "", [105])],
)
def test_summon_creature_brings_the_block_of_its_level(level, way, hit_points):
    fight = bout("summon creature", level)
    fight.use("Seer", f"summon creature{way}", "Seer")
    assert summoned(fight) == hit_points


@pytest.mark.parametrize(("roll", "arrivals"), [(35, [145]), (36, [])])
def test_summon_allies_works_as_often_as_it_says(roll, arrivals):
    devil = {"creature": {"name": "Devil", "cr": 9, "type": "outsider", "subtypes": ["devil"]}}
    fight = Bout("starfinder", [{"name": "Pal", **NUMBERS}], [devil])
    fight.use("Devil", "summon allies", "Devil", chance=roll)
    assert summoned(fight) == arrivals


@pytest.mark.parametrize(
    ("cr", "size", "numbers", "slam", "dr"),
    [
        (3, "Medium", [40, 14, 16, 7, 5, 2, 20], (12, "1d6+7"), 0),
        (5, "Large", [70, 17, 19, 9, 7, 4, 20], (15, "1d6+10"), 5),
        (7, "Huge", [105, 19, 21, 11, 9, 6, 20], (18, "2d6+12"), 5),
        (9, "Huge", [145, 22, 24, 13, 11, 8, 20], (22, "2d10+15"), 10),
    ],
)
def test_the_summoned_template_builds_the_published_blocks(cr, size, numbers, slam, dr):
    made = npc(cr=cr, size=size, type="outsider", save_bonus="fort", templates=["summoned"])
    assert [made[key] for key in ("hp", "eac", "kac", "fort", "ref", "will", "speed")] == numbers
    assert (made.strikes[0].bonus, str(made.strikes[0].damage), made.defenses.dr) == (*slam, dr)


def test_spells_known_share_slots_and_spell_like_abilities_have_their_own_uses():
    mystic = npc(
        cr=7,
        **{"class": "mystic"},
        spells={3: ["mind thrust", "slow"], 2: ["hold person"], 1: ["command"]},
        innate_spells=[{"name": "magic missile", "uses": "2/day"}],
    )
    repertoire = repertoire_of(mystic)
    most = {each.name: each.most for each in repertoire.resources}
    assert (
        most.items() >= {"3rd-level spells": 3, "2nd-level spells": 6, "magic missile": 2}.items()
    )
    costs = {each.name: dict(each.costs) for each in repertoire.actions}
    assert costs["slow"] == costs["mind thrust"] == {"3rd-level spells": 1}
    assert (costs["command"], costs["magic missile (three)"]) == ({}, {"magic missile": 1})


def test_only_spells_that_matter_and_are_not_played_are_listed():
    spells = ["tongues", "fear", "shield other", {"name": "star song", "level": 1}]
    assert repertoire_of(npc(cr=5, innate_spells=spells)).unmodelled == [
        "shield other",
        "star song",
    ]


def test_a_constant_spell_is_on_from_the_start():
    ghost = {
        "name": "Blur",
        "cr": 5,
        "innate_spells": [{"name": "displacement", "uses": "constant"}],
    }
    fight = Bout("starfinder", [{"name": "Pal", **NUMBERS}], [{"creature": ghost}])
    assert fight.conditions("Blur") == ["displaced"]


def test_a_caster_prints_the_bonuses_that_its_spells_need():
    recipe = {"cr": 4, "class": "technomancer", "focus": "ranged"}
    assert "(CL 4th; melee +6, ranged +8)" in str(
        npc(**recipe, spells=["jolting surge", "energy ray"])
    )
    assert "(CL 4th)" in str(npc(**recipe, spells=["magic missile"]))
    keen = npc(**recipe, spells=["energy ray"], set={"spell_ranged": 11})
    ray = next(each for each in repertoire_of(keen).actions if each.name == "energy ray")
    assert ("(CL 4th; ranged +11)" in str(keen), ray.effects[0].bonus) == (True, 11)


@pytest.mark.parametrize(
    "name", ["wall of fire", "gravitational singularity", "telepathic jaunt", "transfer charge"]
)
def test_a_spell_that_no_creature_saves_against_prints_no_dc(name):
    assert "DC" not in str(npc(cr=16, attacks=[], innate_spells=[name]))


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("daze", "Range 40 ft."),
        ("magic missile", "Range 170 ft."),
        ("call cosmos", "Range 680 ft."),
    ],
)
def test_a_line_begins_with_the_range_at_its_casters_level(name, line):
    assert npc(cr=7, innate_spells=[name]).spells[0].line.startswith(line)


@pytest.mark.parametrize(
    ("printed", "name", "level"),
    [
        ("Mind Thrust III", "mind thrust", 3),
        ("reffecting armor", "reflecting armor", None),
        ("clairaudience/ clairvoyance", "clairaudience/clairvoyance", None),
    ],
)
def test_a_spell_is_found_as_blocks_print_it(printed, name, level):
    spell, found = spell_named(printed, SPELLS.built_in)
    assert (spell.name, found) == (name, level)


@pytest.mark.parametrize(
    ("level", "modifier", "slots"),
    [(1, 4, [3]), (5, 5, [6, 3]), (10, 2, [6, 5, 3, 2]), (20, 9, [8, 7, 7, 7, 7, 6])],
)
def test_a_characters_slots_are_its_classes_and_its_bonus_ones(level, modifier, slots):
    assert list(spells_a_day(level, modifier).values()) == slots


def test_a_party_member_with_spells_is_still_a_character():
    mim = {"name": "Mim", "class": "technomancer", "level": 5, "spells": ["magic missile"]}
    fight = Bout("starfinder", [mim], [{"name": "Foe", **NUMBERS}])
    assert (fight["Mim"].hp, fight["Mim"].stamina) == (29, 35)
    fight.use("Mim", "magic missile", "Foe", damage=[3, 4])
    assert fight["Foe"].hp == 193


@pytest.mark.parametrize(
    ("member", "cause"),
    [
        ({"spells": ["daze"]}, "needs a 'level' or a 'caster_level'"),
        ({"level": 3, "spells": ["explosive blast"]}, "no 3rd-level slots"),
        ({"level": 3, "spells": ["magic misile"]}, "magic missile"),
    ],
)
def test_spells_that_a_member_cannot_cast_are_refused(member, cause):
    with pytest.raises(InputError, match=cause):
        Bout("starfinder", [{"name": "Mim", **NUMBERS, **member}], [{"name": "Foe", **NUMBERS}])


def test_a_homebrew_spell_is_cast_like_any_other():
    effect = {"attack": "ranged", "damage": "4d6", "tags": "fire"}
    lance = {
        "name": "star lance",
        "mystic": 2,
        "range": "close",
        "actions": [{"effects": [effect]}],
    }
    content = Content({SPELLS: (load(Spell, lance), load(Spell, {"name": "daze", "mystic": 1}))})
    fight = bout("star lance", content=content)
    fight.use("Seer", "star lance", "Foe", attack=7, damage=13)  # 7 + 8 just reaches EAC 15
    assert fight["Foe"].hp == 187
    relisted = bout("daze", content=content)
    relisted.use("Seer", "daze", "Foe", save=15)
    assert "dazed" in relisted.conditions("Foe")


def test_few_published_creatures_have_a_spell_left_out():
    whole = []
    for sample in published(reference("corpus/starfinder-blocks.jsonl")):
        repertoire = Repertoire()
        add_casting(caster_of(foewright.read(sample.text, "starfinder").creatures[0]), repertoire)
        whole.append(not repertoire.unmodelled)
    assert sum(whole) / len(whole) >= 0.97


def test_haste_adds_a_move_to_a_full_attack():
    hero = {"name": "Seer", "level": 10, "spells": ["haste"], **NUMBERS, "range": 5}
    fight = Bout("starfinder", [hero], [{"name": "Foe", **NUMBERS, "kac": 5}], distance=60)
    fight.use("Seer", "haste", "Seer")
    fight.turn("Seer", plays=True, attack=[10, 10], damage=[2, 3])
    assert fight["Foe"].hp == 195


def test_a_resilient_sphere_alone_wins_no_fight():
    fight = bout("resilient sphere")
    fight.use("Seer", "resilient sphere", "Foe", save=2)
    assert not fight["Foe"].listed
    fight.turn("Seer")
    assert fight["Foe"].listed


@pytest.mark.parametrize(("last_save", "is_beaten"), [(2, True), (20, False)])
def test_the_fourth_failed_save_against_baleful_polymorph_makes_an_animal(last_save, is_beaten):
    fight = bout("baleful polymorph", 5)
    fight.use("Seer", "baleful polymorph", "Foe", save=[2, 2, 2, last_save])
    assert fight["Foe"].listed != is_beaten


def test_no_blade_reaches_one_who_floats():
    fight = bout("flight", 2, foe={"range": 5})
    fight.use("Seer", "flight", "Seer")
    fight.use("Foe", "attack", "Seer", attack=19, damage=4)
    assert fight["Seer"].hp == 200
