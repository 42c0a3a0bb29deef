ruleset: unbound
name: Great Wolf
level: 4
size: large
type: beast
attributes: {str: 2, end: 0, dex: 2, agl: 2, int: -2, acu: 3}
skills: [mobility, awareness]
traits: [beastial defense, pack tactics, {pounce: bite}]
attacks: [{name: bite, attribute: str}]
description: The mother of the pack, white with age and as tall as a pony.
tactics: Pounces to throw one foe down, then bites beside her young.
loot: A pelt that any chieftain would wear.
tags: [animal, forest, leader, pack]
