ruleset: unbound
name: Giant
level: 13
size: huge
type: giant
attributes: {str: 5, end: 3, dex: 1, agl: 1, int: -1}
skills: [body]
health_boost: 3
armor: 4
attacks:
  - {name: slam, damage: 2d10, attribute: str, reach: 10}
  - {name: boulder, damage: 2d8, type: bludgeoning, attribute: str, range: 120, cost: 6}
description: From the valley it is often taken for part of the ridge.
tactics: Throws boulders at those who keep away, and flattens those who do not.
loot: A church bell, used as a cup.
tags: [giant, mountains, brute]
