"""Each special ability, with typed dice, against figures worked out by hand from the rules."""

import pytest

import foewright
from foewright.core.content import BUILT_IN
from foewright.engine import hooks
from foewright.rulesets.oed.catalogues import SPECIAL_ABILITIES
from tests.engine.samples import Bout
from tests.rulesets.oed.combat.samples import HERO, NEEDS, against, first_hit, state

PLATE = {"class": "fighter", "ac": 2}


def test_every_ability_is_played_or_says_why_not():
    for entry in BUILT_IN[SPECIAL_ABILITIES]:
        assert entry.summary
        assert entry.is_played + entry.not_for_fights + entry.unplayed == 1, entry.name
        assert not entry.unplayed, entry.name


@pytest.mark.parametrize(
    ("special", "action", "needs", "result"),
    [
        ("poison", "attack", NEEDS["death"], "poisoned"),
        ("poison (2)", "attack", NEEDS["death"] - 2, "poisoned"),
        ("paralysis", "attack", NEEDS["stone"], "paralyzed"),
        ("petrification", "attack", NEEDS["stone"], "petrified"),
        ("stunning", "attack", NEEDS["stone"], "stunned"),
        ("slowing", "attack", NEEDS["stone"], "slowed"),
        ("flesh eating", "attack", NEEDS["death"], "dead"),
        ("death touch", "attack", NEEDS["death"], "dead"),
        ("fear touch", "attack", NEEDS["spells"], "frightened"),
        ("charm touch (-2)", "attack", NEEDS["spells"] + 2, "charmed"),
        ("energy drain", "attack", NEEDS["death"], "drained"),
        ("sapping strands", "sapping strands", NEEDS["stone"], "weakened"),
        ("charm (-2)", "charm", NEEDS["spells"] + 2, "charmed"),
        ("charm per ten", "charm per ten", NEEDS["spells"], "charmed"),
        ("hypnosis", "hypnosis", NEEDS["spells"], "hypnotized"),
        ("mass hypnosis", "mass hypnosis", NEEDS["spells"], "hypnotized"),
        ("confusion", "confusion", NEEDS["spells"], "confused"),
        ("insanity gaze", "insanity gaze", NEEDS["spells"], "confused"),
        ("alluring song", "alluring song", NEEDS["spells"], "charmed"),
        ("beguiling", "beguiling", NEEDS["spells"], "charmed"),
        ("darkness", "darkness", NEEDS["spells"], "blinded"),
        ("illusion", "illusion", NEEDS["spells"], "deceived"),
        ("fear (4)", "fear", NEEDS["spells"], "frightened"),
        ("stench", "stench", NEEDS["breath"], "sickened"),
        ("petrifying gaze", "petrifying gaze", NEEDS["stone"], "petrified"),
        ("death gaze", "death gaze", NEEDS["death"], "dead"),
        ("poison spit", "poison spit", NEEDS["death"], "poisoned"),
        ("poison breath (1)", "poison breath", NEEDS["death"], "poisoned"),
        ("petrifying breath", "petrifying breath", NEEDS["stone"], "petrified"),
        ("spore cloud", "spore cloud", NEEDS["death"], "dead"),
        ("mind blast", "mind blast", 20 - 10, "stunned"),
        ("many eye functions", "charm person ray", NEEDS["spells"], "charmed"),
        ("many eye functions", "charm monster ray", NEEDS["spells"], "charmed"),
        ("many eye functions", "sleep ray", NEEDS["spells"], "asleep"),
        ("many eye functions", "disintegrate ray", NEEDS["death"], "dead"),
        ("many eye functions", "fear ray", NEEDS["spells"], "frightened"),
    ],
)
def test_a_save_decides(special, action, needs, result):
    for face in (needs - 1, needs):
        bout = against([special])
        bout.use("It", action, "Hero", attack=[10, 2, 2, 2, 2, 2], save=face, chance=1)
        assert (result in state(bout)) == (face < needs)


