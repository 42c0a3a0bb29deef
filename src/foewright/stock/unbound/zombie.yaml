ruleset: unbound
name: Zombie
level: 0
type: undead
gait: crawler
attributes: {str: 3, end: 3, agl: -1, int: -4}
immunities: [poison, fear, sleep]
attacks: [{name: slam, attribute: str}]
description: It is trying to walk home, and the party is in the way.
tactics: Lurches forward and batters, soaking up blows that it is too slow to avoid.
loot: A house key.
tags: [undead, ruins, brute, grave]
