ruleset: oed
name: Bear
hit_dice: 5+2
ehd: 4
kind: animal
ac: 7
move: 12
attacks: [{name: paw, count: 2, damage: 1d6}]
special: [rending]
number_appearing: 1d2
description: It wants the food, the cave or its cub, and will leave once it has that.
tactics: >-
  Rears and cuffs with both paws. If it gets a good hold, it mauls that one and ignores the rest.
loot: A hide worth 30 silver.
tags: [animal, forest, brute]
