ruleset: semiautomagic
name: Wolf
level: 2
scores: {str: 3, dex: 4, end: 3, int: 2, spi: 3}
speeds: {walk: 3}
attacks: [{name: bite, type: piercing}]
abilities: [{damage increase: 2}]
drawbacks: [{ability drain: int}]
skills: {weapon skill: 4, reflex: 4, perception: 6, tracking: 5, stealth: 4}
description: Officially there have been none here for two centuries.
tactics: The pack runs its quarry tired, and all bite the same one.
loot: A radio collar, chewed through.
tags: [animal, forest, skirmisher, pack]
