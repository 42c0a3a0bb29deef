ruleset: semiautomagic
name: Vampire
level: 12
scores: {str: 4, dex: 3, end: 3, int: 3, spi: 2}
speeds: {walk: 3, climb: 2}
attacks: [{name: fangs, type: piercing}]
abilities:
  - {invulnerable: {material: wood}}
  - regeneration
  - dominate
  - {damage increase: 6}
  - {tough: 3}
drawbacks: [{vulnerability: {source: sunlight, effects: [death]}}]
skills: {weapon skill: 24, reflex: 8, charisma: 14, deception: 16, stealth: 14, lore: 10}
description: Owns the nightclub, and the blood bank across the road.
tactics: Stares down one hunter while it bites another. It heals all but wounds from wood.
loot: Passports in six names, the oldest signed with a quill.
tags: [undead, town, boss, grave]
