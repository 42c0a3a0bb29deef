ruleset: oed
name: Skeleton
hit_dice: 1
ehd: 1
kind: undead
alignment: chaotic
ac: 8
move: 9
attacks: [{name: rusty blade, damage: 1d6}]
special: [cold immunity]
number_appearing: 2d6
environment: dungeon
description: >-
  It still stands the watch that it was given, though the door that it guards has rotted away.
tactics: Walks at the nearest living thing and cuts until one of them falls apart.
loot: Two coins, from its eyes.
tags: [undead, ruins, minion, grave]
