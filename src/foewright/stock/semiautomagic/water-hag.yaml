ruleset: semiautomagic
name: Water Hag
level: 7
scores: {str: 4, dex: 3, end: 3, int: 2, spi: 3}
speeds: {walk: 1.5, swim: 3}
attacks: [{name: long arms, type: bludgeoning}]
abilities: [{damage increase: 4}, {reach increase: 2}, {tough: 3}]
drawbacks: [{vulnerability: {source: iron, effects: [pain]}}]
skills: {weapon skill: 14, reflex: 6, stealth: 14, wrestle: 14, deception: 8}
description: Green teeth under the duckweed. She is the reason for the fence around the canal.
tactics: Strikes from the water with arms far longer than they should be.
loot: A row of small shoes.
tags: [fey, swamp, ambusher]