@pytest.mark.parametrize(
    ("special", "keys", "dice", "lost"),
    [
        ("immolation", {}, {"attack": 10, "chance": 58, "damage": [2, 18], "save": 14}, 20),
        ("immolation", {}, {"attack": 10, "chance": 58, "damage": [2, 18], "save": 15}, 11),
        ("immolation", {}, {"attack": 10, "chance": 59, "damage": 2}, 2),
        ("heat", {}, {"attack": 10, "damage": 2}, 3),
        ("rock hurling", {}, {"attack": 10, "damage": 12}, 12),
        ("acid spit", {}, {"attack": 10, "damage": 12}, 12),
        ("tail spikes", {}, {"attack": [10] * 5 + [9], "damage": [6] * 5}, 30),
        ("drop attack", {"attacks": 0, "damage": "2d6"}, {"attack": 10, "damage": 12}, 12),
        ("charge", {}, {"attack": 8, "damage": 6}, 6),
        ("wall of fire", {}, {"damage": 6, "save": 16}, 3),
        ("cone of cold", {}, {"damage": 48, "save": 16}, 24),
        ("exploding (2)", {}, {"damage": 12, "save": 13}, 6),
        ("fire breath (3)", {}, {"damage": 18, "save": 14}, 18),
        ("acid breath (2)", {}, {"damage": 12, "save": 15}, 6),
        ("volt breath (2)", {}, {"damage": 12, "save": 15}, 6),
        ("steam breath", {}, {"save": 14}, 30),
        ("poison breath", {}, {"save": 15}, 15),
        ("cold breath", {"kind": "dragon"}, {"damage": [6, 6, 6, 6, 5, 4], "save": 14}, 29),
    ],
)
def test_damage(special, keys, dice, lost):
    bout, name = against([special], **keys), special.partition(" (")[0]
    bout.use("It", "attack" if name in ("immolation", "heat") else name, "Hero", **dice)
    assert bout["Hero"].hp == 40 - lost


def test_a_hurt_dragon_breathes_a_die_for_every_six_hit_points_left():
    bout = against(["fire breath"], kind="dragon")
    bout["It"].hp = 17
    bout.use("It", "fire breath", "Hero", damage=[6, 5, 4], save=1)
    assert bout["Hero"].hp == 40 - 11


def test_it_breathes_on_seven_three_times_and_catches_half():
    bout = against(["fire breath (4)"], {"count": 4, "hp": 400})
    caught = []
    for roll in (6, 7, 12, 7, 12):
        before = [bout[f"Hero {n}"].hp for n in range(1, 5)]
        bout.turn("It", plays=True, recharge=roll, attack=1)
        caught.append(sum(bout[f"Hero {n}"].hp < hp for n, hp in enumerate(before, 1)))
    assert caught == [0, 2, 2, 2, 0]


def test_a_dragon_attacks_at_a_third_of_the_hit_points_that_it_has_rolled():
    def make():
        bout = against([], kind="dragon", hp=None)
        bout["It"].hp = bout["It"].max_hp = 36
        return bout

    assert first_hit(make, "It", "attack", "Hero") == 20 - 12 - 4


@pytest.mark.parametrize("monster", [{"kind": "dragon"}, {"special": "dread"}])
@pytest.mark.parametrize(("roll", "expected"), [(4, ["fled"]), (5, ["unshaken"])])
def test_a_dragon_makes_npcs_check_morale(monster, roll, expected):
    npc = {"creature": {"name": "Wat", "level": 4}}
    bout = Bout("oed", [npc, HERO], [{"name": "It", "hd": 9} | monster])
    bout.turn("Wat", morale=roll)
    bout.turn("Hero", morale=2)
    assert (state(bout, "Wat"), state(bout)) == (expected, [])


@pytest.mark.parametrize(("averts", "expected"), [(True, ["eyes averted"]), (False, ["petrified"])])
def test_a_gaze_is_met_every_round_barring_precautions(averts, expected):
    bout = against(["petrifying gaze"], options={"avert_eyes": averts})
    bout.turn("Hero", save=20)
    bout.next_round()
    bout.turn("Hero", save=1)
    assert state(bout) == expected


