ruleset: unbound
name: Ogre
level: 6
size: large
type: giant
attributes: {str: 3, end: 2, dex: 0, int: -3, cun: -2}
skills: [body]
health_boost: 2
traits: [{thick fat: end}]
armor: 2
attacks: [{name: maul, attribute: str}]
description: A belly on legs, carrying the axle of the last cart that came this way.
tactics: Hammers the nearest foe flat before it thinks about the next.
loot: A sack of turnips with a silver candlestick in it.
tags: [giant, hills, brute, goblin]
