ruleset: unbound
name: Fire Elemental
level: 11
size: large
type: elemental
attributes: {str: 3, end: 3, dex: 3, agl: 3, int: -2}
skills: [mobility]
armor: 4
immunities: [poison]
protections: [fire]
attacks: [{name: flame, damage: 1d10, type: fire}]
reactions:
  - name: Flare
    cost: 2
    trigger: hit in melee
    target: {range: 5}
    effects: [{damage: 1d8, tags: [fire]}]
description: A grass fire with a sense of direction.
tactics: Runs in among the party, and Flares at those who strike it from close by.
loot: A lump of glass, warm for a year.
tags: [elemental, desert, skirmisher]
