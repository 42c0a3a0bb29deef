ruleset: semiautomagic
name: Giant
level: 14
scale: 2
scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
attacks: [{name: stamp, type: bludgeoning}]
abilities: [{ability boost: str}, {damage increase: 4}, {reach increase: 1}]
skills: {weapon skill: 18, fortitude: 14, athletics: 10, intimidation: 16, perception: 8}
description: It lay down for a nap, and they built a ski lift on it.
tactics: Stamps on whatever is stinging it.
loot: A seam of gold in one back tooth.
tags: [giant, mountains, brute]
