ruleset: semiautomagic
name: Bandit Chief
level: 5
armour: 2
wielded: [{name: machete, type: slashing, damage: 1d10+1}]
attacks: [{name: fist, type: bludgeoning}]
skills: {weapon skill: 10, reflex: 6, intimidation: 10, charisma: 8, deception: 8, discipline: 4}
description: Owns the street, the police who walk it, and a vest that has already paid for itself.
tactics: Lets the others soften the party, then finishes the wounded with the machete.
loot: A ledger of bribes and the key to a lockup.
tags: [person, town, leader, outlaw]