def test_poison_kills_after_a_d6_of_rounds_and_only_the_last_attack_has_it():
    bout = against(["poison"], attacks=2)
    bout.use("It", "attack", "Hero", attack=[10, 9], save=1)
    assert state(bout) == []
    bout.use("It", "attack", "Hero", attack=[9, 10], save=1)
    seen = []
    for _ in range(3):
        bout.next_round()
        bout.turn("Hero", duration=3)
        seen += state(bout)
    assert seen == ["poisoned", "poisoned", "dead"]


def test_drained_levels_take_hit_points_in_proportion_and_kill_below_level_0():
    bout = against(["energy drain (2)"])
    bout.use("It", "attack", "Hero", attack=10, damage=4, save=1)
    hero = bout["Hero"]
    assert (hero.hp, hero.max_hp, hero.attack_modifier) == (18, 20, -2)
    for expected in (["drained"], ["dead"]):
        bout.use("It", "attack", "Hero", attack=10, damage=1, save=1)
        assert state(bout) == expected


def test_strength_drains_a_point_a_hit():
    bout, seen = against(["strength drain"]), []
    for _ in range(10):
        bout.use("It", "attack", "Hero", attack=10, damage=1)
        seen.append(bout["Hero"].melee_modifier)
    assert (seen[:9], state(bout)) == ([0, -1, -1, -1, -2, -2, -2, -3, -3], ["dead"])


@pytest.mark.parametrize(
    ("special", "face", "dice", "lost"),
    [
        ("blood drain (8)", 10, {"damage": 8}, 8),
        ("constriction", 10, {"damage": 12}, 12),
        ("rending", 15, {"damage": 18}, 18),
        ("rending", 14, {}, 0),
        ("smothering", 15, {"damage": 6, "chance": 4}, 6),
        ("smothering", 15, {"damage": 6, "chance": 3}, "dead"),
        ("brain consumption", 10, {"chance": 5}, 0),
        ("brain consumption", 10, {"chance": 4}, "dead"),
    ],
)
def test_an_attached_monster_harms_each_turn(special, face, dice, lost):
    bout = against([special], attacks=3)
    bout.use("It", "attack", "Hero", attack=[face, 2, 2], damage=1)
    bout.next_round()
    bout.turn("It", **dice)
    assert ("dead" if state(bout) == ["dead"] else 39 - bout["Hero"].hp) == lost


@pytest.mark.parametrize("special", ["blood drain", "constriction", "rending", "smothering"])
def test_a_monster_that_kills_as_it_fastens_on_goes_on_to_the_next_foe(special):
    bout = against([special], {"count": 2, "hp": 5}, {"death_saves": False})
    bout.use("It", "attack", "Hero 1", attack=19, damage=5)
    bout.next_round()
    bout.turn("It", plays=True, attack=10, damage=2)
    assert bout["Hero 2"].hp == 3


@pytest.mark.parametrize(("face", "hp"), [(14, 39), (15, 33)])
def test_a_total_of_25_swallows(face, hp):
    bout = against(["swallowing"])
    bout.use("It", "attack", "Hero", attack=face, damage=1)
    bout.turn("Hero", damage=6)
    assert bout["Hero"].hp == hp


def test_a_grapple_is_d6_and_strength_each():
    bout = against(["grappling"])
    bout.use("It", "attack", "Hero", attack=10, chance=[1, 4])
    assert state(bout) == []
    bout.use("It", "attack", "Hero", attack=10, chance=[2, 4])
    for dice, expected in (([4, 1], ["pinned"]), ([5, 1], [])):
        bout.turn("Hero", chance=dice)
        assert state(bout) == expected


def test_a_slime_ruins_the_shield_then_the_armor_and_a_weapon_that_hits_it():
    bout, worse = against(["metal eating"], PLATE, kind="slime"), []
    for _ in range(2):
        bout.use("It", "attack", "Hero", attack=19, damage=1)
        worse.append(-bout["Hero"].melee_ac_modifier)
    assert worse == [1, 7]
    bout.use("Hero", "attack", "It", attack=19, damage=1)
    bout.turn("Hero", plays=True, attack=19, damage=1)
    assert bout["It"].hp == 29


