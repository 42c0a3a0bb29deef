ruleset: unbound
name: Guard Captain
level: 5
type: humanoid
attributes: {str: 3, end: 2, dex: 1, agl: 1, wil: 2}
skills: [body, awareness]
armor: 5
shield: 2
health_boost: 2
attacks: [{name: longsword, attribute: str}]
description: Knows every thief in town by name, and most of their mothers.
tactics: Gives one warning. Then takes the center, shield up, and works on the strongest foe.
loot: A warrant with the name left blank.
tags: [person, town, leader, watch]
