ruleset: unbound
name: Mage
level: 6
type: humanoid
role: caster
attributes: {end: 2, dex: 1, agl: 2, int: 3, cun: 4}
skills: [mobility]
armor: 3
attacks: [staff]
actions:
  - name: Spark
    cost: 4
    target: {range: 90}
    effects: [{save: agility, damage: 2d10, tags: [lightning]}]
  - name: Firestorm
    cost: 8
    uses: 2
    target: {area: burst, range: 90, radius: 15}
    effects: [{save: agility, damage: 4d6, tags: [fire], on_save: half}]
description: Has no eyebrows, and regards that as a fair price.
tactics: Drops Firestorm while the party is bunched, then picks them off with Spark from far back.
loot: A scorched notebook and a crystal lens.
tags: [person, ruins, caster, cult]
