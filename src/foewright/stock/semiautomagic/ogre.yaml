ruleset: semiautomagic
name: Ogre
level: 5
scale: 1
scores: {str: 4, dex: 2, end: 3, int: 2, spi: 4}
attacks: [{name: fist, type: bludgeoning}]
abilities: [{ability boost: str}, {damage increase: 2}]
skills: {weapon skill: 6, intimidation: 10, wrestle: 8, fortitude: 8, perception: 4}
description: It runs the scrapyard, and nobody asks what became of the dogs.
tactics: Pounds the nearest foe with fists like engine blocks.
loot: A safe that it has never managed to open.
tags: [giant, hills, brute, goblin]
