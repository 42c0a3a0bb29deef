"""Each spell, cast at level 9 with typed dice, and what the classes can do."""

from itertools import product

import pytest

from foewright.core.combat.fighter import DEAD, UP
from foewright.engine.initiative import roll_initiative
from tests.combat.samples import odds
from tests.engine.samples import Bout
from tests.rulesets.adnd2e.combat.samples import beast, bout
from tests.rulesets.adnd2e.samples import monster

#: The damage of each spell at level 9, and whether a save halves it.
BLASTS = {
    "burning hands": ("1d3+18", True),
    "fireball": ("9d6", True),
    "lightning bolt": ("9d6", True),
    "cone of cold": ("9d4+9", True),
    "chain lightning": ("7d6", True),
    "flame strike": ("6d8", True),
    "ice storm": ("3d10", False),
    "fire storm": ("2d8+9", True),
}
#: The d20 that just fails a save of 16, the condition, and its rounds if they are not rolled.
CURSES = {
    "charm person": (15, "charmed", None),
    "sleep": (20, "asleep", 45),
    "glitterdust": (15, "blinded", None),
    "stinking cloud": (12, "choking", None),
    "web": (17, "webbed", 10),
    "hold person": (15, "held", 18),
    "hold monster": (15, "held", 9),
    "slow": (19, "slowed", 12),
    "confusion": (17, "confused", 11),
    "fear": (15, "afraid", 9),
    "polymorph other": (13, "polymorphed", None),
    "command": (20, "commanded", 1),
    "entangle": (15, "entangled", 10),
    "silence": (15, "silenced", 18),
    "faerie fire": (20, "outlined", 36),
    "summon insects": (20, "swarmed", 9),
}
#: The d20 that THAC0 17 then needs against the caster's AC of 10.
WARDS = {"armor": 11, "shield": 13, "barkskin": 13, "protection from evil": 9, "prayer": 8}
WARDS["improved invisibility"] = 11
CURES = {"cure light wounds": 8, "cure serious wounds": 17, "cure critical wounds": 27, "heal": 39}
#: The d20 that just fails the save.
DEATHS = {"disintegrate": 15, "finger of death": 15, "slay living": 12, "cloudkill": 20}
DEATHS["death spell"] = 20


def caster(*spells, **foe):
    orc = beast(**{"body": "human", "spells": ["sleep", "magic missile"]} | foe)
    return bout({"level": 9, "ac": 10, "spells": list(spells)}, orc)


@pytest.mark.parametrize("spell", BLASTS)
def test_a_blast(spell):
    dice, is_halved = BLASTS[spell]
    (action,) = monster(hit_dice=9, spells=[spell]).all_actions()
    assert str(action.effects[0].damage) == dice
    for save, taken in ((15, 20), (16, 10 if is_halved else 20)):
        fight = caster(spell)
        fight.use("Hero", spell, "Beast", damage=20, save=save)
        assert fight["Beast"].hp == 100 - taken


@pytest.mark.parametrize("spell", CURSES)
def test_a_curse(spell):
    fails, condition, rounds = CURSES[spell]
    fight = caster(spell)
    fight.use("Hero", spell, "Beast", save=fails, levels=4)
    assert fight.conditions("Beast") == [condition]
    assert not rounds or f"{condition} for {rounds} round" in fight.lines[-1]
    if fails < 20:
        fight = caster(spell)
        fight.use("Hero", spell, "Beast", save=fails + 1)
        assert fight.conditions("Beast") == []


@pytest.mark.parametrize(("hit_dice", "sleeps"), [("4+2", True), ("4+3", False)])
def test_sleep_spares_4_plus_3_hit_dice(hit_dice, sleeps):
    fight = caster("sleep", hit_dice=hit_dice)
    fight.use("Hero", "sleep", "Beast", levels=8)
    assert bool(fight.conditions("Beast")) == sleeps


@pytest.mark.parametrize("spell", WARDS)
def test_a_ward(spell):
    fight = caster(spell)
    fight.use("Hero", spell, "Hero")
    fight.use("Beast", "bite", "Hero", attack=WARDS[spell] - 1, damage=6)
    assert fight["Hero"].hp == 40
    fight.use("Beast", "bite", "Hero", attack=WARDS[spell], damage=6)
    assert fight["Hero"].hp < 40


@pytest.mark.parametrize("spell", CURES)
def test_a_cure(spell):
    fight = caster(spell)
    fight["Hero"].hp = 1
    fight.use("Hero", spell, "Hero", healing=CURES[spell])
    assert fight["Hero"].hp == 1 + CURES[spell]


@pytest.mark.parametrize("spell", DEATHS)
def test_a_deadly_spell(spell):
    for save in range(DEATHS[spell], min(DEATHS[spell] + 2, 21)):
        fight = caster(spell)
        fight.use("Hero", spell, "Beast", save=save)
        assert fight["Beast"].status == (DEAD if save == DEATHS[spell] else UP)


