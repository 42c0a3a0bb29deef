ruleset: unbound
name: Cult Priest
level: 4
type: humanoid
role: pact caster
attributes: {str: 1, end: 2, dex: 1, agl: 1, cun: 4, wil: 2}
skills: [mobility]
armor: 5
health_boost: 1
attacks: [mace]
actions:
  - name: Wither
    cost: 5
    target: {range: 60}
    effects: [{save: endurance, damage: 2d6, tags: [necrotic], on_save: half}]
  - {name: Mend, cost: 4, uses: 2, target: {who: ally, range: 30}, effects: [{heal: 2d6}]}
description: Speaks softly, and casts a shadow that moves a little late.
tactics: >-
  Stays behind the faithful and Withers the strongest foe. Mends only those who are still useful.
loot: A bone rod and a book of names.
tags: [person, dungeon, caster, cult]
