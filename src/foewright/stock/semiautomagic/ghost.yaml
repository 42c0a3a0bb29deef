ruleset: semiautomagic
name: Ghost
level: 6
scores: {str: 2, dex: 4, end: 2, int: 3, spi: 4}
speeds: {fly: 2}
attacks: [{name: cold touch, type: cold, magic: yes}]
abilities: [{invulnerable: magic}, {damage increase: 3}, {tough: 3}, summonable]
drawbacks: [{vulnerability: {source: salt, effects: [pain]}}]
skills: {weapon skill: 12, reflex: 6, stealth: 12, intimidation: 12}
description: It climbs the same stairs every night, and hates whoever has moved the furniture.
tactics: Reaches for whoever is alone. Only magic does it real harm, but salt stops it short.
loot: What it wants found is under the third step.
tags: [spirit, ruins, skirmisher, grave]
