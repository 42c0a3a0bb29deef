ruleset: unbound
name: Vampire
level: 13
type: undead
attributes: {str: 5, end: 3, dex: 4, agl: 4, cun: 3, wil: 3}
skills: {mobility: trained, combat: {rank: 2}}
armor: 4
health_boost: 3
senses: [darkvision 120 ft.]
immunities: [poison, sleep]
traits: [spider climb]
attacks: [{name: bite, damage: 2d6, attribute: str, effects: [{heal: 1d4, on_self: yes}]}]
description: Beautifully dressed in the fashion of eighty years ago.
tactics: Comes down the wall behind the party, and heals a little with every bite.
loot: Heirlooms of six extinct families.
tags: [undead, town, boss, grave]
