ruleset: oed
name: Bandit
hit_dice: 1
kind: men
ac: 7
attacks: [{name: hatchet, damage: 1d6}]
tags: [person, forest, skirmisher]
