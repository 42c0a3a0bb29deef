ruleset: semiautomagic
name: Zombie
level: 2
scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
attacks: [{name: bite, type: piercing}]
abilities: [{invulnerable: {location: head}}, {damage increase: 2}]
drawbacks: [{ability drain: int}, {slow: 2}]
skills: {weapon skill: 4, wrestle: 6, fortitude: 6}
description: Still wearing its name badge.
tactics: Shambles on through any wound that is not to the head, and bites.
loot: A phone with thirty missed calls.
tags: [undead, town, brute, grave]
