ruleset: oed
name: Cultist
hit_dice: 1
ehd: 1
kind: men
alignment: chaotic
ac: 9
attacks: [{name: curved knife, damage: 1d4+1}]
special: [fearlessness]
number_appearing: 3d4
environment: dungeon
description: A chandler or a clerk by day. Under the hood is someone that the party has met.
tactics: Throws itself between the party and the rite, and fights to the last.
loot: A clay token that gets its bearer past one door.
tags: [person, dungeon, minion, cult]
