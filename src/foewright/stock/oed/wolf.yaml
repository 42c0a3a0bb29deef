ruleset: oed
name: Wolf
hit_dice: 2
ehd: 1
kind: animal
ac: 8
move: 15
attacks: [{name: bite, damage: 1d6}]
special: [tracking, keen ears]
number_appearing: 2d4
environment: wilderness
description: Thin from a long winter, and patient enough to follow a limping mule for three days.
tactics: The pack circles, and all bite at whoever has fallen behind.
loot: A pelt worth 5 silver.
tags: [animal, forest, skirmisher, pack]
