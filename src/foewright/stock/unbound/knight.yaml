ruleset: unbound
name: Knight
level: 8
type: humanoid
role: brute
attributes: {str: 4, end: 2, dex: 1, agl: 1, wil: 2}
skills: {body: trained, heavy armor: trained, combat: {rank: 2}}
armor: 7
shield: 3
health_boost: 3
attacks: [{name: longsword, attribute: str}]
description: A walking fortress with a ribbon tied to one arm.
tactics: Challenges one foe by name, and Blocks the others until that one yields.
loot: Fine armor, a horse and a letter of credit.
tags: [person, plains, soldier, watch]
