"""The expected numbers are those that release 0.1.0 gave for each recipe."""

import pytest

from foewright.core.content import BUILT_IN
from foewright.files.recipes import creature_from
from foewright.rulesets.starfinder.catalogues.abilities import ABILITIES
from foewright.rulesets.starfinder.migrate import from_format_1, with_own_entries
from tests.rulesets.starfinder.samples import numbers


def saved(**keys):
    return {"format": 1, "ruleset": "starfinder", "name": "Old", **keys}


def migrated(**keys):
    return creature_from(from_format_1(saved(**keys), BUILT_IN))


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"cr": 3, "type": "animal", "modifiers": {"wis": 1}}, (2, 1, 0, -4, 1, 0)),
        ({"cr": 5, "type": "fey", "modifiers": "int 2, wis 2, cha 2"}, (0, 0, 0, 2, 2, 2)),
        ({"cr": 5, "type": "undead", "modifiers": {"dex": 3}}, (3, 3, None, 0, 2, 0)),
    ],
)
def test_modifiers_stay(keys, expected):
    assert numbers(migrated(**keys), "str dex con int wis cha") == expected


def test_a_brutes_weapon_keeps_its_dice():
    brute = migrated(cr=15, race="vesk", abilities=["brute"], **{"class": "soldier"})
    assert brute.attacks[0].damage == "8d10+26"


def test_cthonic_keeps_its_blindsense():
    delver = migrated(cr=12, type="fey", templates=["cthonic"])
    assert "blindsense (vibration) 60 ft., blindsight (vibration) 30 ft." in str(delver)


def test_a_recipe_whose_numbers_did_not_move_is_left_as_typed():
    data = saved(CR="5", type="fey", modifiers="Cha -1")
    assert from_format_1(data, BUILT_IN) == data


def test_no_later_ability_takes_over_the_gms_own():
    """Format 1 had 284 names and aliases of abilities."""
    own = {"text": "It hums.", "line": "other"}
    names = [name for each in BUILT_IN[ABILITIES] for name in (each.name, *each.aliases)]
    picks = with_own_entries(saved(Abilities=[{name: own} for name in names]), BUILT_IN)
    marked = {name for pick in picks["Abilities"] for name in pick if pick[name].get("own")}
    assert len(names) - len(marked) == 284
    assert {"strangle", "expert rig"} <= marked and "grab" not in marked


def test_an_own_ability_may_have_its_name_as_a_key():
    old = creature_from(saved(cr=3, abilities=[{"name": "strangle", "text": "It hums."}]))
    assert old.feature("strangle").entry.kind == "own"


@pytest.mark.parametrize("attacks", ["bite, Entropic Strike", [{"name": "adaptive strike"}]])
def test_an_attack_that_was_unknown_stays_bludgeoning(attacks):
    old = creature_from(saved(cr=7, type="aberration", attacks=attacks))
    assert str(old).count("trike +17 (2d6+12 B)") == 1


def test_a_spell_that_was_unknown_keeps_its_dc():
    spells = [{"name": "mind link", "level": 2}]
    old = creature_from(saved(cr=7, type="aberration", array="spellcaster", spells=spells))
    assert "mindlink (DC 19)" in str(old)


def test_an_import_gains_no_spell_attack_bonus_and_no_grenade_rider():
    keys = {"languages": [], "master_skills": [], "good_skills": []}
    attacks = ["cryo grenade I", "flash grenade III"]
    old = creature_from(saved(cr=7, attacks=attacks, innate_spells=["energy ray"], **keys))
    block = " ".join(str(old).split())
    assert "(CL 7th)" in block
    assert "[10 ft., 1d8 C, DC 15]" in block and "[blinded 1d4 rounds, DC 15]" in block
