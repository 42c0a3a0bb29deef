ruleset: semiautomagic
name: Sorcerer
level: 7
scores: {str: 2, dex: 3, end: 3, int: 4, spi: 3}
attacks: [{name: fist, type: bludgeoning}]
abilities: [{tough: 2}]
actions:
  - name: witchfire
    target: {range: 90}
    effects: [{attack: ranged, damage: 1d12+2, tags: [heat, magic]}]
skills: {weapon skill: 14, reflex: 8, lore: 10, discipline: 10, perception: 8}
description: Tattooed to the jaw with wards, and smelling of struck matches.
tactics: Keeps a room's length away and throws witchfire at whoever looks like another caster.
loot: A grimoire, photocopied.
tags: [person, town, caster, cult]
