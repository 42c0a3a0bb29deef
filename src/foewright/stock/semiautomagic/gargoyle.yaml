ruleset: semiautomagic
name: Gargoyle
level: 7
scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
speeds: {walk: 1.5, fly: 2, climb: 2}
attacks: [{name: stone claws, type: slashing}]
abilities: [{tough: 4}, {damage increase: 3}]
skills: {weapon skill: 14, stealth: 16, perception: 14}
description: The cathedral's plans show eleven. There are twelve.
tactics: Keeps still until its prey is below, then drops and trusts its stone hide.
loot: A gullet full of coins from the gutter.
tags: [construct, town, ambusher]
