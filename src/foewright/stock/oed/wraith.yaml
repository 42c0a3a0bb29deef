ruleset: oed
name: Wraith
hit_dice: 5
ehd: 3
kind: undead
alignment: chaotic
ac: 5
move: 9
attacks: [{name: cold hand, damage: 1d4}]
special: [energy drain (1), silver to hit, flight (15)]
number_appearing: 1d2
environment: dungeon
description: The shape of a dead lord, cut out of the dark. Candles lean away from it.
tactics: Drifts past plain steel without concern, and drains whoever carries silver or magic.
loot: The grave goods that it cannot leave, worth 1d6 x 100 silver.
tags: [undead, ruins, skirmisher, grave]
