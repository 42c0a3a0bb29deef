ruleset: oed
name: Troll
hit_dice: 7
ehd: 7
kind: humanoid
alignment: chaotic
ac: 6
move: 9
attacks: [{name: claw, count: 2, damage: 1d8}]
special: [regeneration (2), light sensitivity]
number_appearing: 1d2
description: Mossy, long-armed and older than the bridge that it lives under.
tactics: >-
  Claws one foe until it drops, and trusts its wounds to close. Will not follow anyone into
  sunlight.
loot: >-
  Tolls in a kettle: 4d6 x 10 silver, some of it very old.
tags: [giant, swamp, brute]