@pytest.mark.parametrize(
    ("special", "hero", "needs"),
    [
        ("light", {}, 11),
        ("invisibility", {}, 15),
        ("invisibility", {"special": "detection"}, 11),
        ("displacement", {}, 13),
        ("protection from evil", {}, 12),
        ("hypnosis", {}, 15),
        ("petrifying gaze", {}, 15),
        ("dodge giants", {}, 11),
        ("dodge giants", {"kind": "humanoid"}, 15),
        ("magic to hit (2)", {"plus": 1}, None),
        ("magic to hit (2)", {"plus": 2}, 11),
        ("magic to hit (2)", {"plus": None, "level": 8}, 11),
        ("silver to hit", {}, None),
        ("silver to hit", {"plus": 1}, 11),
        ("silver to hit", {"special": "silver to hit"}, 11),
        ("chop immunity", {"plus": 3}, None),
    ],
)
def test_what_it_takes_to_hurt_it(special, hero, needs):
    assert first_hit(lambda: against([special], hero), "Hero", "attack", "It") == needs


@pytest.mark.parametrize(
    ("special", "options", "needs"),
    [
        ("hit bonus (3)", {}, 7),
        ("berserking", {}, 8),
        ("set attack bonus (1)", {}, 15),
        ("joint type", {}, 13),
        ("invisibility", {}, 6),
        ("light sensitivity", {}, 10),
        ("light sensitivity", {"daylight": True}, 14),
    ],
)
def test_what_it_needs_to_hit(special, options, needs):
    assert first_hit(lambda: against([special], (), options), "It", "attack", "Hero") == needs


@pytest.mark.parametrize(("special", "in_6"), [("blinking", 2), ("phasing", 3)])
def test_it_sometimes_strikes_from_behind(special, in_6):
    for face in (in_6, in_6 + 1):
        bout = against([special])
        bout.use("It", "attack", "Hero", attack=8, chance=face)
        assert (bout["Hero"].hp < 40) == (face == in_6)


@pytest.mark.parametrize(
    ("tag", "specials"),
    [
        ("fire", ("fire immunity", "fire resistance", "fire vulnerability")),
        ("cold", ("cold immunity", "cold resistance", "cold vulnerability")),
        ("acid", ("acid immunity", "acid resistance", "acid vulnerability")),
        ("lightning", ("volt immunity", "volt resistance", "volt vulnerability")),
    ],
)
def test_energy(tag, specials):
    """What 12 points come to if it fails its save, if it saves, and if they are of another kind."""

    def lost(special, tag, face):
        effect = {"save": "spells", "damage": 12, "on_save": "half", "tags": [tag]}
        bout = against([special], {"actions": [{"name": "blast", "effects": [effect]}]})
        bout.use("Hero", "blast", "It", save=face)
        return 30 - bout["It"].hp

    found = [(lost(s, tag, 13), lost(s, tag, 14), lost(s, "sound", 13)) for s in specials]
    assert found == [(0, 0, 12), (6, 0, 12), (18, 9, 12)]


@pytest.mark.parametrize(("special", "plus", "lost"), [("", 3, 3), ("(2)", 1, 3), ("(2)", 2, 7)])
def test_chop_resistance(special, plus, lost):
    bout = against([f"chop resistance {special}"], {"plus": plus})
    bout.use("Hero", "attack", "It", attack=11, damage=7)
    assert bout["It"].hp == 30 - lost


