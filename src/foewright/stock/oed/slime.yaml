ruleset: oed
name: Slime
hit_dice: 4
ehd: 4
kind: slime
ac: 9
move: 3
attacks: [{name: lash, damage: 1d8}]
special: [metal eating, camouflage, acid immunity]
number_appearing: 1
environment: dungeon
description: A wet patch on the floor, around which there is not one nail or hinge.
tactics: Waits to be trodden on, then flows up the leg toward the armor.
loot: >-
  Whatever was not metal: 1d4 small gems.
tags: [ooze, dungeon, ambusher]
