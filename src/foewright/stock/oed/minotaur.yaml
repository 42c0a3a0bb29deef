ruleset: oed
name: Minotaur
hit_dice: 7
ehd: 6
kind: humanoid
alignment: chaotic
ac: 7
move: 15
attacks: [{name: axe, damage: 1d10}, {name: horns, damage: 1d6}]
special: [charge, fearlessness, tracking]
number_appearing: 1
environment: dungeon
description: Bull-headed and prince-born. It has had thirty years to learn every turning.
tactics: Charges down the longest passage, and follows anyone who runs.
loot: The arms of seven heroes, and a ball of thread.
tags: [monster, dungeon, brute]
