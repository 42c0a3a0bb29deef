# Abilities that grafts give.

# Subtypes and races
- name: extension of all
  kind: trait
  summary: It speaks with other aeons at any distance.
  text: "It can speak by telepathy with other aeons however far away they are. Between planes only impressions get through."
  in_fights: no effect
- name: aeon's knowledge
  kind: trait
  shows: "recall knowledge +{amount}"
  summary: It adds its CR to checks to recall knowledge.
  parameters: [{name: amount, kind: whole}]
  by_cr: {amount: {0: 0}}
  plus_cr: yes
  in_fights: no effect
- {name: celestial health, kind: trait, line: none, save_note: +4 vs. poison, summary: Saves +4 against poison., protections: [{against: [poison], save: 4}]}
- name: healing channel
  kind: trait
  nature: Su
  spends_rp: yes
  summary: It heals itself or its allies.
  shows: "healing channel ({healing})"
  parameters: [{name: healing, kind: dice}]
  by_cr: {healing: {0: 2d8, 3: 4d8, 6: 6d8, 9: 8d8, 12: 10d8, 15: 12d8, 18: 14d8}}
  actions:
    - {name: healing channel (self), timing: move, target: self, costs: [Resolve Points], effects: [{heal: "{healing}"}]}
    - {name: healing channel (touch), target: {who: ally, range: 5}, costs: [Resolve Points], effects: [{heal: "{healing}"}]}
    - {name: healing channel (allies), timing: full, target: {who: ally, area: around, radius: 30}, costs: [Resolve Points], effects: [{heal: "{healing}"}]}
- {name: speak with animals, kind: trait, line: languages, nature: Su, summary: Animals understand it and answer.}
- name: protective aura
  kind: trait
  line: aura
  nature: Su
  shows: "protective aura ({range} ft.)"
  summary: It shields those near it against evil creatures.
  text: "It and all within {range} feet have a divine bonus against evil creatures: +{ac} to AC against their attacks and +{saves} to saves against their effects."
  parameters:
    - {name: range, kind: whole, low: 0, default: 20, help: In feet}
    - {name: ac, kind: whole, low: 0, default: 2}
    - {name: saves, kind: whole, low: 0, default: 4}
  protections: [{against: from evil, save: "{saves}"}]
  # House ruling: its allies all stand within it for AC, and only it has the bonus to saves.
  actions:
    - timing: automatic
      trigger: enemy turn
      effects: [{only: [evil], unless: [warded off], condition: {name: warded off, attack: "-{ac}", ends_on: [source]}}]
- name: aura of menace
  kind: trait
  line: aura
  nature: Su
  shows: "aura of menace ({range} ft., DC {dc})"
  summary: Enemies near it falter.
  text: "An enemy within {range} feet that fails a DC {dc} Will save has -{penalty} to AC, attacks and saves until it damages this creature, or for 24 hours. One that saves or breaks free is safe from this aura for 24 hours."
  parameters:
    - {name: range, kind: whole, low: 0, default: 20, help: In feet}
    - {name: penalty, kind: whole, low: 0, default: 2}
  # House ruling: an enemy takes two rounds to damage it.
  actions:
    - timing: automatic
      trigger: enemy turn
      target: {range: "{range}"}
      effects:
        - {save: will, condition: {name: menaced, attack: "-{penalty}", ac: "-{penalty}", saves: "-{penalty}"}, rounds: 2, unless: [used to menace]}
        - {condition: {name: used to menace, summary: It need not save again today.}}
- name: constructed
  kind: trait
  summary: It also counts as a construct, and needs no air.
  save_note: +2 vs. disease, mind-affecting effects, poison, and sleep
  protections: [{against: [disease, mind-affecting, poison, sleep], save: 2}]
- {name: flat affect, kind: trait, summary: It reads feelings poorly and is hard to read., in_fights: no effect}
- {name: upgrade slot, kind: trait, summary: Its body holds one light armor upgrade., in_fights: no effect}
- name: slow but steady
  kind: trait
  summary: Heavy armor does not slow it; KAC +4 against bull rush and trip.
  save_note: +2 vs. poison, spells, and spell-like abilities
  protections: [{against: [poison, spell], save: 2}]
- {name: stonecunning, kind: trait, summary: Perception +2 for stonework., in_fights: no effect}
- {name: traditional enemies, kind: trait, line: offensive, summary: Attacks +1 against goblinoids and orcs; AC +4 against giants., fight_rules: [traditional enemies]}
- {name: weapon familiarity, kind: trait, summary: It is trained in melee weapons., in_fights: played}
- name: drow immunities
  kind: trait
  line: none
  immunities: [sleep]
  save_note: +2 vs. enchantments
  summary: Immune to sleep; saves +2 against enchantments.
  protections: [{against: [enchantment], save: 2}]
- name: elven immunities
  kind: trait
  line: none
  immunities: [sleep]
  save_note: +2 vs. enchantments
  summary: Immune to sleep; saves +2 against enchantments.
  protections: [{against: [enchantment], save: 2}]
- name: elven blood
  kind: trait
  line: none
  immunities: [sleep]
  save_note: +2 vs. enchantments
  summary: Immune to sleep; saves +2 against enchantments.
  protections: [{against: [enchantment], save: 2}]
- {name: drow magic, kind: trait, summary: Two minor spells at will., in_fights: played}
- {name: elven magic, kind: trait, summary: Checks +2 against spell resistance., fight_rules: {spell penetration: 2}}
- name: eternal hope
  kind: trait
  line: defensive
  save_note: +2 vs. fear
  summary: It rerolls a 1 once a day.
  protections: [{against: [fear], save: 2}]
  fight_rules: [hopes]
