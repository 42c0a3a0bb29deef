ruleset: semiautomagic
name: Demon
level: 17
scale: 1
scores: {str: 4, dex: 3, end: 4, int: 2, spi: 2}
speeds: {walk: 2, fly: 2}
attacks: [{name: talons, type: slashing, magic: yes}]
abilities:
  - {ability boost: str}
  - {invulnerable: {material: cold iron}}
  - {immune: [heat]}
  - {damage increase: 5}
  - {tough: 3}
  - summonable
drawbacks: [{vulnerability: {source: holy, effects: [pain]}}]
skills: {weapon skill: 32, reflex: 10, intimidation: 24, deception: 20, lore: 14, discipline: 14}
description: >-
  It has to stoop under the warehouse roof, and the chalk circle was drawn for something smaller.
tactics: Tears first at whoever holds cold iron or a holy symbol, since nothing else troubles it.
loot: Its true name, branded inside one wing.
tags: [demon, ruins, boss, cult]
