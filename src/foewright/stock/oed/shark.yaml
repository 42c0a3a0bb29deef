ruleset: oed
name: Shark
hit_dice: 4
ehd: 3
kind: animal
ac: 7
move: 0
attacks: [{name: bite, damage: 2d4}]
special: [swimming (21), tracking]
number_appearing: 1d6
environment: underwater
description: It has followed the ship since the cook first emptied a bucket.
tactics: Comes up from below at whoever is bleeding.
loot: In its stomach, a bottle with a letter.
tags: [animal, water, skirmisher]
