ruleset: semiautomagic
name: Giant Rat
level: 1
scale: -1
scores: {str: 2, dex: 4, end: 4, int: 2, spi: 3}
speeds: {walk: 4, swim: 2}
attacks: [{name: bite, type: piercing}]
abilities: [{damage increase: 2}]
drawbacks: [{ability drain: int}]
skills: {weapon skill: 3, reflex: 2, stealth: 2, perception: 4}
description: Something in the drains has been good for it.
tactics: Darts in to bite, and is hard to land a blow on.
loot: A laboratory tag on one ear.
tags: [animal, dungeon, minion]
