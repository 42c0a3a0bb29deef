ruleset: oed
name: Giant Rat
hit_dice: 1/2
ehd: 1
kind: animal
ac: 8
move: 9
attacks: [{name: bite, damage: 1d4}]
special: [disease, cowardice, swimming (9)]
number_appearing: 3d6
environment: dungeon
description: Terrier-sized, wet and never alone.
tactics: Pours over the smallest of the party, and scatters when a few are killed.
loot: A nest of rags with 1d10 copper in it.
tags: [animal, dungeon, minion]
