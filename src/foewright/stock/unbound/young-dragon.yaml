ruleset: unbound
name: Young Dragon
level: 10
size: large
type: dragon
gait: beast
modes: [fly]
attributes: {str: 4, end: 3, dex: 2, agl: 2, cun: 1}
skills: [body, awareness]
health_boost: 2
resistances: [fire]
traits: [natural armor]
attacks: [{name: bite, attribute: str}]
actions:
  - name: Fire Breath
    cost: 6
    recharge: 1d4
    target: {area: cone, range: 30}
    effects: [{save: agility, damage: 3d6, tags: [fire], on_save: half}]
description: Newly driven from the nest, and looking for a tower of its own.
tactics: Breathes on any two who stand together, and bites while its fire builds again.
loot: A first small hoard, mostly brass.
tags: [dragon, hills, skirmisher]
