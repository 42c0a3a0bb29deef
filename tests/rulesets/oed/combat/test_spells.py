"""Each spell and magic item, with typed dice, against figures worked out by hand."""

import pytest

from foewright.core.combat.fighter import PARTY
from foewright.core.combat.members import Member
from foewright.core.content import BUILT_IN
from foewright.rulesets.oed.catalogues import POWERS, SPELLS
from foewright.rulesets.oed.combat.encounters import COMBAT
from foewright.rulesets.oed.combat.numbers import OedFightOptions, OedNumbers
from tests.engine.samples import Bout
from tests.rulesets.oed.combat.samples import first_hit, state
from tests.rulesets.oed.samples import npc, rolled

#: A man of 1 Hit Die, who saves against spells on 19, stone on 17, wands on 16 and death on 15.
MAN = {"name": "Man", "level": 1, "ac": 9, "hp": 99, "attack": 1, "damage": "1d6"}


def casting(spell, level=9, /, **man):
    wizard = {"name": "Wiz", "class": "wizard", "level": level, "hp": 30, "spells": [spell]}
    return Bout("oed", [wizard], [MAN | man], morale=False)


def test_every_spell_is_played_or_not_for_fights():
    for spell in BUILT_IN[SPELLS]:
        assert (spell.name in BUILT_IN[POWERS]) != spell.not_for_fights, spell.name


@pytest.mark.parametrize("options", [{}, {"level": 12}, {"hd": 3}, {"hd": 12}])
def test_generated_creatures_are_played_whole(options):
    for creature in rolled(60, **options):
        member = Member(OedNumbers(), creature)
        assert not COMBAT.combatant(member, PARTY, OedFightOptions(), BUILT_IN).unmodelled


@pytest.mark.parametrize(
    ("spell", "needs", "result"),
    [
        *(
            (name, 19, "charmed")
            for name in ("Charm Person", "Charm Monster", "Suggestion", "Geas")
        ),
        *((name, 19, "blinded") for name in ("Darkness", "Pyrotechnics")),
        *((name, 19, "held") for name in ("Hold Person", "Hold Monster")),
        *((name, 15, "dead") for name in ("Cloudkill", "Death Spell", "Disintegrate")),
        ("Sleep", 19, "asleep"),
        ("Web", 17, "webbed"),
        ("Slow", 17, "slowed"),
        ("Confusion", 19, "confused"),
        ("Fear", 19, "frightened"),
        ("Polymorph Other", 19, "polymorphed"),
        ("Plant Growth", 17, "entangled"),
        ("Transmute Rock to Mud", 17, "mired"),
        ("Magic Jar", 19, "possessed"),
    ],
)
def test_a_save_decides(spell, needs, result):
    for face in (needs - 1, needs):
        bout = casting(spell)
        bout.use("Wiz", spell, "Man", save=face)
        assert state(bout, "Man") == ([result] if face < needs else [])


