ruleset: unbound
name: Cultist
level: 0
type: humanoid
role: specialist
attributes: {str: 1, end: 1, dex: 1, agl: 1, wil: 1}
armor: 1
traits: [pack tactics]
immunities: [fear]
attacks: [dagger]
description: Smiling, barefoot and entirely sure.
tactics: Surrounds one unbeliever with the others, where the knives find their way more easily.
loot: A wooden mask.
tags: [person, dungeon, minion, cult]
