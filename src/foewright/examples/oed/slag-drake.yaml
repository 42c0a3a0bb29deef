ruleset: oed
name: Slag Drake
hit_dice: 7
kind: dragon
age: 4
alignment: chaotic
ac: 2
move: 9
attacks:
  - {name: bite, damage: 2d6}
  - {name: tail, damage: 1d6}
special: [fire breath, flight (18), fire immunity]
number_appearing: 1
lair: 60
treasure: H
environment: dungeon
description: >-
  It moved into a smelter while the furnace was still warm, and has kept it lit ever since. Its
  scales are crusted with cooled ore.
tactics: Breathes as early as it can, since its fire weakens as it bleeds. It bargains once it is badly hurt.
loot: Silver, all of it melted into one lump the size of a cart.
tags: [dungeon, dragon, boss]
