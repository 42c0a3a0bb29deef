ruleset: semiautomagic
name: Troll
level: 9
scale: 1
scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
attacks: [{name: claws, type: slashing}]
abilities: [{ability boost: str}, regeneration, {damage increase: 4}, {tough: 1}]
drawbacks: [{vulnerability: {source: sunlight, effects: [death]}}]
skills: {weapon skill: 10, wrestle: 12, fortitude: 12, stealth: 10, perception: 8}
description: >-
  Gray and lumpy as the flyover that it lives beneath. Daylight would make the likeness permanent.
tactics: Claws away while its wounds close, and breaks off well before dawn.
loot: Forty years of hubcaps, and a bag of toll money.
tags: [giant, swamp, brute]
