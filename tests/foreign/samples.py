"""Stat blocks of made-up monsters, in each layout."""

FIFTH_2014 = """\
Marsh Stalker
Large monstrosity, neutral evil
Armor Class 14 (natural armor)
Hit Points 68 (8d10 + 24)
Speed 30 ft., swim 40 ft.
STR DEX CON INT WIS CHA
18 (+4) 12 (+1) 16 (+3) 5 (-3) 12 (+1) 7 (-2)
Skills Stealth +5
Damage Resistances cold
Damage Immunities poison
Condition Immunities poisoned
Senses darkvision 60 ft., passive Perception 11
Languages —
Challenge 4 (1,100 XP)
Amphibious. The stalker can breathe air and water.
Mud Walker. Mud costs the stalker no extra movement.
Actions
Multiattack. The stalker makes three attacks: one with its bite and two with its claws.
Bite. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) piercing damage, \
and the target must succeed on a DC 13 Constitution saving throw or be paralyzed for 1 minute.
Claw. Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 7 (1d6 + 4) slashing damage.
Acid Breath (Recharge 5-6). The stalker exhales acid in a 30-foot line. Each creature in that line \
must make a DC 13 Dexterity saving throw, taking 18 (4d8) acid damage on a failed save, or half as \
much damage on a successful one.
"""

FIFTH_2024 = """\
Marsh Stalker
Large Monstrosity, Neutral Evil
AC 14 Initiative +1 (11)
HP 68 (8d10 + 24)
Speed 30 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
STR 18 +4 +4 DEX 12 +1 +1 CON 16 +3 +3
INT 5 −3 −3 WIS 12 +1 +1 CHA 7 −2 −2
Skills Stealth +5
Resistances Cold
Immunities Poison; Poisoned
Senses Darkvision 60 ft.; Passive Perception 11
Languages None
CR 4 (XP 1,100; PB +2)
Traits
Amphibious. The stalker can breathe air and water.
Mud Walker. Mud costs the stalker no extra movement.
Actions
Multiattack. The stalker makes one Bite attack and two Claw attacks.
Bite. Melee Attack Roll: +6, reach 5 ft. Hit: 13 (2d8 + 4) Piercing damage. Constitution Saving \
Throw: DC 13. Failure: The target has the Paralyzed condition for 1 minute.
Claw. Melee Attack Roll: +6, reach 10 ft. Hit: 7 (1d6 + 4) Slashing damage.
Acid Breath (Recharge 5–6). Dexterity Saving Throw: DC 13, each creature in a 30-foot-long, \
5-foot-wide Line. Failure: 18 (4d8) Acid damage. Success: Half damage.
"""

_ABILITIES = [line.split(". ", 1) for line in FIFTH_2014.splitlines()[14:] if line != "Actions"]
_TRAITS, _ACTIONS = _ABILITIES[:2], _ABILITIES[2:]
_MARKED = [f"***{name}.*** {text}\n:\n" for name, text in _ABILITIES]

HOMEBREWERY = f"""\
{{{{monster,frame
## Marsh Stalker
*Large monstrosity, neutral evil*
___
**Armor Class** :: 14 (natural armor)
**Hit Points**  :: 68 (8d10 + 24)
**Speed**       :: 30 ft., swim 40 ft.
___
|  STR  |  DEX  |  CON  |  INT  |  WIS  |  CHA  |
|:-----:|:-----:|:-----:|:-----:|:-----:|:-----:|
|18 (+4)|12 (+1)|16 (+3)|5 (-3)|12 (+1)|7 (-2)|
___
**Skills** :: Stealth +5
**Damage Resistances** :: cold
**Damage Immunities** :: poison
**Condition Immunities** :: poisoned
**Senses** :: darkvision 60 ft., passive Perception 11
**Languages** :: None
**Challenge** :: 4 (1,100 XP) {{{{bonus **Proficiency Bonus** +2}}}}
___
{"".join(_MARKED[:2])}### Actions
{"".join(_MARKED[2:])}}}}}
"""

OLD_HOMEBREWERY = "___\n" + "".join(
    f"> - {line.replace(' :: ', ' ')}\n" if " :: " in line else f"> {line.strip(':')}\n"
    for line in HOMEBREWERY.splitlines()[1:-1]
)

OPEN5E_V1 = {
    "name": "Marsh Stalker",
    "size": "Large",
    "type": "Monstrosity",
    "alignment": "neutral evil",
    "armor_class": 14,
    "hit_points": 68,
    "speed": {"walk": 30, "swim": 40, "hover": False},
    "strength": 18,
    "intelligence": 5,
    "skills": {"stealth": 5},
    "damage_resistances": "cold",
    "damage_immunities": "poison",
    "senses": "darkvision 60 ft., passive Perception 11",
    "languages": "",
    "challenge_rating": "4",
    "special_abilities": [{"name": name, "desc": text} for name, text in _TRAITS],
    "actions": [{"name": name, "desc": text} for name, text in _ACTIONS],
    "reactions": None,
}

