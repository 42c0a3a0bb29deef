ruleset: semiautomagic
name: Ghoul
level: 4
scores: {str: 3, dex: 4, end: 3, int: 2, spi: 3}
speeds: {walk: 2, burrow: 0.5}
attacks: [{name: claws, type: slashing}]
abilities: [{damage increase: 2}, {tough: 1}, {poison: {condition: stunned, rounds: 1}}]
drawbacks: [{vulnerability: {source: sunlight, effects: [blinded]}}]
skills: {weapon skill: 7, reflex: 4, stealth: 10, tracking: 4}
description: Works nights at the mortuary, and has never taken a lunch break off the premises.
tactics: Scratches to Stun, and goes on clawing while the victim cannot defend.
loot: A drawer of personal effects.
tags: [undead, ruins, ambusher, grave]
