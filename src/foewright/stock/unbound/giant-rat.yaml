ruleset: unbound
name: Giant Rat
level: 0
size: small
type: beast
attributes: {dex: 1, agl: 1, int: -4, cun: -3, acu: 1}
skills: [stealth]
traits: [beastial defense, {keen: smell}]
attacks: [bite]
description: Yellow teeth and a tail like a wet rope.
tactics: Nips at whoever carries the food, and bolts down a hole when struck.
loot: A gnawed purse.
tags: [animal, dungeon, minion]
