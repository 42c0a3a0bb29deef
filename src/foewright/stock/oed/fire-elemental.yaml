ruleset: oed
name: Fire Elemental
hit_dice: 9
ehd: 10
kind: extraplanar
ac: 4
move: 15
attacks: [{name: flame, damage: 2d6}]
special: [heat, fire immunity, cold vulnerability, magic to hit (1)]
number_appearing: 1
description: A bonfire that has got up and is looking about.
tactics: Goes for whoever carries the most that will burn, and shies from cold.
loot: A coal that never goes out.
tags: [elemental, desert, brute]
