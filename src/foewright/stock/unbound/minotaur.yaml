ruleset: unbound
name: Minotaur
level: 8
size: large
type: monster
attributes: {str: 4, end: 3, dex: 1, agl: 1, int: -1}
skills: [body]
armor: 4
health_boost: 3
traits: [{charge: {attack: gore, damage: 2d6}}]
attacks: [{name: greataxe, attribute: str}, {name: gore, attribute: str}]
description: Its breathing can be heard three corridors away, and never from the same side.
tactics: Opens with a goring charge, then swings the axe.
loot: A bronze nose ring and a map scratched on a shield.
tags: [monster, dungeon, brute]
