ruleset: oed
name: Guard Captain
hit_dice: 3+2
ehd: 2
kind: men
alignment: lawful
ac: 3
move: 9
attacks: [{name: sword, damage: 1d8}]
special: [alertness, bravery (1)]
number_appearing: 1
environment: wilderness
description: Twenty years of night rounds have left nothing that can surprise this officer.
tactics: Calls once for surrender, then takes the middle of the line. Prefers prisoners.
loot: The keys to the lockup and a list of wanted faces.
tags: [person, town, leader, watch]
