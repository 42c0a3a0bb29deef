ruleset: oed
name: Living Statue
hit_dice: 8
ehd: 9
kind: golem
ac: 3
move: 6
attacks: [{name: stone fist, damage: 2d6}]
special: [chop resistance, camouflage]
number_appearing: 1d2
environment: dungeon
description: One of a row of carved kings, and the only one with no dust on its feet.
tactics: Stands until the treasure is touched, then beats the thief. It never leaves its hall.
loot: Its eyes are garnets, worth 200 silver each.
tags: [construct, ruins, soldier]
