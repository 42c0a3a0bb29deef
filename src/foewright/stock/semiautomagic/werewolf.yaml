ruleset: semiautomagic
name: Werewolf
level: 8
scores: {str: 4, dex: 4, end: 3, int: 2, spi: 2}
speeds: {walk: 3}
attacks: [{name: bite, type: piercing}]
abilities: [{invulnerable: {material: silver}}, regeneration, {damage increase: 4}, {tough: 3}]
skills: {weapon skill: 16, reflex: 6, tracking: 10, perception: 12, berserk: 10}
description: Books the same three days off every month. This month the cellar door gave way.
tactics: Runs down the nearest thing that moves, and heals every wound but those from silver.
loot: A broken padlock and a note that says sorry.
tags: [monster, forest, skirmisher, pack]
