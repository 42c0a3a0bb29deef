ruleset: oed
name: Dragon
hit_dice: 12
ehd: 39
kind: dragon
age: 5
alignment: chaotic
ac: 1
move: 12
attacks: [{name: bite, damage: 2d8}, {name: tail, damage: 1d8}]
special: [fire breath, fire immunity, flight (21), alertness]
number_appearing: 1
description: >-
  The mountain is named after it. It sleeps with one eye open, and knows its hoard to the last cup.
tactics: Talks until the party stands close together, then breathes. It bites whoever is left.
loot: A bed of 4d6 x 1,000 silver, and a crown that two kingdoms want.
tags: [dragon, mountains, boss]
