ruleset: unbound
name: Orc
level: 2
type: humanoid (orc)
role: brute
attributes: {str: 2, end: 1, dex: 1}
skills: [body]
armor: 3
health_boost: 2
senses: [darkvision 60 ft.]
attacks: [{name: battleaxe, attribute: str}]
description: A scarred mercenary, who has been cheated by every lord in the valley.
tactics: Walks up to the biggest foe and trades blows.
loot: A whetstone and coins of four realms.
tags: [humanoid, hills, soldier, goblin]
