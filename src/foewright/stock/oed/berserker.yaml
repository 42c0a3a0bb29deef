ruleset: oed
name: Berserker
hit_dice: 2
ehd: 2
kind: men
ac: 8
attacks: [{name: great axe, damage: 1d10}]
special: [berserking, fearlessness]
number_appearing: 1d8
description: A raider in a bearskin, who has been chewing the rim of a shield since dawn.
tactics: Runs at the nearest foe and never falls back.
loot: A silver arm ring worth 20 silver.
tags: [person, hills, brute, outlaw]
