ruleset: semiautomagic
name: Goblin
level: 1
scores: {str: 2, dex: 4, end: 3, int: 3, spi: 3}
attacks: [{name: teeth, type: piercing}]
abilities: [{damage increase: 1}, {fast: 2}]
drawbacks: [small, {vulnerability: {source: iron, effects: [pain]}}]
skills: {weapon skill: 3, reflex: 2, stealth: 6}
description: Lives under the platform at the last stop, on dropped chips and the odd commuter.
tactics: Bites ankles in a crowd of its kin. One touch of iron sends it howling.
loot: A hoard of single gloves.
tags: [fey, dungeon, minion, goblin]
