ruleset: semiautomagic
name: Monster Hunter
level: 8
armour: 3
wielded:
  - {name: silvered axe, type: slashing, material: silver, damage: 1d12+1}
  - {name: stake, type: piercing, material: wood, damage: 1d8}
attacks: [{name: fist, type: bludgeoning}]
skills: {weapon skill: 16, reflex: 8, tracking: 8, lore: 8, perception: 12, discipline: 8}
description: Has been right so many times that it no longer seems necessary to check.
tactics: Studies the quarry first, then picks the axe or the stake to suit it.
loot: A notebook of weaknesses, about two thirds of it true.
tags: [person, forest, leader, watch]
