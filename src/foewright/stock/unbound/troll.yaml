ruleset: unbound
name: Troll
level: 8
size: large
type: giant
attributes: {str: 4, end: 3, dex: 1, agl: 1, int: -2}
skills: [body]
health_boost: 2
senses: [darkvision 60 ft.]
traits: [natural armor, {keen: smell}]
attacks: [{name: claw, attribute: str}]
actions: [{name: Knit Flesh, cost: 3, recharge: 1, target: self, effects: [{heal: 1d8}]}]
description: >-
  Warty, stooped and green with river slime. It pushes its own wounds shut like wet clay.
tactics: Claws without much care for itself, and stops to Knit Flesh when it is badly torn.
loot: Years of bridge tolls in a sunken pot.
tags: [giant, swamp, brute]
