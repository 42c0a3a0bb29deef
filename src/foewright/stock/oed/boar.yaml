ruleset: oed
name: Boar
hit_dice: 2+2
ehd: 2
kind: animal
ac: 7
move: 12
attacks: [{name: tusks, damage: 1d8}]
special: [charge, fearlessness]
number_appearing: 1d4
environment: wilderness
description: A bristling wedge of bad temper, with an old spearhead healed into its shoulder.
tactics: Charges out of the thicket, and goes on goring until it is dead.
loot: Meat for twenty.
tags: [animal, forest, brute]
