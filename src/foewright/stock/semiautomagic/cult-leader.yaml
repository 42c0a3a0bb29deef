ruleset: semiautomagic
name: Cult Leader
level: 5
scores: {str: 2, dex: 3, end: 3, int: 3, spi: 4}
wielded: [{name: black dagger, type: piercing, magic: yes, damage: 1d8}]
attacks: [{name: fist, type: bludgeoning}]
abilities: [{tough: 2}, {dominate: {trigger: voice}}]
skills: {weapon skill: 10, reflex: 4, charisma: 6, deception: 10, lore: 6, discipline: 8}
description: Warm, attentive, and very good at remembering names.
tactics: >-
  Talks at one listener until their Will gives way, and uses the dagger on those who interrupt.
loot: The deeds to eleven members' houses.
tags: [person, ruins, controller, cult]