@pytest.mark.parametrize(
    ("special", "keys", "spell", "dice", "works"),
    [
        (["magic resistance (50)"], {}, "Charm Monster", {"resistance": 85}, False),
        (["magic resistance (50)"], {}, "Charm Monster", {"resistance": 86}, True),
        (["magic immunity"], {}, "Web", {}, False),
        (["spell reflection"], {}, "Web", {}, False),
        (["blank mind"], {}, "Charm Monster", {}, False),
        (["fearlessness"], {}, "Fear", {}, False),
        (["fearlessness"], {}, "Charm Monster", {}, True),
        (["save bonus (13)"], {}, "Charm Monster", {}, False),
        ([], {"kind": "slime"}, "Hold Monster", {}, False),
        ([], {"kind": "undead"}, "Death Spell", {}, False),
        ([], {"kind": "undead"}, "Disintegrate", {}, True),
    ],
)
def test_what_stops_a_spell(special, keys, spell, dice, works):
    bout = against(special, {"spells": [spell]}, **keys)
    bout.use("Hero", spell, "It", save=1, **dice)
    assert bool(state(bout, "It")) == works


def test_regeneration_and_heads():
    bout = against(["regeneration (3)", "many heads"], hp=None)
    bout["It"].hp = 10
    bout.turn("It", plays=True, attack=[10] * 6, damage=[1] * 6)
    assert (bout["It"].hp, bout["Hero"].hp) == (13, 37)


@pytest.mark.parametrize(
    ("special", "number"), [("summon vermin", 10), ("summon trees", 2), ("shrieking", 1)]
)
def test_summons_arrive_on_its_first_turn(special, number):
    bout = against([special])
    bout.turn("It", chance=50)
    assert bout.battle.sides[1].listed == 1 + number


@pytest.mark.parametrize(("face", "expected"), [(4, []), (5, ["asleep"])])
def test_droning_beats_a_level_on_a_d10(face, expected):
    bout = against(["droning"])
    bout.turn("It", plays=True, chance=[2, face])
    assert state(bout) == expected


@pytest.mark.parametrize(("level", "expected"), [(1, ["dead"]), (2, [])])
def test_a_whirlwind_kills_only_the_weak(level, expected):
    bout = against(["whirlwind"], {"level": level})
    bout.use("It", "whirlwind", "Hero", save=1)
    assert state(bout) == expected


@pytest.mark.parametrize(
    ("special", "hero", "in_6"),
    [
        ("light", {}, 2),
        ("camouflage", {}, 4),
        ("stealth (3)", {}, 5),
        ("stealth", {"special": "alertness"}, 0),
    ],
)
def test_surprise(special, hero, in_6):
    bout = against([special], hero)
    assert bout.table.step(hooks.surprise_chance)(bout.battle, 0) == in_6


@pytest.mark.parametrize(
    ("special", "keys", "field", "value"),
    [
        ("flight (30)", {}, "speed", 150),
        ("swimming (9)", {"move": 0}, "speed", 45),
        ("bravery (2)", {}, "morale", 8),
        ("cowardice", {}, "morale", 5),
        ("slow attacking", {}, "loses_turn", 50),
        ("phasing", {}, "concealed", 50),
        ("spells (3)", {}, "resources", 4),
    ],
)
def test_its_numbers(special, keys, field, value):
    assert getattr(against([special], **keys)["It"], field) == value


@pytest.mark.parametrize(
    ("score", "result"),
    [
        (12, "stunned"),
        (13, "confused"),
        (14, "confused"),
        (15, "berserk"),
        (16, "berserk"),
        (17, "stunned"),
    ],
)
def test_a_mind_blast_goes_by_intelligence(score, result):
    bout = against(["mind blast"])
    bout["Hero"].intelligence = score
    bout.use("It", "mind blast", "Hero", save=1)
    assert state(bout) == [result]


def test_an_npc_in_a_table_of_monsters_fights_as_the_class_of_its_title():
    def titled(name):
        return foewright.build({"ruleset": "oed", "name": name, "hd": 6, "special": ["NPC"]})

    def effect(name, action):
        return next(each for each in titled(name).all_actions() if each.name == action).effects[0]

    assert effect("Hero", "sweep (attack)").times == 4
    assert effect("Caravan Master", "sweep (attack)").times == 6
    assert effect("Burglar", "backstab").bonus == 6 + 2
    assert sorted(each.level for each in titled("Magician").memorized) == [1, 1, 1, 1, 2, 2, 3, 3]
