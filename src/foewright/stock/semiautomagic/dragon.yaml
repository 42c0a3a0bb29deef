ruleset: semiautomagic
name: Dragon
level: 22
scale: 2
scores: {str: 4, dex: 2, end: 4, int: 3, spi: 2}
speeds: {walk: 1.5, fly: 3}
attacks: [{name: bite, type: piercing}]
abilities:
  - {ability boost: str}
  - {immune: [heat]}
  - {tough: 3}
  - {damage increase: 6}
  - {reach increase: 1}
actions:
  - name: fire breath
    recharge: 1d4
    target: {area: cone, range: 60}
    effects: [{save: reflex, damage: 2d8+4, tags: [heat], on_save: half}]
skills: {weapon skill: 28, reflex: 10, intimidation: 28, perception: 24, lore: 16, discipline: 18}
description: >-
  It sleeps in the vault of a private bank, of which it is the founder and the only client.
tactics: Breathes on any group, and bites the survivors while its fire gathers again.
loot: Gold enough to move the price of gold.
tags: [dragon, mountains, boss]
