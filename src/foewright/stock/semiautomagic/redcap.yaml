ruleset: semiautomagic
name: Redcap
level: 6
scores: {str: 4, dex: 4, end: 3, int: 2, spi: 2}
wielded: [{name: billhook, type: slashing, damage: 1d12+1}]
attacks: [{name: boot, type: bludgeoning}]
abilities: [{tough: 3}, {fast: 2}]
drawbacks: [small, {vulnerability: {source: holy, effects: [pain]}}]
skills: {weapon skill: 12, reflex: 6, athletics: 6, intimidation: 10}
description: A little old man in a wet hat, which he must never allow to dry.
tactics: Outruns anyone, and hooks the one who is bleeding already. A holy symbol doubles him up.
loot: The hat, which drips.
tags: [fey, ruins, brute, goblin]
