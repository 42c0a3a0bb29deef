ruleset: semiautomagic
name: Skeleton
level: 2
scores: {str: 3, dex: 4, end: 3, int: 2, spi: 3}
attacks: [{name: finger bones, type: slashing}]
abilities: [{immune: [cold]}, {damage increase: 1}, {tough: 1}]
skills: {weapon skill: 4, reflex: 2, perception: 4}
description: It has a hook in the top of its skull, from its years in the anatomy room.
tactics: Clatters up to the nearest person and rakes.
loot: A label with a name and a date.
tags: [undead, ruins, minion, grave]
