ruleset: semiautomagic
name: Mummy
level: 10
scores: {str: 4, dex: 2, end: 4, int: 2, spi: 3}
attacks: [{name: grip, type: bludgeoning}]
abilities:
  - {ability boost: str}
  - {invulnerable: {damage type: heat}}
  - {damage increase: 4}
  - {tough: 4}
drawbacks: [slow]
skills: {weapon skill: 20, wrestle: 14, lore: 10, intimidation: 14, discipline: 10}
description: On loan to the museum until June, and taking the chance to recover its property.
tactics: Walks through gunfire toward whoever has what was stolen. It keeps clear of flame.
loot: A gold scarab where its heart was.
tags: [undead, desert, brute, grave]
