ruleset: semiautomagic
name: Bear
level: 6
scale: 1
scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
attacks: [{name: claws, type: slashing}]
abilities: [{ability boost: str}, {damage increase: 2}]
drawbacks: [{ability drain: int}]
skills: {weapon skill: 10, fortitude: 10, wrestle: 10, perception: 8, tracking: 5}
description: It has learned what coolers are, and that tents are soft.
tactics: Swipes at whoever stands between it and the food.
loot: An ear tag, and a reward from the park.
tags: [animal, forest, brute]
