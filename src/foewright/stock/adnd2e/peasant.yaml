ruleset: adnd2e
name: Peasant
hit_dice: 1/2
body: human
armored: no
helm: no
shield: no
ac: 9
movement: 12
attacks: [club]
intelligence: average
terrain: Farmland
appearing: 4-24
description: Came straight from the threshing floor, because everyone else was coming.
tactics: Swings from the middle of a mob, and goes home when the first neighbor falls.
loot: An onion and 1d6 cp.
tags: [person, town, minion]
