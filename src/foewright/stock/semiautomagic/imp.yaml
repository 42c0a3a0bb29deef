ruleset: semiautomagic
name: Imp
level: 3
scale: -1
scores: {str: 2, dex: 4, end: 3, int: 3, spi: 3}
speeds: {walk: 2, fly: 4}
attacks: [{name: sting, type: piercing}]
abilities: [{immune: [heat]}, {damage increase: 3}, {tough: 3}, poison, summonable]
drawbacks: [{vulnerability: {source: holy, effects: [pain]}}]
skills: {weapon skill: 7, reflex: 6, deception: 8, stealth: 6, lore: 4}
description: Cat-sized, helpful, and keeping a careful account.
tactics: Offers a deal. Failing that, it stings whoever is best with a weapon.
loot: A contract in very small print.
tags: [demon, town, skirmisher, cult]
