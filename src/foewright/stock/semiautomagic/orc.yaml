ruleset: semiautomagic
name: Orc
level: 3
scores: {str: 4, dex: 3, end: 3, int: 2, spi: 3}
wielded: [{name: cleaver, type: slashing, damage: 1d8}]
attacks: [{name: fist, type: bludgeoning}]
abilities: [large]
skills: {weapon skill: 6, reflex: 2, intimidation: 6, fortitude: 6, athletics: 4}
description: Broad as a wardrobe, and in steady demand for door work.
tactics: Goes straight for the biggest opponent, as a courtesy.
loot: A month's wages in a tobacco tin.
tags: [humanoid, hills, soldier, goblin]