@pytest.mark.parametrize(
    ("spell", "dice", "taken"),
    [
        ("magic missile", {"damage": [2] * 6}, 10),
        ("acid arrow", {"attack": 7, "damage": 5}, 5),  # a warrior of level 9 has THAC0 12
        ("acid arrow", {"attack": 6}, 0),
        ("produce flame", {"attack": 15, "damage": 4}, 4),
        ("produce flame", {"attack": 2}, 0),
        ("produce fire", {"damage": 13}, 13),  # 1d4 and 1 a level
        ("flame arrow", {"damage": [3, 20], "save": 16}, 13),
        ("spiritual hammer", {"attack": 8, "damage": 7}, 7),  # +2 at level 9
        ("vampiric touch", {"attack": 10, "damage": 24}, 24),
        ("harm", {"attack": 10, "damage": 3}, 97),
        ("blade barrier", {"save": 15, "damage": 40}, 40),
        ("blade barrier", {"save": 16}, 0),
    ],
)
def test_the_damage_of_other_spells(spell, dice, taken):
    fight = caster(spell)
    fight.use("Hero", spell, "Beast", **dice)
    assert 100 - fight["Beast"].hp == taken
    assert fight["Hero"].temporary_hp == (24 if spell == "vampiric touch" else 0)


@pytest.mark.parametrize(("hit_dice", "result"), [(9, "asleep"), (11, "blinded"), (12, "stunned")])
def test_color_spray_goes_by_level(hit_dice, result):
    fight = caster("color spray", hit_dice=hit_dice)
    fight.use("Hero", "color spray", "Beast", save=1)
    assert fight.conditions("Beast") == [result]


@pytest.mark.parametrize(("spell", "stops"), [("mirror image", 1 + 3), ("stoneskin", 1 + 4)])
def test_what_stops_so_many_attacks(spell, stops):
    fight = caster(spell)
    fight.use("Hero", spell, "Hero", chance=1)
    for _ in range(stops + 1):
        fight.use("Beast", "bite", "Hero", attack=15, damage=1, chance=2)
    assert (fight["Hero"].hp, fight.conditions("Hero")) == (39, [])


def test_haste_doubles_attacks_and_bless_adds_1():
    fight = caster("haste", "bless")
    fight.use("Hero", "haste", "Hero")
    fight.use("Hero", "bless", "Hero")
    fight.use("Hero", "attack", "Beast", attack=[9, 9, 9], damage=[3, 3, 3])
    assert fight["Beast"].hp == 94


@pytest.mark.parametrize("spell", ["shield", "minor globe of invulnerability"])
def test_what_stops_magic_missiles_until_it_is_dispelled(spell):
    fight = caster(spell, spells=["magic missile", "magic missile", "dispel magic"])
    fight.use("Hero", spell, "Hero")
    fight.use("Beast", "magic missile", "Hero")
    assert fight["Hero"].hp == 40
    fight.use("Beast", "dispel magic (foes)", "Hero", chance=50)
    assert fight.conditions("Hero") == []


@pytest.mark.parametrize(("d100", "hp"), [(25, 100), (26, 80)])
def test_magic_resistance(d100, hp):
    fight = caster("fireball", magic_resistance="25%")
    fight.use("Hero", "fireball", "Beast", resistance=d100, damage=20, save=1)
    assert fight["Beast"].hp == hp


def test_a_hit_earlier_in_the_round_spoils_a_spell():
    fight = caster("ice storm", "ice storm")
    fight.use("Beast", "bite", "Hero", attack=15)
    fight.use("Hero", "ice storm", "Beast")
    assert fight["Beast"].hp == 100
    fight.next_round()
    fight.use("Hero", "ice storm", "Beast", damage=9)
    assert fight["Beast"].hp == 91


@pytest.mark.parametrize(
    ("class_", "spell", "time"),
    [
        ("mage", "fireball", "3"),
        ("mage", "stoneskin", "1"),
        ("mage", "finger of death", "5"),
        ("mage", "hold person", "3"),
        ("cleric", "hold person", "5"),
        ("cleric", "command", "1"),
        ("cleric", "cure light wounds", "5"),
        ("cleric", "bless", "1 round"),
    ],
)
def test_a_stat_block_gives_the_casting_time(class_, spell, time):
    block = monster(hit_dice=14, spells=[spell], **{"class": class_})
    assert f"Casting time {time}." in " ".join(str(block).split())


@pytest.mark.parametrize(
    ("spell", "spoiled"), [("magic missile", 28), ("ice storm", 55), ("armor", 100)]
)
def test_a_slow_spell_is_spoiled_more_often(spell, spoiled):
    """The bite lands at d10 + 3. Of the 100 pairs of rolls, so many put it before the spell."""
    fight, before = bout({"spells": [spell]}, casting_times=True), 0
    for rolls in product(range(1, 11), repeat=2):
        fight.typing(initiative=list(rolls))
        fight.table.step(roll_initiative)(fight.battle)
        before += fight.battle.opener == fight["Beast"].id
    assert before == spoiled


