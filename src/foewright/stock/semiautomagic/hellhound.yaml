ruleset: semiautomagic
name: Hellhound
level: 6
scores: {str: 4, dex: 3, end: 4, int: 2, spi: 2}
speeds: {walk: 3}
attacks: [{name: burning bite, type: heat}]
abilities: [{immune: [heat]}, {damage increase: 4}, {tough: 2}, summonable]
drawbacks: [{ability drain: int}, {vulnerability: {source: holy, effects: [pain]}}]
skills: {weapon skill: 12, reflex: 6, tracking: 12, perception: 10}
description: Its pawprints are melted into the tarmac, and they lead to one door.
tactics: >-
  Goes through everyone else to reach the one it was sent for. It will not cross holy ground.
loot: A brass collar with a debtor's name on it.
tags: [demon, town, skirmisher, cult]
