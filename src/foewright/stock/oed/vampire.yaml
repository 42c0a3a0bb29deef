ruleset: oed
name: Vampire
hit_dice: 9
ehd: 17
kind: undead
alignment: chaotic
ac: 4
move: 15
attacks: [{name: bite, damage: 1d8}]
special: [charm (0), blood drain (8), magic to hit (1), regeneration (2), gas form, spawn]
number_appearing: 1
description: A gracious host, who has outlived four sets of servants and never dines.
tactics: >-
  Charms the strongest guest, then fastens on another and drinks. Leaves as mist when it is losing.
loot: Old plate and jewels worth 2d6 x 200 silver, and the deed to the house.
tags: [undead, town, boss, grave]
