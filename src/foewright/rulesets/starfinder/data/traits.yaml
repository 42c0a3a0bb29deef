# Abilities that grafts give.

# Subtypes and races
- {name: extension of all, kind: trait, summary: It speaks with other aeons at any distance., text: "It can speak by telepathy with other aeons however far away they are. Between planes only impressions get through."}
- name: aeon's knowledge
  kind: trait
  shows: "recall knowledge +{amount}"
  summary: It adds its CR to checks to recall knowledge.
  parameters: [{name: amount, kind: whole}]
  by_cr: {amount: {0: 0}}
  plus_cr: yes
- {name: celestial health, kind: trait, line: none, save_note: +4 vs. poison, summary: Saves +4 against poison.}
- {name: healing channel, kind: trait, nature: Su, spends_rp: yes, summary: It heals itself or its allies.}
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
- name: constructed
  kind: trait
  summary: It also counts as a construct, and needs no air.
  save_note: +2 vs. disease, mind-affecting effects, poison, and sleep
- {name: flat affect, kind: trait, summary: It reads feelings poorly and is hard to read.}
- {name: upgrade slot, kind: trait, summary: Its body holds one light armor upgrade.}
- name: slow but steady
  kind: trait
  summary: Heavy armor does not slow it; KAC +4 against bull rush and trip.
  save_note: +2 vs. poison, spells, and spell-like abilities
- {name: stonecunning, kind: trait, summary: Perception +2 for stonework.}
- {name: traditional enemies, kind: trait, line: offensive, summary: Attacks +1 against goblinoids and orcs; AC +4 against giants.}
- {name: weapon familiarity, kind: trait, summary: It is trained in melee weapons.}
- {name: drow immunities, kind: trait, line: none, immunities: [sleep], save_note: +2 vs. enchantments, summary: Immune to sleep; saves +2 against enchantments.}
- {name: elven immunities, kind: trait, line: none, immunities: [sleep], save_note: +2 vs. enchantments, summary: Immune to sleep; saves +2 against enchantments.}
- {name: elven blood, kind: trait, line: none, immunities: [sleep], save_note: +2 vs. enchantments, summary: Immune to sleep; saves +2 against enchantments.}
- {name: drow magic, kind: trait, summary: Two minor spells at will.}
- {name: elven magic, kind: trait, summary: Checks +2 against spell resistance.}
- {name: eternal hope, kind: trait, line: defensive, save_note: +2 vs. fear, summary: It rerolls a 1 once a day.}
- {name: gnome magic, kind: trait, save_note: +2 vs. illusions, summary: Three minor spells once a day.}
- {name: fast, kind: trait, line: none, summary: A land speed of 35 feet.}
- {name: tinker, kind: trait, line: offensive, summary: It makes broken gear work for a moment.}
- {name: phase, kind: trait, line: defensive, nature: Su, spends_rp: yes, summary: One attack has a 20% chance to miss it.}
- {name: halfling luck, kind: trait, line: defensive, save_note: +2 vs. fear, summary: Its +1 to all saves is taken to be in the array already.}
- {name: sneaky, kind: trait, summary: It hides well.}
- {name: desert survivor, kind: trait, summary: It needs little water.}
- {name: shed skin, kind: trait, summary: Acrobatics +4 to escape.}
- name: squirt blood
  kind: trait
  line: offensive
  shows: "squirt blood (30 ft., {uses}/day)"
  summary: A jet of blood from its eyes.
  parameters: [{name: uses, kind: whole, low: 1}]
  by_cr: {uses: {0: 1, 5: 2, 10: 3, 15: 4, 20: 5, 25: 6}}
- {name: desert stride, kind: trait, summary: Rough dry ground does not slow it.}
- {name: four-armed, kind: trait, summary: It has four hands to hold things.}
- {name: six-armed, kind: trait, summary: It has six hands to hold things.}
- {name: prehensile tail, kind: trait, summary: Its tail holds things as a hand does.}
- {name: cold-blooded, kind: trait, save_note: +2 vs. mind-affecting effects and poison, summary: Saves +2 against mind-affecting effects and poison.}
- {name: trimorphic, kind: trait, summary: "It resists fire 5, or cold 5, or both at 2, by its season of birth."}
- {name: void flyer, kind: trait, shows: "void flyer (fly 60 ft. in vacuum)", summary: It flies in vacuum on wings of light.}
- {name: communalism, kind: trait, summary: Once a day it rolls twice when an ally is near.}
- {name: grappler, kind: trait, line: offensive, summary: Grapple +2.}
- {name: hyper, kind: trait, line: offensive, summary: An extra move action once a day.}
- {name: easily augmented, kind: trait, summary: It can take one more cybernetic augmentation.}
- {name: skin mimic, kind: trait, summary: Stealth +10 while it keeps still.}
- {name: armor savant, kind: trait, summary: It is at home in armor; the array's AC already counts this.}
- {name: fearless, kind: trait, line: defensive, save_note: +2 vs. fear, summary: Saves +2 against fear.}
- {name: cheek pouches, kind: trait, summary: It stows small things in its cheeks.}
- {name: moxie, kind: trait, summary: Acrobatics +5 to tumble past a larger foe.}

# Templates
- {name: cold iron strikes, kind: trait, line: offensive, summary: Its natural melee attacks bypass DR/cold iron.}
- name: armor upgrades
  kind: trait
  shows: "built-in armor upgrades ({count}, of level {cr} or lower)"
  summary: Armor upgrades that are part of its body.
  parameters: [{name: count, kind: whole, low: 1, default: 1}]
- {name: two heads, kind: trait, line: none, summary: "With a bite, its full attack is two bites at -3.", in_fights: played}
- {name: swamp stride, kind: trait, summary: Bogs do not slow it.}
- {name: woodland stride, kind: trait, summary: Undergrowth does not slow it.}
- {name: icewalking, kind: trait, summary: It walks and climbs on ice.}
- {name: sound imitation, kind: trait, summary: It mimics voices and sounds.}
- {name: air mastery, kind: trait, line: defensive, summary: It has the better of fliers., text: Airborne creatures take -1 to attack and damage rolls against it.}
- name: earth mastery
  kind: trait
  line: offensive
  summary: It has the better of foes on the ground.
  text: Its attack and damage rolls, and its bull rushes, are at +1 when both it and its foe are on the ground, and at -2 against a foe in the air or the water.
- name: burning strikes
  kind: trait
  line: none
  summary: Its natural melee attacks burn on a critical hit.
  parameters: [{name: critical}]
  by_cr: {critical: {0: burn 1d4, 6: burn 2d4, 11: burn 3d4, 16: burn 4d4}}