def test_a_caster_with_no_spell_left_goes_at_its_weapons_speed():
    mage = {"class": "mage", "level": 1, "spells": ["sleep"]}
    fight, totals = Bout("adnd2e", [mage], [beast(size="H")], casting_times=True), []
    for _ in range(2):
        fight.typing(initiative=[2, 2])
        fight.table.step(roll_initiative)(fight.battle)
        totals.append((fight["Mage"].initiative_total, fight["Beast"].initiative_total))
        fight.use("Mage", "sleep", "Beast", levels=2)
    assert totals == [(2 + 1, 2 + 9), (2 + 4, 2 + 9)]


@pytest.mark.parametrize(
    ("class_", "level", "name", "d20", "result"),
    [
        ("cleric", 1, "Skeleton", 10, "turned"),
        ("cleric", 1, "Skeleton", 9, "unmoved"),
        ("cleric", 1, "Wight", 20, "turned"),
        ("cleric", 1, "Ghast", 20, "unmoved"),
        ("cleric", 4, "Skeleton", 1, "turned"),
        ("cleric", 6, "Skeleton", 1, "destroyed"),
        ("cleric", 11, "Lich", 16, "turned"),
        ("cleric", 11, "Lich", 15, "unmoved"),
        ("paladin", 5, "Ghoul", 10, "turned"),
        ("paladin", 5, "Ghoul", 9, "unmoved"),
    ],
)
def test_turning_undead(class_, level, name, d20, result):
    fight = Bout("adnd2e", [{"class": class_, "level": level}], [beast(name=name, body="undead")])
    fight.use(class_.title(), "turn undead", name, chance=d20)
    found = "destroyed" if fight[name].status == DEAD else [*fight.conditions(name), "unmoved"][0]
    assert found == result


@pytest.mark.parametrize(("level", "affected"), [(7, 2), (8, 2 + 2)])
def test_a_priest_seven_columns_ahead_affects_2d4_more(level, affected):
    bones = [beast(name=f"Skeleton {n}", body="undead") for n in range(6)]
    fight = Bout("adnd2e", [{"class": "cleric", "level": level}], bones)
    names = [f"Skeleton {n}" for n in range(6)]
    fight.use("Cleric", "turn undead", *names, chance=1, levels=[2, 2])
    assert sum(fight[name].status != UP for name in names) == affected


@pytest.mark.parametrize(("kind", "tries"), [("zombie", True), ("lich", False)])
def test_turning_goes_by_the_kind_of_undead_and_not_its_hit_dice(kind, tries):
    brute = beast(hit_dice=9, body="undead", turned_as=kind)
    fight = Bout("adnd2e", [{"class": "cleric", "level": 1, "spells": []}], [brute])
    fight.turn("Cleric", plays=True, chance=13)
    assert any("turn undead" in each for each in fight.lines) == tries
    assert fight.conditions("Beast") == (["turned"] if tries else [])


def test_a_priests_stat_block_has_its_column_of_the_turning_table():
    block = " ".join(str(monster(hit_dice=6, **{"class": "cleric"})).split())
    assert (
        "1/fight. It affects 2d6 undead. What one d20 must reach: skeleton destroyed; zombie and "
        "ghoul turned; shadow 4; wight 7; ghast 10; wraith 13; mummy 16; spectre 19; vampire 20."
    ) in block


@pytest.mark.parametrize(("level", "times"), [(4, 2), (5, 3), (9, 4), (13, 5), (20, 5)])
def test_a_backstab_multiplies_the_dice(level, times):
    thief = {"class": "thief", "level": level, "thac0": 15, "damage": "1d6+1"}
    fight = Bout("adnd2e", [thief], [beast(body="human")])
    fight.use("Thief", "backstab", "Beast", attack=6, damage=[4] * 6)
    assert fight["Beast"].hp == 100 - (3 * times + 1)


def test_a_typical_fighter_has_three_attacks_in_two_rounds_and_a_d12_for_the_large():
    fight = Bout("adnd2e", [{"class": "fighter", "level": 1}], [beast(size="L")])
    for hp in (100 - 15, 100 - 45):  # 12, +1 for Strength 16 and +2 as a specialist
        fight.use("Fighter", "long sword", "Beast", attack=[14, 14], damage=[12, 12])
        assert fight["Beast"].hp == hp
        fight.next_round()


def test_a_level_9_mage_beats_six_orcs():
    orcs = {"name": "Orc", "count": 6, "hit_dice": 1, "ac": 6, "movement": 9, "body": "human"}
    found = odds("adnd2e", [{"class": "mage", "level": 9}], [orcs | {"attacks": ["spear"]}], 5_000)
    assert found["party_wins"] > 0.8
