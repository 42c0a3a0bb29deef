# Recipes as a GM might type them without the manual. test_guesses.py says what each must print.
ruleset: starfinder
name: Printed numbers
cr: 4
hp: 55
eac: 15
kac: 19
fort: +8
Reflex: +3
will: +2; +4 vs. fear
init: +6
perception: +12
---
ruleset: starfinder
name: Type line
CR: 3 (XP 800)
type: CE Large magical beast (fire, extraplanar)
---
ruleset: starfinder
name: XP alone
xp: 1,600
type: ooze
speed: 20 ft., swim 30 ft.
---
ruleset: starfinder
name: Flier
cr: 2
type: vermin
speed: fly 60 ft. (Su, perfect)
---
ruleset: starfinder
name: Modes as keys
cr: 2
type: animal
speed: 40 feet
burrow: 20 ft.
swim: 30
---
ruleset: starfinder
name: Speeds as a mapping
cr: 2
type: animal
speed: {land: 20, fly: 50}
---
ruleset: starfinder
name: Melee and ranged
cr: 5
race: vesk
melee: tactical doshko +13 (1d12+10 P)
ranged: corona laser rifle +10 (2d6+5 F; critical burn 1d6) or frag grenade II +10 (explode [15 ft., 2d6 P, DC 14])
---
ruleset: starfinder
name: Bare melee and ranged
cr: 3
type: aberration
melee: bite or claw
ranged: spine
---
ruleset: starfinder
name: Printed multiattack
cr: 9
type: dragon
attacks: [bite +21 (2d10+15 P plus grab), claw +21 (2d8+15 S)]
multiattack: bite +15 (1d10+15 P), 2 claws +15 (1d8+15 S)
---
ruleset: starfinder
name: Attack as a mapping
cr: 3
type: aberration
attacks:
  - {name: tentacle, bonus: +12, damage: 1d6+7 B}
---
ruleset: starfinder
name: Modifiers as keys
cr: 3
type: construct (magical)
Str: +4
dex: 2
con: —
int: -2
---
ruleset: starfinder
name: Modifier line
cr: 3
type: undead
modifiers: Str +4; Dex +2; Con —; Int –1; Wis +0; Cha +1
saves: Fort +5; Ref +4; Will +7
ac: EAC 13; KAC 17
---
ruleset: starfinder
name: Printed skills
cr: 4
race: human
array: expert
skills: Athletics +10 (+18 to climb), Stealth +15, Profession (pilot) +10
---
ruleset: starfinder
name: Defenses
cr: 8
type: outsider (evil)
DR: 10/good
SR: 19
immunities: fire, poison
resistances: acid 10, cold 10
space: 10 ft.
reach: 10 ft. (15 ft. with tail)
---
ruleset: starfinder
name: Printed abilities
cr: 7
type: magical beast
size: Huge
abilities:
  - trample (2d8+13 B, DC 18)
  - breath weapon (30-ft. cone, 8d6 C, Reflex DC 16 half, usable every 1d4 rounds)
  - frightful presence (60 ft., DC 14)
---
ruleset: starfinder
name: Abilities of its own
cr: 5
type: aberration
abilities:
  - Acid Blood (Ex): Any creature that hits it with a melee attack takes 1d6 acid damage.
  - ink cloud (20-ft. radius, blinded 1 round, Fortitude DC 13)
  - wall walker
---
ruleset: starfinder
name: Diseased
cr: 2
type: animal
attacks: bite plus rust lung
abilities:
  - rust lung: {type: disease, save: Fortitude DC 12, track: physical}
---
ruleset: starfinder
name: Spells known
cr: 4
race: lashunta
class: mystic (empath)
spells known: 2nd (3/day)—hold person (DC 18), mystic cure; 1st (6/day)—command (DC 17); 0 (at will)—daze
---
ruleset: starfinder
name: Spell-like
cr: 5
type: fey
spell-like abilities:
  1/day: [hold person (DC 16)]
  at will: daze, ghost sound
---
ruleset: starfinder
name: Spells with DCs
cr: 3
race: android
class: technomancer
spells: [overheat (DC 17), magic missile]
languages: Common, Vesk; telepathy 30 ft.
---
ruleset: starfinder
name: Cinder Runner
cr: 1
race: ysoki
attacks: [survival knife, flame pistol]
abilities: [resist fire 5]
---
ruleset: starfinder
extends: Cinder Runner
name: Cinder Veteran
cr: 4
