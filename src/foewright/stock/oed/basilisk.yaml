ruleset: oed
name: Basilisk
hit_dice: 4
ehd: 7
kind: beast
ac: 6
move: 3
attacks: [{name: bite, damage: 1d6}]
special: [petrifying gaze]
number_appearing: 1
description: A crested serpent no longer than a spear, in a garden of very lifelike statues.
tactics: >-
  Lies still and stares. It bites only those who grope their way to it with their eyes averted.
loot: One of the statues holds a real gem, worth 500 silver.
tags: [monster, desert, controller]