- {name: gnome magic, kind: trait, save_note: +2 vs. illusions, summary: Three minor spells once a day., protections: [{against: [illusion], save: 2}]}
- {name: fast, kind: trait, line: none, summary: A land speed of 35 feet., in_fights: played}
- {name: tinker, kind: trait, line: offensive, summary: It makes broken gear work for a moment., in_fights: no effect}
- {name: phase, kind: trait, line: defensive, nature: Su, spends_rp: yes, summary: One attack has a 20% chance to miss it., fight_rules: [phase]}
- name: halfling luck
  kind: trait
  line: defensive
  save_note: +2 vs. fear
  summary: Its +1 to all saves is taken to be in the array already.
  protections: [{against: [fear], save: 2}]
- {name: sneaky, kind: trait, summary: It hides well., in_fights: no effect}
- {name: desert survivor, kind: trait, summary: It needs little water., in_fights: no effect}
- {name: shed skin, kind: trait, summary: Acrobatics +4 to escape., in_fights: no effect}
- name: squirt blood
  kind: trait
  line: offensive
  shows: "squirt blood (30 ft., {uses}/day)"
  summary: A jet of blood from its eyes.
  parameters: [{name: uses, kind: whole, low: 1}]
  by_cr: {uses: {0: 1, 5: 2, 10: 3, 15: 4, 20: 5, 25: 6}}
  # House ruling: its effect, since the rules at hand give only its range and uses.
  actions: [{uses: "{uses}", target: {range: 30}, effects: [{attack: ranged, against: EAC, condition: shaken, rounds: 1}]}]
- {name: desert stride, kind: trait, summary: Rough dry ground does not slow it., in_fights: no effect}
- {name: four-armed, kind: trait, summary: It has four hands to hold things., in_fights: no effect}
- {name: six-armed, kind: trait, summary: It has six hands to hold things., in_fights: no effect}
- {name: prehensile tail, kind: trait, summary: Its tail holds things as a hand does., in_fights: no effect}
- name: cold-blooded
  kind: trait
  save_note: +2 vs. mind-affecting effects and poison
  summary: Saves +2 against mind-affecting effects and poison.
  protections: [{against: [mind-affecting, poison], save: 2}]
- {name: trimorphic, kind: trait, summary: "It resists fire 5, or cold 5, or both at 2, by its season of birth.", in_fights: played}
- {name: void flyer, kind: trait, shows: "void flyer (fly 60 ft. in vacuum)", summary: It flies in vacuum on wings of light., in_fights: no effect}
- {name: communalism, kind: trait, summary: Once a day it rolls twice when an ally is near., fight_rules: [second rolls]}
- name: grappler
  kind: trait
  line: offensive
  summary: Grapple +2.
  actions:
    - name: grapple
      target: {range: "{reach}"}
      tags: [combat maneuvers]
      effects:
        - {attack: melee, against: KAC}
        - {margin: 6, condition: grappled, rounds: 1, special: until its turn ends}
        - {margin: 11, condition: pinned, rounds: 1, special: until its turn ends}
- name: hyper
  kind: trait
  line: offensive
  summary: An extra move action once a day.
  actions: [{timing: extra, uses: 1, target: self, effects: [{condition: {name: hyper, speed: 200}, rounds: 1}]}]
- {name: easily augmented, kind: trait, summary: It can take one more cybernetic augmentation., in_fights: no effect}
- {name: skin mimic, kind: trait, summary: Stealth +10 while it keeps still., in_fights: no effect}
- {name: armor savant, kind: trait, summary: It is at home in armor; the array's AC already counts this., in_fights: played}
- {name: fearless, means: fearless, kind: trait, line: defensive, save_note: +2 vs. fear, summary: Saves +2 against fear., protections: [{against: [fear], save: 2}]}
- {name: cheek pouches, kind: trait, summary: It stows small things in its cheeks., in_fights: no effect}
- {name: moxie, kind: trait, summary: Acrobatics +5 to tumble past a larger foe., in_fights: no effect}

# Templates
- {name: cold iron strikes, kind: trait, line: offensive, summary: Its natural melee attacks bypass DR/cold iron., fight_rules: [cold iron strikes]}
- name: armor upgrades
  kind: trait
  shows: "built-in armor upgrades ({count}, of level {cr} or lower)"
  summary: Armor upgrades that are part of its body.
  parameters: [{name: count, kind: whole, low: 1, default: 1}]
- {name: two heads, means: many heads, kind: trait, line: none, summary: "With a bite, its full attack is two bites at -3.", in_fights: played}
- {name: swamp stride, kind: trait, summary: Bogs do not slow it., in_fights: no effect}
- {name: woodland stride, kind: trait, summary: Undergrowth does not slow it., in_fights: no effect}
- {name: icewalking, kind: trait, summary: It walks and climbs on ice., in_fights: no effect}
- {name: sound imitation, means: mimicry, kind: trait, summary: It mimics voices and sounds., in_fights: no effect}
- name: air mastery
  kind: trait
  line: defensive
  summary: It has the better of fliers.
  text: Airborne creatures take -1 to attack and damage rolls against it.
  fight_rules: [air mastery]
- name: earth mastery
  kind: trait
  line: offensive
  summary: It has the better of foes on the ground.
  text: Its attack and damage rolls, and its bull rushes, are at +1 when both it and its foe are on the ground, and at -2 against a foe in the air or the water.
  fight_rules: [earth mastery]
- name: burning strikes
  kind: trait
  line: none
  summary: Its natural melee attacks burn on a critical hit.
  parameters: [{name: critical}]
  by_cr: {critical: {0: burn 1d4, 6: burn 2d4, 11: burn 3d4, 16: burn 4d4}}
  in_fights: played
