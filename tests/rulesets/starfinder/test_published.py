"""Twelve published creatures that follow the rules exactly, by their numbers alone."""

import pytest

from tests.rulesets.starfinder.samples import make, numbers

EXTRA_HP = ["extra hit points"]
# CR, array, type, Str, attacks with the main one first, other keys;
# EAC, KAC, HP, Fort, Ref, Will, master, good; each attack; other numbers.
CASES = [
    (
        ("1/2", "combatant", "construct", 2, "fire bolt, claw", {"subtypes": "technological"}),
        ((10, 12, 13, 0, 0, -2, 9, 4), "+7 1d4, +4 1d6+2", {"ability_dc": 9}),
    ),
    (
        (1, "combatant", "undead", 4, "slam", {"abilities": EXTRA_HP}),
        ((11, 13, 24, 3, 3, 3, 10, 5), "+8 1d6+5", {}),
    ),
    (
        (3, "expert", "magical beast", 1, "slam, arc bolt", {"resolve": True}),
        ((14, 15, 35, 4, 4, 6, 13, 8), "+10 1d4+4, +8 1d4+3", {"rp": 3}),
    ),
    (
        (3, "combatant", "monstrous humanoid", 2, "acid spit, claw", {}),
        ((14, 16, 40, 5, 7, 4, 13, 8), "+12 1d4+3, +9 1d6+5", {"ability_dc": 12}),
    ),
    (
        (5, "expert", "aberration", 1, "slam", {"abilities": ["skillful"]}),
        ((17, 18, 65, 4, 4, 10, 17, 12), "+12 1d4+6", {}),
    ),
    (
        (7, "combatant", "vermin", 4, "claw, spine", {"swap_saves": "ref, will", "resolve": True}),
        ((19, 21, 105, 11, 6, 9, 19, 14), "+17 2d6+11, +14 2d8+7", {"rp": 4}),
    ),
    (
        (
            8,
            "spellcaster",
            "humanoid",
            1,
            "sentinel spear",
            {"class": "mystic", "subtypes": "maraquoi", "resolve": True},
        ),
        ((19, 20, 105, 7, 7, 11, 21, 16), "+15 2d6+9", {"rp": 4, "spell_dc_1": 18}),
    ),
    (
        (9, "combatant", "animal", 3, "bite, acid spit", {}),
        ((22, 24, 145, 13, 13, 8, 22, 17), "+21 2d10+12, +18 3d6+9", {}),
    ),
    (
        (9, "combatant", "ooze", 4, "pseudopod", {"focus": "ranged"}),
        ((22, 24, 145, 13, 9, 6, 22, 17), "+18 2d10+13", {}),
    ),
    (
        (9, "spellcaster", "aberration", 0, "acid spit, bite", {}),
        ((21, 22, 120, 8, 8, 14, 22, 17), "+17 2d6+9, +15 3d4+9", {"spell_dc_3": 20}),
    ),
    (
        (
            10,
            "expert",
            "outsider",
            2,
            "slam, arc bolt",
            {"save_bonus": "fort", "abilities": EXTRA_HP},
        ),
        ((23, 24, 180, 11, 9, 13, 24, 19), "+21 2d8+12, +19 3d4+10", {"ability_dc": 19}),
    ),
    (
        (
            13,
            "combatant",
            "undead",
            8,
            "slam",
            {"abilities": [*EXTRA_HP, {"gaze": {"main": True}}]},
        ),
        ((27, 29, 270, 15, 15, 14, 28, 23), "+26 3d12+21", {"gaze_dc": 21}),
    ),
]


@pytest.mark.parametrize(("choices", "expected"), CASES, ids=map(str, range(1, 13)))
def test_published_creature(choices, expected):
    cr, array, type_, strength, attacks, keys = choices
    defenses, strikes, others = expected
    creature = make(
        cr,
        array=array,
        type=type_,
        modifiers={"str": strength},
        attacks=attacks.split(", "),
        **keys,
    )
    assert numbers(creature, "eac kac hp fort ref will master_skill good_skill") == defenses
    assert ", ".join(f"{a.bonus:+} {a.damage}" for a in creature.attacks) == strikes
    assert {name: creature[name] for name in others} == others
