ruleset: unbound
name: Bandit Chief
level: 4
type: humanoid
attributes: {str: 3, end: 2, dex: 1, agl: 1, cun: 1}
skills: [mobility, body]
armor: 4
health_boost: 2
attacks: [{name: battleaxe, attribute: str}]
description: Wears a magistrate's fur collar, and tells a different story each night about how.
tactics: Talks until the archers are placed, then puts the axe into whoever answered back.
loot: A strongbox key and a purse of mixed coin.
tags: [person, forest, leader, outlaw]
