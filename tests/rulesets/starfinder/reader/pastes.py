"""Stat blocks written for these tests, and ways to read them."""

from dataclasses import replace

from foewright.operations.importing import Imported, read
from foewright.rulesets.starfinder.creature import StarfinderCreature

#: A CR 5 combatant aberration with Extra Hit Points, worked out from the tables.
STALKER = """\
Duct Creeper CR 5
XP 1,600
CE Large aberration (aquatic)
Init +3; Senses blindsense (scent) 30 ft., darkvision 60 ft.; Perception +11

DEFENSE
HP 84
EAC 17; KAC 19
Fort +7; Ref +7; Will +6; +2 vs. poison
Defensive Abilities fast healing 3; DR 5/cold iron; Immunities acid; Resistances fire 5; SR 16
Weaknesses vulnerable to sonic

OFFENSE
Speed 30 ft., swim 40 ft.
Melee claw +14 (1d6+10 S plus grab) or bite +14 (2d4+10 P; critical bleed 1d4)
Ranged bile jet +11 (1d6+5 A)
Space 10 ft.; Reach 5 ft. (10 ft. with claw)
Offensive Abilities breath weapon (30-ft. cone, 6d6 A, Reflex DC 13 half, \
usable every 1d4 rounds), rattle (DC 13)

STATISTICS
Str +5; Dex +3; Con +2; Int -1; Wis +0; Cha -2
Skills Athletics +11 (+19 to swim), Stealth +16, Survival +11
Languages Aklo; telepathy 60 ft.
Other Abilities amphibious, water breathing

ECOLOGY
Environment flooded decks
Organization solitary or pair

SPECIAL ABILITIES
Rattle (Su) Each creature within 20 feet must succeed at a DC 13 Will save or be shaken for 1 round.
"""

ADEPT = """\
# Signal Adept

**CR** 4
**XP 1,200**
Human mystic
LN Medium humanoid (human)
**Init** +1; **Perception** +10

### Defense

**HP** 43
**RP** 3
**EAC** 15; **KAC** 16
**Fort** +3; **Ref** +3; **Will** +7

### Offense

**Speed** 30 ft.
**Melee** tactical baton +6 (1d4+4 B)
**Ranged** static arc pistol +8 (1d6+4 E; critical arc 2) or \
frag grenade II +8 (explode \\[15 ft., 2d6 P, DC 15\\])
**Mystic Spells Known** (CL 4th; ranged +8)
2nd (3/day)—_hold person_ (DC 17), _static hymn_ (DC 17)
1st (6/day)—_command_ (DC 16), _mystic cure_
0 (at will)—_daze_ (DC 15)
**Connection** empath

### Statistics

**STR** +0; **DEX** +1; **CON** +1; **INT** +0; **WIS** +5; **CHA** +3
**Skills** Diplomacy +15, Mysticism +15, Profession (operator) +10, Sense Motive +10
**Languages** Common
**Gear** basic lashunta tempweave, static arc pistol with 2 batteries (20 charges each), \
tactical baton, frag grenades II (2), credstick (1,200 credits)
"""


def imported(text: str) -> Imported:
    (one,) = read(text, "starfinder").imported
    return one


def creature(text: str) -> StarfinderCreature:
    built = imported(text).creature
    assert isinstance(built, StarfinderCreature)
    return built


def changed(old: str, new: str, text: str = STALKER) -> str:
    assert old in text
    return text.replace(old, new, 1)


def understood(built):
    """The recipe without the text that was only kept."""
    return replace(built.recipe, unread=())


def numbers(built: StarfinderCreature) -> dict[str, float | None]:
    return {name: stat.value for name, stat in built.stats.items()}


def attacks(built: StarfinderCreature) -> list[tuple[str, int | None, str]]:
    return [(each.name, each.bonus, each.damage) for each in built.attacks]
