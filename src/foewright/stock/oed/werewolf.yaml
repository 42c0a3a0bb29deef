ruleset: oed
name: Werewolf
hit_dice: 5
ehd: 4
kind: beast
alignment: chaotic
ac: 7
move: 18
attacks: [{name: bite, damage: 1d10}]
special: [silver to hit, lycanthropy, tracking]
number_appearing: 1d3
description: Somebody in the village wakes each month with mud under the nails.
tactics: Runs straight through the swords at the weakest, and bolts from the first cut of silver.
loot: Clothes folded under a hedge, with a name stitched in them.
tags: [monster, forest, skirmisher, pack]
