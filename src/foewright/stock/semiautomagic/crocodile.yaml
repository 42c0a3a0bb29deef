ruleset: semiautomagic
name: Crocodile
level: 7
scale: 1
scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
speeds: {walk: 1, swim: 2}
attacks: [{name: jaws, type: piercing}]
abilities: [{ability boost: str}, {damage increase: 3}, {tough: 1}]
drawbacks: [{ability drain: int}]
skills: {weapon skill: 12, stealth: 12, wrestle: 12, fortitude: 8}
description: Flushed away as a pet, and now white and five metres long.
tactics: Lies under the scum until someone wades in, and bites. It is slow on dry ground.
loot: A sewer worker's watch, still going.
tags: [animal, water, ambusher]
