ruleset: unbound
name: Panther
level: 3
type: beast
attributes: {str: 2, end: 1, dex: 3, agl: 3, int: -3, acu: 2}
skills: [mobility, stealth]
traits: [beastial defense, wall climbing, {pounce: claw}]
attacks: [claw]
description: A piece of the shade on that branch has a tail.
tactics: Pounces on the last in the file, and rakes while they are down.
loot: A flawless black pelt.
tags: [animal, forest, ambusher]
