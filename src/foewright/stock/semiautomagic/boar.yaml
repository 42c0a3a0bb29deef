ruleset: semiautomagic
name: Boar
level: 3
scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
speeds: {walk: 2.5}
attacks: [{name: tusks, type: slashing}]
abilities: [{damage increase: 3}, {tough: 1}]
drawbacks: [{ability drain: int}]
skills: {weapon skill: 4, fortitude: 8, berserk: 8, perception: 4}
description: It has already won an argument with a car tonight.
tactics: Runs at the nearest legs and keeps slashing.
loot: Enough pork to need a friend with a van.
tags: [animal, forest, brute]
