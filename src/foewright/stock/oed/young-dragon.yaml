ruleset: oed
name: Young Dragon
hit_dice: 6
ehd: 7
kind: dragon
age: 3
alignment: chaotic
ac: 4
move: 12
attacks: [{name: bite, damage: 1d10}]
special: [fire breath, flight (21)]
number_appearing: 1d2
description: Horse-sized, vain, and sleeping on a hoard that would fit in a bucket.
tactics: >-
  Breathes at the first chance, since its fire fails as it bleeds, and flies off when it is hurt.
loot: 1d6 x 100 silver, counted daily.
tags: [dragon, hills, skirmisher]
