ruleset: semiautomagic
name: Possessing Spirit
level: 5
scores: {str: 2, dex: 3, end: 2, int: 4, spi: 4}
speeds: {fly: 2}
attacks: [{name: chill, type: cold, magic: yes}]
abilities: [{possession: 5}, {damage increase: 3}, {tough: 3}, summonable]
drawbacks: [{vulnerability: {source: holy, effects: [ability countered], counters: possession}}]
skills: {weapon skill: 10, reflex: 4, deception: 12, stealth: 10}
description: It came through during a party game, and has been trying people on ever since.
tactics: Takes the body with the weakest Will, and dares the others to hurt it.
loot: It knows one secret from everyone that it has worn.
tags: [spirit, town, controller, cult]