@pytest.mark.parametrize(
    ("spell", "level", "most"),
    [
        ("Fireball", 9, 54),
        ("Fireball", 14, 72),
        ("Lightning Bolt", 5, 30),
        ("Ice Storm", 9, 48),
        ("Wall of Fire", 9, 6),
        ("Telekinesis", 9, 12),
    ],
)
def test_a_save_halves_damage(spell, level, most):
    for face, lost in ((18, most), (19, most // 2)):
        bout = casting(spell, level)
        bout.use("Wiz", spell, "Man", damage=most, save=face)
        assert bout["Man"].hp == 99 - lost
    with pytest.raises(Exception, match=f"to {most}, not"):
        casting(spell, level).use("Wiz", spell, "Man", damage=most + 1)


@pytest.mark.parametrize(
    ("spell", "most"), [("Wall of Ice", 4), ("Wall of Stone", 8), ("Wall of Iron", 12)]
)
def test_a_wall_shuts_a_foe_off_for_some_rounds(spell, most):
    bout = casting(spell)
    bout.use("Wiz", spell, "Man", save=17)
    assert state(bout, "Man") == []
    bout = casting(spell)
    bout.use("Wiz", spell, "Man", save=16, duration=most)
    assert f"walled off for {most} rounds" in bout.lines[-1]
    bout.use("Wiz", "attack", "Man", attack=19)
    bout.turn("Man", plays=True, attack=19)
    assert (bout["Man"].hp, bout["Wiz"].hp) == (99, 30)
    with pytest.raises(Exception, match=f"to {most}, not"):
        casting(spell).use("Wiz", spell, "Man", save=1, duration=most + 1)


@pytest.mark.parametrize(("level", "missiles"), [(1, 1), (2, 1), (3, 2), (9, 5), (14, 5)])
def test_magic_missiles(level, missiles):
    bout = casting("Magic Missile", level)
    bout.use("Wiz", "Magic Missile", "Man", damage=[7] * 9, save=[19] + [1] * 9)
    assert bout["Man"].hp == 99 - 7 * missiles + 4


@pytest.mark.parametrize(
    ("spell", "man", "works"),
    [
        ("Sleep", {"level": 4}, True),
        ("Sleep", {"level": 5}, False),
        ("Cloudkill", {"level": 7}, False),
        ("Death Spell", {"level": 9}, False),
        ("Charm Person", {"level": 2}, False),
        ("Hold Person", {"level": 2, "kind": "men"}, True),
        ("Feeblemind", {}, False),
        ("Feeblemind", {"class": "wizard"}, True),
    ],
)
def test_whom_a_spell_works_on(spell, man, works):
    bout = casting(spell, **man)
    bout.use("Wiz", spell, "Man", save=1, levels=12)
    assert bool(state(bout, "Man")) == works


def test_sleep_spends_its_hit_dice_on_those_who_save_too():
    bout = casting("Sleep", count=5)
    men = [f"Man {n}" for n in range(1, 6)]
    bout.use("Wiz", "Sleep", *men, levels=3, save=[20, 1, 1, 1, 1])
    assert [bool(state(bout, each)) for each in men] == [False, True, True, False, False]


@pytest.mark.parametrize(
    ("spell", "harder"),
    [
        *((name, 1) for name in ("Protection from Evil", "Protective Sphere")),
        *((name, 4) for name in ("Shield", "Invisibility", "Invisibility Sphere")),
        *((name, 4) for name in ("Levitate", "Fly", "Polymorph Self")),
    ],
)
def test_wards(spell, harder):
    def make():
        bout = casting(spell)
        bout.use("Wiz", spell, "Wiz")
        return bout

    assert first_hit(make, "Man", "attack", "Wiz") == 10 + harder


@pytest.mark.parametrize(
    ("spell", "field", "value"),
    [
        ("Mirror Image", "concealed", 60),
        ("Project Image", "concealed", 50),
        ("Strength", "damage_modifier", 1),
        ("Haste", "extra_attacks", 1),
        ("Animal Growth", "damage_modifier", 0),
    ],
)
def test_blessings(spell, field, value):
    bout = casting(spell)
    bout.use("Wiz", spell, "Wiz")
    assert getattr(bout["Wiz"], field) == value


@pytest.mark.parametrize(
    ("spell", "foe", "action"),
    [
        ("Protection from Missiles", {"special": "rock hurling"}, "rock hurling"),
        ("Antimagic Sphere", {"spells": "Fireball"}, "Fireball"),
        ("Detect Invisibility", {"special": "invisibility"}, "attack"),
    ],
)
def test_a_spell_that_foils_an_attack(spell, foe, action):
    for is_cast in (False, True):
        bout = casting(spell, **foe)
        if is_cast:
            bout.use("Wiz", spell, "Wiz")
        bout.use("Man", action, "Wiz", attack=9 if action == "attack" else 15, damage=6)
        assert (bout["Wiz"].hp == 30) == is_cast


@pytest.mark.parametrize(
    ("spell", "number"),
    [
        ("Phantasmal Force", 1),
        ("Conjure Elemental", 1),
        ("Animate Dead", 3),
        ("Invisible Stalker", 1),
    ],
)
def test_summons(spell, number):
    bout = casting(spell)
    bout.use("Wiz", spell, "Wiz")
    assert bout.battle.sides[0].listed == 1 + number


@pytest.mark.parametrize(
    ("spell", "name", "expected"),
    [
        ("Conjure Elemental", "elemental", "uncontrolled"),
        ("Phantasmal Force", "phantasm", "absent"),
    ],
)
def test_a_wound_ends_control(spell, name, expected):
    bout = casting(spell)
    bout.use("Wiz", spell, "Wiz")
    bout.turn(f"Wiz's {name}")
    assert state(bout, f"Wiz's {name}") == []
    bout.use("Man", "attack", "Wiz", attack=19)
    bout.turn(f"Wiz's {name}")
    assert state(bout, f"Wiz's {name}") == [expected]


def test_dispelling_and_restoring():
    bout = casting("Conjure Elemental", spells="Dispel Magic")
    bout.use("Wiz", "Conjure Elemental", "Wiz")
    bout.use("Man", "Dispel Magic", "Wiz's elemental")
    bout.turn("Wiz")
    assert (state(bout, "Wiz's elemental"), state(bout, "Wiz")) == (["dead"], [])
    bout = casting("Stone to Flesh", special="petrification")
    bout.use("Man", "attack", "Wiz", attack=19, save=1)
    bout.use("Wiz", "Stone to Flesh", "Wiz")
    assert state(bout, "Wiz") == []


@pytest.mark.parametrize(
    ("special", "expected"), [("conjured", ["dead"]), ("phantasm", ["dead"]), ("light", [])]
)
def test_what_dispel_magic_removes(special, expected):
    bout = casting("Dispel Magic", special=special)
    bout.use("Wiz", "Dispel Magic", "Man")
    assert state(bout, "Man") == expected


def carrying(*items, man=(), **keys):
    """An unarmored level 4 fighter, whom the man hits on a 10. It saves against spells on 16."""
    owner = npc(name="Npc", level=4, magic_items=items, set={"hp": 30}, **keys)
    return Bout("oed", [{"creature": owner}], [MAN | dict(man)])


@pytest.mark.parametrize(
    ("item", "action", "needs"),
    [
        ("potion of flying", "potion of flying", 14),
        ("potion of invisibility", "potion of invisibility", 14),
        ("potion of levitation", "potion of levitation", 14),
        ({"name": "sword +1", "powers": ["levitates"]}, "levitates", 14),
        ("ring of protection", None, 11),
        ("ring of protection +2", None, 12),
    ],
)
def test_an_item_that_wards_off_blows(item, action, needs):
    def make():
        bout = carrying(item)
        if action:
            bout.use("Npc", action, "Npc")
        return bout

    assert first_hit(make, "Man", "attack", "Npc") == needs


def test_a_power_that_reveals_the_unseen():
    def make():
        sword = {"name": "sword +1", "powers": ["reveals the unseen"]}
        bout = carrying(sword, man={"special": "invisibility"})
        bout.use("Npc", "reveals the unseen", "Npc")
        return bout

    assert first_hit(make, "Man", "attack", "Npc") == 10


def test_a_potion_of_strength_adds_1_to_hit_and_to_damage():
    bout = carrying("potion of strength", weapons=["sword"])
    bout.use("Npc", "potion of strength", "Npc")
    bout.use("Npc", "sword", "Man", attack=20 - 9 - 4 - 1, damage=3)
    assert bout["Man"].hp == 99 - 4


def test_mithridate_ends_poison():
    bout = carrying("mithridate", man={"special": "poison"})
    bout.use("Man", "attack", "Npc", attack=19, save=1)
    assert state(bout, "Npc") == ["poisoned"]
    bout.use("Npc", "mithridate", "Npc")
    assert state(bout, "Npc") == []


@pytest.mark.parametrize(("action", "lost"), [("brand", 0), ("Wall of Fire", 6)])
def test_a_ring_of_embers_stops_only_ordinary_fire(action, lost):
    brand = {"name": "brand", "effects": [{"damage": "1d6", "tags": ["fire"]}]}
    bout = carrying("ring of embers", man={"spells": "Wall of Fire", "actions": [brand]})
    bout.use("Man", action, "Npc", damage=6, save=1)
    assert bout["Npc"].hp == 30 - lost


@pytest.mark.parametrize(
    ("ring", "expected"), [("ring of waking", []), ("ring of embers", ["asleep"])]
)
def test_a_ring_of_waking_stops_sleep(ring, expected):
    bout = carrying(ring, man={"spells": "Sleep"})
    bout.use("Man", "Sleep", "Npc", levels=12, save=1)
    assert state(bout, "Npc") == expected


def test_a_scroll_casts_its_spell_once_at_level_6():
    bout = carrying({"name": "scroll", "powers": ["Magic Missile"]})
    bout.use("Npc", "scroll of Magic Missile", "Man", damage=[7] * 5, save=[1] * 5)
    assert (bout["Man"].hp, bout.battle.resources[0].left) == (99 - 3 * 7, 0)


def test_a_wand_spends_a_charge_and_is_saved_against_as_a_wand():
    bout = carrying({"name": "wand", "powers": ["Fireball"], "charges": 2})
    bout.use("Npc", "wand of Fireball", "Man", damage=36, save=16)
    assert (bout["Man"].hp, bout.battle.resources[0].left) == (99 - 18, 1)


def test_potions():
    bout = carrying({"name": "potion of healing", "doses": 2}, "potion of speed")
    bout["Npc"].hp = 1
    bout.use("Npc", "potion of healing", "Npc", healing=7)
    bout.use("Npc", "potion of speed", "Npc")
    assert (bout["Npc"].hp, state(bout, "Npc")) == (8, ["hasted"])
    assert [each.left for each in bout.battle.resources] == [1, 0]


def test_an_item_of_the_judges_own_is_listed_as_left_out():
    member = Member(OedNumbers(), npc(magic_items=["horn of blasting"]))
    combatant = COMBAT.combatant(member, PARTY, OedFightOptions(), BUILT_IN)
    assert combatant.unmodelled == ("horn of blasting",)
