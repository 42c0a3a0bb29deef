ruleset: oed
name: Goblin
hit_dice: 1/2
ehd: 1
kind: humanoid
alignment: chaotic
ac: 7
move: 12
attacks: [{name: jagged knife, damage: 1d4+1}]
special: [light sensitivity, stealth (1)]
number_appearing: 4d4
description: Knee-high spite with a wide mouth, dressed in whatever was on the washing line.
tactics: >-
  Comes out of the dark in a heap, all at one victim. Fights badly by daylight, and knows it.
loot: Buttons, teeth and 1d6 copper.
tags: [humanoid, dungeon, minion, goblin]
