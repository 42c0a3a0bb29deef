ruleset: unbound
name: Goblin Chief
level: 2
size: small
type: humanoid (goblin)
attributes: {str: 1, end: 1, dex: 2, agl: 2, cun: 1}
skills: [mobility]
armor: 3
health_boost: 1
senses: [darkvision 60 ft.]
traits: [pack tactics]
attacks: [shortsword]
description: The oldest goblin in the warren, at nearly eleven.
tactics: Never fights a foe that another goblin is not already fighting.
loot: A necklace of keys, one of which matters.
tags: [humanoid, dungeon, leader, goblin]
