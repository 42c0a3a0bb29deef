ruleset: semiautomagic
name: Thug
level: 2
scores: {str: 4, dex: 3, end: 4, int: 2, spi: 2}
wielded: [{name: crowbar, type: bludgeoning, material: iron, damage: 1d8}]
attacks: [{name: fist, type: bludgeoning}]
skills: {weapon skill: 4, intimidation: 6, wrestle: 4, fortitude: 4}
description: Collects other people's debts, and is paid by the kneecap.
tactics: Blocks the door and swings the crowbar at whoever talks most.
loot: A roll of banknotes and a list of addresses.
tags: [person, town, brute, outlaw]
