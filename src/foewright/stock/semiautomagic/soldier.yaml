ruleset: semiautomagic
name: Soldier
level: 5
armour: 2
attacks: [{name: fist, type: bludgeoning}]
actions:
  - {name: rifle, target: {range: 295}, effects: [{attack: ranged, damage: 1d12, tags: [piercing]}]}
skills: {weapon skill: 10, reflex: 6, perception: 8, discipline: 4, athletics: 4}
description: Was briefed that this is a gas leak, and is starting to wonder.
tactics: Holds the cordon and shoots from as far off as the ground allows.
loot: A rifle, a radio and sealed orders.
tags: [person, plains, shooter, watch]
