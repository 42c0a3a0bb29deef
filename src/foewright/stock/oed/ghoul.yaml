ruleset: oed
name: Ghoul
hit_dice: 3
ehd: 4
kind: undead
alignment: chaotic
ac: 7
move: 12
attacks: [{name: bite, damage: 1d6}]
special: [paralysis, stealth (1)]
number_appearing: 1d6
description: A gray, grinning thing that knows the churchyard from underneath.
tactics: Springs from behind a tomb, bites until one victim goes rigid, and turns to the next.
loot: Burial rings on a string, worth 6d10 silver.
tags: [undead, ruins, ambusher, grave]
