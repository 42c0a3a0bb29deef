# Abilities that the later template grafts give.
- {name: drench, kind: trait, in_fights: no effect, line: offensive, summary: "Its touch puts out fires up to Large, and dispels magical fire with its CR as caster level."}
- {name: water mastery, kind: trait, in_fights: no effect, line: defensive, summary: Creatures in water have -1 to attack and damage rolls against it.}
- {name: always staggered, kind: trait, line: weaknesses, shows: staggered, summary: "It takes a standard or a move action each turn, and no reactions."}
- name: self-destruct
  means: explosion
  kind: trait
  line: offensive
  shows: "self-destruct (1d6+{amount} E, DC {dc})"
  summary: At 0 HP it bursts for 1d6 + its CR in electricity within 10 ft. (Reflex half).
  parameters: [{name: amount, kind: whole}]
  by_cr: {amount: {0: 0}}
  plus_cr: yes
- name: decompression gaze
  kind: trait
  line: offensive
  nature: Su
  shows: "decompression gaze (15 ft., {damage}, DC {dc})"
  summary: A living, breathing enemy that starts its turn within 15 ft. takes the listed damage (Fortitude negates).
  parameters:
    - {name: damage, kind: choice, many: yes, choices: [bludgeoning], default: bludgeoning, help: The type of damage}
    - {name: dice, kind: dice, help: By default the ranged energy damage of 2 CRs lower}
  by_cr:
    dice: {3: 1d4+1, 4: 1d4+2, 5: 1d4+3, 6: 1d4+4, 7: 1d6+5, 8: 1d10+6, 9: 2d6+7, 10: 2d8+8, 11: 3d6+9, 12: 2d10+10, 13: 3d8+11, 14: 6d4+12, 15: 5d6+13, 16: 3d12+14, 17: 5d8+15, 18: 7d6+16, 19: 8d6+17, 20: 6d10+18, 21: 8d8+19, 22: 12d6+20, 23: 13d6+21, 24: 12d8+22, 25: 17d6+23}
- {name: gravity well, kind: trait, in_fights: no effect, line: aura, nature: Su, shows: "gravity well (5 ft., DC {dc})", summary: "It walks on any surface, and a creature that comes within 5 ft. from zero gravity falls prone (Reflex negates)."}
- name: marooned fortitude
  kind: trait
  line: none
  summary: Fortitude + half its CR.
  adds_to: fort
  parameters: [{name: amount, kind: whole}]
  by_cr: {amount: {0: 0, 2: 1, 4: 2, 6: 3, 8: 4, 10: 5, 12: 6, 14: 7, 16: 8, 18: 9, 20: 10, 22: 11, 24: 12}}
- {name: sabotage life support, kind: trait, in_fights: no effect, summary: Engineering +5 to disable life support.}
- {name: strangle, means: constrict, kind: trait, line: offensive, deals: standard, shows: "strangle ({damage}, DC {dc})", summary: "When it grapples a creature, it deals the damage and 1d4 Con (Fortitude half, and no Con)."}
- {name: fatigue aura, kind: trait, line: aura, nature: Su, house_ruling: yes, shows: "fatigue aura (30 ft., DC {dc})", summary: A living creature within 30 ft. is fatigued while it stays there (Fortitude negates).}
- {name: rejuvenation, kind: trait, in_fights: no effect, line: defensive, nature: Su, summary: "Days after it is destroyed it has a new body, unless its electroencephalon is destroyed too."}
- {name: undead mastery, kind: trait, line: offensive, nature: Su, house_ruling: yes, shows: "undead mastery (DC {dc})", summary: "Standard action, 50 ft.: it controls one undead creature (Will negates)."}
- {name: ghoul fever, means: disease, kind: trait, line: offensive, shows: "ghoul fever (DC {dc})", summary: "Its bite gives a physical disease with a Fortitude save each day, and those who die of it rise as ghouls."}
- {name: ghoul paralysis, means: paralysis, kind: trait, line: offensive, shows: "paralysis (DC {dc})", summary: "Its bite and claws paralyze for 1d4+1 rounds (Fortitude negates, and a full action gives a new save). Elves are immune."}
- {name: ghast paralysis, means: paralysis, kind: trait, line: offensive, shows: "paralysis (DC {dc})", summary: "Its bite and claws paralyze even elves for 1d4+1 rounds (Fortitude negates, and a full action gives a new save)."}
- {name: ghast stench, means: stench, kind: trait, line: aura, shows: "stench (10 ft., DC {dc})", summary: A living creature within 10 ft. is sickened for 1d6+4 minutes (Fortitude negates).}
- {name: vampire weaknesses, kind: trait, line: weaknesses, house_ruling: yes, summary: "Sunlight staggers it and destroys it in a second round, a stake holds it, and garlic, mirrors and holy symbols keep it off."}
- {name: blood drain, means: blood drain, kind: trait, line: offensive, nature: Su, house_ruling: yes, summary: "A living creature that it has grappled takes its melee damage each round, and it regains half as much."}
- {name: children of the night, kind: trait, line: offensive, nature: Su, house_ruling: yes, summary: "Once a day it calls vermin or animals of a CR 4 lower, which come in 2d6 rounds."}
- {name: coffin restoration, kind: trait, in_fights: no effect, line: defensive, nature: Su, house_ruling: yes, summary: "At 0 HP it turns to mist, and has 2 hours to reach its coffin and recover."}
- {name: create spawn, kind: trait, in_fights: no effect, nature: Su, house_ruling: yes, summary: A humanoid that it drains to death rises in 1d4 days as a vampire in its power.}
- {name: dominate, means: charm, kind: trait, line: offensive, nature: Su, house_ruling: yes, shows: "dominate (DC {dc})", summary: "Standard action, 30 ft.: it controls a humanoid, as dominate person (Will negates); once a day for each."}
- {name: mist form, kind: trait, nature: Su, house_ruling: yes, summary: "Standard action: it becomes a mist that flies 20 ft., passes through cracks and cannot attack."}
- {name: jiang-shi weaknesses, kind: trait, line: weaknesses, house_ruling: yes, summary: "Mirrors, handbells and cooked rice keep it off, and a peach-wood stake holds it."}
- {name: deft claws, kind: trait, line: offensive, house_ruling: yes, summary: "Its claws count as magic, and hold gear as hands do."}
- {name: drain chi, kind: trait, line: offensive, nature: Su, house_ruling: yes, shows: "drain chi (DC {dc})", summary: A living creature that it has grappled gains a negative level and is staggered for 1d4 rounds (Fortitude negates).}
- {name: hopping gait, kind: trait, in_fights: no effect, house_ruling: yes, summary: Difficult terrain does not slow it.}
- {name: prayer scroll, kind: trait, line: defensive, nature: Su, house_ruling: yes, summary: "While it wears its scroll, spells cast from items do not affect it."}
- {name: symbiend rage, kind: trait, line: offensive, shows: rage 1/day, summary: "Swift action, once a day, for its CR in rounds: its CR in temporary HP, and a full attack of three at -5. It is then fatigued for 10 minutes."}
- name: paragon's toll
  kind: trait
  line: none
  summary: Its HP are lower by its CR.
  adds_to: hp
  parameters: [{name: amount, kind: whole}]
  by_cr: {amount: {0: 0, 1: -1, 2: -2, 3: -3, 4: -4, 5: -5, 6: -6, 7: -7, 8: -8, 9: -9, 10: -10, 11: -11, 12: -12, 13: -13, 14: -14, 15: -15, 16: -16, 17: -17, 18: -18, 19: -19, 20: -20, 21: -21, 22: -22, 23: -23, 24: -24, 25: -25}}
