ruleset: unbound
name: Hydra
level: 14
size: huge
type: monster
gait: crawler
modes: [swim]
attributes: {str: 5, end: 4, dex: 2, agl: 1, int: -4}
skills: [body]
health_boost: 3
traits: [multiple heads, efficient attacks]
armor: 6
attacks: [{name: bite, attribute: str, reach: 10}]
description: The heads quarrel over everything but dinner.
tactics: >-
  Bites again and again at all in reach. Some head is always awake and looking the right way.
loot: Teeth, which are said to grow soldiers.
tags: [monster, swamp, boss]
