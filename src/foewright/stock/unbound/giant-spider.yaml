ruleset: unbound
name: Giant Spider
level: 3
type: beast
attributes: {str: 2, end: 1, dex: 3, agl: 2, int: -4}
skills: [stealth, mobility]
senses: [darkvision 60 ft.]
traits: [spider climb, chitinous shell]
attacks: [{name: bite, effects: [{save: endurance, condition: poisoned, rounds: 2}]}]
actions:
  - name: Web
    cost: 4
    uses: 1
    target: {range: 30}
    effects: [{save: agility, condition: restrained, rounds: 2}]
description: It has roofed the whole ravine with silk, and feels every footstep.
tactics: Webs one foe from the ceiling, then runs down to bite.
loot: Enough silk for a good rope.
tags: [animal, dungeon, ambusher]
