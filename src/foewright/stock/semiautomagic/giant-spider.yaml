ruleset: semiautomagic
name: Giant Spider
level: 4
scores: {str: 3, dex: 4, end: 3, int: 2, spi: 3}
speeds: {walk: 2, climb: 2}
attacks: [{name: fangs, type: piercing}]
abilities: [{damage increase: 2}, {tough: 1}, {poison: {condition: staggered, rounds: 2}}]
drawbacks: [{ability drain: int}]
skills: {weapon skill: 8, reflex: 4, stealth: 10, perception: 6}
description: The lift has been out of order for months, and this is why.
tactics: Comes down the wall and bites, then stays on the victim that its venom has Staggered.
loot: A repairman's toolbag.
tags: [animal, dungeon, ambusher]
