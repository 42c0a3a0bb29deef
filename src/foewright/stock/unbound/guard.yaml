ruleset: unbound
name: Guard
level: 2
type: humanoid
attributes: {str: 2, end: 1, dex: 1}
skills: [body, awareness]
armor: 4
shield: 2
health_boost: 1
attacks: [{name: spear, attribute: str}]
description: Four hours into a six-hour watch, and hoping that this is nothing.
tactics: Stands in the gateway, thrusts, and saves Action Points to Block.
loot: A whistle and a day's pay.
tags: [person, town, soldier, watch]
