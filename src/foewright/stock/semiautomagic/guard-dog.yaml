ruleset: semiautomagic
name: Guard Dog
level: 1
scores: {str: 3, dex: 4, end: 3, int: 2, spi: 3}
speeds: {walk: 3}
attacks: [{name: bite, type: piercing}]
abilities: [{damage increase: 2}]
drawbacks: [{ability drain: int}, small]
skills: {weapon skill: 3, reflex: 2, perception: 4, tracking: 3}
description: The chain is longer than it looks.
tactics: Barks, then runs down whoever runs.
loot: A collar with the owner's number.
tags: [animal, town, skirmisher, watch]
