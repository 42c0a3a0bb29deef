ruleset: unbound
name: Living Statue
level: 10
size: large
type: construct
gait: crawler
attributes: {str: 5, end: 3, int: -5}
skills: [body]
health_boost: 3
immunities: [poison, fear, sleep]
traits: [natural armor, sure-footed]
attacks: [{name: slam, damage: 1d12, attribute: str}]
description: A marble athlete that has stepped down from its plinth, leaving its toes.
tactics: Plants itself before the door and strikes whoever tries to pass.
loot: The carved word that wakes it.
tags: [construct, ruins, soldier]