OPEN5E_V2 = {
    "name": "Marsh Stalker",
    "size": {"name": "Large", "key": "large"},
    "type": {"name": "Monstrosity", "key": "monstrosity"},
    "alignment": "neutral evil",
    "armor_class": 14,
    "hit_points": 68,
    "speed": {"walk": 30.0, "unit": "feet", "swim": 40.0},
    "ability_scores": {"strength": 18, "intelligence": 5},
    "resistances_and_immunities": {
        "damage_resistances": [{"name": "Cold", "key": "cold"}],
        "damage_immunities_display": "poison",
    },
    "darkvision_range": 60.0,
    "languages": {"as_string": "", "data": []},
    "challenge_rating_decimal": "4.000",
    "traits": OPEN5E_V1["special_abilities"],
    "actions": [
        {
            "name": name.partition(" (")[0],
            "desc": text,
            "action_type": "ACTION",
            "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5} if "(" in name else None,
        }
        for name, text in _ACTIONS
    ],
}

#: One monster: AC 5, 4+1 Hit Dice, two claws for 1d4 and a poisonous bite for 2d4.
OLD_SCHOOL = {
    "Old-School Essentials": """\
Bog Lurker
Squat hunters that wait under the reeds.
Armour Class 5 [14]
Hit Dice 4+1* (19hp)
Attacks 2 × claw (1d4), 1 × bite (2d4 + poison)
THAC0 15 [+4]
Movement 120’ (40’) / 60’ (20’) swimming
Saving Throws D10 W11 P12 B13 S14 (4)
Morale 8
Alignment Chaotic
- Poison: Causes death (save versus poison).
""",
    "Old-School Essentials, one line": "Bog Lurker: AC 5 [14], HD 4+1* (19hp), Att 2 × claw (1d4), "
    "1 × bite (2d4 + poison), THAC0 15 [+4], MV 120’ (40’) / 60’ (20’) swimming, "
    "SV D10 W11 P12 B13 S14 (4), ML 8, AL Chaotic, XP 200",
    "B/X, two columns": """\
Bog Lurker
Armor Class: 5\tNo. Appearing: 1-4 (2-8)
Hit Dice: 4+1*\tSave As: Fighter: 4
Move: 120' (40')\tMorale: 8
Swimming: 60' (20')\tTreasure Type: C
Attacks: 2 claws/1 bite\tAlignment: Chaotic
Damage: 1-4/1-4/2-8 + poison
""",
    "B/X, one line": "Bog Lurkers (3): AC 5; HD 4+1*; hp 19 each; MV 120' (40'), swim 60' (20'); "
    "#AT 2 claws/1 bite; D 1-4/1-4/2-8 + poison; Save F4; ML 8; AL C.",
    "B/X, as Labyrinth Lord": """\
Bog Lurker
No. Enc.: 1d4 (2d4)
Alignment: Chaotic
Movement: 120' (40')
Swim: 60' (20')
Armor Class: 5
Hit Dice: 4 + 1
Attacks: 3 (2 claws, bite)
Damage: 1d4/1d4/2d4, poison
Save: F4
Hoard Class: XX
""",
    "B/X, as Labyrinth Lord in one line": "Bog Lurkers (3) [AL C, MV 120' (40'), swim 60' (20'), "
    "AC 5, HD 4+1, #AT 3 (claw/claw/bite), DG 1d4/1d4/2d4, poison, SV F4, ML 8]",
    "OSRIC": """\
Bog Lurker
Frequency: Rare
Move: 120 ft; 60 ft swimming
Armour Class: 5 [15]
Hit Dice: 4+1
Attacks: 3
Damage: 1d4/1d4/2d4
Special Attacks: Poison
Magic Resistance: Standard
Lair Probability: 20%
""",
    "Basic Fantasy": """\
Bog Lurker
Armor Class: 15
Hit Dice: 4+1*
No. of Attacks: 2 claws, 1 bite
Damage: 1d4 claw, 2d4 + poison bite
Movement: 40' (10') Swim 20'
Save As: Fighter: 4
Morale: 8
""",
    "Basic Fantasy, one line": "3 Bog Lurkers: AC 15, HD 4+1*, #At 2 claws/1 bite, "
    "Dam 1d4/1d4/2d4 + poison, Mv 40' Swim 20', Sv F4, Ml 8",
    "Swords & Wizardry, one line": "Bog Lurker: HD 4+1; HP 19; AC 5[14]; Atk 2 claws (1d4), "
    "bite (2d4 + poison); Move 12 (Swim 6); Save 13; AL C; CL/XP 6/400; Special: poison.",
    "1e, one line": 'Bog Lurker (AC 5; MV 12"//6"; HD 4+1; hp 19; #AT 3; D 1-4/1-4/2-8; '
    "SA poison; AL CE)",
    "1e": """\
BOG LURKER
FREQUENCY: Rare
NO. APPEARING: 1-4
ARMOR CLASS: 5
MOVE: 12"//6"
HIT DICE: 4 + 1
% IN LAIR: 20%
NO. OF ATTACKS: 3
DAMAGE/ATTACK: 1-4/1-4/2-8
SPECIAL ATTACKS: Poison
SPECIAL DEFENSES: Nil
MAGIC RESISTANCE: Standard
ALIGNMENT: Chaotic evil
SIZE: L (8' long)
""",
}
