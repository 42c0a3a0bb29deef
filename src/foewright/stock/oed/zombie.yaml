ruleset: oed
name: Zombie
hit_dice: 3
ehd: 1
kind: undead
alignment: chaotic
ac: 9
move: 6
attacks: [{name: fists, damage: 1d8}]
special: [slow attacking]
number_appearing: 2d4
description: Dug up last week, and still in its good clothes.
tactics: Shuffles forward and clubs at whatever is nearest, as often as not too late.
loot: A wedding ring worth 10 silver.
tags: [undead, ruins, brute, grave]
